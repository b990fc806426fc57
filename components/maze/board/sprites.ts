import { ahead, distance, type Point } from "../../../lib/geometry.ts";
import { bearingOf, bearingTo, cellMiddle } from "../../../lib/maze/geometry.ts";
import { type Direction, hasWall, type Maze } from "../../../lib/maze/maze.ts";
import { RuleWalk } from "../../../lib/maze/rules/walk.ts";
import { nextCell, type Solution } from "../../../lib/maze/solve.ts";
import { linePath } from "../../../lib/maze/svg_paths.ts";
import { exitsOf } from "../../../lib/maze/topology.ts";
import type { Walk } from "../../../lib/maze/walk.ts";
import { prefersReducedMotion } from "../../platform/motion.ts";
import { cursorFrame, hintArrow, moveArrow, pointerBadge, RATS, START_FLAG } from "../art/figures.ts";
import type { Palette } from "../art/palette.ts";
import { CELL, type MazeSprite } from "../art/shape.ts";
import type { MazeTheme } from "../art/themes.ts";
import type { MazeCamera } from "./camera.ts";
import type { PlacedWall } from "./hit_testing.ts";
import type { Overview } from "./overview.ts";

/** In pixels: the size of the pointer to the finish, and how far it stands from the edge of the view. */
const [POINTER, POINTER_INSET] = [38, 30];

/** How far to turn a figure that is drawn heading north. */
function degreesTo(maze: Maze, cell: number, other: number): number {
  return bearingTo(maze, cell, other) * 180 / Math.PI + 90;
}

/** An arrow from `cell` towards each of `others`. */
export function choiceSprites(maze: Maze, palette: Palette, cell: number, others: number[]): MazeSprite[] {
  return others.map((other) => ({
    shapes: moveArrow(palette),
    at: cellMiddle(maze, cell),
    degrees: degreesTo(maze, cell, other),
  }));
}

function markerSprites(maze: Maze, theme: MazeTheme): MazeSprite[] {
  return [
    { shapes: START_FLAG, at: cellMiddle(maze, maze.start), prominent: true },
    { shapes: theme.goal, at: cellMiddle(maze, maze.finish), prominent: true },
  ];
}

/** `player` and `rats` are where they are drawn, which may be between cells. */
export function playSprites(
  walk: Walk,
  theme: MazeTheme,
  palette: Palette,
  player: Point,
  rats: Point[],
  offerMoves = true,
): MazeSprite[] {
  const { maze } = walk;
  const firstMoves = offerMoves && walk.moves === 0 ? exitsOf(maze, walk.player) : [];
  return [
    ...markerSprites(maze, theme),
    ...choiceSprites(maze, palette, walk.player, firstMoves),
    ...walk.rats.map(({ cell, from }, index) => ({
      shapes: RATS[index],
      at: rats[index],
      degrees: degreesTo(maze, from, cell),
    })),
    { shapes: theme.traveller, at: player, prominent: true },
  ];
}

/** An arrow in each cell of a hint, pointing on towards the finish. */
export function hintSprites(maze: Maze, palette: Palette, hint: number[], { parents }: Solution): MazeSprite[] {
  return hint.flatMap((cell) => {
    const next = nextCell(maze, parents, cell);
    if (next === null) return [];
    return { shapes: hintArrow(palette), at: cellMiddle(maze, cell), degrees: degreesTo(maze, cell, next) };
  });
}

export function editSprites(
  maze: Maze,
  theme: MazeTheme,
  palette: Palette,
  cursor: number | null,
  hovered: PlacedWall | null,
): MazeSprite[] {
  const sprites = markerSprites(maze, theme);
  if (cursor !== null) sprites.push({ shapes: cursorFrame(palette), at: cellMiddle(maze, cursor) });
  if (hovered) {
    const [at] = hovered.line;
    const stroke = hasWall(maze, hovered) ? palette.removing : palette.adding;
    sprites.push({ shapes: [{ path: linePath(hovered.line, CELL, at), stroke, width: 16 }], at });
  }
  return sprites;
}

