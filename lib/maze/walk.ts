import type { Random } from "../random/mod.ts";
import { type Direction, directionTo, type Maze, passage } from "./maze.ts";
import { newRat, type Rat, type RatCount, scurry } from "./rats.ts";

/** `blocked` is a wall or the edge; `illegal` is a cell that isn't adjacent; `over` is any move after the finish. */
export type MoveOutcome = "moved" | "finished" | "blocked" | "illegal" | "over";

/** One attempt at a maze. It changes in place, so that a move costs the same in a maze of any size. */
export class Walk {
  player: number;
  moves = 0;
  /** The time taken so far, as last told by whoever keeps the clock. */
  milliseconds = 0;
  /** Whether a hint or the solution was seen, which rules out a personal best. */
  helped = false;
  rats: readonly Rat[] = [];
  /** 1 for each cell that the player has stood on. */
  readonly visited: Uint8Array;

  constructor(readonly maze: Maze, private readonly random: Random) {
    this.player = maze.start;
    this.visited = new Uint8Array(maze.walls.length);
    this.visited[maze.start] = 1;
  }

  get finished(): boolean {
    return this.moves > 0 && this.player === this.maze.finish;
  }

  /** Rats already in the maze stay where they are. */
  setRats(count: RatCount): void {
    this.rats = Array.from(
      { length: count },
      (_, index) => this.rats[index] ?? newRat(this.maze, this.player, this.random),
    );
  }

  move(direction: Direction): MoveOutcome {
    if (this.finished) return "over";
    const next = passage(this.maze, this.player, direction);
    if (next === null) return "blocked";
    this.player = next;
    this.visited[next] = 1;
    this.moves++;
    this.rats = this.rats.map((rat) => scurry(this.maze, rat, this.random));
    return this.finished ? "finished" : "moved";
  }

  moveTo(cell: number): MoveOutcome {
    if (this.finished) return "over";
    const direction = directionTo(this.maze, this.player, cell);
    return direction ? this.move(direction) : "illegal";
  }
}
