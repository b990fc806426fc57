const REDRAW_MS = 200;
const CLEAR_LINE = "\r\x1b[K";

function write(text: string): void {
  Deno.stderr.writeSync(new TextEncoder().encode(text));
}

/** Counts from 0 to `total - 1`. On a terminal, a long run shows how far it has got. */
export function* withProgress(total: number, noun: string): Generator<number> {
  const onTerminal = Deno.stderr.isTerminal();
  let drawnAt = performance.now();
  try {
    for (let done = 0; done < total; done++) {
      if (onTerminal && performance.now() - drawnAt > REDRAW_MS) {
        write(`${CLEAR_LINE}${done.toLocaleString("en")} of ${total.toLocaleString("en")} ${noun}`);
        drawnAt = performance.now();
      }
      yield done;
    }
  } finally {
    if (onTerminal) write(CLEAR_LINE);
  }
}
