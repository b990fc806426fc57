import type { Context, Middleware } from "fresh";
import { message } from "../lib/messages/message.ts";
import type { RequestState } from "./define.ts";
import { Refusal } from "./errors.ts";

const POLICY: Record<string, string[]> = {
  // Not 'none': Firefox checks the icon sprite's <use> against this.
  "default-src": ["'self'"],
  "script-src": ["'self'"],
  "style-src": ["'self'"],
  // Boards place their pieces with style attributes.
  "style-src-attr": ["'unsafe-inline'"],
  "img-src": ["'self'", "data:", "blob:"],
  "connect-src": ["'self'"],
  "worker-src": ["'self'"],
  "object-src": ["'none'"],
  "form-action": ["'self'"],
  "base-uri": ["'none'"],
  "frame-ancestors": ["'none'"],
};

/** Where Fresh leaves the nonce that it gives a page's scripts: the one internal of Fresh that the app relies on. */
const NONCE = Symbol.for("__freshNonce");

/** For a response that carries the body of a rendered one. */
export function withNonceOf(rendered: Response, response: Response): Response {
  return Object.assign(response, { [NONCE]: Reflect.get(rendered, NONCE) });
}

function contentSecurityPolicy(nonce: string | undefined, extraSources: Record<string, string[]> = {}): string {
  const policy = { ...POLICY };
  if (nonce) policy["script-src"] = [...policy["script-src"], `'nonce-${nonce}'`];
  for (const [directive, sources] of Object.entries(extraSources)) {
    policy[directive] = [...policy[directive] ?? [], ...sources];
  }
  return Object.entries(policy).map(([directive, sources]) => `${directive} ${sources.join(" ")}`).join("; ");
}

const USUAL_POLICY = contentSecurityPolicy(undefined);

/**
 * Google's hosts change, so its adverts support only this strict policy: a script with the nonce may load any other.
 * Browsers that know 'strict-dynamic' ignore the sources for older ones that follow it.
 */
function adSensePolicy(nonce: string): string {
  const scripts = `'nonce-${nonce}' 'unsafe-inline' 'unsafe-eval' 'strict-dynamic' https: http:`;
  return `object-src 'none'; script-src ${scripts}; base-uri 'none'; form-action 'self'; frame-ancestors 'none'`;
}

function policyFor(response: Response, { hasAdSense, extraSources }: Partial<RequestState>): string {
  const nonce: string | undefined = Reflect.get(response, NONCE);
  if (hasAdSense && nonce && response.ok) return adSensePolicy(nonce);
  return nonce || extraSources ? contentSecurityPolicy(nonce, extraSources) : USUAL_POLICY;
}

export function secured(response: Response, state: Partial<RequestState>): Response {
  const { headers } = response;
  headers.set("Content-Security-Policy", policyFor(response, state));
  headers.set("X-Content-Type-Options", "nosniff");
  // Links to mazes and tables are secrets. "no-referrer" would also blank the Origin of our own forms.
  headers.set("Referrer-Policy", "same-origin");
  headers.set("Permissions-Policy", "camera=(), microphone=(), geolocation=()");
  if (!headers.has("Cache-Control") && response.status !== 304) headers.set("Cache-Control", "private, no-cache");
  // Preloads carry no nonce, so that policy would refuse them.
  if (state.hasAdSense) headers.delete("Link");
  if (state.newCookie) headers.append("Set-Cookie", state.newCookie);
  return response;
}

/** A thrown error skips this, so the error route calls `secured` itself. */
export const securityHeaders: Middleware<RequestState> = async (ctx) => secured(await ctx.next(), ctx.state);

/** Fresh applies a forwarded host to the address, but keeps our own port if that host names none. */
export const applyForwardedHost: Middleware<RequestState> = (ctx) => {
  const host = ctx.state.site.settings.proxies > 0 && ctx.req.headers.get("X-Forwarded-Host")?.split(",")[0].trim();
  if (host) Object.assign(ctx.url, { port: "", host });
  return ctx.next();
};

const READ_ONLY_METHODS = ["GET", "HEAD", "OPTIONS"];

function comesFromAnotherSite({ req, url, state }: Context<RequestState>): boolean {
  // Browsers send this over HTTPS, and it holds even behind a proxy that rewrites Host.
  if (req.headers.get("Sec-Fetch-Site") === "same-origin") return false;
  const origin = req.headers.get("Origin");
  if (origin === null) return req.headers.get("Sec-Fetch-Site") === "cross-site";
  return origin !== state.site.settings.publicUrl?.origin && URL.parse(origin)?.host !== url.host;
}

export const refuseOtherSites: Middleware<RequestState> = (ctx) => {
  // Any page can open a WebSocket to any site, and read it and send moves on it.
  const mayChange = !READ_ONLY_METHODS.includes(ctx.req.method) || ctx.req.headers.has("Upgrade");
  if (mayChange && comesFromAnotherSite(ctx)) {
    throw new Refusal(403, message("request.fromAnotherSite"));
  }
  return ctx.next();
};
