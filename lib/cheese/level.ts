import type { MindId } from "./behaviours/registry.ts";
import type { Species } from "./creatures/registry.ts";
import type { Figure } from "./figures/figure.ts";
import type { ItemId } from "./items/registry.ts";

export const MAP_SIZES = {
  small: { width: 34, height: 30 },
  medium: { width: 40, height: 30 },
  large: { width: 50, height: 38 },
} as const;
export type MapSize = keyof typeof MAP_SIZES;

export const SCENES = ["picnic", "garden", "playroom", "seaside", "bakery", "castle"] as const;
export type Scene = typeof SCENES[number];

/** A place on the edge of the board, as on a clock: 12 is the middle of the top, and 3 of the right side. */
export type OClock = number;

export interface MousePlan {
  hole: OClock;
  /** Seconds before it comes out. */
  after: number;
  mind: MindId;
  /** A multiple of the level's speed. */
  pace: number;
}

/** All that a round needs to know. It is only data. */
export interface Level {
  figure: Figure;
  scene: Scene;
  size: MapSize;
  /** Cells a second. */
  speed: number;
  mice: MousePlan[];
  /** In cells, from the middle of the board. */
  walls?: [x: number, y: number, width: number, height: number][];
  charges?: Partial<Record<ItemId, number>>;
  /** Mice wander until they smell the cheese. */
  smell?: boolean;
  creatures?: { species: Species; from: OClock }[];
  /** Mice keep away from hunters. */
  wary?: boolean;
  /** Each piece that is put down sends the mice running home for a moment. */
  timid?: boolean;
}

interface Wave extends Partial<Omit<MousePlan, "hole">> {
  count?: number;
}

const SECONDS_APART = 1.3;

/** Mice that leave one hole in single file. */
export function wave(hole: OClock, { count = 1, after = 0, mind = "smart", pace = 1 }: Wave = {}): MousePlan[] {
  return Array.from({ length: count }, (_, place) => ({ hole, after: after + place * SECONDS_APART, mind, pace }));
}

export const DIFFICULTIES = ["gentle", "normal", "hard"] as const;
export type Difficulty = typeof DIFFICULTIES[number];

const GENTLE_TOP_SPEED = 1;
const HARD_SPEED_UP = 1.25;

export function atDifficulty(level: Level, difficulty: Difficulty): Level {
  if (difficulty === "gentle") return { ...level, speed: Math.min(level.speed * 0.6, GENTLE_TOP_SPEED), timid: true };
  return difficulty === "hard" ? { ...level, speed: level.speed * HARD_SPEED_UP } : level;
}
