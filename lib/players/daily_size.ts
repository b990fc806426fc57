import type { Age } from "./profiles.ts";

/** A daily maze or puzzle with no size is the full one. */
const DAILY_SIZES = ["small", "medium"] as const;
export type DailySize = typeof DAILY_SIZES[number];

export function dailySizeFor(age: Age | null): DailySize | undefined {
  return age === "3-5" ? "small" : age === "6-8" ? "medium" : undefined;
}

export function readDailySize(text: string | undefined): DailySize | undefined {
  return DAILY_SIZES.find((size) => size === text);
}

/** The query of a daily maze's link, without the `?`. */
export function dailyMazeId(date: string, size?: DailySize): string {
  return `daily=${date}${size ? `&size=${size}` : ""}`;
}
