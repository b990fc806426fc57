import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { EDITS, type PlanCell, type PlanTool } from "../../../lib/cheese/editing.ts";
import { drawnFigure, outlineRefusal } from "../../../lib/cheese/figures/drawn.ts";
import { cutUp } from "../../../lib/cheese/figures/figure.ts";
import { pathOf } from "../../../lib/cheese/figures/outline.ts";
import { INK } from "../../../lib/cheese/figures/paint.ts";
import { type LevelPlan, PLAN_SIZE } from "../../../lib/cheese/plan.ts";
import { clamp } from "../../../lib/geometry.ts";
import { useNoFling } from "../../platform/fling.ts";
import { t } from "../../platform/messages.ts";
import { PLAN_FRAME, PlanPicture } from "../art/PlanPicture.tsx";
import { ARROW_WAYS } from "../play/input.ts";

interface EditorBoardProps {
  plan: LevelPlan;
  tool: PlanTool;
  onEdit(from: PlanCell, to: PlanCell, via?: PlanCell[]): void;
}

const onBoard = (along: number): number => clamp(Math.floor(along), 0, PLAN_SIZE.width - 1);

function cellUnder({ currentTarget, clientX, clientY }: JSX.TargetedPointerEvent<HTMLElement>): PlanCell {
  const { left, top, width } = currentTarget.getBoundingClientRect();
  const scale = width / (PLAN_SIZE.width + 2 * PLAN_FRAME);
  return [onBoard((clientX - left) / scale - PLAN_FRAME), onBoard((clientY - top) / scale - PLAN_FRAME)];
}

/** A drawing's corners, and the cuts that do not make pieces yet. */
function DrawingMarks({ plan: { figure, cheese } }: { plan: LevelPlan }): JSX.Element | null {
  if (typeof figure === "string") return null;
  // An outer cut runs between the points of the outline that are nearest to the ends of its drag.
  const outerPieces = outlineRefusal(figure) ? [] : cutUp(drawnFigure({ ...figure, spokes: [] }));
  const cuts = [
    ...outerPieces.map(pathOf),
    ...figure.spokes.map(([x, y]) => `M${x * 0.45},${y * 0.45} ${x},${y}`),
  ];
  return (
    <g transform={`translate(${cheese[0] + 0.5} ${cheese[1] + 0.5})`} stroke={INK} stroke-width={0.2}>
      <polyline points={figure.corners.join(" ")} fill="none" />
      {figure.spokes.length < 2 && <path d={cuts.join("")} fill="none" stroke-dasharray="0.5 0.4" />}
      {figure.corners.map(([x, y], index) => <circle key={index} cx={x} cy={y} r={0.55} fill="#fff" />)}
    </g>
  );
}

/** Shows a drag's result while it is under way. With the keyboard, arrows move, Enter taps, and Shift with arrows drags. */
export function EditorBoard({ plan, tool, onEdit }: EditorBoardProps): JSX.Element {
  const board = useRef<HTMLDivElement>(null);
  useNoFling(board);
  const [cursor, setCursor] = useState<PlanCell>([4, 4]);
  const [drag, setDrag] = useState<{ from: PlanCell; via: PlanCell[]; pointerId?: number } | null>(null);
  const edited = drag && EDITS[tool](plan, drag.from, cursor, drag.via);
  const shown = edited?.ok ? edited.value : plan;
  const finish = (to: PlanCell): void => {
    onEdit(drag?.from ?? to, to, drag?.via);
    setDrag(null);
  };
  const moveTo = (cell: PlanCell): void => {
    setCursor(cell);
    setDrag((drag) => drag && `${drag.via.at(-1)}` !== `${cell}` ? { ...drag, via: [...drag.via, cell] } : drag);
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    const way = ARROW_WAYS[event.key];
    if (way) {
      if (event.shiftKey && !drag) setDrag({ from: cursor, via: [] });
      const step = tool === "wall" ? 2 : 1;
      moveTo([onBoard(cursor[0] + way.x * step), onBoard(cursor[1] + way.y * step)]);
    } else if (event.key === "Enter" || event.key === " ") finish(cursor);
    else if (event.key === "Escape") setDrag(null);
    else return;
    event.preventDefault();
  };
  return (
    <div
      ref={board}
      role="application"
      aria-label={t("cheeseEditor.board.keys")}
      tabIndex={0}
      class="group aspect-square w-[min(100cqw,100cqh)] cursor-crosshair touch-none rounded-2xl -outline-offset-2 select-none *:pointer-events-none"
      onKeyDown={onKeyDown}
      onBlur={() => setDrag(null)}
      onPointerDown={(event) => {
        if (!event.isPrimary || event.button !== 0) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        setCursor(cellUnder(event));
        setDrag({ from: cellUnder(event), via: [], pointerId: event.pointerId });
      }}
      onPointerMove={(event) => drag?.pointerId === event.pointerId && moveTo(cellUnder(event))}
      onPointerUp={(event) => drag?.pointerId === event.pointerId && finish(cellUnder(event))}
      onPointerCancel={() => setDrag(null)}
    >
      <PlanPicture plan={shown} class="size-full">
        <DrawingMarks plan={shown} />
        <circle
          cx={cursor[0] + 0.5}
          cy={cursor[1] + 0.5}
          r={1.1}
          fill="#ffffff80"
          stroke="#1d55a3"
          stroke-width={0.35}
          class="hidden group-focus-visible:inline"
        />
      </PlanPicture>
      <p class="sr-only" aria-live="polite">
        {t("cheeseEditor.board.cursor", { column: cursor[0] + 1, row: cursor[1] + 1 })}
      </p>
    </div>
  );
}
