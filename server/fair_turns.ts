// A thousand quick requests from one address are as slow as one slow one. So once the server has fallen behind,
// addresses take turns, and another visitor waits for one of those requests and not for them all.
import type { Middleware } from "fresh";
import { setImmediate as nextTask, setTimeout as delay } from "node:timers/promises";
import { message } from "../lib/messages/message.ts";
import { Budget } from "./budget.ts";
import type { RequestState } from "./define.ts";
import { Refusal } from "./errors.ts";
import { limitedAddress } from "./rate_limit.ts";
import { OpenCount } from "./open_count.ts";

/** How long the server works through requests before it looks for new ones. */
const STRETCH_MS = 10;
/** While any timer or task is due, Deno reads its sockets only at every 61st. So it must be left with nothing to do. */
const PAUSE_MS = 2;
/** Requests that arrive together are all let in before any has cost time, so they are counted too. */
const MOST_A_STRETCH = 16;
/** Each may hold a body of 64 KiB. A school's pupils all opening one link stay below it, since most are answered at once. */
const MOST_UNANSWERED = 1000;

const turns = new Budget(1, { ms: 10_000, refusal: message("server.busy") });
const unanswered = new OpenCount();
let arrivals: { since: number; count: number } | null = null;
let lastPause = 0;

/** Whether too much has come in since the event loop last went round. */
function isBehind(): boolean {
  if (arrivals === null) {
    arrivals = { since: performance.now(), count: 0 };
    setTimeout(() => arrivals = null);
  }
  return ++arrivals.count > MOST_A_STRETCH || performance.now() - arrivals.since > STRETCH_MS;
}

/** `owner` is an address, or some other source of much work. */
export async function awaitTurn(owner: string): Promise<void> {
  const turn = await turns.claim(1, owner);
  if (performance.now() - lastPause > STRETCH_MS) {
    await delay(PAUSE_MS);
    lastPause = performance.now();
  }
  // A turn lasts until its request first has to wait for something.
  nextTask().then(() => turn[Symbol.dispose]());
}

export const takeTurns: Middleware<RequestState> = async (ctx) => {
  const address = limitedAddress(ctx);
  if (address === null) return ctx.next();
  if (unanswered.of(address) >= MOST_UNANSWERED) throw new Refusal(503, message("server.busy"), { "Retry-After": "1" });
  const answered = unanswered.add(address);
  try {
    if (!turns.isIdle || isBehind()) await awaitTurn(address);
    return await ctx.next();
  } finally {
    answered();
  }
};
