import type { Figure } from "../../lib/cheese/figures/figure.ts";
import { levelCalled } from "../../lib/cheese/levels/campaign.ts";
import { figureOf, type LevelPlan } from "../../lib/cheese/plan.ts";
import type { CampaignPuzzle } from "../../lib/cheese/puzzles/campaign.ts";
import { DAILY_PREFIX } from "../../lib/cheese/saves.ts";
import { parseLevelCode } from "../../lib/cheese/sharing.ts";
import { originalId } from "../../lib/saves.ts";
import { type DailySize, readDailySize } from "../../lib/players/daily_size.ts";
import { formatDate, t } from "../platform/messages.ts";
import { today } from "../platform/today.ts";

// A level's name, in the address and in saves, is its id, "free", "daily-" and a date, or "shared-" and the
// code that holds a player's own level.

export function todaysDaily(size?: DailySize): string {
  return `${DAILY_PREFIX}${today()}${size ? `-${size}` : ""}`;
}

/** A daily level or puzzle for younger players has its size at the end of its name. */
export function sizeOf(name: string): DailySize | undefined {
  return readDailySize(name.split("-").at(-1));
}

/** Undefined for any but a daily level or puzzle. */
export function dateOf(name: string): string | undefined {
  const date = name.slice(DAILY_PREFIX.length, sizeOf(name) && name.lastIndexOf("-"));
  return name.startsWith(DAILY_PREFIX) && /^\d{4}-\d\d-\d\d$/.test(date) && Date.parse(date) >= 0 ? date : undefined;
}

export function isTodays(name: string): boolean {
  return name === todaysDaily(sizeOf(name));
}

/** What a daily level's stars are kept under: its date, and any size. */
export function dailyScoreId(name: string): string {
  return name.slice(DAILY_PREFIX.length);
}

export const SHARED_PREFIX = "shared-";

/** Undefined for any but a player's own level that can be played. */
export function planOf(name: string): LevelPlan | undefined {
  const plan = name.startsWith(SHARED_PREFIX) ? parseLevelCode(name.slice(SHARED_PREFIX.length)) : undefined;
  return plan?.ok ? plan.value : undefined;
}

export function planTitle({ title }: LevelPlan): string {
  return title.trim() || t("cheese.title.untitled");
}

export function dayAndMonth(date: string): string {
  return formatDate(new Date(date), { day: "numeric", month: "short", timeZone: "UTC" });
}

/** A level or puzzle of a campaign goes by its picture. */
export function numberedTitle(number: number, { id }: Figure): string {
  return `${number}. ${t(`cheese.figure.${id}`)}`;
}

export function puzzleTitle(puzzle: CampaignPuzzle): string {
  return numberedTitle(puzzle.number, figureOf(puzzle));
}

/** Undefined for a name that is no level's. */
export function titleOf(id: string): string | undefined {
  const name = originalId(id);
  if (name === "free") return t("cheese.title.freePlay");
  if (isTodays(name)) return t("cheese.title.daily");
  const date = dateOf(name);
  if (date) return t("cheese.title.dated", { date: dayAndMonth(date) });
  const plan = planOf(name);
  if (plan) return planTitle(plan);
  const level = levelCalled(name);
  return level && numberedTitle(level.number, level.figure);
}
