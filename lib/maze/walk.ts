import { pick, type Random, randomIndex } from "../random/mod.ts";
import { bearingOf, cellsToward } from "./geometry.ts";
import { type Direction, type Maze, OUTSIDE } from "./maze.ts";
import { exitsOf, neighboursOf } from "./topology.ts";

export type RatCount = 0 | 1 | 2;

interface Rat {
  cell: number;
  /** The cell behind it. */
  from: number;
}

const PLACING_TRIES = 32;

/** A rat somewhere at random, out of the player's way and free to move if a few tries find such a cell. */
function newRat(maze: Maze, player: number, random: Random): Rat {
  let cell = player;
  for (let tries = 0; tries < PLACING_TRIES; tries++) {
    const tried = randomIndex(random, maze.walls.length);
    if (maze.walls[tried] !== OUTSIDE) cell = tried;
    const exits = exitsOf(maze, cell);
    if (exits.length > 0 && cell !== player && cell !== maze.finish) return { cell, from: pick(random, exits) };
  }
  return { cell, from: cell };
}

/** One legal step at random. A rat turns back only at a dead end, so that it roams; walled in, it stays. */
function moveRat(maze: Maze, rat: Rat, random: Random): Rat {
  const exits = exitsOf(maze, rat.cell);
  if (exits.length === 0) return rat;
  return { cell: pick(random, exits.length === 1 ? exits : exits.filter((cell) => cell !== rat.from)), from: rat.cell };
}

/**
 * `blocked` is a wall or the edge; `illegal` is a cell that isn't adjacent; `over` is any move after the finish.
 * Only a maze with rules has `caught` and `undone`.
 */
export type MoveOutcome = "moved" | "finished" | "blocked" | "illegal" | "over" | "caught" | "undone";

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
    const [next] = cellsToward(this.maze, this.player, exitsOf(this.maze, this.player), bearingOf(direction));
    return next !== undefined ? this.moveTo(next) : this.finished ? "over" : "blocked";
  }

  moveTo(cell: number): MoveOutcome {
    if (this.finished) return "over";
    if (!exitsOf(this.maze, this.player).includes(cell)) {
      return neighboursOf(this.maze, this.player).includes(cell) ? "blocked" : "illegal";
    }
    this.player = cell;
    this.visited[cell] = 1;
    this.moves++;
    this.rats = this.rats.map((rat) => moveRat(this.maze, rat, this.random));
    return this.finished ? "finished" : "moved";
  }
}
