import { batch, computed, effect, signal } from "@preact/signals";
import { IS_BROWSER } from "fresh/runtime";
import * as v from "valibot";
import {
  type ClassSet,
  classSetTexts,
  cutShortNotice,
  MAX_COUNT,
  readClassSet,
  readPupils,
  setNumberOf,
  type SolvedMaze,
  wordsRefusal,
} from "../../../lib/maze/class_set.ts";
import { newSeed, type Texts } from "../../../lib/maze/recipe.ts";
import { type AgeStep, markedSteps, readSetNumber } from "../../../lib/maze/set_number.ts";
import { message } from "../../../lib/messages/message.ts";
import type { SaveFormat } from "../../../lib/saves.ts";
import { replaceAddress } from "../../platform/history.ts";
import { t } from "../../platform/messages.ts";
import { TabSave } from "../../platform/tab_save.ts";
import { runInWorker } from "../jobs.ts";
import { hasMissingLetters } from "./missing_letters.ts";

/** Kept under the set's seed, so that each set which this tab has shown has its own. */
const NAMES: SaveFormat<string> = { name: "maze-set-names", schema: v.string() };

function marksIn(names: string): AgeStep[] {
  return markedSteps(readPupils(names).slice(0, MAX_COUNT).map(({ step }) => step));
}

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
  /** As typed, which may not be what a set can have. The names stay in this tab: they are never sent or put in the link. */
  readonly typed;
  /** What is wrong with them. Until it is mended, `set` is not the one that the form shows. */
  readonly problem = computed(() => {
    const refusal = wordsRefusal(this.set.value);
    return this.#problem.value ?? (refusal && t(refusal));
  });
  #problem = signal<string | null>(null);
  /** Why these may not be the mazes that the link was meant to give. */
  readonly linkNotice;
  readonly names = computed(() => readPupils(this.typed.value.names).map(({ name }) => name));
  /** Empty while they are being made. */
  readonly mazes = signal<SolvedMaze[]>([]);

  readonly fontNotice = computed(() => {
    if (!IS_BROWSER) return null;
    const numbers = this.names.value.flatMap((name, index) => hasMissingLetters(name) ? `${index + 1}` : []);
    return [
      numbers.length > 0 && t("mazeSet.noFont.names", { count: numbers.length, numbers }),
      hasMissingLetters(this.set.value.title) && t("mazeSet.noFont.title"),
    ].filter(Boolean).join(" ");
  });

  constructor(usual: ClassSet, query: Texts) {
    const linked = readClassSet(query, usual);
    const set = { ...linked.ok ? linked.value : usual };
    if (!linked.ok || query.title === undefined) set.title = usualTitle(set);
    this.set = signal(set);
    const notice = linked.ok ? cutShortNotice(query) : message("mazeSet.link.damaged", { reason: linked.error });
    this.linkNotice = signal(notice && t(notice));
    this.typed = signal({ count: String(set.count), seed: setNumberOf(set), names: "" });
  }

  /** Keeps the mazes and the page's address in step with the set. */
  start(): void {
    this.#keepNames();
    const mazeChoices = computed(() => {
      const { kind, words, table, age, count, perPage, grid, outline, mixed } = this.set.value;
      return [kind, words, table, age, count, perPage === 2, grid, outline, mixed, setNumberOf(this.set.value)].join();
    });
    effect(() => {
      void mazeChoices.value;
      const stop = new AbortController();
      this.mazes.value = [];
      runInWorker((jobs) => jobs.makeSheetMazes(this.set.peek()), stop.signal)
        .then((made) => {
          if (made?.ok) this.mazes.value = made.value;
          else if (made) this.#problem.value = made.error;
        });
      return () => stop.abort();
    });
    this.set.subscribe((set) => replaceAddress(`?${queryOf(set)}`));
  }

  change(changes: Partial<ClassSet>): void {
    const set = { ...this.set.value, ...changes };
    // A title that the teacher has not touched follows the theme.
    if (changes.theme && set.title === usualTitle(this.set.value)) set.title = usualTitle(set);
    if (changes.kind === "spelling" && !set.words) set.words = t("mazeSet.words.example");
    this.set.value = set;
    if ("mixed" in changes) this.#showSetNumber();
  }

  /** While there are names, each gets one maze, and the count that was typed waits. */
  type(texts: Partial<Record<"count" | "seed" | "names", string>>): void {
    batch(() => {
      const marksBefore = marksIn(this.typed.value.names);
      const { count, seed, names } = this.typed.value = { ...this.typed.value, ...texts };
      const named = this.names.value.length;
      const set = readClassSet({ count: named > 0 ? String(named) : count, seed }, this.set.value);
      const marks = marksIn(names);
      // Names with no marks leave those of a reopened set as they are.
      if (marks.length > 0 || marksBefore.length > 0) {
        this.set.value = { ...set.ok ? set.value : this.set.value, steps: marks };
      } else if (set.ok) this.set.value = set.value;
      if (`${marks}` !== `${marksBefore}`) this.#showSetNumber();
      const tooMany = message("mazeSet.names.tooMany", { most: MAX_COUNT, count: named });
      this.#problem.value = set.ok ? null : t(named > MAX_COUNT ? tooMany : set.error);
      this.linkNotice.value = null;
    });
  }

  shuffle(): void {
    this.type({ seed: setNumberOf({ ...this.set.value, seed: newSeed(Math.random) }) });
  }

  /** One that is being mended is left alone. */
  #showSetNumber(): void {
    if (!readSetNumber(this.typed.value.seed).ok) return;
    this.typed.value = { ...this.typed.value, seed: setNumberOf(this.set.value) };
  }

  /** Through a reload, Back and a change of language. Names that would make another set of this link are left out. */
  #keepNames(): void {
    const set = this.set.peek();
    const names = new TabSave(NAMES, set.seed).read() ?? "";
    const [named, marks] = [readPupils(names).length, marksIn(names)];
    const marksFit = !set.mixed || marks.length === 0 || `${marks}` === `${set.steps}`;
    if (marksFit && (named === set.count || named > MAX_COUNT)) this.type({ names });
    effect(() => {
      const [kept, { names }] = [new TabSave(NAMES, this.set.value.seed), this.typed.value];
      if (names && kept.write(names)) return () => kept.clear();
    });
  }
}
