import assert from "node:assert/strict";
import fc from "fast-check";
import { Editor } from "../../../lib/maze/editor.ts";
import { EAST_WALL, SOUTH_WALL } from "../../../lib/maze/mod.ts";
import { generateMaze } from "../../../lib/maze/mod.ts";
import { mazeFileName, mazeName } from "../../../lib/maze/names.ts";
import { packMaze, unpackMaze } from "../../../lib/maze/pack.ts";
import { english } from "../../../lib/messages/english.ts";
import { anyMaze, EXAMPLE, load, SEEDED } from "./examples.ts";

Deno.test("undoing every edit restores the maze, and redoing them all restores the edits", () => {
  const edit = fc.tuple(
    fc.nat(),
    fc.constantFrom(EAST_WALL, SOUTH_WALL, "start", "finish"),
    fc.boolean(),
    fc.boolean(),
  );
  const property = fc.property(anyMaze, fc.array(edit), (original, edits) => {
    const editor = new Editor(structuredClone(original));
    for (const [place, what, present, endsStroke] of edits) {
      const cell = place % original.walls.length;
      if (typeof what === "string") editor.place(what, cell);
      else editor.setWall({ cell, side: what }, present);
      if (endsStroke) editor.endStroke();
    }
    const edited = structuredClone(editor.maze);
    while (editor.canUndo) editor.undo();
    assert.deepEqual([editor.maze, editor.unsaved], [original, false]);
    while (editor.canRedo) editor.redo();
    assert.deepEqual(editor.maze, edited);
  });
  fc.assert(property, SEEDED);
});

Deno.test("a drag is undone in one step, and a new edit ends redo", () => {
  const editor = new Editor(load(EXAMPLE).maze);
  for (const cell of [0, 6, 12]) editor.setWall({ cell, side: EAST_WALL }, false);
  editor.takeTouched();
  editor.undo();
  assert.deepEqual(editor.takeTouched(), [12, 6, 0]);
  assert.deepEqual(editor.maze, load(EXAMPLE).maze);
  editor.place("finish", 3);
  assert.equal(editor.redo(), false);
});

Deno.test("a maze is unsaved whenever it is not at the step that was saved", () => {
  const editor = new Editor(load(EXAMPLE).maze);
  const unsavedAfter = (act) => (act(), editor.unsaved);
  const steps = [
    () => editor.place("start", 0),
    () => editor.place("start", 1),
    () => editor.markSaved(),
    () => editor.undo(),
    () => editor.redo(),
  ];
  assert.deepEqual(steps.map(unsavedAfter), [false, true, false, true, false]);
  assert.ok(new Editor(editor.maze, { unsaved: true }).unsaved);
});

Deno.test("a packed maze takes two bits a cell and unpacks the same; one cut short is refused", () => {
  const property = fc.property(anyMaze, (maze) => {
    const packed = packMaze(maze);
    assert.equal(packed.length, 17 + Math.ceil(maze.walls.length / 4));
    assert.deepEqual(unpackMaze(packed).value, maze);
    assert.match(english(unpackMaze(packed.subarray(0, -1)).error), /damaged/);
  });
  fc.assert(property, SEEDED);
});

Deno.test("version 1 of the packed form keeps its meaning", () => {
  const stored = Uint8Array.of(1, 0, 0, 0, 2, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 1, 0b1101);
  assert.deepEqual(unpackMaze(stored).value, load("2 1\n0 0 1 0\n01 11").maze);
});

Deno.test("names lose folders, extensions and control characters, and keep any script", () => {
  assert.deepEqual(["C:\\mazes\\Şule 迷路.TXT", "a\r\nb", ".txt"].map((name) => mazeName(name, "My maze")), [
    "Şule 迷路",
    "a b",
    "My maze",
  ]);
  assert.deepEqual(["what/now?", "mine.txt"].map((name) => mazeFileName(name)), ["what-now-.txt", "mine.txt"]);
});

Deno.test("an editor that resumes another's history undoes, redoes and knows the saved maze as that one would", () => {
  const first = new Editor(generateMaze({ columns: 4, rows: 1, seed: 1 }));
  for (const cell of [1, 2, 0]) {
    first.place("finish", cell);
    first.endStroke();
    if (cell === 2) first.markSaved();
  }
  first.undo();
  first.undo();
  const second = new Editor(structuredClone(first.maze));
  second.resume(JSON.parse(JSON.stringify(first.history)));
  const states = ["undo", "redo", "redo", "redo"].map((step) => second[step]() && [second.maze.finish, second.unsaved]);
  assert.deepEqual(states, [[3, true], [1, true], [2, false], [0, true]]);
});
