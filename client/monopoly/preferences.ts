import type { Signal } from "@preact/signals";
import * as v from "valibot";
import { remembered } from "../storage.ts";

/** How long a bot waits before each move, and how long its moves take to show, beside a person's. */
export const BOT_SPEEDS = {
  slow: { label: "Slow", delayMs: 1400, pace: 1.2 },
  normal: { label: "Steady", delayMs: 550, pace: 0.8 },
  fast: { label: "Fast", delayMs: 60, pace: 0.2 },
};

export type BotSpeed = keyof typeof BOT_SPEEDS;
export const BOT_SPEED_IDS = Object.keys(BOT_SPEEDS) as BotSpeed[];

export const botSpeed: Signal<BotSpeed> = remembered(
  { name: "monopoly-bot-speed", schema: v.picklist(BOT_SPEED_IDS) },
  "normal",
);

/** Tokens hop square by square, where otherwise they go straight there. */
export const tokensTravel: Signal<boolean> = remembered({ name: "monopoly-tokens-travel", schema: v.boolean() }, true);
