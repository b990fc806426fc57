import { cellCentre } from "../../../lib/cheese/arena.ts";
import type { Creature } from "../../../lib/cheese/creatures/creature.ts";
import type { Mouse } from "../../../lib/cheese/creatures/mouse.ts";
import { INK } from "../../../lib/cheese/figures/paint.ts";
import type { Species } from "../../../lib/cheese/level.ts";
import type { Round } from "../../../lib/cheese/round.ts";
import { ahead, between, clamp, distance, type Point, type Size, TURN } from "../../../lib/geometry.ts";
import type { PictureName } from "../../ui/Picture.tsx";
import { BEHAVIOUR_ICONS, catOnBoard, mousePicture, ROUTE, SIZES, TAIL, tailPath } from "../art/looks.ts";
import { type CanvasContext, circle, drawBadge, drawSprite, fillPath, strokePath } from "./drawing.ts";

const CROWDED_WITHIN = 3;
/** In cells. It is small, so that what is seen stays true to which slot a mouse is in. */
const WIDEST_STEP_ASIDE = 0.8;

/** Where to draw a mouse. Mice share a shortest path, so those close together step aside, to look like a pack. */
function separatedPosition(mouse: Mouse, mice: Mouse[]): Point {
  const place = mice.indexOf(mouse);
  const aside = mice.reduce((push, other, otherPlace) => {
    const closeness = other.isOut ? Math.max(0, 1 - distance(mouse, other) / CROWDED_WITHIN) : 0;
    return push + closeness * Math.sign(place - otherPlace);
  }, 0);
  const { x, y } = ahead(mouse, mouse.heading + TURN / 4, clamp(aside * 1.5, -1, 1) * WIDEST_STEP_ASIDE);
  // A puzzle's mouse may sit at its hole for a long time, and must not be half off a phone's screen.
  const inset = mouse.world.level.stride ? 1.3 : 0;
  return { x: clamp(x, inset, mouse.world.grid.width - inset), y };
}

const CAT = { awake: "art:cheese/cat", asleep: "art:cheese/cat-asleep", snore: "emoji:zzz" } as const;
export const CREATURE_PICTURES: PictureName[] = [...Object.values(CAT), ...Object.values(BEHAVIOUR_ICONS)];

/** A ring round the hole fills over this long before a mouse comes out. */
const WARNING_SECONDS = 3;

function drawTail(ctx: CanvasContext, path: string, colour: string, width: number): void {
  strokePath(ctx, new Path2D(path), INK, width + 0.16);
  strokePath(ctx, new Path2D(path), colour, width);
}

function above({ x, y }: Point, height: number): Point {
  return { x, y: y - height };
}

function drawMouse(ctx: CanvasContext, mouse: Mouse, mice: Mouse[], time: number): void {
  const behaviour = mouse.behaviour?.name ?? "";
  const scurry = behaviour === "stunned" ? 0 : time * (mouse.world.level.stride ? 3 : mouse.override ? 16 : 9);
  // It squeezes out of its hole, and waddles.
  const emerged = mouse.world.level.stride ? 0.8 : Math.min(1, distance(mouse, mouse.hole) / 2.5);
  const size = 0.7 + 0.3 * emerged;
  const pose = {
    ...separatedPosition(mouse, mice),
    heading: mouse.heading + Math.sin(scurry * 1.5) * 0.07,
  };
  fillPath(ctx, circle(above(ahead(pose, pose.heading, -0.3), -0.3), 1.05 * size), "#2a1c1826");
  drawTail(ctx, tailPath(pose, 1.25 * size, 2.3 * emerged, scurry), TAIL, 0.2);
  drawSprite(ctx, mousePicture(mouse.plan), pose, SIZES.mouse * size, pose.heading);
  if (BEHAVIOUR_ICONS[behaviour]) {
    drawSprite(
      ctx,
      BEHAVIOUR_ICONS[behaviour],
      above(pose, 1.9 + Math.sin(time * 5) * 0.15),
      behaviour === "sniffing" ? 1.3 : 2,
    );
  }
}

/** A mouse still in its hole shows as a pair of eyes. */
function drawWaitingMouse(ctx: CanvasContext, { hole, restsUntil, world }: Mouse, time: number): void {
  const blinking = Math.sin(time * 1.7) > 0.98;
  for (const side of blinking ? [] : [-0.42, 0.42]) {
    fillPath(ctx, circle({ x: hole.x + side, y: hole.y }, 0.36), "#fff");
    fillPath(ctx, circle({ x: hole.x + side + Math.sin(time * 2) * 0.13, y: hole.y + 0.04 }, 0.19), INK);
  }
  const readiness = 1 - (restsUntil - world.seconds) / WARNING_SECONDS;
  if (readiness <= 0 || world.level.stride) return;
  const ring = new Path2D();
  ring.arc(hole.x, hole.y, 1.3, -TURN / 4, TURN * (readiness - 0.25));
  strokePath(ctx, ring, ROUTE, 0.35);
}

