import { exitCount, type Maze, OUTSIDE, PIECES } from "./maze.ts";
import { placedPieces } from "./rules/pieces.ts";
import { findRoute, movesAlong, nextCell, searchFrom, type Solution, solveMaze } from "./solve.ts";
import { exitsOf } from "./topology.ts";

/** What an analysis can say of a cell. */
export const [ON_ROUTE, DEAD_END, SEALED] = [1, 2, 3];

/** All that there is to know about a maze as it stands. */
export interface MazeAnalysis extends Solution {
  /** The fewest. Null when there is no route. */
  moves: number | null;
  /** Whether the search of a maze with rules stopped at its limit, so that there may be a route after all. */
  stopped: boolean;
  /** Cells within reach of the start that have one way out, other than the start and the finish. */
  deadEnds: number;
  /** Cells that can't be reached from the start. */
  sealed: number;
  /** For each cell: `ON_ROUTE`, `DEAD_END`, `SEALED` or 0. */
  marks: Uint8Array;
  /** The same for the same maze, whatever its name and wherever it came from. */
  fingerprint: string;
}

/** The size, the two markers and a 32-bit FNV-1a hash of the walls and pieces. */
export function fingerprintOf(maze: Maze): string {
  const { grid, columns, rows, start, finish, walls } = maze;
  let hash = 0x811c9dc5 | 0;
  for (let cell = 0; cell < walls.length; cell++) hash = Math.imul(hash ^ walls[cell], 0x01000193);
  for (const [slot, piece] of placedPieces(maze)) {
    hash = Math.imul(hash ^ slot << 4 ^ PIECES.indexOf(piece), 0x01000193);
  }
  return [columns, rows, start, finish, hash >>> 0].map((part) => part.toString(36)).join("-") +
    (grid ? `-${grid}` : "");
}

export function analyseMaze(maze: Maze): MazeAnalysis {
  const { parents, route } = solveMaze(maze);
  const withinReach = route ? parents : searchFrom(maze, maze.start).parents;
  const marks = new Uint8Array(maze.walls.length);
  let [deadEnds, sealed] = [0, 0];
  for (let cell = 0; cell < marks.length; cell++) {
    if (maze.walls[cell] === OUTSIDE) continue;
    if (withinReach[cell] === 0) {
      marks[cell] = SEALED;
      sealed++;
    } else if (
      (maze.grid ? exitsOf(maze, cell).length : exitCount(maze, cell)) === 1 && cell !== maze.start &&
      cell !== maze.finish
    ) {
      marks[cell] = DEAD_END;
      deadEnds++;
    }
  }
  // A route by the rules may pass through a cell several times, which marks could not show.
  if (!maze.pieces) route?.forEach((cell) => marks[cell] = ON_ROUTE);
  const found = maze.pieces ? findRoute(maze) : route;
  const [known, fingerprint] = [found === "unknown" ? null : found, fingerprintOf(maze)];
  const stopped = found === "unknown";
  return { parents, route: known, moves: movesAlong(known), stopped, deadEnds, sealed, marks, fingerprint };
}

/** Up to `count` cells that lead on from `cell` towards the finish. */
export function stepsFrom(maze: Maze, { parents }: Solution, cell: number, count: number): number[] {
  const steps: number[] = [];
  for (let next = nextCell(maze, parents, cell); next !== null && steps.length < count;) {
    steps.push(next);
    next = nextCell(maze, parents, next);
  }
  return steps;
}
