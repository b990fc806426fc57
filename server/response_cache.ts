// Renders and compresses once what is the same for everyone who reads one language: most pages, and the build's files.
import type { Context, Middleware } from "fresh";
import Negotiator from "negotiator";
import { createHash } from "node:crypto";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import { LASTING_FOLDER } from "../lib/lasting_files.ts";
import type { RequestState } from "./define.ts";
import { currentTranslator } from "./language.ts";

type Bytes = Uint8Array<ArrayBuffer>;

/** Brotli's best quality would hold up the server for a second a script. */
const COMPRESSORS = {
  br: (bytes: Bytes) => brotliCompressSync(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: 6 } }),
  gzip: (bytes: Bytes) => gzipSync(bytes),
};
const ENCODINGS = ["br", "gzip"] as const;
export const COMPRESSIBLE = /^text\/|json|svg|javascript/;

interface Cached {
  headers: Headers;
  /** Each is added when it is first asked for. */
  bodies: { identity: Bytes; br?: Bytes; gzip?: Bytes };
  /** For the content security policy. */
  scriptHashes: string[];
}

// By site, since what a page says depends on the settings.
const caches = new WeakMap<object, Map<string, Cached>>();

function cacheOf({ site }: RequestState): Map<string, Cached> {
  if (!caches.has(site)) caches.set(site, new Map());
  return caches.get(site)!;
}

export function acceptsEncoding(req: Request, encoding: string): boolean {
  const headers = { "accept-encoding": req.headers.get("Accept-Encoding") ?? "" };
  return new Negotiator({ headers }).encoding([encoding]) !== undefined;
}

const sha256 = (content: string | Bytes): string => createHash("sha256").update(content).digest("base64");

async function capture(response: Response, isPage: boolean): Promise<Cached> {
  const identity = await response.bytes();
  const headers = new Headers(response.headers);
  headers.delete("Content-Length");
  headers.append("Vary", "Accept-Encoding");
  if (!isPage) return { headers, bodies: { identity }, scriptHashes: [] };

  headers.set("ETag", `W/"${sha256(identity)}"`);
  // A nonce that everyone is sent is no secret, so a kept page's inline scripts are allowed by their hashes instead.
  const scripts = new TextDecoder().decode(identity).matchAll(/<script[^>]*>(.*?)<\/script>/gs);
  const scriptHashes = scripts.filter(([, code]) => code).map(([, code]) => `'sha256-${sha256(code)}'`).toArray();
  return { headers, bodies: { identity }, scriptHashes };
}

function respond({ req, state }: Context<RequestState>, { headers, bodies, scriptHashes }: Cached): Response {
  state.extraSources = { ...state.extraSources, "script-src": scriptHashes };
  if (headers.has("ETag") && req.headers.get("If-None-Match") === headers.get("ETag")) {
    return new Response(null, { status: 304, headers });
  }
  const encoding = ENCODINGS.find((encoding) => acceptsEncoding(req, encoding));
  if (!encoding) return new Response(bodies.identity, { headers });
  const response = new Response(bodies[encoding] ??= new Uint8Array(COMPRESSORS[encoding](bodies.identity)), {
    headers,
  });
  response.headers.set("Content-Encoding", encoding);
  return response;
}

/** For a page that is the same for everyone: `return keptPage(ctx, "home") ?? page(data)`. */
export function keptPage(ctx: Context<RequestState>, name: string): Response | undefined {
  const key = `${name} ${currentTranslator().language}`;
  const cached = cacheOf(ctx.state).get(key);
  if (cached) return respond(ctx, cached);
  ctx.state.keepAs = key;
}

export const cacheResponses: Middleware<RequestState> = async (ctx) => {
  const cache = cacheOf(ctx.state);
  const address = ctx.url.pathname + ctx.url.search;
  if (ctx.req.method === "GET" && cache.has(address)) return respond(ctx, cache.get(address)!);

  const response = await ctx.next();
  const { headers, status } = response;
  if (ctx.req.method !== "GET" || status !== 200) return response;
  if (ctx.url.pathname.startsWith(`/${LASTING_FOLDER}/`)) {
    headers.set("Cache-Control", "public, max-age=31536000, immutable");
  }
  const isBuildFile = headers.get("Cache-Control")?.includes("immutable") &&
    COMPRESSIBLE.test(headers.get("Content-Type")!);
  const key = ctx.state.keepAs ?? (isBuildFile ? headers.get("ETag") : null);
  if (key === null) return response;

  if (cache.has(key)) await response.body?.cancel();
  else {
    cache.set(key, await capture(response, !isBuildFile));
    // Asking Fresh again would copy the whole file. Only its first address is kept, since queries have no bound.
    if (isBuildFile) cache.set(address, cache.get(key)!);
  }
  return respond(ctx, cache.get(key)!);
};
