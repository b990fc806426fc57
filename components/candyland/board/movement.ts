import { type Board, castleOf } from "../../../lib/candyland/boards.ts";
import type { GameEvent } from "../../../lib/candyland/state.ts";

export type MovementKind = "hop" | "leap" | "balloon" | "slide" | "train" | "wobble";

/** One movement of a token, ending on `square`. */
export interface Movement {
  square: number;
  kind: MovementKind;
  ms: number;
}

const MOVEMENT_MS: Record<MovementKind, number> = {
  hop: 260,
  leap: 1100,
  balloon: 2400,
  slide: 900,
  train: 1800,
  wobble: 900,
};

function movement(kind: MovementKind, square: number): Movement {
  return { square, kind, ms: MOVEMENT_MS[kind] };
}

function hops(from: number, to: number): Movement[] {
  return Array.from({ length: to - from }, (_, hop) => movement("hop", from + hop + 1));
}

/** A longer ride cuts the corners. */
const MOST_TRAIN_STOPS = 24;

/** Back along the track, in the same time however far. */
function trainRide(from: number, to: number): Movement[] {
  const stops = Math.min(from - to, MOST_TRAIN_STOPS);
  return Array.from({ length: stops }, (_, stop) => (
    { square: Math.round(from - (from - to) * (stop + 1) / stops), kind: "train", ms: MOVEMENT_MS.train / stops }
  ));
}

/** How a token acts out an event. */
export function movementsFor(event: GameEvent, board: Board): Movement[] {
  if (event.type === "stayed") return [movement("wobble", event.square)];
  if (event.type !== "moved") return [];
  const { from, to, route } = event;
  switch (route) {
    case "ahead":
    case "castle":
      return hops(from, to);
    case "round":
      // The balloon leaves from short of the castle: touching it would look like a win.
      return [...hops(from, castleOf(board) - 1), movement("balloon", 0), ...hops(0, to)];
    case "sweet":
      return to < from ? trainRide(from, to) : [movement("leap", to)];
    case "shortcut":
      return [movement("slide", to)];
  }
}
