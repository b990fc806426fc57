import { between, clamp, distance, type Point } from "../../../lib/geometry.ts";
import { cellMiddle, cellUnder, geometryOf } from "../../../lib/maze/geometry.ts";
import type { Direction, Maze, Wall } from "../../../lib/maze/maze.ts";
import { bridgeAt, cellBeside, corridorTo, exitsOf, NO_CELL, topologyOf } from "../../../lib/maze/topology.ts";

/** The least width of what a finger must hit, in pixels. */
const FINGER = 44;
/** In cells, from the middle of a legal move: short of the middle of the next cell. */
const FARTHEST_SNAP = 0.85;

/**
 * The cell that a finger meant. Where cells are small, a near miss of a legal move snaps to it, but never from the
 * player's own cell, the middle of another, or the far side of a wall.
 */
export function cellTapped(maze: Maze, player: number, point: Point, cellSize: number): number | null {
  const under = cellUnder(maze, point);
  const moves = exitsOf(maze, player);
  if (under === player || moves.some((cell) => cell === under)) return under;
  const reach = Math.min(FINGER / cellSize / 2, FARTHEST_SNAP);
  const near = moves
    .filter((cell) => under === null || exitsOf(maze, cell).includes(under))
    .map((cell) => ({ cell, centre: cellMiddle(maze, cell) }))
    .filter(({ centre }) => Math.abs(centre.x - point.x) < reach && Math.abs(centre.y - point.y) < reach)
    .filter(({ centre }) => distance(centre, point) < distance(cellMiddle(maze, player), point))
    .sort((a, b) => distance(a.centre, point) - distance(b.centre, point));
  return near[0]?.cell ?? under;
}

/** A press on a bridge from beside it means the far end of its tunnel. */
export function throughTunnel(maze: Maze, player: number, cell: number): number {
  return bridgeAt(maze, cell) && exitsOf(maze, player).includes(cell * 2 - player) ? cell * 2 - player : cell;
}

/** In cells: how far a tracing finger may run ahead, or cut a corner. */
const TRACE_REACH = 3;

/** The steps that bring the player to a tracing finger. One that passes over a bridge from beside it is in its tunnel. */
export function tracedSteps(maze: Maze, player: number, cell: number): number[] {
  return cell === player ? [] : corridorTo(maze, player, cell, bridgeAt(maze, cell) ? 1 : TRACE_REACH);
}

/** A wall that can be changed, and where it is drawn. */
export interface PlacedWall extends Wall {
  line: Point[];
}

function distanceToLine(point: Point, line: Point[]): number {
  return Math.min(
    ...line.slice(1).map((to, at) => {
      const from = line[at];
      const share = ((point.x - from.x) * (to.x - from.x) + (point.y - from.y) * (to.y - from.y)) /
        distance(from, to) ** 2;
      return distance(point, between(from, to, clamp(share, 0, 1)));
    }),
  );
}

/**
 * The nearest place for a wall. A drag asks for a `clearance`, in cells, between it and the next nearest,
 * so that following one hedge doesn't catch those that join it.
 */
export function wallNear(maze: Maze, point: Point, clearance = 0): PlacedWall | null {
  const [geometry, topology] = [geometryOf(maze), topologyOf(maze)];
  const places = geometry.cellsIn({ x: point.x - 0.5, y: point.y - 0.5, width: 1, height: 1 }).flatMap((cell) =>
    Array.from({ length: topology.sides }, (_, side) => {
      const [bit, next, line] = [
        topology.wallBit(cell, side),
        cellBeside(maze, topology, cell, side),
        geometry.edge(cell, side),
      ];
      const fixed = next === NO_CELL ? maze.grid || !bit : bridgeAt(maze, cell) || bridgeAt(maze, next);
      const away = bit || next === NO_CELL ? distanceToLine(point, line) : Infinity;
      return { away, wall: fixed ? null : { cell, side: bit, line } };
    })
  );
  const [nearest, second] = places.filter(({ away }) => away < 1.1).sort((a, b) => a.away - b.away);
  return !nearest || (second?.away ?? Infinity) - nearest.away < clearance ? null : nearest.wall;
}

/** Points close enough together that a quick drag skips no wall. */
export function pointsAlong(from: Point, to: Point): Point[] {
  const steps = Math.ceil(distance(from, to) / 0.1);
  return Array.from({ length: steps }, (_, index) => between(from, to, (index + 1) / steps));
}

/** Whichever of the four ways a swipe comes nearest to. */
export function directionAlong(across: number, down: number): Direction {
  if (Math.abs(across) > Math.abs(down)) return across > 0 ? "east" : "west";
  return down > 0 ? "south" : "north";
}
