// A round of a Save My Cheese puzzle: the first to wall the cheese in wins.
import * as v from "valibot";
import { figureOf, type LevelPlan, planRefusal, planSchema, STRIDES } from "../cheese/plan.ts";
import { PUZZLES } from "../cheese/puzzles/campaign.ts";
import { solvePuzzle } from "../cheese/puzzles/solver.ts";
import {
  applyPuzzleMove,
  type PuzzleMove,
  puzzleMoveSchema,
  type PuzzlePosition,
  PuzzleRound,
} from "../cheese/puzzles/turns.ts";
import { message } from "../messages/message.ts";
import { type Schema, wholeNumber } from "../parse.ts";
import { fail, ok } from "../result.ts";
import type { Aid, Referee, RoundType } from "./referee.ts";

export type PuzzleRoundBoard = { game: "cheese"; plan: LevelPlan; start: PuzzlePosition };

/** With a head start the mice come out a turn late. An easier board has one slow mouse and no cats. */
export function puzzleBoards(plan: LevelPlan): Record<Aid, PuzzleRoundBoard> {
  const board = (plan: LevelPlan, turnsLate: number): PuzzleRoundBoard => {
    const { start } = new PuzzleRound(plan);
    const mice = start.mice.map((mouse) => ({ ...mouse, restsUntil: mouse.restsUntil + turnsLate }));
    return { game: "cheese", plan, start: { ...start, mice } };
  };
  const easier = { ...plan, mice: plan.mice.slice(0, 1), cats: [], stride: STRIDES.least };
  return { none: board(plan, 0), "head-start": board(plan, 1), easier: board(easier, 1) };
}

export type PuzzleRoundMove = PuzzleMove | { kind: "undo"; moves: number };

const moveSchema: Schema<PuzzleRoundMove> = v.union([
  puzzleMoveSchema,
  v.object({ kind: v.literal("undo"), moves: wholeNumber(1) }),
]);

/** Bounds what is stored for a player who waits and waits. */
const MOST_TURNS = 60;
/** A server holds many rooms' puzzles at once. */
const FIELDS_KEPT = 16;

/** Its state is every position since the start, for undoing. */
function puzzleReferee({ plan, start }: PuzzleRoundBoard): Referee<PuzzlePosition[], PuzzleRoundMove> {
  const round = new PuzzleRound(plan, FIELDS_KEPT);
  return {
    start: [start],
    apply(history, move) {
      if (move.kind === "undo") {
        return move.moves < history.length ? ok(history.slice(0, -move.moves)) : fail(message("room.nothingToUndo"));
      }
      if (history.length > MOST_TURNS) return fail(message("room.mostPuzzleMoves", { most: MOST_TURNS }));
      const position = applyPuzzleMove(round, history.at(-1)!, move);
      return position.ok ? ok([...history, position.value]) : position;
    },
    shareDone(history) {
      const { outcome, filled } = history.at(-1)!;
      const placed = round.filledBy.filter((_, slot) => filled & 1 << slot).length;
      return outcome === "won" ? 1 : placed / (round.filledBy.length + 1);
    },
  };
}

/** A home-made puzzle that takes more than this to decide is given the benefit of the doubt. */
const MOST_MOVES_TRIED_FOR_A_TASK = 5000;

/** One of ours, by its id or number, or a home-made one. */
interface PuzzleChoice {
  puzzle?: string | number;
  plan?: LevelPlan;
}

export const puzzleRound: RoundType<PuzzleChoice, PuzzleRoundBoard> = {
  choiceSchema: v.object({ puzzle: v.optional(v.union([v.string(), v.number()])), plan: v.optional(planSchema) }),
  prepare({ plan, ...choice }) {
    if (plan) {
      const [refusal, title] = [planRefusal(plan), plan.title.trim() || message("room.untitledPuzzle")];
      return refusal ? fail(refusal) : ok({ title, boards: puzzleBoards(plan) });
    }
    const puzzle = PUZZLES.find(({ id, number }) => id === choice.puzzle || number === choice.puzzle);
    if (!puzzle) return fail(message("room.noSuchPuzzle", { last: PUZZLES.length }));
    return ok({ title: message(`cheese.figure.${figureOf(puzzle).id}`), boards: puzzleBoards(puzzle) });
  },
  findFlaw: ({ plan }) =>
    plan && solvePuzzle(new PuzzleRound(plan), { limit: MOST_MOVES_TRIED_FOR_A_TASK }).verdict === "unwinnable"
      ? message("room.unwinnablePuzzle")
      : null,
  emblemOf: ({ plan }) => PUZZLES.find(({ id }) => "id" in plan && id === plan.id)?.id ?? "",
  referee: puzzleReferee,
  // A puzzle's moves cost far more to check than a maze's.
  batch: { field: "moves", moveSchema, most: 50 },
};
