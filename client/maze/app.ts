import { signal } from "@preact/signals";
import { mazeName } from "../../lib/maze/names.ts";
import type { RatCount } from "../../lib/maze/rats.ts";
import { checkedMaze, RAT_COUNT, resumeWalk, type SavedWalk } from "../../lib/maze/saves.ts";
import { remembered } from "../storage.ts";
import { readMazeFile } from "./files.ts";
import { Keeper, type KeptDraft, keptWalk } from "./keeping.ts";
import { type Opening, OpenMaze } from "./open_maze.ts";
import { type Attempt, WARNINGS } from "./play.ts";
import { playMoveSound } from "./sounds.ts";

/** The maze that a page's address names. */
export interface LinkedMaze {
  id: string;
  name: string;
  /** Packed. */
  maze: string;
  notices: string[];
  /** The id of the maze to offer after this one. */
  next: string | null;
}

export type MazeDialog =
  | { kind: "help" | "about" | "save" | "finished" | "restart" }
  | { kind: "warning"; cause: keyof typeof WARNINGS }
  | { kind: "refused"; fileName: string; reason: string }
  | { kind: "unsaved"; verb: string; proceed(): void };

/** The maze page as a whole: which maze is open, which dialog is showing, and what the menus do. */
export class MazeApp {
  readonly open = signal<OpenMaze | null>(null);
  readonly dialog = signal<MazeDialog | null>(null);
  readonly ratCount = remembered<RatCount>(RAT_COUNT, 0);
  #keeper: Keeper | null = null;

  constructor(linked?: LinkedMaze) {
    if (!linked) return;
    const { id, name, maze, notices, next } = linked;
    const kept = keptWalk();
    const walk = kept?.maze === maze ? resumeWalk(kept, Math.random) : undefined;
    this.#show({ name, maze: walk?.maze ?? checkedMaze(maze), walk, notices, source: id, next });
  }

  resume(saved: SavedWalk): void {
    const walk = resumeWalk(saved, Math.random);
    this.#show({ name: saved.name, maze: walk.maze, walk });
  }

  recover({ id, name, source, maze }: KeptDraft): void {
    this.#show({ name, source, maze: checkedMaze(maze), unsaved: true }, id);
  }

  /** A refused file leaves the open maze, and its edits, as they are. */
  async load(file: File): Promise<void> {
    const loaded = await readMazeFile(file);
    if (!loaded.ok) {
      this.dialog.value = { kind: "refused", fileName: file.name, reason: loaded.error };
      return;
    }
    this.#show({ ...loaded.value, name: mazeName(file.name) });
    // The address may have named another maze.
    history.replaceState(null, "", "/maze");
    document.title = document.title.replace(/^.* · (?=Maze · )/, "");
  }

  /** Asks first if there are unsaved edits. `verb` is what `proceed` does, such as "Exit". */
  confirmLeaving(verb: string, proceed: () => void): void {
    if (this.open.value?.edit.unsaved.value) this.dialog.value = { kind: "unsaved", verb, proceed };
    else proceed();
  }

  leaveFor(address: string, verb = "Leave"): void {
    this.confirmLeaving(verb, () => {
      this.#keeper?.close();
      // Going back could otherwise bring up this page as it was, with nothing keeping its edits.
      addEventListener("pageshow", () => location.reload());
      location.assign(address);
    });
  }

  markSaved(name: string): void {
    const open = this.open.value!;
    open.name.value = mazeName(name);
    open.edit.markSaved();
    this.#keeper?.flush();
  }

  setRats(count: RatCount): void {
    this.ratCount.value = count;
    this.open.value?.play.setRats(count);
  }

  #show(opening: Opening, draftId?: string): void {
    this.#keeper?.close();
    const open = new OpenMaze(opening);
    open.play.setRats(this.ratCount.peek());
    open.play.attempt.subscribe((attempt) => attempt && this.#answer(attempt, open));
    this.#keeper = new Keeper(open, draftId);
    this.open.value = open;
  }

  #answer({ outcome, direction }: Attempt, open: OpenMaze): void {
    playMoveSound(outcome, open.play.moves.value);
    if (outcome === "finished") this.dialog.value = { kind: "finished" };
    else if (!direction && (outcome === "blocked" || outcome === "illegal")) {
      this.dialog.value = { kind: "warning", cause: outcome };
    }
  }
}
