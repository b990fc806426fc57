import { type Message, message } from "../lib/messages/message.ts";
import { parseWith, type Schema } from "../lib/parse.ts";
import { Refusal } from "./errors.ts";

const JSON_BYTES = 64 * 1024;
/** A body may take this much memory without asking. */
const SMALL_BYTES = 256 * 1024;
/** A sender who pauses for longer, or falls this far behind the slowest rate, is given up on. */
const PATIENCE_MS = 10_000;
const SLOWEST_BYTES_A_MS = 16;

async function within<Value>(ms: number, reading: Promise<Value>): Promise<Value> {
  const { promise, resolve, reject } = Promise.withResolvers<Value>();
  const timer = setTimeout(() => reject(new Refusal(408, message("request.stalled"))), ms);
  reading.then(resolve, () => reject(new Refusal(400, message("request.cutOff"))));
  try {
    return await promise;
  } finally {
    clearTimeout(timer);
  }
}

interface BodyLimit {
  bytes: number;
  refusal: Message;
  /** Asked, with the most that it can come to, once a body proves not to be small. Reading waits for it. */
  onLarge?(bytes: number): Promise<void>;
}

/** Reads a request's body, and refuses it as soon as it is known to pass the limit. */
export async function readBody(req: Request, limit: BodyLimit): Promise<Uint8Array<ArrayBuffer>> {
  // HTTP holds a sender to the length that they declare.
  const declared = req.headers.has("Transfer-Encoding") ? NaN : parseInt(req.headers.get("Content-Length") ?? "");
  if (declared > limit.bytes) throw new Refusal(413, limit.refusal);
  // Reading in one piece is much cheaper.
  if (declared <= JSON_BYTES || !req.body) return await within(PATIENCE_MS, req.bytes());

  const most = declared || limit.bytes;
  const reader = req.body.getReader();
  let body = new Uint8Array(Math.min(most, SMALL_BYTES));
  let size = 0;
  for (let start = performance.now();;) {
    const behindMs = Math.max(0, performance.now() - start - size / SLOWEST_BYTES_A_MS);
    const { value: chunk } = await within(PATIENCE_MS - behindMs, reader.read());
    if (!chunk) return body.subarray(0, size);
    if (size + chunk.length > most) throw new Refusal(413, limit.refusal);
    if (size + chunk.length > body.length) {
      await limit.onLarge?.(most);
      body = new Uint8Array(body.buffer.transfer(most));
      start = performance.now();
    }
    body.set(chunk, size);
    size += chunk.length;
  }
}

export async function readJson<Value>(req: Request, schema: Schema<Value>): Promise<Value> {
  const bytes = await readBody(req, { bytes: JSON_BYTES, refusal: message("request.jsonTooLarge") });
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw new Refusal(400, message("request.notJson"));
  }
  const parsed = parseWith(schema, json);
  if (!parsed.ok) {
    throw new Refusal(422, message("request.invalid", { detail: parsed.error }));
  }
  return parsed.value;
}

const FORM_BYTES = 16 * 1024;

/** A form of a few short fields. */
export async function readForm(req: Request, whenTooLong: Message): Promise<URLSearchParams> {
  return new URLSearchParams(
    new TextDecoder().decode(await readBody(req, { bytes: FORM_BYTES, refusal: whenTooLong })),
  );
}
