import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import fc from "fast-check";
import { generateMaze, MAX_FILE_BYTES, readMaze, writeMaze } from "../../../lib/maze/mod.ts";
import { sharedData, sharedDataTest } from "../../support/environment.ts";
import { anyMaze, EXAMPLE, load, ROWS, SEEDED, utf8 } from "./examples.ts";

const HEADER = "6 5\n0 0 3 2\n";
const PAIRS = ROWS.join(" ").split(" ");
const SPLIT_ROWS = ROWS.map((row) => row.replace(/(\d)(\d)/g, "$1 $2"));
const wrap = (words, width) => words.map((word, index) => word + ((index + 1) % width ? " " : "\n")).join("");
const latin1 = (text) => Buffer.from(text, "latin1");
const utf16 = (text) => Buffer.from(text, "utf16le");

const SAME = {
  "CRLF, a byte order mark and Ctrl-Z": `\ufeff${EXAMPLE.replaceAll("\n", "\r\n")}\x1a`,
  "bare CR": EXAMPLE.replaceAll("\n", "\r"),
  "UTF-16LE": utf16(`\ufeff${EXAMPLE}`),
  "UTF-16BE": utf16(`\ufeff${EXAMPLE}`).swap16(),
  "UTF-16 with no mark": utf16(EXAMPLE),
  "UTF-16BE with no mark": utf16(EXAMPLE).swap16(),
  "UTF-16 with no mark, a Russian title and no-break spaces": utf16(`Лабиринт\n${EXAMPLE.replaceAll(" ", "\xa0")}`),
  "a Russian code page and numbers in its title": latin1(`\xcb\xe0\xe1 1 \xe8\xe7 3\n${EXAMPLE}`),
  "such a title above one line": latin1(`\xcb\xe0\xe1 1 \xe8\xe7 3\r\n${EXAMPLE.replaceAll("\n", " ")}`),
  "such a title above one line with no-break spaces": latin1(`\xb9 7\n${EXAMPLE.replace(/\s/g, "\xa0")}`),
  "such a title above one line that they indent": latin1(`\xb9 7\n\xa0\xa0${EXAMPLE.replaceAll("\n", " ")}`),
  "NUL padding": `${EXAMPLE}\0\0\0`,
  "a title that begins as a bitmap does": `BMX track\n${EXAMPLE}`,
  "a Windows code page": latin1(`Café\n${EXAMPLE.replaceAll(" ", "\xa0")}`),
  "tabs and blank lines": EXAMPLE.replaceAll(" ", "\t ").replaceAll("\n", "\n\n"),
  "a Markdown fence": "```text\n" + EXAMPLE + "```",
  "a decimal point after each number": EXAMPLE.replace(/\d+/g, "$&.0"),
  "full-width digits": EXAMPLE.replaceAll("0", "０").replaceAll("1", "１"),
  "a year for a title": `2024\n${EXAMPLE}`,
  "one line": EXAMPLE.replaceAll("\n", " "),
  "even wrapping": HEADER + wrap(PAIRS, 7),
  "each row wrapped": HEADER + ROWS.map((row) => wrap(row.split(" "), 4)).join("\n"),
  "titles and comments": `My maze no. 2\n6 by 5\n${EXAMPLE.replace("3 2\n", "3 2 # ends\n# walls 1 0\n")}# done`,
  "quoted, padded spreadsheet cells": EXAMPLE.replace(/\d+/g, '"$&"').replaceAll(" ", ",").replaceAll("\n", ",,\n"),
};
for (const [kind, file] of Object.entries(SAME)) {
  Deno.test(`a file with ${kind} is the same maze`, () => assert.deepEqual(load(file), load(EXAMPLE)));
}

Deno.test("dropped zeros and split pairs give the same maze, with a notice", () => {
  const files = [[EXAMPLE.replace(/\b0(\d)/g, "$1"), /leading zero/], [HEADER + SPLIT_ROWS.join("\n"), /split in two/]];
  for (const [file, notice] of files) {
    assert.deepEqual(load(file).maze, load(EXAMPLE).maze);
    assert.match(load(file).notices.join(), notice);
  }
});

