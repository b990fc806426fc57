import { buildArena } from "../arena.ts";
import type { Level } from "../level.ts";
import { Round } from "../round.ts";
import { Atlas } from "./atlas.ts";
import { goodPlayer } from "./good_player.ts";
import { play, type Strategy } from "./player.ts";
import { idle, randomOrder, worstOrder } from "./strategies.ts";

/** How many times longer than a person's usual pace each simulated player takes. */
export const SLOWNESS = { usual: 1, unhurried: 1.3, littleOne: 3 };

export function seedsFrom(first: number, count: number): number[] {
  return Array.from({ length: count }, (_, index) => first + index);
}

export function winRate(rounds: Round[]): number {
  return rounds.filter(({ outcome }) => outcome === "won").length / rounds.length;
}

/** Plays one board on a set of seeds. Each method takes the level, whose speed, mice and bombs may differ. */
export class Trials {
  #atlas: Atlas;

  constructor(board: Level, private readonly seeds: number[]) {
    this.#atlas = new Atlas(buildArena(board));
  }

  idle(level: Level): Round[] {
    return [...this.#play(level, () => idle, SLOWNESS.usual)];
  }

  good(level: Level, slowness: number = SLOWNESS.unhurried): Round[] {
    return [...this.#play(level, () => goodPlayer(this.#atlas), slowness)];
  }

  /** Stops playing as soon as the answer is no. */
  goodLosesAtMost(losses: number, level: Level): boolean {
    for (const { outcome } of this.#play(level, () => goodPlayer(this.#atlas), SLOWNESS.unhurried)) {
      if (outcome !== "won" && losses-- === 0) return false;
    }
    return true;
  }

  randomOrder(level: Level, slowness: number = SLOWNESS.usual): Round[] {
    return [...this.#play(level, randomOrder, slowness)];
  }

  worstOrder(level: Level, slowness: number): Round[] {
    return [...this.#play(level, () => worstOrder, slowness)];
  }

  *#play(level: Level, strategy: () => Strategy, slowness: number): Generator<Round> {
    for (const seed of this.seeds) yield play(new Round(level, seed, this.#atlas.arena), strategy(), slowness, seed);
  }
}
