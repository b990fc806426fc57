import { setImmediate } from "node:timers/promises";
import { inSlices, type Work } from "../../lib/maze/work.ts";

let lastTurn: Promise<void> = Promise.resolve();

/** Jobs queue for their slices, so however many there are, other requests wait for only one slice. */
function nextTurn(): Promise<void> {
  return lastTurn = lastTurn.then(() => setImmediate());
}

/** Does long work without holding up the server. */
export function inTurns<Value>(work: Work<Value>): Promise<Value> {
  return inSlices(work, { now: () => performance.now(), rest: nextTurn });
}
