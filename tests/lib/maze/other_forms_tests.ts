import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import fc from "fast-check";
import { encode } from "fast-png";
import { fewestMoves, generateMaze, readMaze, writeMaze } from "../../../lib/maze/mod.ts";
import { sharedData, sharedDataTest } from "../../support/environment.ts";
import { blocksOf, load, SEEDED, TWO_WAYS, utf8 } from "./examples.ts";

const UNKNOWN = /^No maze found: this is not a form/;
const CAUSES = {
  "lines-1.svg": /picture \(SVG\).*PNG/,
  "native-three-positions.txt": /^Line 2 should have four numbers/,
  "native-five-positions.txt": /^Line 2 should have four numbers/,
  "native-no-positions.txt": /^Line 2 should give the start and finish/,
  "native-lost-digit.txt": /^Line 4: "1" has one digit/,
  "native-size-lost-1.txt": /^Line 1 has one number/,
  "picture-hexagons-1.png": /^No grid was found/,
  ...Object.fromEntries(["bmp", "gif", "jpg"].map((type) => [`picture-1.${type}`, /Save it as PNG/])),
};
const NOTICES = { "picture-marks-2.png": /A mark covers/ };

for (const folder of ["other-forms", "harder-forms"]) {
  sharedDataTest(`every sample in ${folder} gives its result`, () => {
    const read = (name) => Deno.readFileSync(sharedData("mazes", folder, name));
    for (const sample of JSON.parse(Buffer.from(read("expected.json"))).files) {
      const { file, refusedBecause, notice, orAsks, ...expected } = sample;
      const loaded = readMaze(read(file));
      if (refusedBecause) {
        assert.match(loaded.error, CAUSES[file] ?? UNKNOWN, file);
        continue;
      }
      assert.ok(loaded.ok || orAsks && loaded.readings, `${file}: ${loaded.error}`);
      const { maze, notices } = loaded.value ?? loaded.readings[0];
      const { columns, rows, start, finish } = maze;
      const place = (cell) => [cell % columns, Math.floor(cell / columns)];
      const found = { columns, rows, start: place(start), finish: place(finish), moves: fewestMoves(maze) };
      assert.deepEqual(found, { ...found, ...expected }, file);
      assert.match(notices.join(), NOTICES[file] ?? (notice ? /assumed|taken to be/ : /^$/), file);
    }
  });
}

const typed = (grid, [floor, wall], gap = "") =>
  grid.map((row) => row.map((solid) => solid ? wall : floor).join(gap)).join("\n");

/** `widths` are the pixels of a wall and of a cell. */
function pictured(grid, widths, margin = 0, [light, dark] = [[255], [0]]) {
  const spread = (items, blank) => [
    ...Array(margin).fill(blank),
    ...items.flatMap((item, at) => Array(widths[at % 2]).fill(item)),
    ...Array(margin).fill(blank),
  ];
  const rows = spread(grid, grid[0].map(() => 0)).map((row) => spread(row, 0));
  const data = Uint8Array.from(rows.flat().flatMap((solid) => solid ? dark : light));
  return encode({ width: rows[0].length, height: rows.length, channels: light.length, data });
}

