import type { Signal } from "@preact/signals";
import {
  ANIMATION_FORMAT,
  BOT_SPEED_FORMAT,
  type BotSpeed,
  type Coaching,
  COACHING_FORMAT,
} from "../../../lib/monopoly/saves.ts";
import { persistedSignal } from "../../platform/storage.ts";

/** How long a bot waits before each move, and how long its moves take to show, beside a person's. */
export const BOT_SPEEDS: Record<BotSpeed, { delayMs: number; pace: number }> = {
  slow: { delayMs: 1400, pace: 1.2 },
  normal: { delayMs: 550, pace: 0.8 },
  fast: { delayMs: 60, pace: 0.2 },
};

export const botSpeed: Signal<BotSpeed> = persistedSignal(BOT_SPEED_FORMAT, "normal");

/** Tokens hop square by square, dice tumble, cards turn over and banknotes fly. Otherwise nothing moves. */
export const animated: Signal<boolean> = persistedSignal(ANIMATION_FORMAT, true);

export const chosenCoaching: Signal<Coaching> = persistedSignal(COACHING_FORMAT, { odds: false, advice: false });
