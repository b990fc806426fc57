import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { analyseMaze, type MazeAnalysis } from "../../lib/maze/analysis.ts";
import { Editor, type Marker } from "../../lib/maze/editor.ts";
import type { Maze } from "../../lib/maze/maze.ts";
import { resumeWalk, type SavedWalk } from "../../lib/maze/saves.ts";
import { newWalk } from "../../lib/maze/rules/walk.ts";
import { routeNotice, TOO_MANY_POSITIONS } from "../../lib/maze/solve.ts";
import { t } from "../platform/messages.ts";
import { MAZE_THEMES, type MazeTheme } from "./art/themes.ts";
import { EditMode } from "./edit/edit_mode.ts";
import { isSmallMaze, runInRulesWorker, runInWorker } from "./jobs.ts";
import { noteRouteSeen } from "./play/bests.ts";
import { PlayMode } from "./play/play_mode.ts";
import { chosenMazeTheme, easyWalking } from "./play/settings.ts";
import { RulePlay } from "./rules/rule_play.ts";
import { savedWalkOf } from "./saves/storage.ts";
import { levelAt } from "./seed_links.ts";

/** A large maze waits for a pause in the editing, so that no edit pays for a search. */
const PAUSE_MS = 100;

/** Keeps an analysis of a maze up to date as it is edited. */
class MazeAnalyser {
  /** Null while the maze has changed since. */
  readonly current = signal<MazeAnalysis | null>(null);
  /** The last that was finished, which is better to draw than nothing. */
  readonly latest = signal<MazeAnalysis | null>(null);
  /** Why the last analysis could not be made. */
  readonly failure = signal<string | null>(null);
  #hasFailed = false;
  #stop = new AbortController();
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly maze: Maze) {}

  refresh(): void {
    this.stop();
    if (isSmallMaze(this.maze) && !this.maze.pieces) return this.#publish(analyseMaze(this.maze));
    this.current.value = this.failure.value = null;
    this.#timer = setTimeout(async () => {
      this.#stop = new AbortController();
      const job = (jobs: { analyseMaze: typeof analyseMaze }): MazeAnalysis => jobs.analyseMaze(this.maze);
      const { signal } = this.#stop;
      const analysis = await (this.maze.pieces ? runInRulesWorker(job, signal) : runInWorker(job, signal));
      this.#hasFailed = analysis?.ok === false;
      if (analysis?.ok) this.#publish(analysis.value);
      else if (analysis) this.failure.value = analysis.error;
    }, PAUSE_MS);
  }

  async ready(): Promise<MazeAnalysis> {
    if (this.#hasFailed) this.refresh();
    let unsubscribe = (): void => {};
    const analysis = await new Promise<MazeAnalysis>((resolve) => {
      unsubscribe = this.current.subscribe((current) => current && resolve(current));
    });
    unsubscribe();
    return analysis;
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#stop.abort();
  }

  #publish(analysis: MazeAnalysis): void {
    batch(() => this.current.value = this.latest.value = analysis);
  }
}

export type Mode = "play" | "edit";

export interface Opening {
  name: string;
  maze: Maze;
  mode?: Mode;
  /** What the reader had to say about the file. */
  notices?: string[];
  /** Whether the file left an end unmarked. */
  endsAssumed?: boolean;
  /** Recovered edits, which exist nowhere else. */
  unsaved?: boolean;
  /** Whether this browser uploaded it. */
  mine?: boolean;
  /** Where the maze came from: its id on the site, or for a generated one its link's query, from the `?`. */
  source?: string | null;
  /** The id of the maze to offer after this one. */
  next?: string | null;
}

/** The maze on the screen, in either mode, until `close`. */
export class OpenMaze {
  readonly maze: Maze;
  /** Where the maze, as it was last saved, can be found again, and its name there. */
  readonly source;
  /** The stored walk that Play mode went on from, if any, and the maze's last edit at that time. */
  readonly walkStart = signal<{ saved?: SavedWalk; change: unknown }>({ change: null });
  /** Whether to show the link of an upload to its sender. */
  readonly showsLink;
  readonly next: string | null;
  readonly name;
  readonly mode;
  readonly themeName;
  readonly analyser: MazeAnalyser;
  readonly play: PlayMode;
  readonly rulePlay: RulePlay;
  readonly edit: EditMode;
  /** Whether to offer to move the ends, and which the next tap moves. */
  readonly offersEnds;
  readonly movingEnd = signal<Marker | null>(null);
  #fileNotices;
  #dismissed = signal(false);
  #closing = new AbortController();

