import { computed, signal } from "@preact/signals";
import { APP_NAME } from "../../lib/games.ts";
import { emptyMaze } from "../../lib/maze/generate.ts";
import type { Maze } from "../../lib/maze/maze.ts";
import { mazeStars } from "../../lib/maze/levels.ts";
import { mazeName } from "../../lib/maze/names.ts";
import { isAssumedEnd } from "../../lib/maze/notices.ts";
import type { NotedMaze, PossibleMaze } from "../../lib/maze/read/reading.ts";
import type { Recipe } from "../../lib/maze/recipe.ts";
import type { RuleRecipe } from "../../lib/maze/rules/recipe.ts";
import { checkedMaze, type Draft, RAT_COUNT } from "../../lib/maze/saves.ts";
import type { RatCount } from "../../lib/maze/walk.ts";
import type { Message } from "../../lib/messages/message.ts";
import { starsForPuzzle } from "../../lib/puzzles.ts";
import { onHistoryStep, previousAddress, pushAddress, replaceAddress } from "../platform/history.ts";
import { t } from "../platform/messages.ts";
import { earnSticker } from "../stickers/earning.ts";
import { persistedSignal, type Saved } from "../platform/storage.ts";

import { beforeLanguageChange } from "../platform/tab_save.ts";
import { ForegroundJob } from "./jobs.ts";
import { type Opening, OpenMaze } from "./open_maze.ts";
import { keepStars, PersonalBests, takeRouteSeen } from "./play/bests.ts";
import { type MoveAttempt, playMoveSound } from "./play/play_mode.ts";
import { easyWalking } from "./play/settings.ts";
import { Autosave, type DraftOrigin } from "./saves/autosave.ts";
import { isSeedLink, mazeAddress } from "../../lib/maze/address.ts";
import { type Handover, handOver, takeHandover } from "./saves/handover.ts";
import { ownWalks } from "./saves/storage.ts";
import { levelAt, makeSeededMaze, readSeedLink, seededBy, type SeededMaze, seedName } from "./seed_links.ts";

/** The maze that a page's address names. */
export interface LinkedMaze {
  id: string;
  name: string;
  /** Packed. */
  maze: string;
  notices: string[];
  endsAssumed: boolean;
  /** Its whole link, if this browser uploaded it. */
  link: string | null;
  /** The id of the maze to offer after this one. */
  next: string | null;
}

/** What the player is about to do, which would lose any unsaved edits. */
export type Leaving = "load" | "new" | "leave" | "exit";

type MazeDialog =
  | { kind: "new" | "export" }
  /** `proceed` is what the player was about to do when asked to save. */
  | { kind: "save"; proceed?(): void }
  | { kind: "help" | "about" | "restart" | "more" | "pieces" }
  | { kind: "finished"; fewest: number; newBest: boolean; aided: boolean; stars: number | null }
  | { kind: "warning"; cause: "illegal" | "blocked"; offersEasyWalking: boolean }
  | { kind: "reading"; readings: PossibleMaze[]; onChoose(reading: NotedMaze): void }
  | { kind: "refused"; title: string; reason: string; fileName?: string }
  | { kind: "unsaved"; leaving: Leaving; proceed(): void };

/** The maze page as a whole: which maze is open, which dialog is showing, and what the menus do. */
export class MazeApp {
  readonly open = signal<OpenMaze | null>(null);
  readonly dialog = signal<MazeDialog | null>(null);
  /** The maze whose generation is being watched. The open one stays until it is done. */
  readonly growing = signal<Recipe | null>(null);
  /** Whether the maze of the page's address is still being generated. */
  readonly awaitingLink = signal(false);

  readonly job = new ForegroundJob((reason) => this.refuse(t("maze.job.title"), reason));
  readonly bests = new PersonalBests();
  readonly ratCount = persistedSignal<RatCount>(RAT_COUNT, 0);
  #autosave: Autosave | null = null;
  #handover: Handover | undefined;
  #openedFrom: string | undefined;

  /** `named` are the site's mazes that it shows. */
  constructor(
    private readonly named: readonly { id: string; name: string }[],
  ) {}

