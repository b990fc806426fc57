import { signal } from "@preact/signals";
import { Editor } from "../../lib/maze/editor.ts";
import type { Maze } from "../../lib/maze/maze.ts";
import { fewestMoves, routeNotice } from "../../lib/maze/solve.ts";
import { Walk } from "../../lib/maze/walk.ts";
import { Edit } from "./edit.ts";
import { Play } from "./play.ts";

export type Mode = "play" | "edit";

export interface Opening {
  name: string;
  maze: Maze;
  /** What the reader had to say about the file. */
  notices?: string[];
  /** The fewest moves, if the reader has already found them. */
  moves?: number | null;
  /** Recovered edits, which exist nowhere else. */
  unsaved?: boolean;
  /** A walk to go on with. */
  walk?: Walk;
  /** The ids, on the site, of this maze and of the one to offer after it. */
  source?: string | null;
  next?: string | null;
}

/** The maze on the screen, in either mode. */
export class OpenMaze {
  readonly maze: Maze;
  readonly source: string | null;
  readonly next: string | null;
  readonly name;
  readonly mode;
  readonly notices;
  readonly play: Play;
  readonly edit: Edit;
  /** Null when there is no route. Worked out on entering Play mode, so that no edit pays for a search. */
  fewestMoves: number | null;
  #playedChange: unknown = null;

  constructor(opening: Opening) {
    const { name, maze, notices = [], unsaved = false, walk = new Walk(maze, Math.random) } = opening;
    this.source = opening.source ?? null;
    this.next = opening.next ?? null;
    this.maze = maze;
    this.name = signal(name);
    this.mode = signal<Mode>(unsaved ? "edit" : "play");
    this.play = new Play(walk);
    this.edit = new Edit(new Editor(maze, { unsaved }));
    this.fewestMoves = opening.moves === undefined ? fewestMoves(maze) : opening.moves;
    this.notices = signal([...new Set([...notices, ...unsaved ? [] : this.#routeNotices])]);
  }

  get #routeNotices(): string[] {
    const notice = routeNotice(this.fewestMoves);
    return notice ? [notice] : [];
  }

  /** A walk goes on after a look at Edit mode, but starts again if the maze was changed. */
  setMode(mode: Mode): void {
    if (mode === "play" && this.#playedChange !== this.edit.change.value) {
      this.#playedChange = this.edit.change.value;
      this.fewestMoves = fewestMoves(this.maze);
      this.play.restart();
    }
    this.notices.value = mode === "play" ? this.#routeNotices : [];
    this.mode.value = mode;
  }
}
