import * as v from "valibot";
import { areaOf, boundsOf, distance, type Point } from "../geometry.ts";
import { distanceField } from "../grid/mod.ts";
import { type Message, message } from "../messages/message.ts";
import { rule, type Schema, wholeNumber } from "../parse.ts";
import { type Arena, buildArena, cellCentre, cellContaining, edgeAt, NO_SLOT } from "./arena.ts";
import { type FigureId, FIGURES } from "./figures/all.ts";
import { type Figure, PLATE_RADIUS } from "./figures/figure.ts";
import { type Drawing, drawingRefusal, drawingSchema, drawnFigure } from "./figures/drawn.ts";
import {
  CHEESE_THEMES,
  type CheeseLevel,
  type CheeseTheme,
  ITEM_IDS,
  type ItemId,
  MAP_SIZES,
  type OClock,
} from "./level.ts";

export const PLAN_SIZE = MAP_SIZES.square;
export const PLAN_LIMITS = { title: 40, walls: 60, mice: 8, cats: 3, charges: 3, fences: 3, pieces: 12 };
export const STRIDES = { least: 2, most: 8 };

/** A level as plain JSON, which can be played in turns or against the clock. Places are cells from the top left. */
export interface LevelPlan {
  title: string;
  figure: FigureId | Drawing;
  theme: CheeseTheme;
  cheese: [x: number, y: number];
  stride: number;
  /** The hole of each mouse. Those that share one come out a turn apart. */
  mice: OClock[];
  walls: [x: number, y: number, width: number, height: number][];
  cats?: [x: number, y: number][];
  charges?: Partial<Record<ItemId, number>>;
  fences?: number;
  smell?: boolean;
}

const along = wholeNumber(0, PLAN_SIZE.width - 1);
const length = wholeNumber(1, PLAN_SIZE.width);
const place = v.strictTuple([along, along]);

/** The shape of a plan, finished or not. `planRefusal` says whether it can be played. */
export const planSchema: Schema<LevelPlan> = v.object({
  title: v.pipe(v.string(), v.maxLength(PLAN_LIMITS.title)),
  figure: v.union([v.picklist(Object.keys(FIGURES) as FigureId[]), drawingSchema]),
  theme: v.picklist(CHEESE_THEMES),
  cheese: place,
  stride: wholeNumber(STRIDES.least, STRIDES.most),
  mice: v.pipe(v.array(v.pipe(v.number(), v.minValue(0), v.maxValue(12))), v.maxLength(PLAN_LIMITS.mice)),
  walls: v.pipe(
    v.array(v.pipe(
      v.strictTuple([along, along, length, length]),
      rule(
        ([x, y, width, height]) => x + width <= PLAN_SIZE.width && y + height <= PLAN_SIZE.height,
        message("cheeseEditor.problem.wallOffBoard"),
      ),
    )),
    v.maxLength(PLAN_LIMITS.walls),
  ),
  cats: v.optional(v.pipe(v.array(place), v.maxLength(PLAN_LIMITS.cats))),
  charges: v.optional(v.record(v.picklist(ITEM_IDS), wholeNumber(0, PLAN_LIMITS.charges))),
  fences: v.optional(wholeNumber(0, PLAN_LIMITS.fences)),
  smell: v.optional(v.boolean()),
});

export function isSamePlan(one: LevelPlan, other: LevelPlan): boolean {
  // The schema puts the fields in one order.
  return JSON.stringify(v.parse(planSchema, one)) === JSON.stringify(v.parse(planSchema, other));
}

export function middleOfCell([x, y]: [number, number]): Point {
  return { x: x + 0.5, y: y + 0.5 };
}

export function figureOf({ figure }: Pick<LevelPlan, "figure">): Figure {
  return typeof figure === "string" ? FIGURES[figure] : drawnFigure(figure);
}

/** Against the clock the mice walk a stride in this long, which is time enough to place a piece. */
const SECONDS_A_STRIDE = 3;

