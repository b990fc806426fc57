// What each of the editor's tools does to a plan. Each gives a new plan, or says why it cannot.
import { arc, areaOf, boundsOf, centreOf, clamp, contains, distance, lowest, type Point, TURN } from "../geometry.ts";
import { message } from "../messages/message.ts";
import { fail, ok, type Result } from "../result.ts";
import { edgeAt } from "./arena.ts";
import { type FigureId, FIGURES } from "./figures/all.ts";
import { type Drawing, DRAWING_LIMITS, drawnFigure, outlineRefusal, PLATE_CLEARANCE } from "./figures/drawn.ts";
import { cutUp, PLATE_RADIUS } from "./figures/figure.ts";
import { onceRound, simplified } from "./figures/tracing.ts";
import { figureOf, type LevelPlan, middleOfCell, PLAN_LIMITS, PLAN_SIZE } from "./plan.ts";

export type PlanCell = [x: number, y: number];
export type PlanTool = "cheese" | "wall" | "mouse" | "cat" | "erase" | "outline" | "cut";

/** A drag from one cell to another, by way of the cells `via`. A tap has both ends the same. */
type Edit = (plan: LevelPlan, from: PlanCell, to: PlanCell, via?: PlanCell[]) => Result<LevelPlan>;

export const FIRST_PLAN: LevelPlan = {
  title: "",
  figure: "star",
  theme: "picnic",
  cheese: [17, 17],
  stride: 5,
  mice: [],
  walls: [],
};

/** The cheese goes as near to `wanted` as leaves the whole picture on the board. */
function withCheeseNear(plan: LevelPlan, wanted: PlanCell): LevelPlan {
  const { x, y, width, height } = boundsOf([{ x: 0, y: 0 }, ...figureOf(plan).outline]);
  const fit = (at: number, start: number, length: number): number =>
    clamp(
      clamp(at, Math.ceil(0.5 - start), Math.floor(PLAN_SIZE.width - 1.5 - start - length)),
      0,
      PLAN_SIZE.width - 1,
    );
  return { ...plan, cheese: [fit(wanted[0], x, width), fit(wanted[1], y, height)] };
}

export function withFigure(plan: LevelPlan, figure: FigureId | "drawing"): LevelPlan {
  if (figure === "drawing") return { ...plan, figure: { corners: [], spokes: [], cuts: [], colour: "Blue" } };
  const { x, y } = centreOf(boundsOf(FIGURES[figure].outline));
  return withCheeseNear({ ...plan, figure }, [
    Math.floor(PLAN_SIZE.width / 2 - x),
    Math.floor(PLAN_SIZE.height / 2 - y),
  ]);
}

/** Walls are drawn in blocks of two cells, which a finger can hit. */
function wallBetween(from: PlanCell, to: PlanCell): LevelPlan["walls"][number] {
  const [[left, right], [top, bottom]] = [0, 1].map((axis) => [from[axis] & ~1, to[axis] & ~1].sort((a, b) => a - b));
  return [left, top, right - left + 2, bottom - top + 2];
}

const addWall: Edit = (plan, from, to) =>
  plan.walls.length >= PLAN_LIMITS.walls
    ? fail(message("cheeseEditor.limit.walls", { most: PLAN_LIMITS.walls }))
    : ok({ ...plan, walls: [...plan.walls, wallBetween(from, to)] });

const HOURS = Array.from({ length: 48 }, (_, index) => (index + 1) / 4);
/** In cells. */
const WITHIN_A_TAP = 3;

/** It gets the hole at the nearest edge, and joins the queue if there is one there already. */
const addMouse: Edit = (plan, _, to) => {
  if (plan.mice.length >= PLAN_LIMITS.mice) return fail(message("cheeseEditor.limit.mice", { most: PLAN_LIMITS.mice }));
  const hour = lowest(HOURS, (hour) => distance(edgeAt(PLAN_SIZE, hour), middleOfCell(to)))!;
  const shared = plan.mice.find((hole) => distance(edgeAt(PLAN_SIZE, hole), edgeAt(PLAN_SIZE, hour)) < WITHIN_A_TAP);
  return ok({ ...plan, mice: [...plan.mice, shared ?? hour] });
};

const addCat: Edit = ({ cats = [], ...plan }, _, to) =>
  cats.length >= PLAN_LIMITS.cats
    ? fail(message("cheeseEditor.limit.cats", { most: PLAN_LIMITS.cats }))
    : ok({ ...plan, cats: [...cats, to] });

function distanceToBox({ x, y }: Point, [left, top, width, height]: LevelPlan["walls"][number]): number {
  return distance({ x, y }, { x: clamp(x, left, left + width), y: clamp(y, top, top + height) });
}

