import assert from "node:assert/strict";
import fc from "fast-check";
import { blankMaze, DIRECTIONS } from "../../../lib/maze/maze.ts";
import { generateMaze, readMaze, writeDrawing } from "../../../lib/maze/mod.ts";
import { sharedData, sharedDataTest } from "../../support/environment.ts";
import { anyMaze, EXAMPLE, load, passage, SEEDED, utf8 } from "./examples.ts";

const DRAWING = `o---o---o---o
|           |
o   o---o   o
|   |       |
o   o---o   o
|   |       |
o---o---o---o
`;
const NATIVE = "3 3\n0 2 1 1\n00 01 10\n10 01 10\n11 01 11";

/** Each cell's x, y and four sides, column by column from the bottom left. */
function cellsOf(maze) {
  return Array.from(maze.walls, (_, index) => {
    const [x, y] = [Math.floor(index / maze.rows), index % maze.rows];
    const cell = (maze.rows - 1 - y) * maze.columns + x;
    return [x, y, ...DIRECTIONS.map((way) => Number(passage(maze, cell, way) === null))];
  });
}
const NUM = cellsOf(load(NATIVE).maze).map((cell) => `${cell.join(" ")}\n`).join("");
const CONTEST = generateMaze({ columns: 16, rows: 16, seed: 1 });
const MAZ = Uint8Array.from(cellsOf(CONTEST), ([, , n, e, s, w]) => n + e * 2 + s * 4 + w * 8);

const withLine = (text, number, line) =>
  text.split("\n").toSpliced(number - 1, 1, ...line === null ? [] : [line]).join("\n");

sharedDataTest("every contest maze gives its expected size, start and length", () => {
  const read = (name) => Deno.readFileSync(sharedData("mazes", "micromouse", name));
  const { mazes } = JSON.parse(new TextDecoder().decode(read("expected.json")));
  assert.ok(mazes.length > 0);
  for (const { file, columns, rows, start: [x, y], moves } of mazes) {
    const { maze, notices, moves: fewest } = load(read(file));
    assert.deepEqual([maze.columns, maze.rows, maze.start, fewest], [columns, rows, y * columns + x, moves], file);
    assert.deepEqual(notices.filter((notice) => !notice.includes("assumed")), [], file);
  }
  assert.deepEqual(load(read("japan2017ef.maz")).maze, load(read("japan2017ef.txt")).maze);
});

const SAME = {
  "a drawing": DRAWING,
  "a drawing with + for posts, CRLF and Ctrl-Z": `${DRAWING.replaceAll("o", "+").replaceAll("\n", "\r\n")}\x1a`,
  "a narrow drawing": DRAWING.replace(/(.)(.)../g, "$1$2"),
  "an indented drawing between words": `Final, 2017\n\n${DRAWING.replace(/^/gm, "  ")}\nBest run: 7 s\nof 5`,
  "a double-spaced drawing with no-break spaces": DRAWING.replaceAll("\n", " \n\n").replaceAll(" ", "\xa0"),
  "a .num file": NUM,
  "a .num file in another order": NUM.trim().split("\n").reverse().join("\n"),
  "a .num file from a spreadsheet": `Maze 1 of 2017\nX,Y,N,E,S,W\n${NUM.replaceAll(" ", ",")}`,
};
for (const [kind, file] of Object.entries(SAME)) {
  Deno.test(`${kind} runs from the bottom left to the centre`, () =>
    assert.deepEqual(load(file).maze, load(NATIVE).maze));
}

Deno.test("a .maz file has its walls, and finishes in the centre", () => {
  const { maze } = load(MAZ);
  assert.deepEqual([maze.walls, maze.start], [CONTEST.walls, 240]);
  assert.ok([119, 120, 135, 136].includes(maze.finish));
});

Deno.test("the finish is the marked goal nearest the start, or any where none can be reached", () => {
  const marked = withLine(withLine(DRAWING, 2, "| G       S |"), 4, "|   |     G |");
  assert.deepEqual([load(marked).maze.start, load(marked).maze.finish], [2, 5]);
  const sealed = load("+---+---+\n| S | G |\n+---+---+");
  assert.deepEqual([sealed.maze.finish, sealed.moves], [1, null]);
});

