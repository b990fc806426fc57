import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

const QUIET_MS = 2000;

/**
 * On a machine with memory to spare, V8 lets garbage reach four times what is live. This trades a little time for it.
 * Threads that share the sweeping of young garbage spend more time than they save. Deno takes such flags only as
 * it starts: its `v8.setFlagsFromString` ignores them.
 */
export const HEAP_FLAG = "--v8-flags=--max-semi-space-size=16,--heap-growing-percent=40,--no-parallel-scavenge";

/** Left to itself, glibc keeps the buffers of large uploads for reuse, which came to 100 MiB. This gives them back. */
export const MALLOC_SETTING = ["MALLOC_MMAP_THRESHOLD_", "1048576"] as const;

let timer: ReturnType<typeof setTimeout> | undefined;

/** An idle server collects no garbage, so it would keep the memory of a burst of large mazes for ever. */
export function collectGarbageSoon(): void {
  clearTimeout(timer);
  timer = setTimeout(() => {
    setFlagsFromString("--expose-gc");
    runInNewContext("gc")();
  }, QUIET_MS);
  Deno.unrefTimer(Number(timer));
}
