import { message } from "../messages/message.ts";
import { fail, ok } from "../result.ts";
import { GRIDS, MAX_CELLS, type Maze, type MazeSize, OUTSIDE } from "./maze.ts";
import { excerpt, type Reading, Scanner, tooManyCells } from "./read/scanner.ts";
import { damagedCell, gridTopology, RingTopology, shapedSizeFault } from "./topology.ts";

// The text format of every maze that is not a plain rectangle of squares.

const [SIGNATURE, VERSION] = ["rainy-day-maze", 1];
/** A cell's value is its place in this. */
const CELL_SIGNS = "0123456789abx";
const NEWLINE = 10;

/** The first cell of each line, and then the number of cells. */
function lineStarts(size: MazeSize): ArrayLike<number> {
  return size.grid === "circle"
    ? new RingTopology(size.rows / 2).firsts
    : new Int32Array(size.rows + 1).map((_, row) => row * size.columns);
}

export function writeShaped(maze: Maze): Uint8Array<ArrayBuffer> {
  const { grid, columns, rows, start, finish, walls } = maze;
  const header = `${SIGNATURE} ${VERSION}\ngrid ${grid}\nsize ${columns} ${rows}\nstart ${start}\nfinish ${finish}\n`;
  const starts = lineStarts(maze);
  const bytes = new Uint8Array(header.length + walls.length + starts.length - 1);
  let at = new TextEncoder().encodeInto(header, bytes).written;
  for (let line = 1, cell = 0; line < starts.length; line++) {
    while (cell < starts[line]) bytes[at++] = CELL_SIGNS.charCodeAt(walls[cell++]);
    bytes[at++] = NEWLINE;
  }
  return bytes;
}

const HEADER = ["grid", "NAME", "size", "N", "N", "start", "N", "finish", "N"];

/** Null unless `opening`, the start of `text`, has the format's first line. */
export function readShaped(text: string, opening: string): Reading | null {
  if (!opening.includes(SIGNATURE)) return null;
  const scanner = new Scanner(text);
  while (scanner.word !== SIGNATURE) if (!scanner.next()) return null;
  if (!scanner.nextOnLine() || scanner.number(10) === null) return null;
  if (scanner.number(10) !== VERSION) return fail(message("mazeFile.shaped.newer"));

  let grid: Maze["grid"];
  const numbers: number[] = [];
  for (const wanted of HEADER) {
    if (!scanner.next()) return fail(message("mazeFile.shaped.endsInHeader", { line: scanner.line }));
    const word = scanner.word.toLowerCase();
    if (wanted === "NAME") grid = GRIDS.find((known) => known === word);
    if (wanted === "N") numbers.push(scanner.number(10) ?? NaN);
    if (wanted === "NAME" ? grid : wanted === "N" ? numbers.at(-1)! >= 0 : word === wanted) continue;
    const place = { line: scanner.line, found: scanner.excerpt };
    if (wanted === "N") return fail(message("mazeFile.shaped.expectedNumber", place));
    if (wanted === "NAME") {
      return fail(message("mazeFile.shaped.expectedGrid", { ...place, choices: GRIDS.join(", ") }));
    }
    return fail(message("mazeFile.shaped.expectedWord", { ...place, wanted }));
  }
  const [columns, rows, start, finish] = numbers;
  const size = { grid, columns, rows };
  const sizeFault = columns * rows > MAX_CELLS ? tooManyCells(scanner.line - 2) : shapedSizeFault(size);
  if (sizeFault) return fail(sizeFault);

  const maze = { ...size, start, finish, walls: new Uint8Array(gridTopology(size).cells) };
  const starts = lineStarts(size);
  for (let line = 1, cell = 0; line < starts.length; line++) {
    if (!scanner.next()) return fail(message("mazeFile.shaped.endsInCells", { line: scanner.line }));
    const count = starts[line] - cell;
    if (scanner.length !== count) {
      return fail(message("mazeFile.shaped.rowLength", { line: scanner.line, found: scanner.length, expected: count }));
    }
    for (const sign of scanner.word) {
      const value = CELL_SIGNS.indexOf(sign.toLowerCase());
      if (value < 0) return fail(message("mazeFile.shaped.badSign", { line: scanner.line, found: excerpt(sign) }));
      maze.walls[cell++] = value;
    }
  }
  if (scanner.next()) return fail(message("mazeFile.shaped.surplus", { line: scanner.line }));
  const damaged = damagedCell(maze);
  if (damaged >= 0) return fail(message("mazeFile.shaped.damagedCell", { cell: damaged }));
  const lost = (["start", "finish"] as const).find((marker) => (maze.walls[maze[marker]] ?? OUTSIDE) === OUTSIDE);
  return lost
    ? fail(message("mazeFile.shaped.markerOutside", { marker: lost, cell: maze[lost] }))
    : ok({ maze, notices: [] });
}
