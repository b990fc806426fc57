import { fail, ok, type Result } from "../../result.ts";
import { cellAt, type Maze } from "../maze.ts";
import { type Header, readHeader } from "./header.ts";
import { readWalls } from "./walls.ts";

function locate(header: Header, marker: "start" | "finish"): Result<number> {
  const { column, row, line } = header[marker];
  const cell = cellAt(header, column, row);
  if (cell !== null) return ok(cell);
  return fail(
    `Line ${line}: the ${marker} (column ${column}, row ${row}) is outside the maze. Positions count from 0, ` +
      `so the last column is ${header.columns - 1} and the last row is ${header.rows - 1}.`,
  );
}

export function readNative(text: string): Result<{ maze: Maze; notices: string[] }> {
  const header = readHeader(text);
  if (!header.ok) return header;
  // Walls come first, since a swapped size is the real cause of a finish that seems to be outside.
  const cells = readWalls(header.value);
  if (!cells.ok) return cells;
  const start = locate(header.value, "start");
  if (!start.ok) return start;
  const finish = locate(header.value, "finish");
  if (!finish.ok) return finish;
  const { columns, rows } = header.value;
  const { walls, notices } = cells.value;
  return ok({ maze: { columns, rows, start: start.value, finish: finish.value, walls }, notices });
}