Deno.test("a boxed title above native numbers is not taken for a drawing", () => {
  assert.deepEqual(load(`+----+\n| My |\n+----+\n${EXAMPLE}`), load(EXAMPLE));
});

const REFUSED = {
  "a drawing with a broken wall": [withLine(DRAWING, 3, "o   o- -o   o"), /^Line 3: .*dashes.* character 7/],
  "a drawing with a shifted wall": [withLine(DRAWING, 4, "|  |        |"), /^Line 4: .*character 4, not "\|"/],
  "a drawing with a line lost": [withLine(DRAWING, 3, null), /^Line 3: expected a post/],
  "a drawing with a short line": [withLine(DRAWING, 5, "o   o---o"), /^Line 5: it stops after 9/],
  "a drawing with a long line": [withLine(DRAWING, 2, "|            |"), /^Line 2: it has 14 characters/],
  "a drawing with an east wall lost": [withLine(DRAWING, 4, "|   |"), /^Line 4: the outer wall has a gap/],
  "a drawing without its last line": [withLine(DRAWING, 7, null), /ends at line 6, before its bottom edge/],
  "a drawing without its last row": [DRAWING.slice(0, 14 * 5), /^Line 5: .*cut short/],
  "a drawing with words in it": [withLine(DRAWING, 4, "oops"), /^Line 4: expected a row of cells/],
  "a drawing with two starts": [withLine(DRAWING, 2, "| S   S     |"), /^Line 2: .*second "S"/],
  "a .num file with a short line": [withLine(NUM, 1, "0 0 0 1 1"), /^Line 1 has 5 numbers/],
  "a .num file with a 2": [withLine(NUM, 7, "2 0 0 2 1 0"), /^Line 7: the east wall should be 0 or 1, not "2"/],
  "a .num file with a cell twice": [NUM + "0 0 0 1 1 1", /^Line 10: .*already given on line 1/],
  "a .num file with a cell missing": [withLine(NUM, 5, null), /line 8 with no line for x 1, y 1/],
  "a .num file with a one-sided wall": [withLine(NUM, 1, "0 0 1 1 1 1"), /^Line 1 .*north.*line 2/],
  "a .num file with a far cell": [NUM + "900 900 1 1 1 1", /^Line 10 makes the maze 901 × 901/],
  "a .num file past the limit": [NUM + "9000 9000 1 1 1 1", /^Line 10: .*4,000,000/],
  "a .maz file cut short": [MAZ.slice(0, 200), /200 bytes, not 256/],
  "a .maz file with a stray byte": [MAZ.with(9, 200), /^Byte 10 is 200/],
  "a .maz file with an open edge": [MAZ.with(0, MAZ[0] & 7), /^Byte 1 \(x 0, y 0\): the outer wall .* west/],
};
for (const [kind, [file, cause]] of Object.entries(REFUSED)) {
  Deno.test(`${kind} is refused with its place and cause`, () => {
    assert.match(readMaze(typeof file === "string" ? utf8(file) : file).error, cause);
  });
}

Deno.test("any maze's drawing loads back the same, and one that could not is refused", () => {
  fc.assert(fc.property(anyMaze, (maze) => assert.deepEqual(load(writeDrawing(maze).value).maze, maze)), SEEDED);
  assert.match(writeDrawing(blankMaze({ columns: 1, rows: 4_000_000 })).error, /too large/);
});

Deno.test("damaged contest files give a sentence, or a whole maze", () => {
  const inserted = fc.string({ unit: fc.constantFrom(..."o+-| \nSG019#\x03"), maxLength: 5 });
  const files = fc.constantFrom(utf8(DRAWING), utf8(NUM), MAZ);
  const property = fc.property(files, fc.nat(), fc.nat(20), inserted, (file, at, cut, text) => {
    const loaded = readMaze(new Uint8Array([...file].toSpliced(at % file.length, cut, ...utf8(text))));
    if (!loaded.ok) return assert.match(loaded.error, /^[A-Z].*\.$/);
    assert.deepEqual(load(writeDrawing(loaded.value.maze).value).maze, loaded.value.maze);
  });
  fc.assert(property, { ...SEEDED, numRuns: 3000 });
});
