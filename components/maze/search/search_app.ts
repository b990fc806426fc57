import { signal } from "@preact/signals";
import * as v from "valibot";
import { APP_NAME } from "../../../lib/games.ts";
import { mazeName } from "../../../lib/maze/names.ts";
import { mazeToText } from "../../../lib/maze/pack.ts";
import type { NotedMaze, PossibleMaze } from "../../../lib/maze/read/reading.ts";
import {
  editsFit,
  newSetup,
  readSearchAddress,
  savedSearchAddress,
  SEARCH_SETUP,
  searchAddress,
  type SearchedMaze,
  type SearchSetup,
} from "../../../lib/maze/search/link.ts";
import { type Message, message } from "../../../lib/messages/message.ts";
import { wholeNumber } from "../../../lib/parse.ts";
import { fail, ok, type Result } from "../../../lib/result.ts";
import { onHistoryStep, pushAddress, replaceAddress } from "../../platform/history.ts";
import { t } from "../../platform/messages.ts";
import { prefersReducedMotion } from "../../platform/motion.ts";
import { SaveList } from "../../platform/storage.ts";
import { TabSave } from "../../platform/tab_save.ts";
import { newId } from "../../platform/world.ts";
import { ForegroundJob } from "../jobs.ts";
import { carriedMaze } from "../saves/carried.ts";
import { SearchShow } from "./show.ts";
import { findSearchedMaze, type PackedMaze } from "./sources.ts";

const savedSearches = new SaveList(SEARCH_SETUP);
/** Where the slider was when the page was left. Null is the end. */
const lastPlace = new TabSave({
  name: "maze-search-place",
  schema: v.object({ address: v.string(), step: v.nullable(wholeNumber(0)) }),
});

type SearchDialog =
  | { kind: "mazes" | "share" }
  | { kind: "reading"; readings: PossibleMaze[]; onChoose(reading: NotedMaze): void }
  | { kind: "refused"; title: string; reason: string };

/** The maze that was open in the Maze, edits included. */
export function carriedSearch(): SearchedMaze | undefined {
  const carried = carriedMaze.read();
  return carried && (carried.source ? { source: carried.source } : { name: carried.name, packed: carried.maze });
}

function savedIdAt(url: URL): string | undefined {
  return !url.hash && url.searchParams.get("saved") || undefined;
}

function setupAt(url: URL): Result<SearchSetup> {
  const id = savedIdAt(url);
  if (id) {
    const setup = savedSearches.at(id).read();
    return setup ? ok(setup) : fail(message("search.link.otherBrowser"));
  }
  const carried = url.search + url.hash === "" && carriedSearch();
  return carried ? ok(newSetup(carried)) : readSearchAddress(url);
}

/** The search page as a whole: which show is on, which dialog is open, and the address that brings them back. */
export class SearchApp {
  readonly show = signal<SearchShow | null>(null);
  readonly dialog = signal<SearchDialog | null>(null);
  readonly job = new ForegroundJob((reason) => this.#refuse(t("maze.job.title"), reason));
  /** The address of what is on show, or being opened. */
  #address = "";
  #openings = 0;
  #stopWatching = (): void => {};

  constructor(readonly builtIn: PackedMaze[]) {}

  start(): void {
    const follow = (): void => void (location.href !== this.#address && this.#openAddress());
    onHistoryStep(follow);
    addEventListener("hashchange", follow);
    addEventListener("pagehide", () => {
      const step = this.show.value?.position.value;
      if (step !== undefined) lastPlace.write({ address: this.#address, step: step === Infinity ? null : step });
    });
    follow();
  }

  /** Back returns to the maze before it. */
  choose(maze: SearchedMaze): void {
    this.dialog.value = null;
    this.#open(newSetup(maze, this.show.value?.methods.value), pushAddress);
  }

  async openFile(file: File): Promise<void> {
    const refuse = (reason: Message): void => this.#refuse(t("maze.load.refused"), t(reason));
    const loaded = await this.job.readFile(file);
    const onChoose = ({ maze }: Pick<NotedMaze, "maze">): void =>
      this.choose({ name: mazeName(file.name, t("maze.untitled")), packed: mazeToText(maze) });
    if (loaded?.ok) onChoose(loaded.value);
    else if (loaded?.readings) this.dialog.value = { kind: "reading", readings: loaded.readings, onChoose };
    else if (loaded) refuse(loaded);
  }

  #refuse(title: string, reason: string): void {
    this.dialog.value = { kind: "refused", title, reason };
  }

  #openAddress(): void {
    this.#address = location.href;
    const url = new URL(location.href);
    const setup = setupAt(url);
    if (setup.ok) this.#open(setup.value, replaceAddress, savedIdAt(url));
    else this.#refuse(t("search.link.refused"), t(setup.error));
  }

  #keep(setup: SearchSetup, id: string, write = replaceAddress): void {
    const address = searchAddress(setup);
    if (address) savedSearches.at(id).remove();
    else savedSearches.at(id).write(setup);
    write(address ?? savedSearchAddress(id));
    this.#address = location.href;
  }

  async #open(setup: SearchSetup, write: (address: string) => void, id = newId()): Promise<void> {
    const opening = ++this.#openings;
    this.job.cancel();
    const found = await findSearchedMaze(setup.maze, this.builtIn, this.job);
    if (!found || opening !== this.#openings) return;
    if (!found.ok || !editsFit(found.value.maze, setup)) {
      return this.#refuse(t("search.link.refused"), t(found.ok ? "linkCode.changed" : found.error));
    }
    const { name, maze } = found.value;
    this.show.value?.close();
    const show = this.show.value = new SearchShow(name, maze, setup, (changed) => this.#keep(changed, id));
    document.title = `${name} · ${t("search.title")} · ${APP_NAME}`;
    this.#keep(setup, id, write);
    this.#stopWatching();
    this.#stopWatching = savedSearches.at(id).watch((changed) => this.#open(changed, replaceAddress, id));
    const place = lastPlace.take();
    if (place?.address === this.#address) show.position.value = place.step ?? Infinity;
    else if (prefersReducedMotion()) show.position.value = Infinity;
    else show.play();
  }
}
