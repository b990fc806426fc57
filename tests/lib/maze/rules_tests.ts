import fc from "fast-check";
import assert from "node:assert/strict";
import { analyseMaze } from "../../../lib/maze/analysis.ts";
import { Editor } from "../../../lib/maze/editor.ts";
import { blankMaze, EAST_WALL, PIECES, SOUTH_WALL } from "../../../lib/maze/maze.ts";
import { fewestMoves, readMaze, shortestRoute, writeDrawing, writeMaze } from "../../../lib/maze/mod.ts";
import { packMaze, unpackMaze } from "../../../lib/maze/pack.ts";
import { makeRuleMaze } from "../../../lib/maze/rules/book.ts";
import { MAZE_PUZZLES, readRuleLevel } from "../../../lib/maze/rules/chapters.ts";
import { greedyWinsMaze, movesWithout } from "../../../lib/maze/rules/measures.ts";
import { isInPassage, RULE_NAMES, rulesIn, slotOf, slotOnCell } from "../../../lib/maze/rules/pieces.ts";
import { MazeRules } from "../../../lib/maze/rules/position.ts";
import { bookFaults, proveMaze } from "../../../lib/maze/rules/proof.ts";
import { readRuleRecipe, RULE_DIFFICULTIES } from "../../../lib/maze/rules/recipe.ts";
import { findMazeHint } from "../../../lib/maze/rules/search.ts";
import { mazeOfSketch } from "../../../lib/maze/rules/sketch.ts";
import { RuleWalk } from "../../../lib/maze/rules/walk.ts";
import { seededRandom } from "../../../lib/random/mod.ts";
import { mazeBoards, mazeRound, UNDO_MOVE } from "../../../lib/rooms/maze_round.ts";
import { extendRun, newRun, THROUGH } from "../../../lib/rooms/referee.ts";

const read = (text) => readMaze(new TextEncoder().encode(text));
const textOf = (maze) => new TextDecoder().decode(writeMaze(maze));

function corridor(row) {
  const edge = `+${"--+".repeat((row.length - 1) / 3)}`;
  return mazeOfSketch([edge, row, edge].join("\n"));
}

Deno.test("each rule does what the manual says", () => {
  for (
    const [row, moves] of [
      ["|a   SA F|", 3],
      ["|b   SA F|", null],
      ["|a   SA  A F|", null],
      ["| S> F|", 1],
      ["| S< F|", null],
      ["| S ~  ~   F|", 1],
      ["| S ~     ~   F|", 2],
      ["| S * # F|", 2],
      ["| S * o F|", 4],
      ["| S>* o F|", null],
      ["| K        S     F|", 2],
      ["| K     S        F|", null],
      ["| K< S     F|", 2],
    ]
  ) assert.equal(fewestMoves(corridor(row)), moves, row);
});

/** The rules again, as plainly as they can be put, with each position as text and no care for speed. */
function naiveFewestMoves({ columns, rows, walls, pieces, start, finish }) {
  const xy = (cell) => [cell % columns, Math.floor(cell / columns)];
  function crossing(state, from, [dx, dy], opens) {
    const [x, y] = xy(from);
    if (x + dx < 0 || x + dx >= columns || y + dy < 0 || y + dy >= rows) return null;
    const to = from + dx + dy * columns;
    const [cell, side] = [Math.min(from, to), dx ? EAST_WALL : SOUTH_WALL];
    const piece = state.gone.includes(cell * 4 + side) ? "" : pieces?.get(cell * 4 + side) ?? "";
    if (walls[cell] & side || piece === (to > from ? "back-arrow" : "arrow")) return null;
    if (piece.endsWith("gate") && (piece === "shut-gate") === (state.presses === 0)) return null;
    if (!piece.endsWith("door")) return to;
    const key = state.keys.indexOf(piece.replace("door", "key"));
    if (!opens || key < 0) return null;
    state.keys.splice(key, 1);
    state.gone.push(cell * 4 + side);
    return to;
  }
  function play(state, way) {
    for (let steps = 0; way; steps++) {
      const to = crossing(state, state.at, way, true);
      if (to === null && steps === 0) return null;
      if (to === null) break;
      if ((state.at = to) === state.cat) return null;
      const floor = state.gone.includes(to * 4) ? "" : pieces?.get(to * 4) ?? "";
      if (floor.endsWith("key")) state.keys.push(floor), state.gone.push(to * 4);
      if (floor === "switch") state.presses = 1 - state.presses;
      if (to === finish) return state;
      if (floor !== "ice") break;
    }
    for (let step = 0; step < 2 && state.cat !== null; step++) {
      const [dx, dy] = xy(state.at).map((value, axis) => Math.sign(value - xy(state.cat)[axis]));
      state.cat = (dx ? crossing(state, state.cat, [dx, 0]) : null) ??
        (dy ? crossing(state, state.cat, [0, dy]) : null) ?? state.cat;
    }
    return state.cat === state.at ? null : { ...state, keys: state.keys.sort(), gone: state.gone.sort() };
  }
  const catSlot = [...pieces ?? []].find(([, piece]) => piece === "cat")?.[0];
  const first = { at: start, cat: catSlot === undefined ? null : catSlot >> 2, keys: [], gone: [], presses: 0 };
  if (first.cat === start) return null;
  if (pieces?.get(start * 4)?.endsWith("key")) first.keys.push(pieces.get(start * 4)), first.gone.push(start * 4);
  const moves = new Map([[JSON.stringify(first), 0]]);
  for (const [text, count] of moves) {
    if (JSON.parse(text).at === finish) return count;
    for (const way of [[0, 1], [1, 0], [0, -1], [-1, 0], null]) {
      const next = play(JSON.parse(text), way);
      if (next && !moves.has(JSON.stringify(next))) moves.set(JSON.stringify(next), count + 1);
    }
  }
  return null;
}

