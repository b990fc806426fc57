// What the mice would do after some moves, if the player then only waited.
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
  /** The cells in which a mouse smells the cheese in the last move's turn, and in the one after. Null without a smell. */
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

function withoutMice(position: PuzzlePosition, gone: number[]): PuzzlePosition {
  const mice = position.mice.map((mouse, at) => gone.includes(at) ? { ...mouse, restsUntil: Infinity } : mouse);
  return { ...position, mice };
}

/** The moves must be legal, one after another. It leaves `round` in some other position. */
export function forecastOf(round: PuzzleRound, position: PuzzlePosition, ...moves: PuzzleMove[]): Forecast {
  const legs: Leg[][] = position.mice.map(() => []);
  let [from, beforeLast, turn] = [position, position, 0];
  const isGoing = (mouse: number): boolean => {
    const fate = legs[mouse].at(-1)?.fate ?? "walks";
    return fate === "walks" || fate !== "eats" && turn < moves.length;
  };
  while (turn < moves.length - 1 + TURNS_AHEAD && !from.outcome && legs.some((_, mouse) => isGoing(mouse))) {
    const played = playTurn(round, from, moves[turn] ?? { kind: "wait" });
    const eaters = [...played.legs.keys()].filter((mouse) => played.legs[mouse].fate === "eats");
    played.legs.forEach((leg, mouse) =>
      isGoing(mouse) && (eaters.length === 0 || leg.fate === "eats") && legs[mouse].push(leg)
    );
    if (played.after.outcome !== "lost") {
      from = played.after;
      if (++turn < moves.length) beforeLast = from;
    } else if (eaters.length === 0) break;
    // The first to eat ends the game, but the others' turns must be counted too. So the turn is played again without it.
    else from = withoutMice(from, eaters);
  }
  return { legs, smell: smellOf(round, beforeLast, moves.at(-1)!) };
}