Deno.test("a maze that can't be played loads with a notice", () => {
  assert.match(load("2 1\n0 0 1 0\n11 11").notices.join(), /no route/);
  assert.match(load("2 1\n1 0 1 0\n01 11").notices.join(), /same cell/);
});

const REFUSED = {
  "a swapped size": [EXAMPLE.replace("6 5", "5 6"), /Line 1: .*5 columns and 6 rows.*5 lines of 6 pairs/],
  "one row short and another long": [EXAMPLE.replace("01 10 10\n10", "01 10\n10 10"), /Line 4 has 5 pairs, not 6/],
  "a short row": [EXAMPLE.replace(" 11 10\n", " 11\n"), /Line 6 has 5 pairs, not 6/],
  "a missing row": [HEADER + ROWS.slice(1).join("\n"), /line 6: 5 rows expected, 4 found/],
  "an extra row": [EXAMPLE + ROWS[0], /Line 8 .*5 rows expected, 6 found/],
  "too few pairs on one line": ["2 2 0 0 1 1 00 10 01", /line 1: 4 pairs expected .* 3 found/],
  "too few pairs on one line, under a numbered title in a code page": [
    latin1("\xcb\xe0\xe1 3 4\r\n2 2 0 0 1 1 00 10 01"),
    /line 2: 4 pairs expected .* 3 found/,
  ],
  "half of its split rows": ["2 2\n0 0 1 1\n0 0 1 0\n", /2 rows expected, 1 found/],
  "a lost digit": [EXAMPLE.replace("10 10 00", "10 1 00"), /^Line 4: "1" has one digit/],
  "three positions": [EXAMPLE.replace("0 0 3 2", "0 0 3"), /^Line 2 should have four numbers/],
  "five positions": [EXAMPLE.replace("0 0 3 2", "0 0 3 2 1"), /^Line 2 should have four numbers/],
  "no positions": [EXAMPLE.replace("0 0 3 2\n", ""), /^Line 2 should give the start and finish/],
  "a digit 2, counting CRLF lines": [EXAMPLE.replace("11 10 10", "12 10 10").replaceAll("\n", "\r\n"), /Line 5: "12"/],
  "a start outside": [EXAMPLE.replace("0 0 3", "0 5 3"), /Line 2: the start .* count from 0/],
  "a negative position": [EXAMPLE.replace("0 0 3", "0 -1 3"), /Line 2: the start row .*"-1"/],
  "a mistyped size": [EXAMPLE.replace("6 5", "6 S"), /Line 1: expected the size/],
  "a mistyped size and a start away from the edge": [
    EXAMPLE.replace("6 5\n0 0", "6 S\n1 1"),
    /Line 1: expected the size/,
  ],
  "a size written 6x5": [EXAMPLE.replace("6 5\n0 0", "6x5\n1 1"), /Line 1: expected the size/],
  "no walls": [HEADER, /line 2: 5 rows expected, 0 found/],
  "a huge header": ["2001 2000", /4,000,000 cells/],
  "nothing in it": [" \n", /empty/],
  "prose": ["Dear Sam,\nhello.", /No maze found/],
  "a PNG": [latin1("\x89PNG\r\n\x1a\n"), /picture/],
  "a JPEG": [latin1("\xff\xd8\xff\xe0"), /picture/],
  "a GIF": ["GIF89a", /picture/],
  "a bitmap": ["BM\x46\x01\0\0\0\0\0\0", /picture/],
  "a WebP": ["RIFF\x10\0\0\0WEBPVP8 ", /picture/],
  "a TIFF": ["II*\0\x08\0\0\0", /picture/],
  "a phone's photo": ["\0\0\0\x18ftypheic\0\0\0\0mif1heic", /picture/],
  "an AVIF": ["\0\0\0\x1cftypavif\0\0\0\0", /picture/],
  "an SVG": ['<?xml version="1.0"?>\n<svg>', /picture/],
  "a web page": ["<!DOCTYPE html>", /web page/],
  "rich text": ["{\\rtf1\\ansi 6 5", /rich text/],
  "an old Word document": [latin1("\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"), /Word or Excel/],
  "a workbook": ["PK\x03\x04....xl/workbook.xml", /Excel workbook/],
  "a program": ["\x7fELF\x02\x01\x01", /not a text file/],
  "a PDF": ["%PDF-1.7\n6 5", /PDF/],
  "a Word document": ["PK\x03\x04....word/document.xml", /Word file/],
  "too many bytes": [new Uint8Array(MAX_FILE_BYTES + 1), /32 MiB/],
};
for (const [kind, [file, cause]] of Object.entries(REFUSED)) {
  Deno.test(`a file with ${kind} is refused with its cause`, () => {
    assert.match(readMaze(typeof file === "string" ? utf8(file) : file).error, cause);
  });
}

