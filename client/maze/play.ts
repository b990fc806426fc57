import { computed, signal } from "@preact/signals";
import { counted } from "../../lib/maze/counted.ts";
import { columnOf, type Direction, type Maze, openDirections, rowOf } from "../../lib/maze/maze.ts";
import type { RatCount } from "../../lib/maze/rats.ts";
import { type MoveOutcome, Walk } from "../../lib/maze/walk.ts";

export const WARNINGS = { illegal: "Illegal move! Try again.", blocked: "Move blocked by wall!" } as const;

export const RAT_CHOICES: { count: RatCount; label: string }[] = [
  { count: 0, label: "No rats" },
  { count: 1, label: "One rat" },
  { count: 2, label: "Two rats" },
];

export function placeName(maze: Maze, cell: number): string {
  return `column ${columnOf(maze, cell) + 1}, row ${rowOf(maze, cell) + 1}`;
}

export interface Attempt {
  outcome: MoveOutcome;
  /** Set for a key or a swipe, whose bumps are quiet: a dialog on a held key would be unplayable. */
  direction?: Direction;
}

/** Play mode: the walk in progress, as signals. */
export class Play {
  readonly walk;
  /** The player's latest try at a move. The walk changes in place, so this is how its watchers hear. */
  readonly attempt = signal<Attempt | null>(null);
  readonly ratCount = signal<RatCount>(0);
  readonly moves = computed(() => this.#latest.moves);
  readonly finished = computed(() => this.#latest.finished);

  /** For those who can't see the board. */
  readonly description = computed(() => {
    const { maze, player, moves, finished } = this.#latest;
    if (finished) return `You reached the finish in ${counted(moves, "move")}.`;
    const ways = openDirections(maze, player).join(", ") || "none";
    const goal = moves === 0 ? ` The finish is at ${placeName(maze, maze.finish)}.` : "";
    return `You are at ${placeName(maze, player)}. Ways open: ${ways}.${goal}`;
  });

  constructor(walk: Walk) {
    this.walk = signal(walk);
  }

  get #latest(): Walk {
    void this.attempt.value;
    return this.walk.value;
  }

  step(direction: Direction): void {
    this.attempt.value = { outcome: this.walk.value.move(direction), direction };
  }

  moveTo(cell: number): void {
    this.attempt.value = { outcome: this.walk.value.moveTo(cell) };
  }

  setRats(count: RatCount): void {
    this.walk.value.setRats(count);
    this.ratCount.value = count;
  }

  restart(): void {
    const walk = new Walk(this.walk.value.maze, Math.random);
    walk.setRats(this.ratCount.value);
    this.attempt.value = null;
    this.walk.value = walk;
  }
}
