import { type Signal, signal } from "@preact/signals";
import { fingerprintOf } from "../../../lib/maze/analysis.ts";
import type { Maze } from "../../../lib/maze/maze.ts";
import { DRAFT, type Draft, isWalkOf, SAVED_WALK, type SavedWalk } from "../../../lib/maze/saves.ts";
import { type Saved, type SaveEntry, SaveList } from "../../platform/storage.ts";
import { currentProfileId } from "../../players/profiles.ts";
import { profileSaves } from "../../players/saves.ts";

/** Those of whoever is playing. */
export function ownWalks(): SaveList<SavedWalk> {
  return profileSaves(SAVED_WALK);
}

export function walkEntry(maze: Maze): SaveEntry<SavedWalk> {
  return ownWalks().at(fingerprintOf(maze));
}

export function savedWalkOf(maze: Maze): SavedWalk | undefined {
  const saved = walkEntry(maze).read();
  return saved && isWalkOf(saved, maze) ? saved : undefined;
}

/** The latest first. */
export function savedWalks(): Saved<SavedWalk>[] {
  return profileSaves(SAVED_WALK, currentProfileId.value).all().sort((a, b) => b.value.movedAt - a.value.movedAt);
}

export const drafts: SaveList<Draft> = new SaveList(DRAFT);

/** The latest first. */
export function savedDrafts(): Saved<Draft>[] {
  return drafts.all()
    // A draft of version 1 has no time but its id, which is when its maze was opened.
    .map(({ id, value }) => ({
      id,
      value: { ...value, editedAt: value.editedAt || new Date(Number(id)).getTime() || 0 },
    }))
    .sort((a, b) => b.value.editedAt - a.value.editedAt);
}

// Tabs tell each other which drafts they have open. Web Locks would do, but are withheld over plain HTTP.
type Message = "ask" | { id: string; open: boolean };

const CHANNEL = "rainy-day:maze-drafts";
/** How long other tabs get to answer. One that answers later still has its draft withdrawn. */
const ANSWER_MS = 300;

function openChannel(hear: (message: Message) => void, signal: AbortSignal): (message: Message) => void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.onmessage = ({ data }) => hear(data);
  signal.addEventListener("abort", () => channel.close());
  return (message) => channel.postMessage(message);
}

/** Keeps other tabs from offering this draft, until the page goes or `signal` aborts. */
export function holdDraft(id: string, signal: AbortSignal): void {
  const send = openChannel((message) => message === "ask" && send({ id, open: true }), signal);
  send({ id, open: true });
  addEventListener("pageshow", () => send({ id, open: true }), { signal });
  addEventListener("pagehide", () => send({ id, open: false }), { signal });
}

/** The ids of the drafts that are open in a tab, until `stop` aborts. Null until the tabs have had time to answer. */
export function watchHeldDrafts(stop: AbortSignal): Signal<ReadonlySet<string> | null> {
  const held = signal<ReadonlySet<string> | null>(null);
  const answers = new Set<string>();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const send = openChannel((message) => {
    if (message === "ask") return;
    if (message.open) answers.add(message.id);
    else answers.delete(message.id);
    if (timer === undefined) held.value = new Set(answers);
  }, stop);
  const ask = (): void => {
    answers.clear();
    send("ask");
    clearTimeout(timer);
    timer = setTimeout(() => {
      timer = undefined;
      held.value = new Set(answers);
    }, ANSWER_MS);
  };
  ask();
  // A tab that crashed said nothing.
  addEventListener("focus", ask, { signal: stop });
  return held;
}
