import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Point } from "../../../lib/geometry.ts";
import { Picture, type PictureName } from "../../ui/Picture.tsx";

const SCENERY: PictureName[] = ["emoji:deciduous-tree", "emoji:tulip", "emoji:evergreen-tree", "emoji:herb"];
const LARGEST_STOP = 150;

interface Layout {
  stops: Point[];
  /** Between the rows and columns, where no stop is. */
  gaps: Point[];
  stopSize: number;
}

/** The stops wind to and fro, in as many columns as make them largest. */
function layOut(count: number, width: number, height: number): Layout {
  const roomIn = (columns: number): number => Math.min(width / columns, height / Math.ceil(count / columns));
  const columns = Array.from({ length: count }, (_, index) => index + 1).reduce((a, b) =>
    roomIn(b) > roomIn(a) ? b : a
  );
  const rows = Math.ceil(count / columns);
  const [across, down] = [width / columns, height / rows];
  const stops = Array.from({ length: count }, (_, index) => {
    const [row, step] = [Math.floor(index / columns), index % columns];
    const column = row % 2 ? columns - 1 - step : step;
    return { x: (column + 0.5) * across, y: (row + 0.53 + (column % 2 ? 0.05 : -0.05)) * down };
  });
  const gaps = Array.from({ length: (rows + 1) * (columns - 1) }, (_, index) => (
    {
      x: (index % (columns - 1) + 1) * across,
      y: Math.min(rows - 0.1, Math.max(0.12, Math.floor(index / (columns - 1)))) * down,
    }
  ));
  return { stops, gaps, stopSize: Math.min(LARGEST_STOP, roomIn(columns) * 0.64) };
}

/** A curve through the points. */
function roadThrough(points: Point[]): string {
  return points.map(({ x, y }, index) => {
    if (index === 0) return `M${x} ${y}`;
    const [before, from, after] = [points[index - 2] ?? points[0], points[index - 1], points[index + 1] ?? { x, y }];
    const leaving = [from.x + (x - before.x) / 4, from.y + (y - before.y) / 4];
    return `C${leaving} ${x - (after.x - from.x) / 4} ${y - (after.y - from.y) / 4} ${x} ${y}`;
  }).join("");
}

interface TaskPathProps {
  label: string;
  /** What stands at each task. It is given a square, whose side is `1em`. */
  stops: ComponentChildren[];
  /** How many stops the road is trodden to. */
  reached: number;
}

/** A road through a meadow, from the first task to a castle. It fills its parent, which has a height. */
export function TaskPath({ label, stops: contents, reached }: TaskPathProps): JSX.Element {
  const meadow = useRef<HTMLDivElement>(null);
  const [[width, height], setSize] = useState([0, 0]);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setSize([contentRect.width, contentRect.height]));
    observer.observe(meadow.current!);
    return () => observer.disconnect();
  }, []);
  const { stops, gaps, stopSize } = layOut(contents.length + 1, width, height);
  const at = ({ x, y }: Point): JSX.CSSProperties => ({ insetInlineStart: x, top: y });
  const road = roadThrough(stops);
  return (
    <div ref={meadow} class="lesson-meadow" style={{ fontSize: stopSize }}>
      {width > 0 && (
        <>
          <svg class="mirrored absolute inset-0 size-full" fill="none" stroke-linecap="round" aria-hidden="true">
            <path d={road} stroke="var(--road-edge)" stroke-width={stopSize * 0.42} />
            <path d={road} stroke="var(--road)" stroke-width={stopSize * 0.34} />
            <path
              d={road.split("C").slice(0, reached + 1).join("C")}
              stroke="var(--road-trodden)"
              stroke-width={stopSize * 0.09}
              stroke-dasharray={`0 ${stopSize * 0.18}`}
            />
          </svg>
          {gaps.map((gap, index) => (
            <span key={index} class="lesson-stop" style={at(gap)}>
              <Picture name={SCENERY[index % SCENERY.length]} class={index % 2 ? "size-[0.3em]" : "size-[0.5em]"} />
            </span>
          ))}
          <span class="lesson-stop" style={at(stops.at(-1)!)}>
            <Picture name="emoji:castle" class="size-[1.15em]" />
          </span>
          <ol aria-label={label}>
            {contents.map((content, index) => (
              <li key={index} class="lesson-stop size-[1em]" style={at(stops[index])}>{content}</li>
            ))}
          </ol>
        </>
      )}
    </div>
  );
}
