import { Buffer } from "node:buffer";
import { Refusal } from "./refusal.ts";

/** Reads a request's body, and refuses it with `tooLarge` as soon as it is known to pass `limit` bytes. */
export async function readBody(req: Request, limit: number, tooLarge: string): Promise<Uint8Array<ArrayBuffer>> {
  if (Number(req.headers.get("Content-Length")) > limit) throw new Refusal(413, tooLarge);
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    for await (const chunk of req.body?.values({ preventCancel: true }) ?? []) {
      size += chunk.length;
      if (size > limit) break;
      chunks.push(chunk);
    }
  } catch {
    throw new Refusal(400, "The request was cut off before its end.");
  }
  if (size > limit) throw new Refusal(413, tooLarge);
  return Buffer.concat(chunks, size);
}