const BLOCK_FORMS = {
  "hashes under a title": (grid) => `My maze\n=======\n# drawn by hand\n${typed(grid, " #")}\n\nHave fun!`,
  "an indented fence": (grid) => "```\n" + typed(grid, ".X").replace(/^/gm, "    ") + "\n```",
  "doubled blocks": (grid) => typed(grid, ["  ", "██"]),
  "emoji": (grid) => typed(grid, ["⬜", "🟫"]),
  "emoji with skin tones": (grid) => typed(grid, ["👣", "✋🏽"]),
  "joined emoji": (grid) => typed(grid, ["⬜", "🐻‍❄️"], " "),
  "indented JSON": (grid) => JSON.stringify({ name: "Mine", maze: grid }, null, 2),
  "JSON rows under a key": (grid) => JSON.stringify(grid.map((cells, id) => ({ id, cells })), null, "\t"),
  "pasted JSON": (grid) => "```json\n// Mine\n" + JSON.stringify(grid, null, 2).replace(/\n]$/, ",\n]") + "\n```",
  "JSON strings": (grid) => JSON.stringify({ rows: typed(grid, " #").split("\n") }, null, 1),
  "spaced characters": (grid) => typed(grid, " #", " "),
  "digits": (grid) => typed(grid, "01"),
  "digits with 0 for a wall": (grid) => typed(grid, "10", " "),
  "a digit among spaces": (grid) => typed(grid, " 0"),
  "letters": (grid) => typed(grid, "pb"),
  "a spreadsheet with empty cells": (grid) => typed(grid, ["", "x"], ";"),
  "NumPy saves them": (grid) => typed(grid, ["0.000000000000000000e+00", "1.000000000000000000e+00"], " "),
  "a spreadsheet with one 0 left empty": (grid) => typed(grid, "01", ",").replace("0", ""),
  "tabs": (grid) => typed(grid, "01", "\t"),
  "a program's list": (grid) => `maze = [\n${grid.map((row) => `  [${row.join(", ")}],`).join("\n")}\n]`,
  "a program's list on one line": (grid) => JSON.stringify(grid),
  "a header of the size and the start": (grid) => `${grid[0].length} ${grid.length}\n1 0\n${typed(grid, " #")}`,
  "a header of rows and columns": (grid) =>
    `${grid.length} ${grid[0].length}\n0 1 ${grid.length - 1} ${grid[0].length - 2}\n${typed(grid, "01", " ")}`,
  "a PNG": (grid) => pictured(grid, [1, 1]),
  "an enlarged PNG in colour": (grid) => pictured(grid, [3, 3], 0, [[250, 240, 200], [0, 60, 0]]),
  "a PNG of thin lines on clear paper": (grid) => pictured(grid, [1, 5], 2, [[0, 0], [0, 255]]),
};

const side = fc.integer({ min: 4, max: 9 });
const perfect = fc.record({ columns: side, rows: side, seed: fc.nat() })
  .map((recipe) => ({ ...generateMaze(recipe), start: 0, finish: recipe.columns * recipe.rows - 1 }));

for (const [kind, write] of Object.entries(BLOCK_FORMS)) {
  Deno.test(`blocks as ${kind} give their size and moves`, () => {
    const property = fc.property(perfect, (original) => {
      const { maze, moves } = load(write(blocksOf(original)));
      assert.deepEqual(
        [maze.columns, maze.rows, moves],
        [original.columns * 2 + 1, original.rows * 2 + 1, fewestMoves(original) * 2 + 2],
      );
    });
    fc.assert(property, { ...SEEDED, numRuns: 15 });
  });
}

Deno.test("a spreadsheet whose floor is empty keeps its shortest rows, whatever is around it", () => {
  const sheets = fc.record({
    wall: fc.constantFrom("#", "x", "1", "🟫"),
    gap: fc.constantFrom(",", ";", "\t"),
    quote: fc.constantFrom("", '"'),
    margin: fc.nat(2),
    isTitled: fc.boolean(),
  });
  const property = fc.property(perfect, sheets, (original, { wall, gap, quote, margin, isTitled }) => {
    // With no border, the first and last rows may hold nothing but an end.
    const grid = blocksOf(original).slice(1, -1).map((row) => row.slice(1, -1).map((solid) => solid ? wall : ""));
    const [rows, columns] = [grid.length, grid[0].length];
    [grid[0][0], grid[rows - 1][columns - 1]] = ["S", "E"];
    fc.pre(grid.every((row) => row.some(Boolean)));
    const padding = Array(margin).fill("");
    const above = isTitled ? [["My maze"], [rows, columns]].map((row) => row.join(gap) + gap.repeat(columns)) : [];
    const lineOf = (row) => [...padding, ...row, ...padding].map((cell) => quote + cell + quote).join(gap);
    const text = [...above, ...grid.map(lineOf)].join("\r\n");
    // With no size line and no outer wall, only a person knows whether the margin is floor.
    const { maze, moves, notices } = readMaze(utf8(text), isTitled ? {} : { margin: "outside" }).value;
    assert.deepEqual([maze.columns, maze.rows, moves, notices], [columns, rows, fewestMoves(original) * 2, []]);
  });
  fc.assert(property, { ...SEEDED, numRuns: 300 });
  assert.equal(load("1,1,1,1,1,1,\n1,,,,,,\n1,,1,1,1,,1\n1,,,,1,,1\n1,,1,1,1,1,1").moves, 9);
});

