// A maze as its junctions and the corridors between them, for a player who chooses only where there is a choice.
import type { Maze } from "./maze.ts";
import { placedPieces, slotBetween, slotOf } from "./rules/pieces.ts";
import { RuleWalk } from "./rules/walk.ts";
import { corridorFrom, exitsOf } from "./topology.ts";
import type { Walk } from "./walk.ts";

/** A longer corridor is walked in parts. */
const LONGEST_WAY = 200;

/** In a maze with rules there is also a choice on a piece or before one, and with a cat at every step. */
function choiceTest(maze: Maze): (cell: number) => boolean {
  const { pieces } = maze;
  if (!pieces) return () => false;
  const hasCat = placedPieces(maze, ["cat"]).length > 0;
  const isBefore = (cell: number, next: number): boolean =>
    pieces.has(slotBetween(maze, cell, next)) || pieces.get(slotOf(next)) === "ice";
  return (cell) => hasCat || pieces.has(slotOf(cell)) || exitsOf(maze, cell).some((next) => isBefore(cell, next));
}

/** For each passage from a cell, the cells up to the next choice, whatever bars the way. */
export function waysFrom(maze: Maze, cell: number): number[][] {
  const isChoice = choiceTest(maze);
  return exitsOf(maze, cell).map((first) => corridorFrom(maze, cell, first, LONGEST_WAY, isChoice));
}

/** The ways that a walk can take now. A slide is one step, to wherever it ends. */
export function waysOpenTo(walk: Walk): number[][] {
  if (walk.finished) return [];
  const ways = waysFrom(walk.maze, walk.player);
  if (!(walk instanceof RuleWalk)) return ways;
  return walk.forecasts.map(({ position }) => position.cell).filter((cell) => cell !== walk.player)
    .map((cell) => ways.find(([first]) => first === cell) ?? [cell]);
}

/** Junctions, dead ends and other places of choice, nearest first. */
export function choicesNear(maze: Maze, cell: number, most: number): number[] {
  const found = new Set([cell]);
  for (const place of found) {
    for (const way of waysFrom(maze, place)) if (found.size < most) found.add(way.at(-1)!);
  }
  return [...found];
}
