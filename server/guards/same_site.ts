import type { Context, Middleware } from "fresh";
import type { State } from "../define.ts";
import { Refusal } from "./refusal.ts";

const READ_ONLY_METHODS = ["GET", "HEAD", "OPTIONS"];

function comesFromAnotherSite({ req, url, state }: Context<State>): boolean {
  // Browsers send this over HTTPS, and it holds even behind a proxy that rewrites Host.
  if (req.headers.get("Sec-Fetch-Site") === "same-origin") return false;
  const origin = req.headers.get("Origin");
  if (origin === null) return req.headers.get("Sec-Fetch-Site") === "cross-site";
  return origin !== state.site.settings.publicUrl?.origin && URL.parse(origin)?.host !== url.host;
}

export const refuseOtherSites: Middleware<State> = (ctx) => {
  if (!READ_ONLY_METHODS.includes(ctx.req.method) && comesFromAnotherSite(ctx)) {
    throw new Refusal(403, "This request came from another site, so nothing was changed.");
  }
  return ctx.next();
};