  readonly notices = computed(() => {
    if (this.analyser.failure.value) return [this.analyser.failure.value];
    if (this.movingEnd.value) return [t(`maze.tool.${this.movingEnd.value}.hint`)];
    if (this.#dismissed.value || this.mode.value === "edit") return [];
    const analysis = this.analyser.current.value;
    const notice = analysis && (analysis.stopped ? TOO_MANY_POSITIONS : routeNotice(analysis.moves));
    return [...new Set([...this.#fileNotices.value, ...notice ? [t(notice)] : []])];
  });

  constructor(opening: Opening) {
    const { name, maze, mode = "play", notices = [], unsaved = false, mine = false } = opening;
    this.source = signal(opening.source ? { id: opening.source, name } : null);
    this.showsLink = signal(mine);
    this.next = opening.next ?? null;
    this.maze = maze;
    this.name = signal(name);
    this.mode = signal(mode);
    this.themeName = signal(levelAt(opening.source)?.theme ?? chosenMazeTheme.peek());
    this.#fileNotices = signal(notices);
    this.offersEnds = signal(opening.endsAssumed ?? false);
    this.analyser = new MazeAnalyser(maze);
    this.play = new PlayMode(newWalk(maze, Math.random), this.analyser.current);
    this.rulePlay = new RulePlay(this.play);
    this.edit = new EditMode(new Editor(maze, { unsaved }));
    this.edit.change.subscribe(() => this.analyser.refresh());
    this.startWalk(savedWalkOf(maze));
    effect(() => {
      // Edits in between are passed over: they can be walked only by way of `setMode`.
      const editing = this.mode.value === "edit" && !this.edit.unsaved.value;
      if (editing || this.play.showsSolution.value) untracked(() => this.noteRouteSeen());
    });

    const timeIfPlaying = (): void => this.play.keepTime(this.mode.value === "play" && !document.hidden);
    effect(timeIfPlaying);
    document.addEventListener("visibilitychange", timeIfPlaying, { signal: this.#closing.signal });
  }

  get theme(): MazeTheme {
    return MAZE_THEMES[this.themeName.value];
  }

  /** On the path, or a daily maze. These are for children, so they have few controls. */
  get isLevel(): boolean {
    return levelAt(this.seedQuery) !== null;
  }

  /** Until the player says otherwise, a finger has it on a level. */
  get isEasyWalking(): boolean {
    return easyWalking.value ?? (this.isLevel && matchMedia("(pointer: coarse)").matches);
  }

  /** The query that makes this very maze again, if it was generated and is as it was. */
  get seedQuery(): string | null {
    const id = this.source.value?.id;
    return id?.startsWith("?") && !this.edit.unsaved.value ? id : null;
  }

  /** From the start, unless there is a `saved` walk of this maze. */
  startWalk(saved: SavedWalk | undefined): void {
    this.play.begin(saved ? resumeWalk(saved, Math.random, this.maze) : newWalk(this.maze, Math.random));
    this.walkStart.value = { saved, change: this.edit.change.value };
  }

  noteRouteSeen(): void {
    this.play.noteHelp();
    noteRouteSeen(this.maze);
  }

  /** A walk goes on after a look at Edit mode. A maze that was changed is another maze, with a walk of its own. */
  setMode(mode: Mode): void {
    this.play.stopWalking();
    if (mode === "play" && this.mode.value === "edit") {
      if (this.walkStart.value.change !== this.edit.change.value) this.startWalk(savedWalkOf(this.maze));
      this.noteRouteSeen();
    }
    batch(() => {
      this.dismissNotices();
      this.#fileNotices.value = [];
      this.#dismissed.value = false;
      this.mode.value = mode;
    });
  }

  /** It is an edit like any other, so it is kept as a draft and can be undone. The walk begins again. */
  moveEnd(marker: Marker, cell: number): void {
    this.edit.place(marker, cell);
    this.edit.endStroke();
    this.#fileNotices.value = [t("maze.moveEnd.moved")];
    this.startWalk(savedWalkOf(this.maze));
  }

  dismissNotices(): void {
    this.offersEnds.value = false;
    this.movingEnd.value = this.analyser.failure.value = null;
    this.#dismissed.value = true;
  }

  close(): void {
    this.play.stopWalking();
    this.analyser.stop();
    this.#closing.abort();
  }
}
