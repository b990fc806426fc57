// A puzzle in words: a move, what it would bring about, and the whole board.
import { cellContaining, NO_SLOT } from "../../../lib/cheese/arena.ts";
import type { Leg } from "../../../lib/cheese/puzzles/forecast.ts";
import type { PuzzleMove } from "../../../lib/cheese/puzzles/turns.ts";
import type { Point } from "../../../lib/geometry.ts";
import type { BoardInWords } from "../../access/DescribeBoard.tsx";
import { t } from "../../platform/messages.ts";
import { describePiece, sideOfCheese } from "../play/narration.ts";
import type { LivePuzzle } from "./live_puzzle.ts";

const WAIT: PuzzleMove = { kind: "wait" };

function placeName({ x, y }: Point): string {
  return t("cheesePuzzles.say.place", { column: Math.floor(x) + 1, row: Math.floor(y) + 1 });
}

export function describeMove(game: LivePuzzle, move: PuzzleMove): string {
  if (move.kind === "wait") return t("cheesePuzzles.move.wait");
  const side = sideOfCheese(game.round.arena, game.placeOf(move));
  switch (move.kind) {
    case "piece":
      return t("cheesePuzzles.move.piece", { side });
    case "fence":
      return t("cheesePuzzles.move.fence", { side });
    case "bomb":
      return t("cheesePuzzles.move.bomb", { item: move.item, side });
  }
}

/** With its exact place, so that no two are named alike. */
export function nameOfMove(game: LivePuzzle, move: PuzzleMove): string {
  if (move.kind === "wait") return describeMove(game, move);
  const what = move.kind === "fence"
    ? t(`cheesePuzzles.fence.${game.round.fencePlaces[move.place].upright ? "upright" : "across"}`)
    : move.kind === "piece"
    ? t("cheesePuzzles.say.piece", { number: move.slot + 1 })
    : t("cheesePuzzles.say.mouse", { number: move.mouse + 1 });
  return `${describeMove(game, move)} ${t("cheesePuzzles.say.at", { what, place: placeName(game.placeOf(move)) })}`;
}

/** A move and its forecast, for someone who cannot see the board. */
export function describeForecast(game: LivePuzzle, move: PuzzleMove): string {
  const refusal = game.refusal(move);
  if (refusal) return t(refusal);
  const fates = game.forecast(move).legs.map((way, index) => {
    const legs = way.slice(Math.min(game.sketch.value?.length ?? 0, way.length - 1));
    const [{ fate, track }] = legs;
    const [number, end] = [index + 1, track.at(-1)];
    if (fate === "eats") return t("cheesePuzzles.forecast.eats", { number });
    if (fate === "caught") return t("cheesePuzzles.forecast.caught", { number });
    if (fate === "shut-out" || !end) return t("cheesePuzzles.forecast.staysOut", { number });
    const side = sideOfCheese(game.round.arena, end);
    return legs.at(-1)!.fate === "eats"
      ? t("cheesePuzzles.forecast.walks", {
        number,
        side,
        steps: legs.slice(1).reduce((sum, { track }) => sum + track.length - 1, 0),
      })
      : t("cheesePuzzles.forecast.heldUp", { number, side });
  });
  return [nameOfMove(game, move), ...fates].join(" ");
}

function describeStop({ round: { arena } }: LivePuzzle, { track, fate }: Leg, turn: number): string | undefined {
  if (track.length === 0) return undefined;
  const slot = arena.slotAt[cellContaining(arena, track.at(-1)!)];
  const stop = fate === "walks" && slot !== NO_SLOT ? "slot" : fate === "shut-out" ? "out" : fate;
  return t("cheesePuzzles.say.stop", { turn: turn + 1, stop, place: placeName(track.at(-1)!), piece: slot + 1 });
}

/** Fences have too many places to list, and each tells its own forecast when the keyboard holds it. */
export function describePuzzle(game: LivePuzzle): BoardInWords {
  const { round, legalMoves, plan } = game;
  const open = [...round.filledBy.keys()].filter((slot) => round.filledBy[slot] === null);
  const at = (what: string, place: Point): string => t("cheesePuzzles.say.at", { what, place: placeName(place) });
  return {
    brief: [
      t("cheesePuzzles.say.brief", { pieces: open.length, stride: plan.stride, place: placeName(round.arena.cheese) }),
      describeForecast(game, WAIT),
    ],
    detail: [
      open.map((slot) => at(describePiece(round, slot, false), round.arena.slots[slot].centre)),
      ...round.creatures.map((cat) => [at(t("cheesePuzzles.say.cat"), cat)]),
      ...(game.refusal(WAIT) ? [] : game.forecast(WAIT).legs).map((legs, mouse) => [
        at(t("cheesePuzzles.say.mouse", { number: mouse + 1 }), round.mice[mouse]),
        ...legs.map((leg, turn) => describeStop(game, leg, turn)),
      ]),
      ...legalMoves.filter(({ kind }) => kind === "piece" || kind === "bomb").map((
        move,
      ) => [describeForecast(game, move)]),
    ],
  };
}
