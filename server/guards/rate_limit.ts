import type { Context } from "fresh";
import type { State } from "../define.ts";
import { Refusal } from "./refusal.ts";

/** High enough for a class that shares one address. */
const PER_MINUTE = 120;

export function clientAddress({ req, info, state }: Context<State>): string {
  // The last entry is the one that our own proxy added; the caller may have written the others.
  const forwarded = state.site.settings.trustProxy && req.headers.get("X-Forwarded-For")?.split(",").at(-1)?.trim();
  return forwarded || (info.remoteAddr as Deno.NetAddr).hostname;
}

/** Refuses a caller who has asked for too many of `things`, such as "uploads". */
export function limitRate(ctx: Context<State>, things: string, perMinute: number = PER_MINUTE): void {
  const { settings, rateLimiter } = ctx.state.site;
  if (!settings.rateLimits) return;
  const wait = rateLimiter.take(`${things} ${clientAddress(ctx)}`, perMinute, Date.now());
  if (wait === 0) return;
  const sentence = `One address is allowed ${perMinute} ${things} a minute. Try again in ${wait} seconds.`;
  throw new Refusal(429, sentence, { "Retry-After": String(wait) });
}
