import { effect, untracked } from "@preact/signals";
import { mazeToText } from "../../../lib/maze/pack.ts";
import { DRAFT, type Draft, mazeOfWalk, type SavedWalk, saveWalk } from "../../../lib/maze/saves.ts";
import { revisionOf, type Saved, type SaveEntry } from "../../platform/storage.ts";
import { currentProfileId } from "../../players/profiles.ts";
import type { OpenMaze } from "../open_maze.ts";
import { drafts, holdDraft, savedWalkOf, walkEntry } from "./storage.ts";

/** Packing a maze costs more the larger it is, so a draft waits for a pause, or for the page to be hidden. */
const PAUSE_MS = 500;

/** The draft that an open maze goes on from, with the edits that came before its undo history. */
export type DraftOrigin = Saved<Pick<Draft, "edits" | "editedAt">>;

/** Keeps an open maze's unsaved edits and its walk in this browser's storage, until `close`. */
export class Autosave {
  /** No two tabs share a draft, even a recovered one, so that neither can write over or remove the other's. */
  #draftId = `${Date.now()}-${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}`;
  /** The recovered draft, until this one has taken its place. */
  #replacedId: string | undefined;
  #earlierEdits: number;
  #editedAt: number;
  /** The stored walk as this tab last read or wrote it, and the maze's last edit at that time. */
  #known!: { entry: SaveEntry<SavedWalk>; saved: SavedWalk | undefined; change: unknown };
  /** What the walk's save holds of the maze, packed once and not at each move. */
  #packed: { link: string | null; maze: string | null } | undefined;
  /** Whether this tab has moved, or started again, since then. */
  #moved = false;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #stops: (() => void)[];
  #listening = new AbortController();
  /** The next page goes on with the edits, so leaving this one needs no question. */
  isHandedOver = false;

  constructor(private readonly open: OpenMaze, recovered?: DraftOrigin) {
    const { edit, play, mode } = open;
    this.#replacedId = recovered?.id;
    this.#earlierEdits = recovered?.value.edits ?? 0;
    this.#editedAt = recovered?.value.editedAt ?? 0;
    const { signal } = this.#listening;
    holdDraft(this.#draftId, signal);
    let walker = currentProfileId.peek();
    this.#stops = [
      edit.change.subscribe((change) => {
        if (change) this.#editedAt = Date.now();
        this.#saveSoon();
      }),
      play.moves.subscribe(() => {
        this.#moved = true;
        this.#saveWalkNext();
      }),
      play.hint.subscribe((hint) => hint.length > 0 && this.#saveWalkNext()),
      effect(() => {
        const { saved, change } = open.walkStart.value;
        const entry = walkEntry(open.maze);
        this.#known = { entry, saved, change };
        this.#packed = undefined;
        this.#moved = false;
        return entry.watch((saved) => this.#follow(saved));
      }),
      // The maze is edited in place, so its walk must be stored before the first edit.
      effect(() => void (mode.value === "edit" && untracked(() => this.flush()))),
      // The walk stays with whoever made it, and the next player has their own.
      currentProfileId.subscribe((id) => {
        if (id === walker) return;
        walker = id;
        this.#saveWalk();
        open.play.stopWalking();
        open.startWalk(savedWalkOf(open.maze));
      }),
      // A tab that is asleep can't say that its draft is open, so another may have taken it.
      revisionOf(DRAFT).subscribe(() => edit.unsaved.value && !drafts.at(this.#draftId).read() && this.#saveSoon()),
    ];
    document.addEventListener("visibilitychange", () => this.flush(), { signal });
    addEventListener("pagehide", () => this.flush(), { signal });
    addEventListener("beforeunload", (event) => {
      this.flush();
      if (edit.unsaved.value && !this.isHandedOver) event.preventDefault();
    }, { signal });
  }

  get draft(): DraftOrigin {
    return { id: this.#draftId, value: { edits: this.#earlierEdits, editedAt: this.#editedAt } };
  }

  flush(): void {
    clearTimeout(this.#timer);
    this.#saveDraft();
    this.#saveWalk();
  }

  /** For when the player has agreed to leave any unsaved edits behind. */
  close(): void {
    clearTimeout(this.#timer);
    this.#saveWalk();
    for (const stop of this.#stops) stop();
    this.#removeDraft();
    this.#listening.abort();
  }

  #saveSoon(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.flush(), PAUSE_MS);
  }

  /** Beginning another walk changes the moves too, and must be over before it is known whose they are. */
  #saveWalkNext(): void {
    queueMicrotask(() => {
      // A walk just taken from another tab is not written back, which could undo that tab's next move.
      const hasNews = this.#moved || this.open.play.hint.peek().length > 0;
      if (hasNews && !this.#listening.signal.aborted) this.#saveWalk();
    });
  }

  #saveDraft(): void {
    const { maze, name, source, edit } = this.open;
    if (!edit.unsaved.value) return this.#removeDraft();
    drafts.at(this.#draftId).write({
      name: name.value,
      source: source.value?.id ?? null,
      maze: mazeToText(maze),
      edits: this.#earlierEdits + edit.count,
      editedAt: this.#editedAt,
    });
    this.#removeReplaced();
  }

  #removeDraft(): void {
    drafts.at(this.#draftId).remove();
    this.#removeReplaced();
  }

  #removeReplaced(): void {
    if (this.#replacedId) drafts.at(this.#replacedId).remove();
    this.#replacedId = undefined;
  }

  /** False once an edit has made it another maze. The stored walk then stays with the maze that it was made in. */
  get #walkFitsMaze(): boolean {
    return this.#known.change === this.open.edit.change.value && !this.open.edit.unsaved.value;
  }

  #saveWalk(): void {
    const { name, source, play } = this.open;
    const { entry, saved } = this.#known;
    if (!this.#walkFitsMaze) return;
    // With no move, only the clock has gone on, which must not undo what another tab has done.
    if (!this.#moved && (!saved || entry.read()?.movedAt !== saved.movedAt)) return;
    if (play.moves.value > 0 && !play.finished.value) {
      const movedAt = this.#moved ? Date.now() : saved!.movedAt;
      const link = this.open.seedQuery;
      if (this.#packed?.link !== link) this.#packed = { link, maze: mazeOfWalk(this.open.maze, link !== null) };
      const about = { name: name.value, source: source.value?.id ?? null, movedAt, maze: this.#packed.maze };
      entry.write(this.#known.saved = saveWalk(about, play.timedWalk));
    } else if (saved) {
      entry.remove();
      this.#known.saved = undefined;
    }
    this.#moved = false;
  }

  /** A maze has one walk, so a second tab goes on from where the first has got to. */
  #follow(saved: SavedWalk): void {
    if (this.#moved || !this.#walkFitsMaze || this.open.play.finished.value) return;
    if (saved.movedAt !== this.#known.saved?.movedAt) this.open.startWalk(saved);
  }
}
