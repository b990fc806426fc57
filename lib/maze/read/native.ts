import { fail, ok, type Result } from "../../result.ts";
import { cellAt } from "../maze.ts";
import type { Header } from "./header.ts";
import type { Reading } from "./reading.ts";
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

export function* readNative(header: Header): Reading {
  // Walls come first, since a swapped size is the real cause of a finish that seems to be outside.
  const cells = yield* readWalls(header);
  if (!cells.ok) return cells;
  const start = locate(header, "start");
  if (!start.ok) return start;
  const finish = locate(header, "finish");
  if (!finish.ok) return finish;
  const { columns, rows } = header;
  const { walls, notices } = cells.value;
  return ok({ maze: { columns, rows, start: start.value, finish: finish.value, walls }, notices });
}