/** As someone might leave it in the editor. */
const smallBoard = fc.record({
  columns: fc.integer({ min: 1, max: 5 }),
  rows: fc.integer({ min: 2, max: 4 }),
  ends: fc.tuple(fc.nat(99), fc.nat(99)),
  edits: fc.array(
    fc.tuple(fc.constantFrom(...PIECES, "ice", "ice", "wall", "wall"), fc.nat(99), fc.constantFrom(1, 2)),
    { minLength: 4, maxLength: 22, size: "max" },
  ),
}).map(({ columns, rows, ends, edits }) => {
  const [start, finish] = ends.map((cell) => cell % (columns * rows));
  const editor = new Editor({ ...blankMaze({ columns, rows }), start, finish });
  for (const [piece, anywhere, side] of edits) {
    const cell = anywhere % (columns * rows);
    if (piece === "wall") editor.setWall({ cell, side }, true);
    else editor.putPiece(isInPassage(piece) ? slotOf(cell, side) : slotOnCell(piece, cell), piece);
  }
  return editor;
});

Deno.test("the solver equals a naive search on random small boards", () => {
  let changedByRules = 0;
  fc.assert(
    fc.property(smallBoard, ({ maze }) => {
      const moves = fewestMoves(maze);
      assert.equal(moves, naiveFewestMoves(maze));
      if (moves !== null && moves !== fewestMoves({ ...maze, pieces: undefined })) changedByRules++;
    }),
    { numRuns: 4000, seed: 27 },
  );
  assert.ok(changedByRules > 300, `${changedByRules}`);
});

Deno.test("any board comes back the same from its file and its packed form, and undoing leaves a blank one", () => {
  fc.assert(
    fc.property(smallBoard, (editor) => {
      assert.deepEqual(readMaze(writeMaze(editor.maze)).value.maze, editor.maze);
      assert.deepEqual(unpackMaze(packMaze(editor.maze)).value, editor.maze);
      while (editor.undo());
      assert.deepEqual([editor.maze.pieces, editor.maze.walls], [undefined, blankMaze(editor.maze).walls]);
    }),
    { numRuns: 500, seed: 27 },
  );
});

Deno.test("the sample of the file's second version opens, however it is saved", () => {
  const text = Deno.readTextFileSync(new URL("../../fixtures/3/maze-with-rules.txt", import.meta.url));
  assert.equal(textOf(read(text).value.maze), text);
  for (const saved of [text.replaceAll("\n", "\r\n"), text.replaceAll("\n", " "), `Mine\n${text} # done`]) {
    assert.deepEqual([read(saved).value.moves, rulesIn(read(saved).value.maze)], [48, RULE_NAMES]);
  }
  for (let length = 20; length < text.length - 1; length++) assert.equal(read(text.slice(0, length)).ok, false);
  assert.equal(writeDrawing(read(text).value.maze).code, "mazeMaker.export.drawingHasNoRules");
});

Deno.test("a piece that can't be where a file puts it is refused with its line", () => {
  for (
    const [lines, code] of [
      ["lava 1", "unknownPiece"],
      ["ice 6", "notOnCell"],
      ["cat", "notOnCell"],
      ["arrow 2 3", "notInPassage"],
      ["arrow 0", "notInPassage"],
      ["circle-door 0 1", "notInPassage"],
      ["ice 1 1", "placeTaken"],
    ]
  ) {
    const refusal = read(`rainy-day-maze 2\ngrid square\nsize 3 2\nstart 0\nfinish 5\n200\n000\n${lines}\nend\n`);
    assert.deepEqual([refusal.code, refusal.params.line], [`mazeFile.rules.${code}`, 8], lines);
  }
});

