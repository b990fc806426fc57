import assert from "node:assert/strict";
import { PUZZLES } from "../../../lib/cheese/puzzles/campaign.ts";
import { solvePuzzle } from "../../../lib/cheese/puzzles/solver.ts";
import { PuzzleRound } from "../../../lib/cheese/puzzles/turns.ts";
import { puzzleBoards } from "../../../lib/rooms/puzzle_round.ts";

/** The fewest moves that place no piece. */
const tricksNeeded = ({ plan, start }) => solvePuzzle(new PuzzleRound(plan), { from: start }).cost ?? Infinity;

Deno.test("every puzzle can be won with a head start, and its easier board with the pieces alone", () => {
  const faults = PUZZLES.filter((puzzle) => {
    const boards = puzzleBoards(puzzle);
    return tricksNeeded(boards["head-start"]) === Infinity || tricksNeeded(boards.easier) > 0;
  });
  assert.deepEqual(faults.map(({ id }) => id), []);
});
