import assert from "node:assert/strict";
import { PUZZLES } from "../../../lib/cheese/puzzles/campaign.ts";
import { DEMONSTRATIONS } from "../../../lib/cheese/puzzles/demonstrations.ts";
import { dailyPuzzle } from "../../../lib/cheese/puzzles/daily.ts";
import { forecastOf } from "../../../lib/cheese/puzzles/forecast.ts";
import { needsTool } from "../../../lib/cheese/puzzles/rating.ts";
import { solvePuzzle } from "../../../lib/cheese/puzzles/solver.ts";
import { applyPuzzleMove, PuzzleRound } from "../../../lib/cheese/puzzles/turns.ts";
import { groupBy } from "../../../lib/groups.ts";
import { english } from "../../../lib/messages/english.ts";

/** Each move goes through JSON and a new round, as it would on a server. */
function replay(plan, moves) {
  const next = (position, move) =>
    applyPuzzleMove(new PuzzleRound(plan), ...JSON.parse(JSON.stringify([position, move]))).value ?? position;
  return moves.reduce(next, new PuzzleRound(plan).start);
}

Deno.test("each demonstration loses and then wins", () => {
  for (const { plan, losing, winning } of Object.values(DEMONSTRATIONS)) {
    assert.deepEqual([replay(plan, losing).outcome, replay(plan, winning).outcome], ["lost", "won"]);
  }
});

Deno.test("the solver agrees with trying every game", () => {
  for (const stride of [3, 5, 7, 8]) {
    const round = new PuzzleRound({ ...PUZZLES[2], stride });
    const fewest = (position) =>
      position.outcome === "won"
        ? position.turn
        : position.outcome || position.turn === 6
        ? Infinity
        : Math.min(...round.load(position).legalMoves().map((move) => fewest(round.play(position, move))));
    assert.equal(solvePuzzle(round).moves?.length ?? Infinity, fewest(round.start));
  }
});

Deno.test("a move that the puzzle does not have is refused", () => {
  const round = new PuzzleRound(PUZZLES[0]);
  for (
    const move of [{ kind: "piece", slot: 9 }, { kind: "fence", place: 0 }, { kind: "bomb", item: "stun", mouse: 0 }]
  ) {
    assert.match(english(applyPuzzleMove(round, round.start, move).error), /There is no/);
  }
});

Deno.test("a date always gives one puzzle, which is won in its par", () => {
  const puzzle = dailyPuzzle("2027-02-01");
  assert.deepEqual(dailyPuzzle("2027-02-01"), puzzle);
  assert.equal(solvePuzzle(new PuzzleRound(puzzle)).moves.length, puzzle.par);
});

Deno.test("a fence that shuts the door wins the first fence puzzle, which needs its walls", () => {
  const puzzle = PUZZLES.find(({ id }) => id === "fence-1");
  const round = new PuzzleRound(puzzle);
  const [first] = solvePuzzle(round).moves;
  // In the third row, over the gap in the top wall.
  assert.ok([15, 16, 17, 18].every((x) => round.fencePlaces[first.place].cells.includes(2 * 34 + x)));
  assert.deepEqual([needsTool(puzzle, "wall"), needsTool(PUZZLES[0], "wall")], [true, false]);
});

Deno.test("a puzzle's title in the JSON interface is its figure's English name", () => {
  for (const { title, figure } of PUZZLES) assert.equal(title, english({ code: `cheese.figure.${figure}` }));
});

Deno.test("each demonstration shows its own idea", () => {
  for (const [id, { plan, losing, winning }] of Object.entries(DEMONSTRATIONS)) {
    const round = new PuzzleRound(plan);
    const isRefused = (move, at) => round.load(replay(plan, losing.slice(0, at))).refusal(move) !== undefined;
    assert.equal(losing.some(isRefused), id === "slot-1", id);
    if (id !== "slot-1") assert.ok(needsTool(plan, id.split("-")[0]), id);
    if (id.startsWith("bomb")) assert.ok(winning.some(({ kind }) => kind === "bomb"), id);
  }
});

Deno.test("the numbered stops are where the mice stop, and the red one is when the puzzle is lost", () => {
  for (const puzzle of PUZZLES) {
    const round = new PuzzleRound(puzzle);
    for (const move of round.legalMoves().filter(({ kind }) => kind !== "fence")) {
      const { legs, smell } = forecastOf(round, round.start, move);
      assert.equal(smell !== null, puzzle.smell === true);
      let position = round.play(round.start, move);
      for (let turn = 0; turn < 7; turn++, position = round.play(position, { kind: "wait" })) {
        assert.equal(legs.some((way) => way[turn]?.fate === "eats"), position.outcome === "lost", puzzle.id);
        if (position.outcome || legs.some((way) => way[turn]?.fate === "caught")) break;
        round.load(position).mice.forEach(({ x, y }, mouse) => {
          const stop = legs[mouse][turn]?.track.at(-1);
          if (stop) assert.deepEqual(stop, { x, y }, puzzle.id);
        });
      }
    }
  }
});

Deno.test("a forecast of several moves follows each mouse through all of them", () => {
  for (const puzzle of [29, 37, 44, 48].map((number) => PUZZLES[number - 1])) {
    const round = new PuzzleRound(puzzle);
    const { moves } = solvePuzzle(round);
    const { legs } = forecastOf(round, round.start, ...moves);
    assert.deepEqual(legs.map((way) => way.length), legs.map(() => moves.length), puzzle.id);
    let position = round.start;
    for (const [turn, move] of moves.entries()) {
      round.load(position = round.play(position, move)).mice.forEach(({ x, y }, mouse) => {
        const { track, fate } = legs[mouse][turn];
        if (fate === "walks" && track.length > 0) assert.deepEqual(track.at(-1), { x, y }, puzzle.id);
      });
    }
  }
});

Deno.test("no picture is used by more than two puzzles", () => {
  assert.deepEqual([...groupBy(PUZZLES, ({ figure }) => figure)].filter(([, same]) => same.length > 2), []);
});
