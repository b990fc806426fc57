import { signal } from "@preact/signals";
import { beats, BESTS, type Score, withBest } from "../../lib/maze/bests.ts";
import { Slot } from "../storage.ts";

/** This browser's personal bests, by each maze's fingerprint. */
export class Records {
  #slot = new Slot(BESTS);
  #bests = signal(this.#slot.read() ?? []);

  bestOf(fingerprint: string | undefined): Score | undefined {
    return this.#bests.value.find(({ maze }) => maze === fingerprint);
  }

  /** Keeps `score` if it is the best yet, and says whether it is. */
  offer(fingerprint: string, score: Score): boolean {
    // Another tab may have set a record since this one opened.
    this.#bests.value = this.#slot.read() ?? this.#bests.value;
    if (!beats(score, this.bestOf(fingerprint))) return false;
    this.#slot.write(this.#bests.value = withBest(this.#bests.value, { ...score, maze: fingerprint }));
    return true;
  }
}
