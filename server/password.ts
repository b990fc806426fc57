// A private site: with SITE_PASSWORD set, each browser is asked for it once.
import type { Context, Middleware } from "fresh";
import { Buffer } from "node:buffer";
import { createHmac, timingSafeEqual } from "node:crypto";
import { message } from "../lib/messages/message.ts";
import { readCookie, setCookie } from "./caller.ts";
import type { RequestState } from "./define.ts";
import { Refusal } from "./errors.ts";
import { clientAddress } from "./rate_limit.ts";

const COOKIE = "rainy_day_pass";
/** A class shares one address, and its typing mistakes too. */
const WRONG_TRIES_A_MINUTE = 30;

/** What the page that asks needs, what a browser fetches without cookies, and what a monitor asks for. */
const OPEN_PATHS =
  /^\/(password|language|healthz|styles\.css|lasting\/[\w.-]+|manifest\.webmanifest|app\/icon-\d+\.png|\.well-known\/assetlinks\.json)$/;

/** Keyed by the site's secret, so that nobody can try passwords by making cookies. A new password voids the old. */
function sign({ site }: RequestState, text: string): string {
  return createHmac("sha256", site.secret).update(text.trim().normalize()).digest("base64url");
}

function isPass(state: RequestState, offered: string): boolean {
  const [a, b] = [offered, sign(state, state.site.settings.password!)].map((text) => new TextEncoder().encode(text));
  return a.length === b.length && timingSafeEqual(a, b);
}

/** Refuses an address that has had too many wrong tries, whether or not this one is right. */
function isPassword(ctx: Context<RequestState>, ...readings: string[]): boolean {
  const { rateLimiter } = ctx.state.site;
  const key = `passwords ${clientAddress(ctx)}`;
  const wait = rateLimiter.waitFor(key, WRONG_TRIES_A_MINUTE, Date.now());
  if (wait > 0) {
    throw new Refusal(429, message("password.tooManyWrong", { seconds: wait }), {
      "Retry-After": String(wait),
    });
  }
  if (readings.some((typed) => isPass(ctx.state, sign(ctx.state, typed)))) return true;
  rateLimiter.take(key, WRONG_TRIES_A_MINUTE, Date.now());
  return false;
}

/** Lets this browser in from now on, if the password is right. */
export function logIn(ctx: Context<RequestState>, typed: string): boolean {
  if (!isPassword(ctx, typed)) return false;
  setCookie(ctx, COOKIE, sign(ctx.state, typed));
  return true;
}

/** The error page asks for the password when it is shown this. */
export class PasswordNeeded extends Refusal {
  constructor() {
    super(401, message("password.needed"));
  }
}

export const requirePassword: Middleware<RequestState> = (ctx) => {
  const { req, url, state } = ctx;
  if (state.site.settings.password === null || OPEN_PATHS.test(url.pathname)) return ctx.next();
  if (isPass(state, readCookie(req, COOKIE) ?? "")) return ctx.next();
  // A header's bytes arrive as Latin-1, which is what `fetch` sends. curl sends UTF-8.
  const header = req.headers.get("Site-Password");
  if (header !== null && isPassword(ctx, header, Buffer.from(header, "latin1").toString())) return ctx.next();
  throw new PasswordNeeded();
};