Deno.test("a marked grid with no border is read by its structure, whichever digit is its wall", () => {
  const property = fc.property(perfect, fc.constantFrom("01", "10"), (original, signs) => {
    const rows = typed(blocksOf(original).slice(1, -1).map((row) => row.slice(1, -1)), signs);
    assert.equal(load(`S${rows.slice(1, -1)}F`).moves, fewestMoves(original) * 2);
  });
  fc.assert(property, SEEDED);
});

Deno.test("a grid that can be read two ways is refused with both, until a choice settles it", () => {
  const doubt = readMaze(utf8(TWO_WAYS));
  assert.match(doubt.error, /two ways.*"[01]" or "[01]"/);
  const settled = (choices) => readMaze(utf8(TWO_WAYS), choices).value.maze;
  assert.deepEqual(
    new Set(doubt.readings.map(({ maze }) => maze)),
    new Set(["0", "1"].map((wall) => settled({ wall }))),
  );
  assert.deepEqual(settled({ start: [0, 0] }), settled({ wall: "1" }));
  assert.match(readMaze(utf8(TWO_WAYS), { wall: "#" }).error, /no "#"/);
  assert.match(readMaze(utf8(TWO_WAYS), { wall: "0", start: [0, 0] }).error, /start can't be at column 0, row 0/);
});

Deno.test("a lone mark is one end, and the assumed end is elsewhere", () => {
  for (const mark of "SE2?") {
    for (const row of [`#${mark}....#`, `#....${mark}#`]) {
      const { maze, moves, notices } = load(`#######\n${row}\n#######`);
      assert.ok([maze.start, maze.finish].includes(7 + row.indexOf(mark)), row);
      assert.deepEqual([moves, notices.length], [4, 1], row);
    }
  }
});

Deno.test("a spreadsheet's empty edge column and empty row are not dropped unsaid", () => {
  const sheet = ",S,X,,\n,X,X,,X\n,,,,X\n,E,X,,";
  assert.deepEqual(readMaze(utf8(sheet)).readings.map(({ maze }) => fewestMoves(maze)), [5, null]);
  assert.match(readMaze(utf8(",X,,,\n,X,,X,\n,X,,X,G\n,,,X,X\n,X,,,")).error, /only a margin/);
  assert.equal(load(`5,4,,,\n${sheet}`).moves, 5);
  assert.equal(load("S,X,,X\n,X,,\n,,,\nX,X,,E").moves, 6);
});

const CORNERS = " ╵╶└╷│┌├╴┘─┴┐┤┬┼";
const corner = (grid, x, y) =>
  CORNERS[grid[y - 1]?.[x] | grid[y][x + 1] << 1 | grid[y + 1]?.[x] << 2 | grid[y][x - 1] << 3];
const drawn = (grid, sign) => grid.map((row, y) => row.map((solid, x) => sign(solid, x, y)).join(""));
const boxed = (grid) =>
  drawn(grid, (solid, x, y) => x % 2 ? (solid ? "──" : "  ") : y % 2 ? (solid ? "│" : " ") : corner(grid, x, y));
const LINE_FORMS = {
  "posts": (grid) => drawn(grid, (solid, x, y) => x % 2 ? (solid ? "--" : "  ") : y % 2 ? (solid ? "|" : " ") : "+"),
  "box-drawing characters": boxed,
  "box-drawing corners alone": (grid) => boxed(grid).filter((_, y) => y % 2 === 0),
  "underscores": (grid) =>
    drawn(grid, (solid, x, y) => x % 2 ? (solid ? "_" : " ") : grid[y - 1]?.[x] ? "|" : " ")
      .filter((_, y) => y % 2 === 0),
};

for (const [kind, write] of Object.entries(LINE_FORMS)) {
  Deno.test(`lines of ${kind} give their walls, and their gaps are the ends`, () => {
    const property = fc.property(perfect, (original) => {
      const { maze, notices } = load(`Puzzle 3\r\n\r\n${write(blocksOf(original)).join("\r\n")}`);
      original.walls[original.finish] &= ~1;
      assert.deepEqual([maze, notices], [original, []]);
    });
    fc.assert(property, { ...SEEDED, numRuns: 30 });
  });
}

Deno.test("what was assumed of a grid is said, and damage is blamed on its line", () => {
  const said = (text) => load(text).notices.join(" ");
  assert.match(said("1 0 1 1\n1 1 1 0\n0 0 1 1"), /Each "0" was taken to be a wall/);
  assert.match(said("#####\n#S #\n#  E#\n#####"), /Line 2 is shorter/);
  assert.match(said("#####\n#S.E#\n#####\n\n#####\n#E.S#\n#####"), /from line 5 on were left out/);
  assert.match(said("#####\n#S  #\n     \n#E# #\n#####"), /Line 3 is blank/);
  assert.equal(said("#####\n\n#S E#\n\n#####"), "");
  assert.match(readMaze(utf8("#####\n#S..#\n#.E#\n#####")).error, /^Line 3 has 4 places, and other rows have 5/);
  assert.match(readMaze(utf8("#REF!,1,0,0\n0,1,0,1\n0,0,0,1")).error, /^Line 1 looks like a row/);
  assert.match(readMaze(utf8("4 5\n#####\n#S.E#\n#####")).error, /^Line 1 gives the size as 4 by 5/);
});

Deno.test("a list of a graph's edges is not taken for a damaged native file", () => {
  for (const text of ["11 10\n0 1\n1 3\n3 7\n7 8\n", "12\n0 0 0\n1 2 0\n10 11\n10 12\n"]) {
    assert.match(readMaze(utf8(text)).error, UNKNOWN);
  }
});

Deno.test("any of these forms, damaged, gives a sentence or a whole maze", () => {
  const grid = blocksOf(generateMaze({ columns: 4, rows: 3, seed: 1 }));
  const files = [
    ...Object.values(BLOCK_FORMS).map((write) => write(grid)),
    ...Object.values(LINE_FORMS).map((write) => write(grid).join("\n")),
  ].map((file) => typeof file === "string" ? utf8(file) : file);
  const inserted = fc.string({ unit: fc.constantFrom(..."#01 ,\n\t_|+-SE[]│┌9"), maxLength: 6 });
  const property = fc.property(fc.constantFrom(...files), fc.nat(), fc.nat(40), inserted, (file, at, cut, text) => {
    const loaded = readMaze(new Uint8Array([...file].toSpliced(at % file.length, cut, ...utf8(text))));
    if (!loaded.ok) return assert.match(loaded.error, /^[A-Z].*\.$/);
    assert.deepEqual(load(writeMaze(loaded.value.maze)).maze, loaded.value.maze);
  });
  fc.assert(property, { ...SEEDED, numRuns: 1500 });
});

Deno.test("a list of more rows than a maze can have is refused for its size, on the line where it stands", () => {
  const read = readMaze(new TextEncoder().encode(`rows =\n${"[],".repeat(1_400_000)}`));
  assert.deepEqual([read.code, read.params.line], ["mazeFile.tooManyCells", 2]);
});