/** Takes away the nearest mouse, cat, wall, cut or corner. */
const erase: Edit = (plan, _, to) => {
  const [at, { mice, cats = [], walls, figure, cheese }] = [middleOfCell(to), plan];
  const fromCheese = (x: number, y: number): number => distance(at, middleOfCell([cheese[0] + x, cheese[1] + y]));
  const choices: [away: number, change: Partial<LevelPlan>][] = [];
  mice.forEach((hole, index) =>
    choices.push([distance(at, edgeAt(PLAN_SIZE, hole)), { mice: mice.toSpliced(index, 1) }])
  );
  cats.forEach((cat, index) => choices.push([distance(at, middleOfCell(cat)), { cats: cats.toSpliced(index, 1) }]));
  walls.forEach((wall, index) => choices.push([distanceToBox(at, wall), { walls: walls.toSpliced(index, 1) }]));
  if (typeof figure === "object") {
    const { corners, spokes, cuts } = figure;
    corners.forEach(([x, y], index) =>
      choices.push([fromCheese(x, y), { figure: { ...figure, corners: corners.toSpliced(index, 1) } }])
    );
    spokes.forEach(([x, y], index) =>
      choices.push([fromCheese(x * 0.7, y * 0.7), { figure: { ...figure, spokes: spokes.toSpliced(index, 1) } }])
    );
    cuts.forEach(([x1, y1, x2, y2], index) =>
      choices.push([fromCheese((x1 + x2) / 2, (y1 + y2) / 2), {
        figure: { ...figure, cuts: cuts.toSpliced(index, 1) },
      }])
    );
  }
  const nearest = lowest(choices, ([away]) => away <= WITHIN_A_TAP ? away : Infinity);
  return nearest ? ok({ ...plan, ...nearest[1] }) : fail(message("cheeseEditor.refused.nothingToErase"));
};

/** An edit of a drawn figure, with the drag measured from the cheese. */
function onDrawing(edit: (drawing: Drawing, from: PlanCell, to: PlanCell, via: PlanCell[]) => Result<Drawing>): Edit {
  return (plan, from, to, via = []) => {
    if (typeof plan.figure === "string") return fail(message("cheeseEditor.refused.notDrawn"));
    const fromCheese = ([x, y]: PlanCell): PlanCell => [x - plan.cheese[0], y - plan.cheese[1]];
    const edited = edit(plan.figure, fromCheese(from), fromCheese(to), via.map(fromCheese));
    return edited.ok ? ok({ ...plan, figure: edited.value }) : edited;
  };
}

const apart = (one: PlanCell, other: PlanCell): number => Math.hypot(one[0] - other[0], one[1] - other[1]);

/** In cells: how far a press may wander and still be a tap. */
const TAP_SLOP = 2;

/**
 * A tap adds the next corner, and a drag traces the outline. A drag from a corner moves it, unless it curves on from
 * the end of an outline that is not finished.
 */
const drawOutline = onDrawing((drawing, from, to, via) => {
  const { corners } = drawing;
  const room = DRAWING_LIMITS.corners - corners.length;
  const stroke = [from, ...via, to];
  const held = lowest(corners.keys(), (at) => apart(corners[at], from) < 1.5 ? apart(corners[at], from) : Infinity) ??
    -1;
  const goesOn = held === corners.length - 1 && outlineRefusal(drawing) && simplified(stroke, Infinity).length > 2;
  if (held >= 0 && !goesOn) return ok({ ...drawing, corners: corners.with(held, to) });
  const isTap = stroke.every((cell) => apart(cell, from) <= TAP_SLOP);
  if (room < (isTap ? 1 : 2)) return fail(message("cheeseEditor.limit.corners", { most: DRAWING_LIMITS.corners }));
  if (isTap) return ok({ ...drawing, corners: [...corners, to] });
  const before = held < 0 ? corners : corners.slice(0, -1);
  const traced = onceRound([...before, ...stroke]).slice(before.length);
  if (traced.length === 0) return fail(message("cheeseEditor.refused.outlineClosed"));
  return ok({ ...drawing, corners: [...before, ...simplified(traced, room)] });
});

/** The ends of a drag that are cut to from the cheese. None for a drag that does not point at the plate. */
function spokesOf(from: PlanCell, to: PlanCell): PlanCell[] {
  if (apart(from, to) < TAP_SLOP) return [to];
  const [near, far] = [from, to].sort((a, b) => Math.hypot(...a) - Math.hypot(...b));
  if (Math.hypot(...near) <= PLATE_CLEARANCE) return [far];
  const missesBy = Math.abs(from[0] * to[1] - from[1] * to[0]) / apart(from, to);
  if (missesBy > PLATE_RADIUS) return [];
  const goesThrough = from[0] * to[0] + from[1] * to[1] < 0;
  return goesThrough ? [from, to] : [far];
}

const ROUND_THE_PLATE = arc({ x: 0, y: 0 }, PLATE_RADIUS + 0.5, 0, TURN);

/** A tap, or a drag to, from or through the cheese, cuts from it to the outline. Any other cuts off an outer piece. */
const cut = onDrawing((drawing, from, to) => {
  const refusal = outlineRefusal(drawing);
  if (refusal) return fail(refusal);
  const { spokes, cuts } = drawing;
  const added = spokesOf(from, to);
  if (spokes.length + cuts.length + Math.max(1, added.length) > PLAN_LIMITS.pieces) {
    return fail(message("cheeseEditor.limit.pieces", { most: PLAN_LIMITS.pieces }));
  }
  if (added.some((end) => Math.hypot(...end) <= PLATE_RADIUS)) return fail(message("cheeseEditor.refused.cutMisses"));
  if (added.length > 0) return ok({ ...drawing, spokes: [...spokes, ...added] });
  const edited: Drawing = { ...drawing, cuts: [...cuts, [...from, ...to]] };
  const cutOff = cutUp(drawnFigure(edited)).at(-1)!;
  if (areaOf(cutOff) < 1) return fail(message("cheeseEditor.refused.cutMisses"));
  const nicksPlate = ROUND_THE_PLATE.some((point) => contains(cutOff, point));
  return nicksPlate ? fail(message("cheeseEditor.refused.cutNicksPlate")) : ok(edited);
});

export const EDITS: Record<PlanTool, Edit> = {
  cheese: (plan, _, to) => ok(withCheeseNear(plan, to)),
  wall: addWall,
  mouse: addMouse,
  cat: addCat,
  erase,
  outline: drawOutline,
  cut,
};
