// Turns Node's requests into the web's, and writes the web's responses back.
import { Buffer } from "node:buffer";
import type { IncomingMessage, ServerResponse } from "node:http";
import { pipeline } from "node:stream/promises";
import { gzipSync } from "node:zlib";
import { awaitTurn } from "../fair_turns.ts";
import { acceptsEncoding, COMPRESSIBLE } from "../response_cache.ts";

/** Less than this fits a packet anyway. */
const SHORTEST_COMPRESSED = 1024;
const GZIP = { level: 4 };

/** Takes no more from the network than has been asked for. What is left once it has been answered is thrown away. */
function bodyStream(incoming: IncomingMessage, outgoing: ServerResponse): ReadableStream<Uint8Array> {
  outgoing.once("finish", () => incoming.removeAllListeners("data").resume());
  return new ReadableStream({
    start(body): void {
      incoming.pause().on("error", (error) => body.error(error)).on("end", () => body.close()).on("data", (chunk) => {
        incoming.pause();
        body.enqueue(chunk);
      });
    },
    pull: () => void incoming.resume(),
    cancel: () => void incoming.destroy(),
  });
}

async function bodyOf(incoming: IncomingMessage, outgoing: ServerResponse): Promise<RequestInit> {
  // A move comes with its headers, so once the parser has finished that packet it is spared the cost of a stream.
  await Promise.resolve();
  if (incoming.complete) {
    const chunks = [];
    for (let chunk; (chunk = incoming.read()) !== null;) chunks.push(chunk);
    return { body: Buffer.concat(chunks) };
  }
  const hungUp = new AbortController();
  outgoing.once("close", () => outgoing.writableFinished || hungUp.abort());
  return { body: bodyStream(incoming, outgoing), signal: hungUp.signal };
}

/** Rejects if the request has no valid address, or a method that the web does not allow. */
export async function requestFrom(incoming: IncomingMessage, outgoing: ServerResponse): Promise<Request> {
  const { method, url = "/" } = incoming;
  const headers = incoming.headers as Record<string, string>;
  const address = url.startsWith("/") ? new URL(`http://${headers.host ?? "localhost"}`).origin + url : url;
  const body = method === "GET" || method === "HEAD" ? {} : await bodyOf(incoming, outgoing);
  return new Request(address, { method, headers, ...body });
}

export function writeHead(outgoing: ServerResponse, { status, headers }: Response, ...more: string[]): void {
  for (const [name, value] of headers) more.push(name, value);
  outgoing.writeHead(status, more);
}

function mayCompress(req: Request, { headers }: Response): boolean {
  return COMPRESSIBLE.test(headers.get("Content-Type") ?? "") && !headers.has("Content-Encoding") &&
    !headers.get("Cache-Control")?.includes("no-transform") && acceptsEncoding(req, "gzip");
}

/** The network takes megabytes without making a writer wait, and other requests would not get in meanwhile. */
async function* inTurns(body: ReadableStream<Uint8Array>): AsyncGenerator<Uint8Array> {
  for await (const chunk of body) {
    yield chunk;
    await awaitTurn("large answers");
  }
}

/** A response that gives its own length may be large, and is sent as fast as it is read. Any other is sent whole. */
export async function sendResponse(req: Request, response: Response, outgoing: ServerResponse): Promise<void> {
  if (response.headers.has("Content-Length") || req.method === "HEAD" || response.status === 304) {
    writeHead(outgoing, response);
    if (!response.body) return void outgoing.end();
    return await pipeline(inTurns(response.body), outgoing);
  }
  const bytes = await response.bytes();
  const compresses = bytes.length >= SHORTEST_COMPRESSED && mayCompress(req, response);
  const body = compresses ? gzipSync(bytes, GZIP) : bytes;
  const encoding = compresses ? ["content-encoding", "gzip", "vary", "Accept-Encoding"] : [];
  writeHead(outgoing, response, "content-length", String(body.length), ...encoding);
  outgoing.end(body);
}