Deno.test("a search past its limit stops with that cause, and never says that there is no route", () => {
  const editor = new Editor(blankMaze({ columns: 30, rows: 30 }));
  for (let key = 1; key <= 13; key++) editor.putPiece(slotOf(key % 4 * 30 + key), "circle-key");
  assert.equal(editor.maze.pieces.size, 12);
  assert.equal(analyseMaze(editor.maze).stopped, true);
  assert.deepEqual(readMaze(writeMaze(editor.maze)).value.notices, [
    "The search stopped at its limit of 100,000 positions.",
  ]);
  assert.throws(() => fewestMoves(editor.maze), RangeError);
  assert.equal(mazeBoards(editor.maze, "garden", 1).error.code, "maze.rules.tooManyPositions");
});

Deno.test("the book's 48 mazes meet their targets, fit a phone, and keep to their chapter's rule", () => {
  const proofs = MAZE_PUZZLES.map(proveMaze);
  assert.deepEqual([proofs.length, bookFaults(proofs)], [48, []]);
  assert.equal(bookFaults([{ ...proofs[0], par: 1 }]).length, 1);
  for (const { id, file, par } of proofs) {
    const { maze, moves } = read(file).value;
    assert.deepEqual([moves, naiveFewestMoves(maze)], [par, par], id);
    assert.ok(maze.columns <= 7 && maze.rows <= 9, id);
    if (id.startsWith("mixed")) assert.ok(rulesIn(maze).length > 1, id);
    else assert.deepEqual(rulesIn(maze), [id.split("-")[0]]);
  }
});

Deno.test("a hint says how far to go back, and then gives a shortest win", () => {
  const maze = corridor("|a A S a A F|");
  const walk = new RuleWalk(corridor("|  A S a A F|"), seededRandom(1));
  assert.deepEqual(findMazeHint(maze, [new MazeRules(maze).start]), { undo: 0, moves: [2, 3] });
  for (const way of ["east", "west", "west", "east"]) walk.move(way);
  assert.deepEqual(findMazeHint(walk.maze, walk.history), { undo: 2, moves: [2, 3] });
});

Deno.test("in a generated maze of any rules, each rule changes the route and the greedy player loses", () => {
  for (let chosen = 1; chosen < 32; chosen++) {
    const rules = RULE_NAMES.filter((_, at) => chosen >> at & 1);
    const maze = makeRuleMaze({ rules, difficulty: RULE_DIFFICULTIES[chosen % 3], seed: chosen });
    const moves = naiveFewestMoves(maze);
    assert.ok(moves >= 6 && !greedyWinsMaze(new MazeRules(maze)), `${rules}`);
    assert.deepEqual(rules.filter((rule) => movesWithout(maze, rule) !== moves), rules);
  }
});

Deno.test("a link gives the same maze in every release, and one that is cut or wrong gives none", () => {
  const fingerprint = (puzzle) => analyseMaze(makeRuleMaze(puzzle)).fingerprint;
  assert.equal(fingerprint(readRuleRecipe({ rules: RULE_NAMES.join("-"), seed: "7" }).value), "6-6-a-k-lrrip1");
  assert.equal(fingerprint(readRuleLevel({ puzzle: "2027-01-31" }).puzzle), "6-6-0-z-1hshagm");
  for (const texts of [{ rules: "lava" }, { rules: "" }, { rules: "ice", difficulty: "x" }, { v: "2", rules: "ice" }]) {
    assert.equal(readRuleRecipe({ ...texts, seed: "1" }).ok, false);
  }
  for (const puzzle of ["keys-9", "2027-02-31", ""]) assert.equal(readRuleLevel({ puzzle }), null);
});

Deno.test("a race is refereed by the rules, with undo and a head start", () => {
  const maze = makeRuleMaze("keys-1");
  const boards = mazeBoards(maze, "castle", 1).value;
  const run = (aid, cells) => extendRun(mazeRound.referee(boards[aid]), newRun(mazeRound.referee(boards[aid])), cells);
  const route = [...shortestRoute(maze)].slice(1);
  assert.equal(run("none", [route[0], UNDO_MOVE, ...route]).value.progress, THROUGH);
  assert.equal(run("none", [7, 6, 3, 4, 5, 2]).ok, false);
  assert.equal(run("none", [UNDO_MOVE]).ok, false);
  assert.equal(run("none", route.slice(0, 5)).value.progress, THROUGH / 2);
  assert.equal(run("head-start", route.slice(3)).value.progress, THROUGH);
});

Deno.test("a key on the start is held at once", () => {
  const pieces = new Map([[0, "circle-key"], [EAST_WALL, "circle-door"]]);
  assert.deepEqual([...shortestRoute({ ...blankMaze({ columns: 2, rows: 1 }), start: 0, finish: 1, pieces })], [0, 1]);
});
