import { useEffect, useState } from "preact/hooks";

export function prefersReducedMotion(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** A value, one frame late. It is for what is slow to draw and need not hold up the answer to a tap. */
export function useAfterPaint<Value>(value: Value): Value {
  const [painted, setPainted] = useState(value);
  useEffect(() => setPainted(value), [value]);
  return painted;
}

/** Waits, but no longer once `hurry` has fired. */
export function pause(ms: number, hurry?: AbortSignal): Promise<void> {
  if (hurry?.aborted) return Promise.resolve();
  return new Promise((resolve) => {
    const finish = (): void => {
      clearTimeout(timer);
      hurry?.removeEventListener("abort", finish);
      resolve();
    };
    const timer = setTimeout(finish, ms);
    hurry?.addEventListener("abort", finish);
  });
}

/** Calls `draw` at each frame, with the seconds since the first and the last, until it gives false or is stopped. */
export function everyFrame(draw: (sinceFirst: number, sinceLast: number) => boolean): () => void {
  let first: number, last: number;
  let frame = requestAnimationFrame(function step(now) {
    frame = requestAnimationFrame(step);
    if (!draw((now - (first ??= now)) / 1000, (now - (last ?? now)) / 1000)) cancelAnimationFrame(frame);
    last = now;
  });
  return () => cancelAnimationFrame(frame);
}
