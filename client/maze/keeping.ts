import { effect } from "@preact/signals";
import type { Maze } from "../../lib/maze/maze.ts";
import { mazeToText } from "../../lib/maze/pack.ts";
import { DRAFT, type Draft, resumeWalk, SAVED_WALK, type SavedWalk, saveWalk } from "../../lib/maze/saves.ts";
import type { Walk } from "../../lib/maze/walk.ts";
import { Slot } from "../storage.ts";
import { markUnderWay } from "../under_way.ts";
import type { OpenMaze } from "./open_maze.ts";

/** Packing a maze costs more the larger it is, so it waits for a pause, or for the page to be hidden. */
const PAUSE_MS = 500;

export interface KeptDraft extends Draft {
  id: string;
}

const walkSlot = new Slot(SAVED_WALK);

export function keptWalk(): SavedWalk | undefined {
  return walkSlot.read();
}

export function keptWalkOf(maze: Maze): Walk | undefined {
  const kept = keptWalk();
  return kept && kept.maze === mazeToText(maze) ? resumeWalk(kept, Math.random) : undefined;
}

/** Newest first. */
export function keptDrafts(): KeptDraft[] {
  return Slot.ids(DRAFT).sort().reverse().flatMap((id) => {
    const draft = new Slot(DRAFT, id).read();
    return draft ? [{ ...draft, id }] : [];
  });
}

export function discardDraft(id: string): void {
  new Slot(DRAFT, id).remove();
}

/** Keeps an open maze's unsaved edits and its walk in this browser's storage. */
export class Keeper {
  #timer: ReturnType<typeof setTimeout> | undefined;
  #ownsWalk: boolean;
  #stopWatching: () => void;
  #listening = new AbortController();

  /** Each maze that is edited has a draft of its own, so that no tab overwrites another's. */
  constructor(private readonly open: OpenMaze, private readonly draftId: string = String(Date.now())) {
    this.#ownsWalk = open.play.moves.value > 0;
    this.#stopWatching = effect(() => {
      void [open.edit.change.value, open.edit.unsaved.value, open.play.moves.value, open.play.hint.value];
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.flush(), PAUSE_MS);
    });
    const { signal } = this.#listening;
    document.addEventListener("visibilitychange", () => this.flush(), { signal });
    addEventListener("pagehide", () => this.flush(), { signal });
    addEventListener("beforeunload", (event) => {
      this.flush();
      if (open.edit.unsaved.value) event.preventDefault();
    }, { signal });
  }

  flush(): void {
    // The clock of a walk goes on even when nothing else changes.
    if (this.#timer === undefined && !this.#ownsWalk) return;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const { maze, name, source, edit, play } = this.open;
    if (edit.unsaved.value) new Slot(DRAFT, this.draftId).write({ name: name.value, source, maze: mazeToText(maze) });
    else discardDraft(this.draftId);

    const underWay = play.moves.value > 0 && !play.finished.value && !edit.unsaved.value;
    if (underWay) walkSlot.write(saveWalk(name.value, play.timedWalk));
    else if (this.#ownsWalk) walkSlot.remove();
    if (underWay || this.#ownsWalk) markUnderWay("maze", underWay);
    this.#ownsWalk = underWay;
  }

  /** For when the player has agreed to leave any unsaved edits behind. */
  close(): void {
    this.flush();
    discardDraft(this.draftId);
    this.#stopWatching();
    this.#listening.abort();
  }
}
