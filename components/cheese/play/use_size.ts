import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** The element's size. It is a new object too when the screen's density or colour scheme changes, to force a repaint. */
export function useSize(element: RefObject<HTMLElement>): { width: number; height: number } | undefined {
  const [size, setSize] = useState<{ width: number; height: number }>();
  useLayoutEffect(() => {
    const measure = (): void => setSize({ width: element.current!.clientWidth, height: element.current!.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element.current!);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    const done = new AbortController();
    for (const query of [`(resolution: ${devicePixelRatio}dppx)`, "(prefers-color-scheme: dark)"]) {
      matchMedia(query).addEventListener("change", () => setSize(size && { ...size }), { signal: done.signal });
    }
    return () => done.abort();
  }, [size]);
  return size;
}
