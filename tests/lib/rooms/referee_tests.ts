import fc from "fast-check";
import assert from "node:assert/strict";
import { PUZZLES } from "../../../lib/cheese/puzzles/campaign.ts";
import { solvePuzzle } from "../../../lib/cheese/puzzles/solver.ts";
import { PuzzleRound } from "../../../lib/cheese/puzzles/turns.ts";
import { generateMaze, sizeFor } from "../../../lib/maze/generate.ts";
import { GRIDS } from "../../../lib/maze/maze.ts";
import { exitsOf } from "../../../lib/maze/topology.ts";
import { mazeBoards } from "../../../lib/rooms/maze_round.ts";
import { puzzleBoards } from "../../../lib/rooms/puzzle_round.ts";
import { extendRun, newRun, THROUGH } from "../../../lib/rooms/referee.ts";
import { refereeOf } from "../../../lib/rooms/round_types.ts";
import { routeFrom } from "../../support/rooms.ts";

const mazes = fc.record({
  grid: fc.constantFrom(...GRIDS),
  outline: fc.constantFrom(undefined, "heart"),
  side: fc.integer({ min: 5, max: 14 }),
  seed: fc.nat(),
}).map(({ side, seed, ...shape }) =>
  generateMaze({ ...shape, ...sizeFor(shape, side), algorithm: "backtracker", loops: 0, seed })
);

Deno.test("on every grid each board can be finished, and each aid shortens the way", () => {
  fc.assert(
    fc.property(mazes, (maze) => {
      const lengths = Object.values(mazeBoards(maze, "garden", 1).value).map((board) => {
        const referee = refereeOf(board);
        const route = routeFrom({ board, run: newRun(referee) });
        assert.ok(extendRun(referee, newRun(referee), route.slice(0, -1)).value.progress < THROUGH);
        assert.equal(extendRun(referee, newRun(referee), route).value.progress, THROUGH);
        return route.length;
      });
      const [usual, headStart, easier] = lengths;
      assert.equal(headStart, Math.ceil(usual * 2 / 3));
      assert.ok(easier <= Math.ceil(usual / 2), String(lengths));
    }),
    { seed: 1, numRuns: 60 },
  );
});

Deno.test("a wander is accepted, its progress never falls, and a jump spoils the whole batch", () => {
  fc.assert(
    fc.property(mazes, fc.array(fc.nat(), { maxLength: 40 }), (maze, turns) => {
      const referee = refereeOf(mazeBoards(maze, "garden", 1).value.none);
      let run = newRun(referee);
      for (const turn of turns) {
        if (run.progress === THROUGH) break;
        const exits = exitsOf(maze, run.state);
        const step = exits[turn % exits.length];
        assert.equal(extendRun(referee, run, [step, step]).ok, false);
        const next = extendRun(referee, run, [step]).value;
        assert.ok(next.progress >= run.progress && next.moves === run.moves + 1);
        run = next;
      }
    }),
    { seed: 2, numRuns: 40 },
  );
});

Deno.test("a puzzle's run is won by its solution, after a loss and an undo", () => {
  const puzzle = PUZZLES[1];
  const referee = refereeOf(puzzleBoards(puzzle).none);
  let run = newRun(referee);
  while (!run.state.at(-1).outcome) run = extendRun(referee, run, [{ kind: "wait" }]).value;
  assert.equal(extendRun(referee, run, [{ kind: "wait" }]).error.code, "cheesePuzzles.refused.over");
  assert.equal(extendRun(referee, run, [{ kind: "undo", moves: run.moves + 1 }]).ok, false);
  const { moves } = solvePuzzle(new PuzzleRound(puzzle));
  assert.equal(extendRun(referee, run, [{ kind: "undo", moves: run.moves }, ...moves]).value.progress, THROUGH);
});
