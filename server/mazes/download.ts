// Sends mazes. A large one costs time to unpack and memory until it has been read, so both are bounded.
import type { Context } from "fresh";
import { setTimeout as delay } from "node:timers/promises";
import { writeMaze } from "../../lib/maze/mod.ts";
import { mazeFileName } from "../../lib/maze/names.ts";
import { message } from "../../lib/messages/message.ts";
import { Budget } from "../budget.ts";
import type { RequestState } from "../define.ts";
import { collectGarbageSoon } from "../memory.ts";
import { clientAddress } from "../rate_limit.ts";
import { acceptsEncoding } from "../response_cache.ts";
import { withNonceOf } from "../security.ts";
import { writeLargeMaze } from "./jobs.ts";
import { requireMaze } from "./library.ts";
import { storedBytesOf } from "./store.ts";

/** As stored. Below it, a maze is sent like any other page. */
const LARGE_BYTES = 32 * 1024;
/** How many times larger than the stored maze each form of it is, at most. */
const GROWTH = { page: 1.5, file: 12, gzippedFile: 3 };
const CHUNK_BYTES = 64 * 1024;
const STALLED_MS = 20_000;

const BUSY = { ms: 10_000, refusal: message("mazeLibrary.busySending") };
const unsentBytes = new Budget(128 * 2 ** 20, BUSY);
const turns = new Budget(1, BUSY);

/** Runs work that holds up the server for a moment, and lets other requests in before the next such work. */
async function inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
  using _turn = await turns.claim(1);
  // Not setImmediate: Deno reads no sockets between one of those and the next.
  await delay(5);
  return await work();
}

/** A response that is held in memory while anyone is reading it. */
interface Held {
  ready: Promise<{ response: Response; bytes: Uint8Array<ArrayBuffer>; claim: Disposable }>;
  readers: number;
}

const held = new Map<string, Held>();

/** Gives up on a reader who has stopped reading. `onEnd` is called once, however it ends. */
function streamOf(bytes: Uint8Array<ArrayBuffer>, onEnd: () => void): ReadableStream<Uint8Array> {
  let sent = 0;
  let stalled: ReturnType<typeof setTimeout> | undefined;
  const end = (): void => {
    clearTimeout(stalled);
    onEnd();
  };
  return new ReadableStream({
    pull(stream): void {
      clearTimeout(stalled);
      stream.enqueue(bytes.slice(sent, sent += CHUNK_BYTES));
      if (sent < bytes.length) {
        stalled = setTimeout(() => {
          stream.error(new Error("A reader of a large maze stopped reading, and was dropped."));
          end();
        }, STALLED_MS);
      } else {
        end();
        stream.close();
      }
    },
    cancel: () => void (sent < bytes.length && end()),
  });
}

/** Those who ask for the same `key` at the same time share one copy of what `make` gives. */
async function sendHeld(
  ctx: Context<RequestState>,
  key: string,
  size: number,
  make: () => Promise<Response>,
): Promise<Response> {
  const prepare = async (): Held["ready"] => {
    const claim = await unsentBytes.claim(size, clientAddress(ctx));
    try {
      const response = await make();
      return { response, bytes: await response.bytes(), claim };
    } catch (error) {
      claim[Symbol.dispose]();
      throw error;
    }
  };
  const copy = held.get(key) ?? { ready: prepare(), readers: 0 };
  held.set(key, copy);
  copy.readers++;
  const { response, bytes, claim } = await copy.ready.catch((error) => {
    held.delete(key);
    throw error;
  });
  const leave = (): void => {
    if (--copy.readers > 0) return;
    held.delete(key);
    claim[Symbol.dispose]();
    collectGarbageSoon();
  };

  const headers = new Headers(response.headers);
  headers.set("Content-Length", String(bytes.length));
  // Compressing it for each reader would hold up the server.
  headers.set("Cache-Control", "private, no-cache, no-transform");
  if (ctx.req.method === "HEAD") leave();
  return withNonceOf(response, new Response(ctx.req.method === "HEAD" ? null : streamOf(bytes, leave), { headers }));
}

/** For the routes that draw a maze, as a page or a picture. */
export async function sendDrawing(ctx: Context<RequestState>, draw: () => Promise<Response>): Promise<Response> {
  const size = await storedBytesOf(ctx.state.site.database, ctx.params.id);
  return size < LARGE_BYTES ? draw() : sendHeld(ctx, crypto.randomUUID(), size * GROWTH.page, () => inTurn(draw));
}

/** A Content-Disposition for any file name: in ASCII for old programs, and in full as RFC 8187 encodes it. */
function attachment(fileName: string): string {
  const ascii = fileName.replace(/[^\w .-]/gu, "_");
  const encoded = encodeURIComponent(fileName).replace(/['()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  return `attachment; filename="${ascii}"; filename*=UTF-8''${encoded}`;
}

export async function sendMazeFile(ctx: Context<RequestState>): Promise<Response> {
  const { params: { id }, state: { site: { database } } } = ctx;
  const headersFor = ({ name, owner }: { name: string; owner: string | null }): Record<string, string> => ({
    "Content-Type": "text/plain; charset=utf-8",
    "Content-Disposition": attachment(mazeFileName(owner === null ? id : name)),
    "X-Robots-Tag": "noindex",
  });
  const size = await storedBytesOf(database, id);
  if (size < LARGE_BYTES) {
    const found = await requireMaze(database, id);
    return new Response(writeMaze(found.maze), { headers: headersFor(found) });
  }

  const gzip = acceptsEncoding(ctx.req, "gzip");
  return await sendHeld(ctx, `${id} ${gzip}`, size * (gzip ? GROWTH.gzippedFile : GROWTH.file), async () => {
    const found = await inTurn(() => requireMaze(database, id));
    const headers = { ...headersFor(found), Vary: "Accept-Encoding", ...gzip && { "Content-Encoding": "gzip" } };
    return new Response(await writeLargeMaze(found.maze, gzip, clientAddress(ctx)), { headers });
  });
}
