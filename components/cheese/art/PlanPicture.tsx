import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import { edgeAt } from "../../../lib/cheese/arena.ts";
import { AMBUSH } from "../../../lib/cheese/creatures/cat.ts";
import { drawingRefusal } from "../../../lib/cheese/figures/drawn.ts";
import { cutUp } from "../../../lib/cheese/figures/figure.ts";
import { INK } from "../../../lib/cheese/figures/paint.ts";
import { figureOf, type LevelPlan, middleOfCell, PLAN_SIZE } from "../../../lib/cheese/plan.ts";
import { ahead, bearing } from "../../../lib/geometry.ts";
import { SvgPicture } from "../../ui/Picture.tsx";
import { CheeseOnPlate, Painted, Sprite } from "./FigureArt.tsx";
import { blocksOf, catOnBoard, FLOOR_TILE, HOLE, SIZES, THEME_LOOKS } from "./looks.ts";

/** The border round the floor, in cells. */
export const PLAN_FRAME = 1;

interface PlanPictureProps {
  plan: LevelPlan;
  /** Shows the picture faintly, as it is before the pieces are placed. */
  unsolved?: boolean;
  class?: string;
  /** Drawn on top, in cells. */
  children?: ComponentChildren;
}

/** A plan's board as it starts. It draws an unfinished plan too. */
export function PlanPicture({ plan, unsolved, class: classes, children }: PlanPictureProps): JSX.Element {
  const floorId = useId();
  const { floor, frame, wall } = THEME_LOOKS[plan.theme];
  const [figure, cheese, side] = [figureOf(plan), middleOfCell(plan.cheese), PLAN_SIZE.width + 2 * PLAN_FRAME];
  const isCutUp = typeof plan.figure === "string" || !drawingRefusal(plan.figure);
  const blocks = plan.walls.flatMap(([x, y, width, height]) => blocksOf({ x, y, width, height }));
  return (
    <svg viewBox={`${-PLAN_FRAME} ${-PLAN_FRAME} ${side} ${side}`} class={classes} aria-hidden="true">
      <pattern id={floorId} width={FLOOR_TILE} height={FLOOR_TILE} patternUnits="userSpaceOnUse">
        <SvgPicture name={floor} size={FLOOR_TILE + 0.1} />
      </pattern>
      <rect x={-PLAN_FRAME} y={-PLAN_FRAME} width={side} height={side} rx={1.6} fill={frame} />
      <rect {...PLAN_SIZE} rx={0.8} fill={`url(#${floorId})`} />
      <g transform={`translate(${cheese.x} ${cheese.y})`}>
        {figure.outline.length > 2 && (
          <g opacity={unsolved ? 0.4 : 1}>
            <Painted figure={figure} parts={isCutUp ? cutUp(figure) : [figure.outline]} />
          </g>
        )}
        <CheeseOnPlate />
      </g>
      {blocks.map((block, index) => (
        <rect
          key={index}
          {...block}
          rx={wall.roundness}
          fill={wall.colours[index % wall.colours.length]}
          stroke={INK}
          stroke-width={0.14}
        />
      ))}
      {plan.cats?.map(middleOfCell).map((at, index) => (
        <g key={index}>
          <circle cx={at.x} cy={at.y} r={AMBUSH.reach} fill="#e07b1238" stroke="#e07b12" stroke-width={0.2} />
          <Sprite
            name="art:cheese/cat"
            at={catOnBoard(PLAN_SIZE, at, bearing(at, cheese))}
            size={SIZES.cat}
            angle={bearing(at, cheese)}
          />
        </g>
      ))}
      {plan.mice.map((hour, index) => {
        const hole = edgeAt(PLAN_SIZE, hour);
        const [heading, behind] = [
          bearing(hole, cheese),
          plan.mice.slice(0, index).filter((other) => other === hour).length,
        ];
        return (
          <g key={index}>
            {behind === 0 && <Sprite name={HOLE} at={hole} size={SIZES.hole} />}
            <Sprite
              name="art:cheese/mouse-smart"
              at={ahead(hole, heading, 1 + 2 * behind)}
              size={SIZES.mouse}
              angle={heading}
            />
          </g>
        );
      })}
      {children}
    </svg>
  );
}
