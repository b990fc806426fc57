// Two kinds of address that Fresh would answer wrongly.
import { App, HttpError, type Middleware } from "fresh";
import type { RequestState } from "./define.ts";

/** A `%` that starts no valid escape is taken as itself. */
function withValidEscapes(req: Request): Request {
  if (!req.url.includes("%")) return req;
  const url = new URL(req.url);
  try {
    decodeURIComponent(url.pathname);
    return req;
  } catch {
    url.pathname = url.pathname.replaceAll("%", "%25");
    return new Request(url, req);
  }
}

/** Fresh's router throws on a broken escape, such as `/maze/%E0%A4`, before any middleware can see the request. */
export class SiteApp extends App<RequestState> {
  override handler(): (req: Request, info?: Deno.ServeHandlerInfo) => Promise<Response> {
    const answer = super.handler();
    return (req, info) => answer(withValidEscapes(req), info);
  }
}

/** Fresh serves its bundler's list of source files, which has the paths of the machine that built it. */
export const hideMetafile: Middleware<RequestState> = (ctx) => {
  if (decodeURIComponent(ctx.url.pathname).includes("/metafile.json")) throw new HttpError(404);
  return ctx.next();
};
