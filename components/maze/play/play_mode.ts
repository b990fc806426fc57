import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { type MazeAnalysis, stepsFrom } from "../../../lib/maze/analysis.ts";
import type { WalkScore } from "../../../lib/maze/bests.ts";
import { compassName } from "../../../lib/maze/geometry.ts";
import { columnOf, type Direction, type Maze, rowOf } from "../../../lib/maze/maze.ts";
import { newWalk } from "../../../lib/maze/rules/walk.ts";
import { exitsOf, RingTopology, topologyOf } from "../../../lib/maze/topology.ts";
import type { MoveOutcome, RatCount, Walk } from "../../../lib/maze/walk.ts";
import { formatList, t } from "../../platform/messages.ts";
import { playFanfare, playTones } from "../../platform/sound.ts";
import { ArrowKeys } from "../board/arrow_keys.ts";

/** Counts only the time while it is running. */
class Stopwatch {
  #since: number | null = null;

  constructor(private counted: number) {}

  get milliseconds(): number {
    return Math.round(this.counted + (this.#since === null ? 0 : performance.now() - this.#since));
  }

  run(running: boolean): void {
    if (running === (this.#since !== null)) return;
    this.counted = this.milliseconds;
    this.#since = running ? performance.now() : null;
  }
}

const HINT_STEPS = 5;
const STEP_MS = 70;

export const RAT_COUNTS: RatCount[] = [0, 1, 2];

export function wayName(maze: Maze, cell: number, next: number): string {
  return t(`maze.compass.${compassName(maze, cell, next)}`);
}

export function waysOpen(maze: Maze, cell: number): string {
  const ways = exitsOf(maze, cell).map((next) => wayName(maze, cell, next));
  return ways.length > 0 ? t("maze.say.ways", { ways: formatList(ways, { style: "narrow" }) }) : t("maze.say.noWays");
}

export function placeName(maze: Maze, cell: number): string {
  const topology = topologyOf(maze);
  if (topology instanceof RingTopology) {
    const ring = topology.ringOf(cell);
    return ring === 0
      ? t("maze.place.centre")
      : t("maze.place.ring", { ring, place: cell - topology.firsts[ring] + 1 });
  }
  return t("maze.place.cell", { column: columnOf(maze, cell) + 1, row: rowOf(maze, cell) + 1 });
}

export interface MoveAttempt {
  outcome: MoveOutcome;
  /** Set for a key or a swipe, whose bumps are quiet: a dialog on a held key would be unplayable. */
  direction?: Direction;
}

/** Play mode: the walk in progress, as signals. */
export class PlayMode {
  readonly walk;
  /** The player's latest try at a move. The walk changes in place, so this is how its watchers hear. */
  readonly lastMove = signal<MoveAttempt | null>(null);
  readonly arrows = new ArrowKeys();
  readonly ratCount = signal<RatCount>(0);
  readonly moves = computed(() => this.#latest.moves);
  readonly finished = computed(() => this.#latest.finished);
  /** The next few cells of the way to the finish, for as long as the player follows them. */
  readonly hint = signal<number[]>([]);
  /** The player is on their way along a corridor. */
  readonly isWalking = signal(false);
  readonly showsSolution = signal(false);
  /** False until the way is known, and where there is none. */
  readonly hasRoute = computed(() => Boolean(this.analysis.value?.moves));
  readonly canHelp = computed(() => this.hasRoute.value && !this.finished.value);
  #stopwatch: Stopwatch;
  #nextStep: ReturnType<typeof setTimeout> | undefined;

  /** For those who can't see the board. */
  readonly description = computed(() => {
    const { maze, player, moves, finished } = this.#latest;
    if (finished) return t("maze.say.finished", { moves });
    const [next] = this.hint.value;
    return [
      next !== undefined && t("maze.say.hint", { way: wayName(maze, player, next) }),
      t("maze.say.position", { place: placeName(maze, player) }),
      waysOpen(maze, player),
      moves === 0 && t("maze.say.finishAt", { place: placeName(maze, maze.finish) }),
    ].filter(Boolean).join(" ");
  });

  constructor(walk: Walk, private readonly analysis: ReadonlySignal<MazeAnalysis | null>) {
    this.walk = signal(walk);
    this.#stopwatch = new Stopwatch(walk.milliseconds);
  }

  get score(): WalkScore {
    return { moves: this.moves.peek(), milliseconds: this.#stopwatch.milliseconds };
  }

  /** The walk with its time brought up to date, for saving. */
  get timedWalk(): Walk {
    return Object.assign(this.walk.value, { milliseconds: this.#stopwatch.milliseconds });
  }

  get #latest(): Walk {
    void this.lastMove.value;
    return this.walk.value;
  }

  /** The clock runs from the first move to the finish, but only while the walk is `onScreen`. */
  keepTime(onScreen: boolean): void {
    const { moves, finished } = this.#latest;
    this.#stopwatch.run(moves > 0 && !finished && onScreen);
  }

  step(direction: Direction): void {
    const { maze, player } = this.walk.value;
    const cell = this.arrows.choose(maze, player, exitsOf(maze, player), direction);
    if (cell !== undefined) this.stepTo(cell, direction);
  }

  /** Null bumps into the wall in `direction`. */
  stepTo(cell: number | null, direction: Direction): void {
    const walk = this.walk.value;
    this.record({ outcome: cell !== null ? walk.moveTo(cell) : walk.finished ? "over" : "blocked", direction });
  }

  /** The player's own square is no move at all, so that the second half of a double click is not scolded. */
  moveTo(cell: number): void {
    if (cell !== this.walk.value.player) this.record({ outcome: this.walk.value.moveTo(cell) });
  }

  /** Walks through `cells` a step at a time, until anything else moves the player or begins another walk. */
  walkAlong([next, ...rest]: number[]): void {
    if (next === undefined) return;
    batch(() => {
      this.moveTo(next);
      if (this.lastMove.value?.outcome !== "moved" || rest.length === 0) return;
      this.isWalking.value = true;
      this.#nextStep = setTimeout(() => this.walkAlong(rest), STEP_MS);
    });
  }

  stopWalking(): void {
    clearTimeout(this.#nextStep);
    this.isWalking.value = false;
  }

  askForHint(): void {
    if (!this.canHelp.value) return;
    const { maze, player } = this.walk.value;
    this.noteHelp();
    this.hint.value = stepsFrom(maze, this.analysis.value!, player, HINT_STEPS);
  }

  toggleSolution(): void {
    this.noteHelp();
    this.showsSolution.value = !this.showsSolution.value;
  }

  noteHelp(): void {
    if (!this.finished.value) this.walk.value.helped = true;
  }

  setRats(count: RatCount): void {
    this.walk.value.setRats(count);
    this.ratCount.value = count;
  }

  restart(): void {
    this.begin(newWalk(this.walk.value.maze, Math.random));
  }

  /** Goes on with `walk` in place of the present one. */
  begin(walk: Walk): void {
    walk.setRats(this.ratCount.value);
    this.#stopwatch = new Stopwatch(walk.milliseconds);
    batch(() => {
      this.stopWalking();
      this.lastMove.value = this.arrows.fork.value = null;
      this.hint.value = [];
      this.showsSolution.value = false;
      this.walk.value = walk;
    });
  }

  /** Tells the walk's watchers of a move that has been tried on it. */
  record(lastMove: MoveAttempt): void {
    const { player, finished } = this.walk.value;
    const [next, ...rest] = this.hint.value;
    if (finished) this.#stopwatch.run(false);
    batch(() => {
      if (next !== undefined && (lastMove.outcome === "moved" || finished)) {
        this.hint.value = next === player ? rest : [];
      }
      this.stopWalking();
      this.arrows.fork.value = null;
      this.lastMove.value = lastMove;
    });
  }
}

export function playMoveSound(outcome: MoveOutcome, moves: number): void {
  if (outcome === "finished") playFanfare();
  if (outcome === "caught") playTones([{ hertz: 520, toHertz: 180, seconds: 0.35 }]);
  if (outcome === "moved" || outcome === "undone") {
    playTones([{ hertz: moves % 2 ? 392 : 330, seconds: 0.07, volume: 0.07 }]);
  }
  if (outcome === "blocked" || outcome === "illegal") playTones([{ hertz: 150, toHertz: 90, seconds: 0.12 }]);
}
