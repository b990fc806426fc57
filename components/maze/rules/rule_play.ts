import { batch, computed, signal } from "@preact/signals";
import { DIRECTIONS, type Maze } from "../../../lib/maze/maze.ts";
import { isCaught, type RuleMove, WAIT } from "../../../lib/maze/rules/position.ts";
import { RuleWalk } from "../../../lib/maze/rules/walk.ts";
import { directionAlong } from "../board/hit_testing.ts";
import { runInRulesWorker } from "../jobs.ts";
import type { PlayMode } from "../play/play_mode.ts";

/** What Play mode gains in a maze with rules: aiming, waiting, undoing, and hints in steps. */
export class RulePlay {
  /** The move whose outcome is being looked at, before it is made. */
  readonly aim = signal<RuleMove | null>(null);
  /** How often a hint has been asked for in this position, since it was last closed. */
  readonly hintAsks = signal(0);
  /** The cell on which the move that a hint shows ends. */
  readonly hinted = signal<number | null>(null);
  readonly position = computed(() => this.walk?.position);
  readonly isCaught = computed(() => this.position.value !== undefined && isCaught(this.position.value));

  constructor(private readonly play: PlayMode) {
    // An aim and a hint are each for one position.
    this.position.subscribe(() =>
      batch(() => {
        this.aim.value = this.hinted.value = null;
        this.hintAsks.value = 0;
      })
    );
  }

  /** Null in a maze without rules. Reading it in a view keeps that view up to date. */
  get walk(): RuleWalk | null {
    void this.play.lastMove.value;
    const walk = this.play.walk.value;
    return walk instanceof RuleWalk ? walk : null;
  }

  get canUndo(): boolean {
    return this.walk!.history.length > 1 && !this.play.finished.value;
  }

  get canWait(): boolean {
    return this.walk!.rules.moves.includes(WAIT);
  }

  make(move: RuleMove): void {
    this.aim.value = null;
    if (move === WAIT && !this.canWait) return;
    this.play.record({ outcome: this.walk!.play(move), direction: DIRECTIONS[move] });
  }

  /** One at a time, so that a race hears of each. */
  undo(moves = 1): void {
    for (; moves > 0 && this.canUndo; moves--) {
      this.walk!.undo();
      this.play.record({ outcome: "undone" });
    }
  }

  /** A whole hint at once, as a friend in a race gives it. It goes back first, if it must. */
  async showNextMove(): Promise<void> {
    const { maze, history } = this.walk!;
    const found = await runInRulesWorker((jobs) => jobs.findMazeHint(maze, history), new AbortController().signal);
    if (!found?.ok || typeof found.value === "string" || history !== this.walk?.history) return;
    this.undo(found.value.undo);
    this.hinted.value = found.value.moves[0] ?? null;
  }

  restart(): void {
    this.undo(Infinity);
  }
}

/** The move that leads from `cell` towards `other`, which is in line with it. */
export function moveTowards({ columns }: Maze, cell: number, other: number): RuleMove {
  const [across, down] = [other % columns - cell % columns, Math.floor(other / columns) - Math.floor(cell / columns)];
  return across === 0 && down === 0 ? WAIT : moveAlong(across, down);
}

export function moveAlong(across: number, down: number): RuleMove {
  return DIRECTIONS.indexOf(directionAlong(across, down));
}
