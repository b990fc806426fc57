import { type Maze, writeDrawing, writeMaze } from "../../lib/maze/mod.ts";
import type { Work } from "../../lib/maze/work.ts";
import { ok } from "../../lib/result.ts";

export type Format = "native" | "drawing";

const REDRAW_MS = 200;

function showProgress(text: string): void {
  if (Deno.stderr.isTerminal()) Deno.stderr.writeSync(new TextEncoder().encode(`\r\x1b[K${text}`));
}

/** Does the work. On a terminal, a long run shows how far it has got. */
export function withProgress<Value>(doing: string, work: Work<Value>): Value {
  for (let drawnAt = performance.now();;) {
    const step = work.next();
    if (step.done) {
      showProgress("");
      return step.value;
    }
    if (performance.now() - drawnAt < REDRAW_MS) continue;
    showProgress(`${doing}… ${Math.floor(step.value * 100)}%`);
    drawnAt = performance.now();
  }
}

/** Prints the maze on standard output, and returns the exit status. */
export async function printMaze(maze: Maze, format: Format): Promise<number> {
  const file = format === "drawing" ? writeDrawing(maze) : ok(writeMaze(maze));
  if (!file.ok) {
    console.error(file.error);
    return 1;
  }
  try {
    await new Blob([file.value]).stream().pipeTo(Deno.stdout.writable);
  } catch (error) {
    // A reader such as `head` may stop early.
    if (!(error instanceof Deno.errors.BrokenPipe)) throw error;
  }
  return 0;
}
