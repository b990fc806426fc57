import type { Level } from "../level.ts";
import { CHAPTERS } from "./chapters.ts";
import type { LevelDesign } from "./design.ts";
import { TUNING } from "./tuning.ts";

export interface CampaignLevel extends Level, Pick<LevelDesign, "id" | "tip" | "needs"> {
  /** From 1. */
  number: number;
  parSeconds: number;
}

export const LEVELS: CampaignLevel[] = CHAPTERS
  .flatMap(({ scene, levels }) => levels.map((design) => ({ size: "medium" as const, scene, ...design })))
  .map((level, index) => ({ ...level, ...TUNING[level.id], number: index + 1 }));

export function levelCalled(id: string): CampaignLevel | undefined {
  return LEVELS.find((level) => level.id === id);
}