function drawCat(ctx: CanvasContext, creature: Creature, board: Size, time: number): void {
  const { heading, isHunting } = creature;
  const cat = { ...catOnBoard(board, creature, heading), heading, isHunting };
  fillPath(ctx, circle(above(cat, -0.4), 1.8), "#2a1c1826");
  drawTail(ctx, tailPath(cat, 2.5, 3, cat.isHunting ? time * 4 : 1), "#ffa647", 0.6);
  if (cat.isHunting) return drawSprite(ctx, CAT.awake, cat, SIZES.cat, cat.heading + Math.sin(time * 7) * 0.04);
  drawSprite(ctx, CAT.asleep, cat, SIZES.cat * (1 + Math.sin(time * 2.5) * 0.02), cat.heading);
  drawSprite(ctx, CAT.snore, above(cat, 2.6 + Math.sin(time * 2.5) * 0.3), 2.2);
}

const DRAW_SPECIES: Record<Species, (ctx: CanvasContext, creature: Creature, board: Size, time: number) => void> = {
  cat: drawCat,
};

/** In cells. Mice nearer than this hide each other. */
const OVERLAPPING = 2.2;

/** Says how many mice there are wherever they overlap, or wait in one hole. */
function drawCounts(ctx: CanvasContext, { mice, arena }: Round): void {
  const groups: Mouse[][] = [];
  for (const mouse of mice) {
    const group = groups.find((group) => group.some((other) => distance(mouse, other) < OVERLAPPING));
    if (group) group.push(mouse);
    else groups.push([mouse]);
  }
  for (const group of groups.filter(({ length }) => length > 1)) {
    const { x, y } = group[0];
    drawBadge(ctx, { x: clamp(x + 1.8, 2, arena.width - 1.5), y: y + (y < 3 ? 2.2 : -2.2) }, `×${group.length}`, INK);
  }
}

/** `time` moves tails and blinks, in seconds. */
export function drawCreatures(ctx: CanvasContext, round: Round, time: number): void {
  const { mice, creatures, level } = round;
  const waiting = mice.filter(({ isOut }) => !isOut).sort((a, b) => a.restsUntil - b.restsUntil);
  const firstInEachHole = waiting.filter((mouse) =>
    waiting.find(({ plan }) => plan.hole === mouse.plan.hole) === mouse
  );
  for (const mouse of firstInEachHole) drawWaitingMouse(ctx, mouse, time + mouse.plan.hole);
  mice.forEach((mouse, index) => mouse.isOut && drawMouse(ctx, mouse, mice, time + index * 0.37));
  level.creatures?.forEach(({ species }, index) =>
    DRAW_SPECIES[species](ctx, creatures[index], round.arena, time + index)
  );
  if (!round.outcome) drawCounts(ctx, round);
}

const POINTS = 28;
/** How quickly a drawn route catches up with the real one, per second. */
const SWING_RATE = 9;
const FRESH_PRINTS = 70;

/** The same number of points along any route, so that one route can turn into another. */
function spread(mouse: Mouse): Point[] {
  const corners = [mouse, ...mouse.route.map((cell) => cellCentre(mouse.world.grid, cell))];
  return Array.from({ length: POINTS }, (_, index) => {
    const along = index / (POINTS - 1) * (corners.length - 1);
    return between(corners[Math.floor(along)], corners[Math.ceil(along)], along % 1);
  });
}

/** It runs from the cheese back to the mouse, so that the dots keep still as the mouse eats them up. */
function smoothPath(points: Point[]): Path2D {
  const path = new Path2D();
  points.toReversed().forEach((point, index, reversed) => {
    const { x, y } = between(point, reversed[index + 1] ?? point, 0.5);
    if (index === 0) path.moveTo(point.x, point.y);
    else path.quadraticCurveTo(point.x, point.y, x, y);
  });
  return path;
}

/** The dotted lines ahead of the mice, which swing round when a mouse changes its mind. */
export class RouteLines {
  #drawn = new Map<Mouse, Point[]>();

  draw(ctx: CanvasContext, { mice }: Round, seconds: number): void {
    const catchUp = 1 - Math.exp(-SWING_RATE * seconds);
    const paths = mice.flatMap((mouse) => {
      const wanted = spread(mouse);
      const before = mouse.isOut ? this.#drawn.get(mouse) ?? wanted : wanted;
      const points = before.map((point, index) => between(point, wanted[index], catchUp));
      this.#drawn.set(mouse, points);
      return mouse.route.length > 1 && !mouse.override ? [smoothPath(points)] : [];
    });
    for (const path of paths) strokePath(ctx, path, "#ffffff70", 0.62);
    for (const path of paths) strokePath(ctx, path, ROUTE, 0.4, [0, 0.85]);
  }
}

/** A stupid mouse's search, spreading over the floor in the order that A* looks at it. */
export function drawPawPrints(ctx: CanvasContext, { mice, grid }: Round): void {
  const cells = new Set(mice.flatMap(({ behaviour }) => behaviour?.searched?.().slice(-FRESH_PRINTS) ?? []));
  const prints = new Path2D();
  const pad = (x: number, y: number, radius: number): void => {
    prints.moveTo(x + radius, y);
    prints.arc(x, y, radius, 0, 7);
  };
  for (const cell of cells) {
    const { x, y } = cellCentre(grid, cell);
    if ((x + y) % 2 === 0) continue;
    pad(x, y + 0.12, 0.2);
    for (const toe of [-1, 0, 1]) pad(x + toe * 0.24, y - 0.24 + Math.abs(toe) * 0.1, 0.1);
  }
  ctx.fillStyle = "#74452a70";
  ctx.fill(prints);
}
