// What the mice would do after a move, if the player then only waited.
import { distance, type Point } from "../../geometry.ts";
import type { PuzzleMove, PuzzlePosition, PuzzleRound } from "./turns.ts";

/** One turn of one mouse. */
export interface Leg {
  /** Where it starts, and then each cell that it steps to. Empty while it is in its hole. */
  track: Point[];
  course: number;
  fate: "walks" | "eats" | "caught" | "shut-out";
}

export interface Forecast {
  /** For each mouse, its turns from the coming one until it eats, is caught or is shut out. */
  legs: Leg[][];
  /** The cells in which a mouse smells the cheese in the coming turn, and in the one after. Null without a smell. */
  smell: [now: boolean[], next: boolean[]] | null;
}

/** More than a mouse needs to cross the board. */
const TURNS_AHEAD = 7;

function playTurn(round: PuzzleRound, from: PuzzlePosition, move: PuzzleMove): { after: PuzzlePosition; legs: Leg[] } {
  const tracks = round.load(from).mice.map(({ x, y, isOut }) => isOut ? [{ x, y }] : []);
  const caught = new Set<number>();
  const after = round.play(from, move, () => {
    const catches = round.events.splice(0).flatMap((event) => event.kind === "caught" ? [event.mouse] : []);
    round.mice.forEach(({ x, y, isOut }, index) => {
      const last = tracks[index].at(-1);
      if (!last || caught.has(index)) return;
      if (isOut && distance(last, { x, y }) > 0) tracks[index].push({ x, y });
      if (!isOut) caught.add(index);
      // It is caught on the cell that it has just stepped to.
      const at = isOut ? undefined : catches.find((at) => distance(at, last) < 2);
      if (at && distance(at, last) > 0) tracks[index].push(at);
    });
  });
  const legs = round.load(after).mice.map((mouse, index): Leg => ({
    track: tracks[index],
    course: mouse.course,
    fate: after.outcome === "lost" && round.isBiting(mouse)
      ? "eats"
      : caught.has(index)
      ? "caught"
      : mouse.hasWayIn
      ? "walks"
      : "shut-out",
  }));
  return { after, legs };
}

function smellOf(round: PuzzleRound, from: PuzzlePosition, move: PuzzleMove): Forecast["smell"] {
  const { scent, grid } = round;
  const inTurn = (turn: number): boolean[] => {
    round.load({ ...from, turn }).beginTurn(move);
    return Array.from(grid.blocked, (_, cell) => scent!.isNoticeableAt(cell));
  };
  // Only a piece or a fence changes the smell, and the position's own turn is the one in which the move is legal.
  return scent ? [inTurn(from.turn), inTurn(from.turn + 1)] : null;
}

/** The move must be legal. It leaves `round` in some other position. */
export function forecastOf(round: PuzzleRound, position: PuzzlePosition, move: PuzzleMove): Forecast {
  const legs: Leg[][] = position.mice.map(() => []);
  const isGoing = (mouse: number): boolean => (legs[mouse].at(-1)?.fate ?? "walks") === "walks";
  let [from, next] = [position, move];
  while (from.turn < position.turn + TURNS_AHEAD && !from.outcome && legs.some((_, mouse) => isGoing(mouse))) {
    const turn = playTurn(round, from, next);
    const eaters = [...turn.legs.keys()].filter((mouse) => turn.legs[mouse].fate === "eats");
    turn.legs.forEach((leg, mouse) =>
      isGoing(mouse) && (eaters.length === 0 || leg.fate === "eats") && legs[mouse].push(leg)
    );
    if (turn.after.outcome !== "lost") [from, next] = [turn.after, { kind: "wait" }];
    else if (eaters.length === 0) break;
    // The first to eat ends the game, but the others' turns must be counted too. So the turn is played again without it.
    else {from = {
        ...from,
        mice: from.mice.map((mouse, at) => eaters.includes(at) ? { ...mouse, restsUntil: Infinity } : mouse),
      };}
  }
  return { legs, smell: smellOf(round, position, move) };
}
