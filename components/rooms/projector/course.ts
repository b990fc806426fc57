// The winding track that a race is shown on. It is the same for every maze, so it gives nothing away.
import type { Point } from "../../../lib/geometry.ts";
import { blankMaze, type Maze, SOUTH_WALL } from "../../../lib/maze/maze.ts";

/** How far the outermost runners are from the middle of the track, which is two cells wide. */
const HALF_WIDTH = 0.48;
/** Room beyond the finish, for the goal. */
const RUN_OUT = 1.9;

/** It starts at the bottom left and ends at the top right, so `legs` is odd. Its unit is a cell. */
export class Course {
  readonly maze: Maze;
  readonly finishX: number;
  /** Along the middle of the track, from the start to the finish. */
  readonly length: number;
  #straight: number;

  constructor(readonly columns: number, readonly legs: number, readonly startX: number) {
    this.maze = blankMaze({ columns, rows: 2 * legs });
    for (let leg = 1; leg < legs; leg++) {
      const first = (2 * leg - 1) * columns + (leg % 2 ? 2 : 0);
      for (let cell = first; cell < first + columns - 2; cell++) this.maze.walls[cell] |= SOUTH_WALL;
    }
    this.finishX = columns - RUN_OUT;
    this.#straight = columns - 4;
    this.length = (legs - 1) * (this.#straight + Math.PI) + this.finishX - this.startX;
  }

  /** An SVG path along a lane, from the start. */
  pathTo(distance: number, lane: number): string {
    const steps = Math.max(0, Math.ceil(distance * 4));
    return Array.from({ length: steps && steps + 1 }, (_, step) => {
      const { x, y } = this.pointAt(Math.min(distance, step / 4), lane);
      return `${step ? "L" : "M"}${x.toFixed(2)} ${y.toFixed(2)}`;
    }).join("");
  }

  /** `distance` is from the start, and `lane` runs from -1 to 1 across the track. */
  pointAt(distance: number, lane: number): Point {
    const [along, lap] = [distance + this.startX - 2, this.#straight + Math.PI];
    const leg = Math.max(0, Math.min(this.legs - 1, Math.floor(along / lap)));
    const [run, way, y] = [along - leg * lap, leg % 2 ? -1 : 1, 2 * (this.legs - leg) - 1];
    const turn = leg === this.legs - 1 ? 0 : Math.max(0, run - this.#straight);
    const radius = 1 + way * lane * HALF_WIDTH;
    const fromEnd = 2 + run - turn + radius * Math.sin(turn);
    return { x: way > 0 ? fromEnd : this.columns - fromEnd, y: y - 1 + radius * Math.cos(turn) };
  }
}