export function timedLevel(plan: LevelPlan): CheeseLevel {
  const { theme, stride, mice, walls, cats = [], charges, smell } = plan;
  return {
    figure: figureOf(plan),
    theme,
    size: "square",
    speed: stride / SECONDS_A_STRIDE,
    cheese: middleOfCell(plan.cheese),
    mice: mice.map((hole, index) => {
      const ahead = mice.slice(0, index).filter((other) => other === hole).length;
      return { hole, after: ahead * SECONDS_A_STRIDE, mind: "smart", pace: 1 };
    }),
    walls: walls.map(([x, y, width, height]) => [x - PLAN_SIZE.width / 2, y - PLAN_SIZE.height / 2, width, height]),
    creatures: cats.map((cat) => ({ species: "cat", from: middleOfCell(cat) })),
    charges,
    smell,
  };
}

export function puzzleLevel(plan: LevelPlan): CheeseLevel {
  const level = timedLevel(plan);
  const mice = level.mice.map((mouse) => ({ ...mouse, after: mouse.after / SECONDS_A_STRIDE }));
  return { ...level, mice, stride: plan.stride, fences: plan.fences };
}

/** Neither a wall, a slot nor the plate. */
export function isBareFloor(arena: Arena, cell: number): boolean {
  return arena.blocked[cell] === 0 && arena.slotAt[cell] === NO_SLOT &&
    distance(cellCentre(arena, cell), arena.cheese) > PLATE_RADIUS;
}

const SMALLEST_PIECE = 4;

function piecesRefusal(arena: Arena, { outline }: Figure): Message | null {
  const { slots, slotAt } = arena;
  if (slots.length > PLAN_LIMITS.pieces) return message("cheeseEditor.limit.pieces", { most: PLAN_LIMITS.pieces });
  if (slots.some(({ cells }) => cells.length < SMALLEST_PIECE)) return message("cheeseEditor.problem.smallPiece");
  const cells = slots.flatMap(({ cells }) => cells);
  const covered = slots.reduce((sum, { polygon }) => sum + Math.abs(areaOf(polygon)), Math.PI * PLATE_RADIUS ** 2);
  if (new Set(cells).size < cells.length || Math.abs(covered - Math.abs(areaOf(outline))) > 1) {
    return message("cheeseEditor.problem.badCut");
  }
  const finished = { ...arena, blocked: Uint8Array.from(slotAt, (slot) => Number(slot !== NO_SLOT)) };
  const leaks = distanceField(finished, cellContaining(arena, arena.cheese))[0] < Infinity;
  return leaks ? message("cheeseEditor.problem.gap") : null;
}

/** Why a plan cannot be played, if there is a reason. */
export function planRefusal(plan: LevelPlan): Message | null {
  const unfinished = typeof plan.figure === "object" && drawingRefusal(plan.figure);
  if (unfinished) return unfinished;
  const level = timedLevel(plan);
  const { x, y, width, height } = boundsOf(level.figure.outline);
  const [left, top] = [level.cheese!.x + x, level.cheese!.y + y];
  if (Math.min(left, top, PLAN_SIZE.width - left - width, PLAN_SIZE.height - top - height) < 1) {
    return message("cheeseEditor.problem.nearEdge");
  }
  const arena = buildArena(level);
  const badPieces = piecesRefusal(arena, level.figure);
  if (badPieces) return badPieces;
  const withoutWalls = { ...arena, blocked: new Uint8Array(arena.blocked.length) };
  if (arena.blocked.some((wall, cell) => wall && !isBareFloor(withoutWalls, cell))) {
    return message("cheeseEditor.problem.wallOnPicture");
  }
  if (plan.cats?.some((cat) => !isBareFloor(arena, cellContaining(arena, middleOfCell(cat))))) {
    return message("cheeseEditor.problem.catNeedsFloor");
  }
  if (plan.mice.length === 0) return message("cheeseEditor.problem.noMice");
  const toCheese = distanceField(arena, cellContaining(arena, arena.cheese));
  const isWalledIn = (hole: OClock): boolean => toCheese[cellContaining(arena, edgeAt(arena, hole))] === Infinity;
  return plan.mice.some(isWalledIn) ? message("cheeseEditor.problem.walledIn") : null;
}