const SAMPLE_CAUSES = {
  "size-swapped.txt": /5 columns and 6 rows, but there are 5 lines of 6 pairs/,
  "uneven-rows.txt": /Line 4 has 5 pairs, not 6/,
  "cut-short.txt": /5 rows expected, 4 found/,
  "counted-from-one.txt": /Line 2: the finish .* outside the maze. Positions count from 0/,
  "typo.txt": /Line 5: "1O" is not a pair of 0s and 1s/,
  "huge-header.txt": /more than 4,000,000 cells/,
};

sharedDataTest("every sample of files as people save them gives its result", () => {
  const read = (name) => Deno.readFileSync(sharedData("mazes", "as-saved", name));
  for (
    const { file, sameAs, moves, refusedBecause } of JSON.parse(Buffer.from(read("expected.json")).toString()).files
  ) {
    if (refusedBecause) assert.match(readMaze(read(file)).error, SAMPLE_CAUSES[file]);
    else assert.equal(load(read(file)).moves, moves, file);
    if (sameAs) assert.deepEqual(load(read(file)).maze, load(read(sameAs)).maze, file);
  }
});

Deno.test("a long file of full-width digits with decimal points is read whole", () => {
  const maze = generateMaze({ columns: 150, rows: 150, seed: 1 });
  const text = new TextDecoder().decode(writeMaze(maze));
  assert.deepEqual(load(text.replace(/\d+/g, "$&.00").replaceAll("1", "１")).maze, maze);
});

Deno.test("the native form is written exactly", () => assert.deepEqual(writeMaze(load(EXAMPLE).maze), utf8(EXAMPLE)));

Deno.test("whatever is written loads back the same, however it is re-wrapped", () => {
  const property = fc.property(anyMaze, fc.integer({ min: 7, max: 40 }), (maze, width) => {
    const words = new TextDecoder().decode(writeMaze(maze)).trim().split(/\s/);
    assert.deepEqual(load(writeMaze(maze)).maze, maze);
    assert.deepEqual(load(wrap(words, width)).maze, maze);
  });
  fc.assert(property, SEEDED);
});

Deno.test("random bytes and damaged files give a sentence, or a whole maze no larger than the file", () => {
  const damaged = fc.tuple(
    anyMaze,
    fc.nat(),
    fc.nat(4),
    fc.string({ unit: fc.constantFrom(..."0019 \n#-x"), maxLength: 9 }),
  )
    .map(([maze, at, cut, inserted]) => {
      const bytes = [...writeMaze(maze)];
      return new Uint8Array(bytes.toSpliced(at % bytes.length, cut, ...utf8(inserted)));
    });
  const property = fc.property(fc.oneof(fc.uint8Array({ maxLength: 300 }), damaged), (bytes) => {
    const loaded = readMaze(bytes);
    if (!loaded.ok) return assert.match(loaded.error, /^[A-Z].*\.$/);
    assert.ok(loaded.value.maze.walls.length < bytes.length);
    assert.deepEqual(load(writeMaze(loaded.value.maze)).maze, loaded.value.maze);
  });
  fc.assert(property, { ...SEEDED, numRuns: 1500 });
});

Deno.test("a corridor of 4,000,000 cells is read and solved", () => {
  const maze = { columns: 4_000_000, rows: 1, start: 0, finish: 3_999_999, walls: new Uint8Array(4_000_000) };
  assert.equal(load(writeMaze(maze)).moves, 3_999_999);
});
