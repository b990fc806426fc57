import { fail, ok, type Result } from "../../result.ts";
import { stage, type Work } from "../work.ts";
import type { Header } from "./header.ts";
import { layoutFault } from "./layout.ts";

/** How a file writes its pairs: `01`, `1` or `0 1`. */
type Spelling = "pairs" | "zeros dropped" | "split";

const NOTICES: Record<Spelling, string[]> = {
  "pairs": [],
  "zeros dropped": ['Some pairs had lost their leading zero, so "1" was read as "01" and "0" as "00".'],
  "split": ['Each pair was split in two, so "0 1" was read as "01".'],
};

function* findSpelling({ body, columns, rows, ownLines }: Header): Work<Result<Spelling>> {
  const scanner = body.fork();
  let words = 0;
  let singles = 0;
  let lines = 0;
  for (let line = scanner.line; scanner.next(); line = scanner.line) {
    if (scanner.length > 2 || scanner.number(2) === null) {
      return fail(`Line ${scanner.line}: ${scanner.quoted} is not a pair of 0s and 1s.`);
    }
    words++;
    if (scanner.length === 1) singles++;
    if (scanner.line > line) lines++;
    if (scanner.restIsDue()) yield scanner.share;
  }
  if (singles === 0) return ok("pairs");
  // A split file that lost half its rows has the count of one with its zeros dropped, but lines twice as long.
  const splitRows = ownLines && words === lines * columns * 2;
  return ok(singles === words && (words > columns * rows * 1.5 || splitRows) ? "split" : "zeros dropped");
}

function* fillWalls({ body, columns, rows }: Header, wordsPerCell: number): Work<Uint8Array> {
  const walls = new Uint8Array(columns * rows);
  const scanner = body.fork();
  for (let cell = 0; cell < walls.length; cell++) {
    for (let word = 0; word < wordsPerCell; word++) {
      scanner.next();
      walls[cell] = (walls[cell] << 1) | (scanner.number(2) ?? 0);
    }
    if (scanner.restIsDue()) yield scanner.share;
  }
  return walls;
}

/** Nothing is allocated until the file is known to hold every cell that its header promises. */
export function* readWalls(header: Header): Work<Result<{ walls: Uint8Array; notices: string[] }>> {
  const spelling = yield* stage(0, 0.35, findSpelling(header));
  if (!spelling.ok) return spelling;
  const wordsPerCell = spelling.value === "split" ? 2 : 1;
  const fault = yield* stage(0.35, 0.65, layoutFault(header, wordsPerCell));
  if (fault) return fail(fault);
  const walls = yield* stage(0.65, 1, fillWalls(header, wordsPerCell));
  return ok({ walls, notices: [...NOTICES[spelling.value]] });
}