  /** Opens whichever maze the page's address names. */
  start(linked?: LinkedMaze): void {
    this.#handover = takeHandover();
    if (this.#handover) return;
    const walk = new URLSearchParams(location.search).get("walk");
    if (walk) {
      replaceAddress(mazeAddress(null));
      this.resume(walk);
    } else if (linked) {
      const maze = checkedMaze(linked.maze);
      this.#show({ ...linked, maze, source: linked.id, mine: linked.link !== null });
    } else if (isSeedLink(location.search)) {
      this.awaitingLink.value = true;
      this.#openSeedLink(location.search).finally(() => {
        this.awaitingLink.value = false;
        // A reload must not begin again what was cancelled.
        if (!this.open.value && !this.dialog.value) replaceAddress(mazeAddress(null));
      });
    }
  }

  /** Opens a seed link from the picker without loading the page again. */
  openHere(address: string): void {
    pushAddress(address);
    this.#openedFrom = previousAddress();
    this.start();
  }

  /** Back and Forward between that maze and the picker load each afresh. Returns the function that stops it. */
  followHistory(): () => void {
    this.#openedFrom = previousAddress();
    return onHistoryStep(() => previousAddress() === this.#openedFrom || location.reload());
  }

  /** Goes on with the maze that was open in the last language, and hands this page's on to the next. */
  keepThroughLanguageChange(): void {
    if (this.#handover) this.#takeOver(this.#handover);
    beforeLanguageChange(() => {
      const [open, autosave] = [this.open.value, this.#autosave];
      if (open && autosave) autosave.isHandedOver = handOver(open, autosave.draft);
    });
  }

  /** A save holds the name in the language of its day, so a maze that the site names is named afresh. */
  nameOf({ name, source }: Pick<Draft, "name" | "source">): string {
    return (source?.startsWith("?") ? seedName(source) : this.named.find(({ id }) => id === source)?.name) ?? name;
  }

  /** Goes on with one of this player's walks. */
  resume(id: string): void {
    const walk = ownWalks().at(id).read();
    if (!walk) return;
    ownWalks().bringForward(id);
    if (walk.maze) this.replace({ name: this.nameOf(walk), source: walk.source, maze: checkedMaze(walk.maze) });
    else this.#openSeedLink(mazeAddress(walk.source).slice("/maze".length));
  }

  recover(draft: Saved<Draft>): void {
    const { source, maze } = draft.value;
    const name = this.nameOf(draft.value);
    this.#show({ name, source, maze: checkedMaze(maze), mode: "edit", unsaved: true }, draft);
  }

  /** Opens a maze from this device, in place of any that the address named. */
  replace(opening: Opening): void {
    this.#show(opening);
    replaceAddress(mazeAddress(opening.source ?? null));
  }

  /** A refused file leaves the open maze, and its edits, as they are. */
  async openFile(file: File): Promise<void> {
    const refuse = (reason: Message): void => this.refuse(t("maze.load.refused"), t(reason), file.name);
    const loaded = await this.job.readFile(file);
    const show = ({ maze, notices }: NotedMaze): void =>
      this.replace({
        maze,
        name: mazeName(file.name, t("maze.untitled")),
        notices: notices.map((notice) => t(notice)),
        endsAssumed: notices.some(isAssumedEnd),
      });
    if (loaded?.ok) show({ maze: loaded.value.maze, notices: loaded.value.noticeCodes ?? [] });
    else if (loaded?.readings) this.dialog.value = { kind: "reading", readings: loaded.readings, onChoose: show };
    else if (loaded) refuse(loaded);
  }

  openBlank(shape: Recipe): void {
    this.replace({ name: t("maze.untitled"), maze: emptyMaze(shape), mode: "edit" });
  }

  openRecipe(recipe: Recipe | RuleRecipe): Promise<void> {
    return this.#grow(seededBy(recipe));
  }

  openGenerated(recipe: Recipe, maze: Maze): void {
    const { name, source } = seededBy(recipe);
    this.replace({ name, source, maze });
  }

  /** Asks first, unless the walk is over or the maze is a puzzle. */
  restart(): void {
    const { play, rulePlay } = this.open.value!;
    if (play.finished.value || rulePlay.walk) play.restart();
    else this.dialog.value = { kind: "restart" };
  }

  refuse(title: string, reason: string, fileName?: string): void {
    this.dialog.value = { kind: "refused", title, reason, fileName };
  }

  showDialog(dialog: MazeDialog): void {
    this.dialog.value = dialog;
  }

  askForNew(): void {
    this.confirmLeaving("new", () => this.showDialog({ kind: "new" }));
  }

  /** Asks first if there are unsaved edits.  */
  confirmLeaving(leaving: Leaving, proceed: () => void): void {
    if (this.open.value?.edit.unsaved.value) this.dialog.value = { kind: "unsaved", leaving, proceed };
    else proceed();
  }

  leaveFor(address: string, leaving: Leaving = "leave"): void {
    this.confirmLeaving(leaving, () => {
      this.#autosave?.close();
      // Going back could otherwise bring up this page as it was, with nothing keeping its edits.
      addEventListener("pageshow", () => location.reload());
      location.assign(address);
    });
  }

  /** For a page that takes the maze along. Unsaved edits also stay here as a draft, so there is nothing to ask. */
  leaveKeepingEdits(address: string): void {
    const autosave = this.#autosave!;
    autosave.isHandedOver = true;
    addEventListener("pageshow", () => autosave.isHandedOver = false, { once: true });
    location.assign(address);
  }

  /** `source` is where the maze is now to be found, if it was given a link. The page's address follows it. */
  markSaved(name: string, source?: string): void {
    const open = this.open.value!;
    if (source) open.source.value = { id: source, name };
    else if (open.edit.unsaved.value) open.source.value = null;
    open.name.value = name;
    open.showsLink.value = false;
    open.edit.markSaved();
    this.#autosave?.flush();
    replaceAddress(mazeAddress(open.source.value?.id ?? null));
  }

  setRats(count: RatCount): void {
    this.ratCount.value = count;
    this.open.value?.play.setRats(count);
  }

  async #grow(seeded: SeededMaze): Promise<void> {
    const maze = await makeSeededMaze(seeded, this.job);
    if (maze) this.replace({ name: seeded.name, source: seeded.source, maze });
  }

  async #openSeedLink(query: string): Promise<void> {
    const seeded = readSeedLink(query);
    if (seeded.ok) await this.#grow(seeded.value);
    else this.refuse(t("mazeMaker.link.refused"), t("mazeMaker.link.reason", { reason: seeded.error }));
  }

  #takeOver({ name, source, next, maze, mode, unsaved, history, draft }: Handover): void {
    const sourceName = source ? this.nameOf({ name: source.name, source: source.id }) : name;
    this.#show({ name: sourceName, source: source?.id, next, maze: checkedMaze(maze), mode, unsaved }, draft);
    const open = this.open.value!;
    open.edit.resume(history);
    if (name !== source?.name) open.name.value = name;
  }

  #show(opening: Opening, draft?: DraftOrigin): void {
    this.#autosave?.close();
    this.open.peek()?.close();
    const open = new OpenMaze(opening);
    open.name.subscribe((name) => document.title = `${name} · ${t("ui.game.maze")} · ${APP_NAME}`);
    open.play.setRats(this.ratCount.peek());
    // Kept apart from the walk, which a reload or starting again would wipe.
    computed(() => open.play.hint.value.length > 0).subscribe((shown) => shown && open.noteRouteSeen());
    open.play.lastMove.subscribe((lastMove) => lastMove && this.#onMove(lastMove, open));
    this.#autosave = new Autosave(open, draft);
    this.open.value = open;
    this.growing.value = null;
  }

  #onMove({ outcome, direction }: MoveAttempt, open: OpenMaze): void {
    playMoveSound(outcome, open.play.moves.value);
    if (outcome === "finished") this.#onFinish(open);
    else if (!direction && (outcome === "blocked" || outcome === "illegal")) {
      const offersEasyWalking = outcome === "illegal" && easyWalking.value === null && !open.isEasyWalking &&
        matchMedia("(pointer: coarse)").matches;
      if (offersEasyWalking) easyWalking.value = false;
      this.dialog.value = { kind: "warning", cause: outcome, offersEasyWalking };
    }
  }

  async #onFinish({ play, analyser, seedQuery }: OpenMaze): Promise<void> {
    const { score, walk: { value: { helped } } } = play;
    const analysis = await analyser.ready();
    const aided = takeRouteSeen(analysis.fingerprint) || helped;
    const newBest = this.bests.offer(analysis, score, aided);
    const [fewest, level] = [analysis.moves ?? score.moves, levelAt(seedQuery)];
    const stars = level &&
      ("puzzle" in level ? starsForPuzzle(score.moves, fewest, Number(aided)) : mazeStars(score.moves, fewest, aided));
    if (level && stars) keepStars(level.id, stars);
    if (analysis.moves) earnSticker("maze", analysis.fingerprint);
    this.dialog.value = { kind: "finished", fewest, newBest, aided, stars };
  }
}
