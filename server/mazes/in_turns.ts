import { setTimeout } from "node:timers/promises";
import { inSlices, type Work } from "../../lib/maze/work.ts";

let lastTurn: Promise<void> = Promise.resolve();

/** Jobs queue for their slices, so however many there are, other requests wait for only one slice. */
function nextTurn(): Promise<void> {
  // Not setImmediate: Deno reads no sockets between one of those and the next.
  return lastTurn = lastTurn.then(() => setTimeout(0));
}

/** Does long work without holding up the server. */
export function inTurns<Value>(work: Work<Value>): Promise<Value> {
  return inSlices(work, { now: () => performance.now(), rest: nextTurn });
}

const CHUNK_BYTES = 64 * 1024;

/** A response's body. Compressing a large one in a single piece would hold up the server. */
export function streamInTurns(bytes: Uint8Array<ArrayBuffer>): BodyInit {
  if (bytes.length <= CHUNK_BYTES) return bytes;
  let sent = 0;
  return new ReadableStream<Uint8Array>({
    async pull(stream): Promise<void> {
      await nextTurn();
      stream.enqueue(bytes.subarray(sent, sent += CHUNK_BYTES));
      if (sent >= bytes.length) stream.close();
    },
  });
}
