import { batch, computed, signal } from "@preact/signals";
import { clamp } from "../../../lib/geometry.ts";
import type { Maze, Wall } from "../../../lib/maze/maze.ts";
import { numberedWall, type SearchEdits, type SearchSetup, wallNumber } from "../../../lib/maze/search/link.ts";
import { recordSearches, type SearchMethod, type SearchRecord } from "../../../lib/maze/search/methods.ts";
import { ok } from "../../../lib/result.ts";
import { everyFrame } from "../../platform/motion.ts";
import { isSmallMaze, runnerOf } from "../jobs.ts";
import type { SearchJobs } from "./worker.ts";

const runInSearchWorker = runnerOf<SearchJobs>("/scripts/maze_search_worker.js");

/** A search plays for this long, unless it is so short that it would crawl. */
const [PLAY_SECONDS, LEAST_STEPS_A_SECOND] = [15, 6];

export const SEARCH_TOOLS = ["costs", "mud", "walls"] as const;
export type SearchTool = typeof SEARCH_TOOLS[number];

function toggle(set: Set<number>, member: number): void {
  if (!set.delete(member)) set.add(member);
}

/** One maze, its mud, and the searches of it that are being watched, until `close`. */
export class SearchShow {
  /** Changed in place, as the mud is. */
  readonly maze: Maze;
  readonly mud: Uint8Array;
  /** Whether the maze came with rules, which are left out. */
  readonly hadRules: boolean;
  readonly methods;
  /** One for each method. The last ones stay until a large maze has been searched again. */
  readonly records = signal<SearchRecord[]>([]);
  readonly isSearching = signal(false);
  readonly failure = signal<string | null>(null);
  readonly isPlaying = signal(false);
  readonly tool = signal<SearchTool>("costs");
  /** The cell whose costs were asked for, which is also where keys act. */
  readonly cursor = signal<number | null>(null);
  /** The last edit, with its cell if a wall changed. */
  readonly change = signal<{ wallAt: number | null }>({ wallAt: null });
  /** What each stroke changed. */
  readonly strokes = signal<SearchEdits[]>([]);
  /** Infinity stays at the end, however an edit lengthens the search. */
  readonly position = signal(0);
  readonly lastStep = computed(() => Math.max(0, ...this.records.value.map(({ expanded }) => expanded.length)));
  readonly step = computed(() => Math.min(this.position.value, this.lastStep.value));
  #edits = { mud: new Set<number>(), walls: new Set<number>() };
  #stroke: SearchEdits = { mud: [], walls: [] };
  #isStale = false;
  #closing = new AbortController();
  #stopPlaying = (): void => {};

  /** `keep` is told of each finished change. */
  constructor(
    readonly name: string,
    { pieces, ...maze }: Maze,
    private readonly opened: SearchSetup,
    private readonly keep: (setup: SearchSetup) => void,
  ) {
    this.maze = { ...maze, walls: maze.walls.slice() };
    this.mud = new Uint8Array(maze.walls.length);
    this.hadRules = pieces !== undefined;
    this.methods = signal(opened.methods);
    this.#flip(opened);
    this.#search();
  }

  get setup(): SearchSetup {
    const { mud, walls } = this.#edits;
    return { maze: this.opened.maze, methods: this.methods.peek(), mud: [...mud], walls: [...walls] };
  }

  close(): void {
    this.pause();
    this.#closing.abort();
  }

  setMethods(methods: SearchMethod[]): void {
    batch(() => {
      this.methods.value = methods;
      this.records.value = [];
      this.#search();
    });
    this.keep(this.setup);
  }

  setMud(cell: number, muddy: boolean): void {
    if (this.mud[cell] !== Number(muddy)) this.#edit({ mud: [cell], walls: [] });
  }

  flipWall(wall: Wall): void {
    this.#edit({ mud: [], walls: [wallNumber(wall)] });
  }

  endStroke(): void {
    if (this.#stroke.mud.length + this.#stroke.walls.length === 0) return;
    this.strokes.value = [...this.strokes.value, this.#stroke];
    this.#stroke = { mud: [], walls: [] };
    this.keep(this.setup);
  }

  undo(): void {
    this.endStroke();
    const stroke = this.strokes.value.at(-1);
    if (!stroke) return;
    this.strokes.value = this.strokes.value.slice(0, -1);
    this.#flip(stroke);
    this.#search();
    this.keep(this.setup);
  }

  goTo(step: number): void {
    this.pause();
    this.position.value = step >= this.lastStep.value ? Infinity : Math.max(0, step);
  }

  /** From the beginning, if it is at the end. */
  play(): void {
    this.pause();
    let [reached, before] = [this.step.value < this.lastStep.value ? this.step.value : 0, 0];
    this.isPlaying.value = true;
    this.#stopPlaying = everyFrame((seconds) => {
      const last = this.lastStep.value;
      // A hidden tab has no frames, and should come back to where it was.
      if (last > 0) reached += clamp(seconds - before, 0, 0.25) * Math.max(LEAST_STEPS_A_SECOND, last / PLAY_SECONDS);
      before = seconds;
      const goesOn = last === 0 || reached < last;
      this.position.value = goesOn ? Math.floor(reached) : Infinity;
      return this.isPlaying.value = goesOn;
    });
  }

  pause(): void {
    this.#stopPlaying();
    this.isPlaying.value = false;
  }

  #edit(edits: SearchEdits): void {
    this.#stroke.mud.push(...edits.mud);
    this.#stroke.walls.push(...edits.walls);
    this.#flip(edits);
    this.#search();
  }

  #flip({ mud, walls }: SearchEdits): void {
    for (const cell of mud) {
      this.mud[cell] ^= 1;
      toggle(this.#edits.mud, cell);
    }
    for (const number of walls) {
      const { cell, side } = numberedWall(number);
      this.maze.walls[cell] ^= side;
      toggle(this.#edits.walls, number);
      this.change.value = { wallAt: cell };
    }
    this.change.value = { wallAt: null };
  }

  /** Edits that come during a search wait for it, which is quicker than starting another worker. */
  async #search(): Promise<void> {
    this.#isStale = true;
    if (this.isSearching.peek()) return;
    this.isSearching.value = true;
    // A quick drag makes several edits in one event.
    await Promise.resolve();
    while (this.#isStale && !this.#closing.signal.aborted) {
      this.#isStale = false;
      const methods = this.methods.peek();
      const estimates = this.records.peek().find((search) => search.estimates)?.estimates;
      const job = (jobs: SearchJobs): SearchRecord[] => jobs.recordSearches(this.maze, methods, this.mud, estimates);
      const done = isSmallMaze(this.maze)
        ? ok(job({ recordSearches }))
        : await runInSearchWorker(job, this.#closing.signal);
      if (!done || methods !== this.methods.peek()) continue;
      this.records.value = done.ok ? done.value : [];
      this.failure.value = done.ok ? null : done.error;
      if (!done.ok) this.pause();
    }
    this.isSearching.value = false;
  }
}
