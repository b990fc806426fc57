import type { ItemId } from "../items/registry.ts";
import type { Level, MapSize, Scene } from "../level.ts";

/** A level as it is written. Its speed and par are found by search, and kept in tuning.ts. */
export interface LevelDesign extends Omit<Level, "speed" | "scene" | "size"> {
  /** Saves know a level by this, so it never changes. */
  id: string;
  size?: MapSize;
  /** Shown during the countdown. */
  tip: string;
  /** The level is won with this bomb, and mostly lost without it. */
  needs?: ItemId;
}

export interface Chapter {
  name: string;
  scene: Scene;
  levels: LevelDesign[];
}
