export function prefersReducedMotion(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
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

/** Calls `draw` at each frame, with the seconds since the first, until it gives false or the result is called. */
export function everyFrame(draw: (seconds: number) => boolean): () => void {
  let first: number;
  const step = (now: number): void => {
    if (draw((now - (first ??= now)) / 1000)) frame = requestAnimationFrame(step);
  };
  let frame = requestAnimationFrame(step);
  return () => cancelAnimationFrame(frame);
}