/** Points the way to the finish from the edge of the view, when it is out of sight. */
export function finishPointerSprites(
  maze: Maze,
  theme: MazeTheme,
  palette: Palette,
  camera: MazeCamera,
  overview: Overview,
): MazeSprite[] {
  const finish = cellMiddle(maze, maze.finish);
  if (camera.sees(finish)) return [];
  const at = overview.clearOf(camera.nearestInView(finish, POINTER_INSET), POINTER_INSET);
  const degrees = Math.atan2(finish.x - at.x, at.y - finish.y) * 180 / Math.PI;
  return [{ shapes: pointerBadge(palette), at, degrees, pixels: POINTER }, {
    shapes: theme.goal,
    at,
    pixels: POINTER * 0.85,
  }];
}

/** For one cell, and for each more that a slide crosses. */
const [DURATION_MS, SLIDING_MS] = [130, 45];

/** A figure's place on the board as it slides between cells. A new move starts from wherever it has got to. */
class Tween {
  #from: Point;
  #to: Point;
  #began = -Infinity;
  #duration = DURATION_MS;

  constructor(at: Point) {
    this.#from = this.#to = at;
  }

  /** `from` makes it spring back from there, as after a bump. */
  head(to: Point, now: number, from?: Point): void {
    if (!from && to.x === this.#to.x && to.y === this.#to.y) return;
    this.#from = from ?? this.at(now);
    this.#duration = DURATION_MS + SLIDING_MS * Math.min(8, Math.max(0, distance(this.#to, to) - 1));
    this.#to = to;
    this.#began = prefersReducedMotion() ? -Infinity : now;
  }

  /** From 0 as it sets off to 1 once it has arrived. */
  progress(now: number): number {
    return Math.min(1, (now - this.#began) / this.#duration);
  }

  at(now: number): Point {
    const left = (1 - this.progress(now)) ** 2;
    return { x: this.#to.x + (this.#from.x - this.#to.x) * left, y: this.#to.y + (this.#from.y - this.#to.y) * left };
  }
}

/** In cells. */
const [HOP, BUMP] = [0.07, 0.2];

interface Positions {
  player: Point;
  /** How far the player is off the ground. */
  hop: number;
  rats: Point[];
  cat: Point | null;
  /** Whether anyone has yet to arrive. */
  moving: boolean;
}

/** Where a walk's explorer and rats are drawn as they catch up with their cells. */
export class WalkAnimation {
  #player: Tween;
  #rats: Tween[] = [];
  #cat: Tween | null = null;
  /** The cat's last steps, and those of them that it has yet to be seen taking. */
  #chase = { steps: [] as number[], left: [] as number[] };

  constructor(private readonly walk: Walk) {
    this.#player = new Tween(cellMiddle(walk.maze, walk.player));
  }

  /** Leans the explorer into a hedge, to spring back. */
  bump(direction: Direction, now: number): void {
    const home = cellMiddle(this.walk.maze, this.walk.player);
    this.#player.head(home, now, ahead(home, bearingOf(direction), BUMP));
  }

  at(now: number): Positions {
    const { maze, player, rats } = this.walk;
    this.#player.head(cellMiddle(maze, player), now);
    this.#rats = rats.map(({ cell }, index) => {
      const tween = this.#rats[index] ?? new Tween(cellMiddle(maze, cell));
      tween.head(cellMiddle(maze, cell), now);
      return tween;
    });
    const isChasing = this.walk instanceof RuleWalk && this.#moveCat(this.walk, now);
    return {
      cat: this.#cat?.at(now) ?? null,
      player: this.#player.at(now),
      hop: Math.sin(this.#player.progress(now) * Math.PI) * HOP,
      rats: this.#rats.map((tween) => tween.at(now)),
      moving: isChasing || [this.#player, ...this.#rats].some((tween) => tween.progress(now) < 1),
    };
  }

  /** It waits for the player to arrive, and then takes its steps one by one. Says whether it is still on its way. */
  #moveCat({ maze, position, catSteps }: RuleWalk, now: number): boolean {
    if (position.cat < 0) return false;
    const cat = this.#cat ??= new Tween(cellMiddle(maze, position.cat));
    if (catSteps !== this.#chase.steps) {
      // A quick player may move before it has caught up.
      const behind = this.#chase.left.at(-1);
      if (behind !== undefined) cat.head(cellMiddle(maze, behind), now);
      this.#chase = { steps: catSteps, left: catSteps.length > 0 ? [...catSteps] : [position.cat] };
    }
    const { left } = this.#chase;
    while (left.length > 0 && this.#player.progress(now) === 1 && cat.progress(now) === 1) {
      cat.head(cellMiddle(maze, left.shift()!), now);
    }
    return left.length > 0 || cat.progress(now) < 1;
  }
}
