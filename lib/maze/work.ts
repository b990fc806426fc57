/** Long work that can be paused. It yields the share that is done, from 0 to 1, every millisecond or so. */
export type Work<Value> = Generator<number, Value, void>;

/** How many cells, or characters, are handled between yields. */
export const BATCH = 16_384;

/** Does all of the work at once. */
export function complete<Value>(work: Work<Value>): Value {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** Runs `work` as the part of a larger job that lies between two shares. */
export function* stage<Value>(from: number, to: number, work: Work<Value>): Work<Value> {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
    yield from + (to - from) * step.value;
  }
}

/** Covers 0 up to `count` with calls of `handle`, each of which stops short of its `to`. */
export function* inBatches(count: number, handle: (from: number, to: number) => void): Work<void> {
  for (let from = 0; from < count; from += BATCH) {
    if (from > 0) yield from / count;
    handle(from, Math.min(count, from + BATCH));
  }
}

export interface Pace {
  /** In milliseconds. */
  now(): number;
  /** Lets others have a turn. Rejecting abandons the work. */
  rest(share: number): Promise<void>;
}

const SLICE_MS = 6;

/** Does the work a few milliseconds at a time. */
export async function inSlices<Value>(work: Work<Value>, { now, rest }: Pace): Promise<Value> {
  for (let restAt = now() + SLICE_MS;;) {
    const step = work.next();
    if (step.done) return step.value;
    if (now() < restAt) continue;
    await rest(step.value);
    restAt = now() + SLICE_MS;
  }
}
