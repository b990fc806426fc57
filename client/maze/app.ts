import { signal } from "@preact/signals";
import { mazeName } from "../../lib/maze/names.ts";
import type { RatCount } from "../../lib/maze/rats.ts";
import type { Recipe } from "../../lib/maze/recipe.ts";
import { checkedMaze, RAT_COUNT, resumeWalk, type SavedWalk } from "../../lib/maze/saves.ts";
import { remembered } from "../storage.ts";
import { Busy } from "./background.ts";
import { Keeper, type KeptDraft, keptWalkOf } from "./keeping.ts";
import { openSeedLink } from "./making.ts";
import { type Opening, OpenMaze } from "./open_maze.ts";
import { type Attempt, WARNINGS } from "./play.ts";
import { Records } from "./records.ts";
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
  | { kind: "help" | "about" | "new" | "save" | "export" | "restart" }
  | { kind: "finished"; fewest: number; newBest: boolean }
  | { kind: "warning"; cause: keyof typeof WARNINGS }
  | { kind: "refused"; title: string; reason: string; fileName?: string }
  | { kind: "unsaved"; verb: string; proceed(): void };

export function isSeedLink(query: string): boolean {
  return new URLSearchParams(query).has("columns");
}

/** The maze page as a whole: which maze is open, which dialog is showing, and what the menus do. */
export class MazeApp {
  readonly open = signal<OpenMaze | null>(null);
  readonly dialog = signal<MazeDialog | null>(null);
  /** The maze whose generation is being watched. The open one stays until it is done. */
  readonly growing = signal<Recipe | null>(null);
  /** Whether the maze of the page's address is still being generated. */
  readonly awaitingLink = signal(false);
  readonly busy = new Busy();
  readonly records = new Records();
  readonly ratCount = remembered<RatCount>(RAT_COUNT, 0);
  #keeper: Keeper | null = null;

  /** Opens whichever maze the page's address names. */
  start(linked?: LinkedMaze): void {
    if (linked) {
      const maze = checkedMaze(linked.maze);
      this.#show({ ...linked, maze, source: linked.id });
    } else if (isSeedLink(location.search)) {
      this.awaitingLink.value = true;
      openSeedLink(this, location.search).finally(() => this.awaitingLink.value = false);
    }
  }

  resume(saved: SavedWalk): void {
    const walk = resumeWalk(saved, Math.random);
    this.#show({ name: saved.name, maze: walk.maze, walk });
  }

  recover({ id, name, source, maze }: KeptDraft): void {
    this.#show({ name, source, maze: checkedMaze(maze), mode: "edit", unsaved: true }, id);
  }

  /** Opens a maze from this device, in place of any that the address named. */
  replace(opening: Opening): void {
    this.#show(opening);
    history.replaceState(null, "", `/maze${opening.source ?? ""}`);
    document.title = document.title.replace(/^.* · (?=Maze · )/, "");
  }

  refuse(title: string, reason: string, fileName?: string): void {
    this.dialog.value = { kind: "refused", title, reason, fileName };
  }

  askForNew(): void {
    this.confirmLeaving("Go on", () => this.dialog.value = { kind: "new" });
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
    this.open.peek()?.close();
    // A maze with an address is where its player left it.
    const walk = opening.source && !opening.unsaved ? keptWalkOf(opening.maze) : opening.walk;
    const open = new OpenMaze({ ...opening, walk, maze: walk?.maze ?? opening.maze });
    open.play.setRats(this.ratCount.peek());
    open.play.attempt.subscribe((attempt) => attempt && this.#answer(attempt, open));
    this.#keeper = new Keeper(open, draftId);
    this.open.value = open;
    this.growing.value = null;
  }

  #answer({ outcome, direction }: Attempt, open: OpenMaze): void {
    playMoveSound(outcome, open.play.moves.value);
    if (outcome === "finished") this.#celebrate(open);
    else if (!direction && (outcome === "blocked" || outcome === "illegal")) {
      this.dialog.value = { kind: "warning", cause: outcome };
    }
  }

  async #celebrate({ play, surveyor }: OpenMaze): Promise<void> {
    const { score, walk: { value: { helped } } } = play;
    const { fingerprint, moves } = await surveyor.ready();
    const newBest = !helped && this.records.offer(fingerprint, score);
    this.dialog.value = { kind: "finished", fewest: moves ?? score.moves, newBest };
  }
}
