// The few things that players can say to each other. Nothing is typed at a table but names.
import { message } from "../messages/message.ts";
import { reject } from "../online/rejection.ts";
import { type ChangeResult, nextVersion, type Table } from "./table.ts";

export const REACTION_IDS = [
  "hello",
  "wellPlayed",
  "wow",
  "oops",
  "haha",
  "goodGame",
  "trade",
  "addCash",
  "notForSale",
  "deal",
] as const;
export type Reaction = typeof REACTION_IDS[number];

/** Offered only in a game that has trades. */
export const TRADE_PHRASES: readonly Reaction[] = ["trade", "addCash", "notForSale", "deal"];

const MOST_IN_WINDOW = 3;
const WINDOW_MS = 15_000;

/** The table keeps only the window's reactions, which is enough to count them and for anyone to hear of them. */
export function react(table: Table, seat: number, reaction: Reaction, now: number): ChangeResult {
  const recent = table.reactions.filter(({ at }) => at > now - WINDOW_MS);
  const own = recent.filter((sent) => sent.seat === seat);
  if (own.length >= MOST_IN_WINDOW) {
    const seconds = Math.ceil((own[0].at + WINDOW_MS - now) / 1000);
    return reject("too-often", message("table.tooManyReactions", { seconds }));
  }
  const n = (table.reactions.at(-1)?.n ?? 0) + 1;
  return nextVersion({ ...table, reactions: [...recent, { n, seat, reaction, at: now }] });
}
