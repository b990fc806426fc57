import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface CaptionProps {
  headline: string;
  lines: string[];
  /** The same line on a new turn is announced again. */
  turn: number;
}

const SIZES = ["full", "small", "tight"];

/** The box cannot grow, since the board would move under a child's finger. So long lines are set smaller. */
function fit(caption: HTMLElement): void {
  for (const size of SIZES) {
    caption.dataset.size = size;
    if (caption.lastElementChild!.getBoundingClientRect().bottom <= caption.getBoundingClientRect().bottom) return;
  }
}

export function Caption({ headline, lines, turn }: CaptionProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const caption = box.current!;
    const refit = (): void => fit(caption);
    refit();
    document.fonts.ready.then(refit);
    addEventListener("resize", refit);
    return () => removeEventListener("resize", refit);
  }, [headline, lines.join()]);

  return (
    <div ref={box} class="candy-caption" role="status" aria-atomic="false">
      <p class="candy-headline">{headline}</p>
      {lines.map((line) => <p key={`${turn} ${line}`}>{line}</p>)}
    </div>
  );
}
