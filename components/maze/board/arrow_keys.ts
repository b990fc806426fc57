import { signal } from "@preact/signals";
import { bearingOf, cellsToward, nearestToward } from "../../../lib/maze/geometry.ts";
import { type Direction, DIRECTIONS, type Maze } from "../../../lib/maze/maze.ts";
import { t } from "../../platform/messages.ts";

/** Four keys must reach six neighbours. Where a key fits two, a second key at right angles picks one. */
export class ArrowKeys {
  readonly fork = signal<{ from: number; direction: Direction; cells: number[] } | null>(null);

  /** Which of `others` the key means: null if it fits none, and undefined until a second key has picked. */
  choose(maze: Maze, from: number, others: number[], direction: Direction): number | null | undefined {
    const fork = this.fork.value;
    this.fork.value = null;
    if (fork?.from === from && (DIRECTIONS.indexOf(fork.direction) + DIRECTIONS.indexOf(direction)) % 2 === 1) {
      return nearestToward(maze, from, fork.cells, bearingOf(direction));
    }
    const cells = cellsToward(maze, from, others, bearingOf(direction));
    if (cells.length < 2) return cells[0] ?? null;
    this.fork.value = { from, direction, cells };
  }

  get question(): string | null {
    const direction = this.fork.value?.direction;
    if (!direction) return null;
    return t(direction === "north" || direction === "south" ? "maze.fork.leftOrRight" : "maze.fork.upOrDown");
  }
}
