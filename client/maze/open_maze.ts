import { batch, computed, effect, signal } from "@preact/signals";
import { Editor } from "../../lib/maze/editor.ts";
import type { Maze } from "../../lib/maze/maze.ts";
import { routeNotice } from "../../lib/maze/solve.ts";
import { Walk } from "../../lib/maze/walk.ts";
import { Edit } from "./edit.ts";
import { Play } from "./play.ts";
import { Surveyor } from "./surveyor.ts";

export type Mode = "play" | "edit";

export interface Opening {
  name: string;
  maze: Maze;
  mode?: Mode;
  /** What the reader had to say about the file. */
  notices?: string[];
  /** Recovered edits, which exist nowhere else. */
  unsaved?: boolean;
  /** A walk to go on with. */
  walk?: Walk;
  /** Where the maze came from: its id on the site, or for a generated one its link's query, from the `?`. */
  source?: string | null;
  /** The id of the maze to offer after this one. */
  next?: string | null;
}

/** The maze on the screen, in either mode, until `close`. */
export class OpenMaze {
  readonly maze: Maze;
  readonly source: string | null;
  readonly next: string | null;
  readonly name;
  readonly mode;
  readonly surveyor: Surveyor;
  readonly play: Play;
  readonly edit: Edit;
  #fileNotices;
  #dismissed = signal(false);
  #playedChange: unknown = null;
  #closing = new AbortController();

  readonly notices = computed(() => {
    if (this.#dismissed.value || this.mode.value === "edit") return [];
    const survey = this.surveyor.current.value;
    const notice = survey && routeNotice(survey.moves);
    return [...new Set([...this.#fileNotices.value, ...notice ? [notice] : []])];
  });

  constructor(opening: Opening) {
    const { name, maze, mode = "play", notices = [], unsaved = false, walk = new Walk(maze, Math.random) } = opening;
    this.source = opening.source ?? null;
    this.next = opening.next ?? null;
    this.maze = maze;
    this.name = signal(name);
    this.mode = signal(mode);
    this.#fileNotices = signal(notices);
    this.surveyor = new Surveyor(maze);
    this.play = new Play(walk, this.surveyor.current);
    this.edit = new Edit(new Editor(maze, { unsaved }));
    this.edit.change.subscribe(() => this.surveyor.refresh());

    const timeIfPlaying = (): void => this.play.keepTime(this.mode.value === "play" && !document.hidden);
    effect(timeIfPlaying);
    document.addEventListener("visibilitychange", timeIfPlaying, { signal: this.#closing.signal });
  }

  /** The address that makes this very maze again, if it was generated and is as it was. */
  get seedLink(): string | null {
    return this.source?.startsWith("?") && !this.edit.canUndo.value && !this.edit.recovered
      ? `/maze${this.source}`
      : null;
  }

  /** A walk goes on after a look at Edit mode, but starts again if the maze was changed. */
  setMode(mode: Mode): void {
    batch(() => {
      if (mode === "play" && this.#playedChange !== this.edit.change.value) {
        this.#playedChange = this.edit.change.value;
        this.play.restart();
      }
      // Edit mode shows the route.
      if (mode === "edit" && this.play.moves.value > 0) this.play.noteHelp();
      this.#fileNotices.value = [];
      this.#dismissed.value = false;
      this.mode.value = mode;
    });
  }

  dismissNotices(): void {
    this.#dismissed.value = true;
  }

  close(): void {
    this.surveyor.stop();
    this.#closing.abort();
  }
}
