import type { Context } from "fresh";
import ipaddr from "ipaddr.js";
import { message } from "../lib/messages/message.ts";
import { Refusal } from "./errors.ts";
import type { Settings } from "./settings.ts";

/** Counts requests by key, in windows that start with a key's first request. */
export class RateLimiter {
  // In the order that the windows opened, so those that have closed are at the front.
  #windows = new Map<string, { closesAt: number; count: number }>();

  constructor(private windowMs: number = 60_000) {}

  /** Counts a request for `count` things and gives 0. If that would pass `limit`, it gives the seconds to wait instead. */
  take(key: string, limit: number, now: number, count: number = 1): number {
    for (const [oldKey, { closesAt }] of this.#windows) {
      if (closesAt > now) break;
      this.#windows.delete(oldKey);
    }
    const window = this.#windows.get(key) ?? { closesAt: now + this.windowMs, count: 0 };
    this.#windows.set(key, window);
    if (window.count + count > limit) return Math.ceil((window.closesAt - now) / 1000);
    window.count += count;
    return 0;
  }

  /** The seconds until `take` would allow a request, without counting one. */
  waitFor(key: string, limit: number, now: number): number {
    const window = this.#windows.get(key);
    return window && window.count >= limit ? Math.max(0, Math.ceil((window.closesAt - now) / 1000)) : 0;
  }
}

/** The part of a request's context that tells who is calling, with the parts of the site that a limit needs. */
export type Calling<Parts = unknown> =
  & Pick<Context<unknown>, "req" | "info">
  & { state: { site: { settings: Settings } & Parts } };

type Limited = Calling<{ rateLimiter: RateLimiter }>;

/** High enough for a class that shares one address. A seat's code has six digits, so guessing has to be slow. */
const PER_MINUTE = { uploads: 120, tables: 120, rooms: 120, rounds: 120, seatCodes: 20, personalCodes: 1200 };

/** One home or school has a whole IPv6 /64, and some proxies add the caller's port. Neither makes another caller. */
export function networkOf(address: string): string {
  const bare = address.match(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/)?.slice(1).join("") ?? address;
  if (!ipaddr.isValid(bare)) return bare;
  const ip = ipaddr.process(bare);
  return ip.kind() === "ipv4"
    ? ip.toString()
    : `${ipaddr.IPv6.networkAddressFromCIDR(`${ip.toString().split("%")[0]}/64`)}/64`;
}

export function clientAddress({ req, info, state }: Calling): string {
  // Each of our proxies adds an entry at the end. The caller may have written those before them.
  const { proxies } = state.site.settings;
  const entries = proxies > 0 ? req.headers.get("X-Forwarded-For")?.split(",") ?? [] : [];
  return networkOf((entries.at(-proxies) ?? entries[0])?.trim() || (info.remoteAddr as Deno.NetAddr).hostname);
}

/** The address whose share a request counts against. Null if the site has lifted those limits. */
export function limitedAddress(ctx: Calling): string | null {
  return ctx.state.site.settings.rateLimits ? clientAddress(ctx) : null;
}

/** Refuses a caller who has made too many of `things`. */
export function limitRate(ctx: Limited, things: keyof typeof PER_MINUTE, count: number = 1): void {
  const perMinute = PER_MINUTE[things];
  const { settings, rateLimiter } = ctx.state.site;
  if (!settings.rateLimits) return;
  const wait = rateLimiter.take(`${things} ${clientAddress(ctx)}`, perMinute, Date.now(), count);
  if (wait === 0) return;
  const reason = message(`request.tooMany.${things}`, { perMinute, seconds: wait });
  throw new Refusal(429, reason, { "Retry-After": String(wait) });
}
