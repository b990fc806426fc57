import { batch, computed, effect, signal } from "@preact/signals";
import { IS_BROWSER } from "fresh/runtime";
import {
  type ClassSet,
  classSetTexts,
  cutShortNotice,
  MAX_COUNT,
  readClassSet,
  readPupils,
  type SolvedMaze,
} from "../../../lib/maze/class_set.ts";
import { newSeed, type Texts } from "../../../lib/maze/recipe.ts";
import { message } from "../../../lib/messages/message.ts";
import { replaceAddress } from "../../platform/history.ts";

import { t } from "../../platform/messages.ts";
import { runInWorker } from "../jobs.ts";
import { handOver, takeHandover } from "../saves/handover.ts";
import { hasMissingLetters } from "./missing_letters.ts";

const NAMES = "maze-set-names";

function usualTitle({ theme }: ClassSet): string {
  return t(`mazeSet.title.${theme}`);
}

/** A title that the teacher has not touched is left out, so that it follows the language. */
function queryOf(set: ClassSet): URLSearchParams {
  const query = new URLSearchParams(classSetTexts(set));
  if (set.title === usualTitle(set)) query.delete("title");
  return query;
}

/** A class set as the teacher shapes it. Its mazes are made in the browser, so the server does no work for it. */
export class SetMaker {
  readonly set;
  /** As typed, which may not be what a set can have. The names are never saved, sent or put in the link. */
  readonly typed;
  /** What is wrong with them. Until it is mended, `set` is not the one that the form shows. */
  readonly problem = signal<string | null>(null);
  /** Why these may not be the mazes that the link was meant to give. */
  readonly linkNotice;
  readonly #pupils = computed(() => readPupils(this.typed.value.names));
  readonly names = computed(() => this.#pupils.value.map(({ name }) => name));
  /** Empty while they are being made. */
  readonly puzzles = signal<SolvedMaze[]>([]);

  readonly fontNotice = computed(() => {
    if (!IS_BROWSER) return null;
    const number = this.names.value.findIndex(hasMissingLetters) + 1;
    if (number) return t("mazeSet.noFont.name", { number });
    return hasMissingLetters(this.set.value.title) ? t("mazeSet.noFont.title") : null;
  });

  constructor(usual: ClassSet, query: Texts) {
    const linked = readClassSet(query, usual);
    const set = { ...linked.ok ? linked.value : usual };
    if (!linked.ok || query.title === undefined) set.title = usualTitle(set);
    this.set = signal(set);
    const notice = linked.ok ? cutShortNotice(query) : message("mazeSet.link.damaged", { reason: linked.error });
    this.linkNotice = signal(notice && t(notice));
    this.typed = signal({ count: String(set.count), seed: String(set.seed), names: "" });
  }

  /** Keeps the mazes and the page's address in step with the set. */
  start(): void {
    const names = takeHandover(NAMES);
    if (names) this.type({ names });
    handOver(NAMES, () => this.typed.value.names);
    const steps = computed(() => this.#pupils.value.map(({ step }) => step));
    const mazeChoices = computed(() => {
      const { age, count, perPage, grid, outline, mixed, seed } = this.set.value;
      return [age, count, perPage === 2, grid, outline, mixed && steps.value, seed].join();
    });
    effect(() => {
      void mazeChoices.value;
      const stop = new AbortController();
      this.puzzles.value = [];
      runInWorker((jobs) => jobs.makePuzzles(this.set.peek(), steps.peek()), stop.signal)
        .then((made) => made && (this.puzzles.value = made));
      return () => stop.abort();
    });
    this.set.subscribe((set) => replaceAddress(`?${queryOf(set)}`));
  }

  change(changes: Partial<ClassSet>): void {
    const set = { ...this.set.value, ...changes };
    // A title that the teacher has not touched follows the theme.
    if (changes.theme && set.title === usualTitle(this.set.value)) set.title = usualTitle(set);
    this.set.value = set;
  }

  /** While there are names, each gets one maze, and the count that was typed waits. */
  type(texts: Partial<Record<"count" | "seed" | "names", string>>): void {
    batch(() => {
      const { count, seed } = this.typed.value = { ...this.typed.value, ...texts };
      const named = this.names.value.length;
      const set = readClassSet({ count: named > 0 ? String(named) : count, seed }, this.set.value);
      if (set.ok) this.set.value = set.value;
      const tooMany = message("mazeSet.names.tooMany", { most: MAX_COUNT, count: named });
      this.problem.value = set.ok ? null : t(named > MAX_COUNT ? tooMany : set.error);
      this.linkNotice.value = null;
    });
  }

  shuffle(): void {
    this.type({ seed: String(newSeed(Math.random)) });
  }
}
