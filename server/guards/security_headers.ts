import type { Middleware } from "fresh";
import type { State } from "../define.ts";
import { MARK_RETURNING_SOURCE } from "../returning.ts";

const POLICY: Record<string, string[]> = {
  // Not 'none': Firefox checks the icon sprite's <use> against this.
  "default-src": ["'self'"],
  "script-src": ["'self'", MARK_RETURNING_SOURCE],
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

/** The nonce of Fresh's inline script: the one internal of Fresh that the app relies on. */
function nonceOf(response: Response): string | undefined {
  return Reflect.get(response, Symbol.for("__freshNonce"));
}

function contentSecurityPolicy(nonce: string | undefined, extraSources: Record<string, string[]> = {}): string {
  const policy = { ...POLICY };
  if (nonce) policy["script-src"] = [...policy["script-src"], `'nonce-${nonce}'`];
  for (const [directive, sources] of Object.entries(extraSources)) {
    policy[directive] = [...policy[directive] ?? [], ...sources];
  }
  return Object.entries(policy).map(([directive, sources]) => `${directive} ${sources.join(" ")}`).join("; ");
}

export function secured(response: Response, state: Partial<State>): Response {
  const { headers } = response;
  headers.set("Content-Security-Policy", contentSecurityPolicy(nonceOf(response), state.extraSources));
  headers.set("X-Content-Type-Options", "nosniff");
  // Links to mazes and tables are secrets. "no-referrer" would also blank the Origin of our own forms.
  headers.set("Referrer-Policy", "same-origin");
  headers.set("Permissions-Policy", "camera=(), microphone=(), geolocation=()");
  if (!headers.has("Cache-Control") && response.status !== 304) headers.set("Cache-Control", "private, no-cache");
  if (state.newCookie) headers.append("Set-Cookie", state.newCookie);
  return response;
}

/** A thrown error skips this, so the error route calls `secured` itself. */
export const securityHeaders: Middleware<State> = async (ctx) => secured(await ctx.next(), ctx.state);
