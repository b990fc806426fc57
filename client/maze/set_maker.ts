import { computed, effect, signal } from "@preact/signals";
import { type ClassSet, classSetTexts, makingPuzzles, type Puzzle, readClassSet } from "../../lib/maze/class_set.ts";
import { newSeed, type Texts } from "../../lib/maze/fields.ts";
import { inBackground } from "./background.ts";

/** A class set as the teacher shapes it. Its mazes are made in the browser, so the server does no work for it. */
export class SetMaker {
  readonly set;
  /** The number of mazes as typed. */
  readonly count;
  /** What was wrong with the link, or with the last thing typed. */
  readonly problem = signal<string | null>(null);
  /** Empty while they are being made. */
  readonly puzzles = signal<Puzzle[]>([]);

  constructor(set: ClassSet, query: Texts) {
    this.set = signal(set);
    this.#read(query, "This link is damaged, so here is a new set. ");
    this.count = signal(String(this.set.peek().count));
  }

  /** Keeps the mazes and the page's address in step with the set. */
  start(): void {
    const decisive = computed(() => {
      const { age, count, perPage, seed } = this.set.value;
      return [age, count, perPage === 2, seed].join();
    });
    effect(() => {
      void decisive.value;
      const stop = new AbortController();
      this.puzzles.value = [];
      inBackground(makingPuzzles(this.set.peek()), stop.signal).then((made) => made && (this.puzzles.value = made));
      return () => stop.abort();
    });
    this.set.subscribe((set) => history.replaceState(null, "", `?${new URLSearchParams(classSetTexts(set))}`));
  }

  change(changes: Partial<ClassSet>): void {
    this.set.value = { ...this.set.value, ...changes };
    this.setCount(this.count.value);
  }

  setCount(text: string): void {
    this.count.value = text;
    this.#read({ count: text });
  }

  shuffle(): void {
    this.change({ seed: newSeed(Math.random) });
  }

  #read(texts: Texts, preface = ""): void {
    const set = readClassSet(texts, this.set.peek());
    if (set.ok) this.set.value = set.value;
    this.problem.value = set.ok ? null : preface + set.error;
  }
}
