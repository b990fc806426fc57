import { type Message, message } from "../../messages/message.ts";
import { fail, ok, type Result } from "../../result.ts";
import { cellIndex, EAST_WALL, type GridSize, type Maze, SOUTH_WALL } from "../maze.ts";
import { fewestMoves } from "../solve.ts";
import { addMark, assumedEnds, type Ends, type EndSigns, findEnds, withEnds } from "./ends.ts";
import { excerpt, type Reading } from "./scanner.ts";

// A grid in which each place is wall or floor, whether it came from text or from a picture.

export interface BlockGrid extends GridSize {
  /** For each place, its index in `signs`. */
  places: Uint8Array;
  signs: string[];
  /** The signs of walls, where the file's format settles them. */
  wallSigns?: string;
  /** A header's start and perhaps its finish, each as a pair of numbers. */
  header?: { numbers: number[]; line: number; rowFirst: boolean | null };
}

/** A picture's two tones. */
export const [DARK, LIGHT] = ["dark", "light"];

/** The emptiest first. */
const FLOOR_SIGNS = " .·-_░□⬜";
const USUAL_WALLS = ["1", DARK, "#", "X", "x", "W", "w"];
/** A sign that comes more often than this is no mark for an end. */
const MOST_MARKS = 4;

/** Clockwise from the top left. */
function borderCells({ columns, rows }: GridSize): Int32Array {
  const cells = new Int32Array(2 * (columns + rows) - 4);
  let [cell, at] = [0, 0];
  for (const [step, count] of [[1, columns], [columns, rows], [-1, columns], [-columns, rows]]) {
    for (let left = count - 1; left > 0; left--, cell += step) cells[at++] = cell;
  }
  return cells;
}

/** One cell from each run of floor. A border that is largely floor has no gaps to speak of. */
function borderGaps(grid: GridSize, solid: Uint8Array): number[] {
  const border = borderCells(grid);
  const open = border.reduce((count, cell) => count + 1 - solid[cell], 0);
  if (open > Math.max(2, border.length / 4)) return [];
  return Array.from(border.filter((cell, at) => !solid[cell] && solid[border.at(at - 1)!]).sort());
}

/** Positions come as column and row or the other way round, from 0 or from 1. Only one way usually lands on floor. */
function headerEnds(grid: BlockGrid, solid: Uint8Array): Result<Ends & { notices: Message[] }> {
  const { numbers, line, rowFirst } = grid.header!;
  const [a, b, c = a, d = b] = numbers;
  for (const from of [0, 1]) {
    const readings = [Boolean(rowFirst), !rowFirst].flatMap((swapped) => {
      const [start, finish] = [[a, b], [c, d]].map(([x, y]) =>
        swapped ? cellIndex(grid, y - from, x - from) : cellIndex(grid, x - from, y - from)
      );
      return start === null || finish === null || solid[start] || solid[finish] ? [] : { start, finish, swapped };
    });
    if (readings.length === 0) continue;
    const [{ start, finish, swapped }, other = readings[0]] = readings;
    const sure = from === 0 &&
      (rowFirst === null ? other.start === start && other.finish === finish : swapped === rowFirst);
    const first = swapped ? "row" : "column";
    const notices = sure ? [] : [message("mazeFile.blocks.endsOrder", { line, first, from })];
    return ok({ start, goals: numbers.length > 2 ? [finish] : undefined, notices });
  }
  return fail(message("mazeFile.blocks.endsOnWall", { line }));
}

/** Each place becomes a cell, and a wall becomes a cell that is walled on every side. */
function wallsAround({ columns }: GridSize, solid: Uint8Array): Uint8Array {
  return solid.map((isSolid, cell) =>
    (isSolid || (cell + 1) % columns === 0 || solid[cell + 1] ? EAST_WALL : 0) |
    (isSolid || (solid[cell + columns] ?? 1) ? SOUTH_WALL : 0)
  );
}

