import type { Context } from "fresh";
import type { Caller } from "../lib/online/caller.ts";
import { hashSecret, looksLikeId, unguessableId } from "./secrets.ts";

// One cookie tells whose uploads and seats are whose. It is set only when a browser stores something here,
// or opens a table or a room.
const COOKIE = "rainy_day";
const LONGEST_LIFE_SECONDS = 400 * 24 * 60 * 60;

/** The part of a request's context that sets a cookie. */
export type Answering = Pick<Context<unknown>, "req" | "url"> & { state: { newCookie?: string } };

export function readCookie(req: Request, name: string): string | undefined {
  return req.headers.get("Cookie")?.match(new RegExp(`(?:^|;\\s*)${name}=([^;]*)`))?.[1];
}

export function setCookie({ req, url, state }: Answering, name: string, value: string): void {
  const overHttps = url.protocol === "https:" || req.headers.get("Origin")?.startsWith("https:");
  const flags = `Path=/; Max-Age=${LONGEST_LIFE_SECONDS}; HttpOnly; SameSite=Lax${overHttps ? "; Secure" : ""}`;
  state.newCookie = `${name}=${value}; ${flags}`;
}

function cookieSecret(req: Request): string | null {
  const secret = readCookie(req, COOKIE);
  return secret && looksLikeId(secret) ? secret : null;
}

/** Names this browser in the database, or is null if it has never stored anything. */
export function browserKey(req: Request): string | null {
  const secret = cookieSecret(req);
  return secret && hashSecret(secret);
}

/**
 * As `browserKey`, but gives the browser its cookie, or renews it. A form may carry a `proposed` secret, so
 * that a browser which sends it twice before it has a cookie is still one browser.
 */
export function claimBrowserKey(ctx: Answering, proposed: string = ""): string {
  const secret = cookieSecret(ctx.req) ?? (looksLikeId(proposed) ? proposed : unguessableId());
  setCookie(ctx, COOKIE, secret);
  return hashSecret(secret);
}

export interface Visitor {
  browser: string;
  /** A program is given a cookie too, but may not keep it, or may use one for many players. */
  fromBrowser: boolean;
}

export function visitorOf(ctx: Answering): Visitor {
  return { browser: claimBrowserKey(ctx), fromBrowser: ctx.req.headers.has("Origin") };
}

/** A Bearer token stands alone: with one, the cookie's seats don't count. */
export function callerSecret(req: Request): string | null {
  return req.headers.get("Authorization")?.match(/^Bearer\s+(\S+)$/i)?.[1] ?? cookieSecret(req);
}

export function callerOf(req: Request): Caller {
  const secret = callerSecret(req);
  return secret && hashSecret(secret);
}
