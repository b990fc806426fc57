import { BUILD_ID_PARAMETER } from "../build_id.ts";
import type { RequestContext } from "./context.ts";
import type { Middleware, StaticFile } from "./types.ts";

const contents = new WeakMap<StaticFile, Uint8Array<ArrayBuffer>>();

function contentOf(file: StaticFile): Uint8Array<ArrayBuffer> {
  if (!contents.has(file)) contents.set(file, Uint8Array.fromBase64(file.base64));
  return contents.get(file)!;
}

export function staticFiles<State>(): Middleware<State> {
  return (ctx) => {
    const { req, url, snapshot } = ctx as RequestContext<State>;
    const file = snapshot.files[url.pathname];
    if (!file) return url.pathname === "/favicon.ico" ? new Response(null, { status: 404 }) : ctx.next();
    if (req.method !== "GET" && req.method !== "HEAD") return new Response("Method Not Allowed", { status: 405 });

    const askedBuild = url.searchParams.get(BUILD_ID_PARAMETER);
    if (askedBuild !== null && askedBuild !== snapshot.buildId) {
      url.searchParams.delete(BUILD_ID_PARAMETER);
      return ctx.redirect(url.pathname + url.search, 307);
    }

    const headers = new Headers({ "Content-Type": file.contentType, Vary: "If-None-Match" });
    const etag = `W/"${file.hash}"`;
    if (req.headers.get("If-None-Match") === etag) return new Response(null, { status: 304, headers });

    const lasting = !snapshot.development && (askedBuild !== null || url.pathname.startsWith("/_fresh/js/"));
    headers.set("ETag", etag);
    headers.set(
      "Cache-Control",
      lasting ? "public, max-age=31536000, immutable" : "no-cache, no-store, max-age=0, must-revalidate",
    );
    return new Response(contentOf(file), { headers });
  };
}