function readWith(grid: BlockGrid, counts: number[], wallSigns: string[]): Reading {
  const { places, signs } = grid;
  const isWall = signs.map((sign) => Number(wallSigns.includes(sign)));
  const solid = places.map((index) => isWall[index]);
  const [first, last] = [solid.indexOf(0), solid.lastIndexOf(0)];
  if (first < 0) return fail(message("mazeFile.blocks.allWall"));

  const floors = [...signs.keys()].filter((index) => !isWall[index]).sort((a, b) => counts[b] - counts[a]);
  // The commonest is the floor itself, unless it comes only once.
  const others = grid.wallSigns ? [] : floors.slice(Number(counts[floors[0]] > 1)).filter((at) => signs[at] !== " ");
  const found: EndSigns = { marks: new Map(), gaps: borderGaps(grid, solid) };
  for (const index of others.filter((index) => counts[index] <= MOST_MARKS)) {
    for (let cell = places.indexOf(index); cell >= 0; cell = places.indexOf(index, cell + 1)) {
      addMark(found, signs[index], cell);
    }
  }
  const given = grid.header ? headerEnds(grid, solid) : ok({ notices: [] });
  if (!given.ok) return given;
  const { notices, ...known } = given.value;
  const ends = findEnds(found, known);
  const maze = withEnds({ ...grid, walls: wallsAround(grid, solid) }, ends.start ?? first, ends.goals ?? [last]);
  const unexplained = others.filter((index) =>
    signs[index] !== "." && index !== places[maze.start] && index !== places[maze.finish]
  );
  const floorNotices = unexplained.map((index) =>
    message("mazeFile.blocks.assumedFloor", { sign: excerpt(signs[index]) })
  );
  return ok({ maze, notices: [...notices, ...floorNotices, ...assumedEnds(ends)] });
}

/** The signs that may be the wall, the likelier first. There is one where there is no doubt. */
function wallCandidates(grid: BlockGrid, counts: number[]): string[] {
  const { signs, places } = grid;
  const byCount = signs.toSorted((a, b) => counts[signs.indexOf(b)] - counts[signs.indexOf(a)]);
  const emptiness = (sign: string): number => FLOOR_SIGNS.includes(sign) ? -FLOOR_SIGNS.indexOf(sign) : -Infinity;
  const [a, b = a] = byCount;
  const inked = byCount.find((sign) => emptiness(sign) === -Infinity && counts[signs.indexOf(sign)] > MOST_MARKS);
  if (FLOOR_SIGNS.includes(a) || FLOOR_SIGNS.includes(b)) return [inked ?? (emptiness(a) < emptiness(b) ? a : b)];

  const border = borderCells(grid);
  const bordering = [a, b].find((sign) =>
    border.filter((cell) => signs[places[cell]] !== sign).length <= Math.max(2, border.length / 8)
  );
  const usual = USUAL_WALLS.find((sign) => sign === a || sign === b);
  if (bordering && (bordering === usual || !usual)) return [bordering];
  return (bordering ?? usual ?? b) === a ? [a, b] : [b, a];
}

function hasRoute(reading: Reading): reading is { ok: true; value: { maze: Maze; notices: Message[] } } {
  return reading.ok && Boolean(fewestMoves(reading.value.maze));
}

export function readBlocks(grid: BlockGrid): Reading {
  const counts = grid.signs.map(() => 0);
  for (let cell = 0; cell < grid.places.length; cell++) counts[grid.places[cell]]++;
  if (grid.wallSigns) return readWith(grid, counts, [...grid.wallSigns]);

  const [likelier, other] = wallCandidates(grid, counts);
  let [wall, reading] = [likelier, readWith(grid, counts, [likelier])];
  if (other === undefined) return reading;
  if (!hasRoute(reading)) {
    const otherReading = readWith(grid, counts, [other]);
    if (hasRoute(otherReading)) [wall, reading] = [other, otherReading];
  }
  if (!reading.ok) return reading;
  const assumed = wall === DARK || wall === LIGHT
    ? message("mazeFile.png.assumedWalls", { tone: wall })
    : message("mazeFile.blocks.assumedWall", { sign: excerpt(wall) });
  return ok({ ...reading.value, notices: [assumed, ...reading.value.notices] });
}
