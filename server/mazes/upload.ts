import type { Context } from "fresh";
import { FILE_TOO_LARGE, MAX_FILE_BYTES } from "../../lib/maze/maze.ts";
import { mazeName } from "../../lib/maze/names.ts";
import { readingMaze } from "../../lib/maze/read.ts";
import type { State } from "../define.ts";
import { readBody } from "../guards/body.ts";
import { claimBrowserKey } from "../guards/browser.ts";
import { clientAddress, limitRate } from "../guards/rate_limit.ts";
import { Refusal } from "../guards/refusal.ts";
import { inTurns } from "./in_turns.ts";
import { DAY_MS, storeMaze } from "./store.ts";

const MIB = 1024 * 1024;
const DAILY_MIB = 32;
/** Room for the form's boundaries and its other field. */
const FORM_BYTES = 16 * 1024;

async function readForm(req: Request): Promise<{ name: string; bytes: Uint8Array }> {
  const body = await readBody(req, MAX_FILE_BYTES + FORM_BYTES, FILE_TOO_LARGE);
  const headers = { "Content-Type": req.headers.get("Content-Type") ?? "" };
  const form = await new Response(body, { headers }).formData().catch(() => null);
  const file = form?.get("file");
  if (!(file instanceof File)) throw new Refusal(422, 'Choose a maze file to upload, in the form field "file".');
  if (file.size > MAX_FILE_BYTES) throw new Refusal(413, FILE_TOO_LARGE);
  const name = form?.get("name");
  return { name: mazeName(typeof name === "string" && name.trim() ? name : file.name), bytes: await file.bytes() };
}

/** Stores the maze in a request's form, and returns its id. Throws a `Refusal` that says why not. */
export async function acceptUpload(ctx: Context<State>): Promise<string> {
  const { settings, database } = ctx.state.site;
  if (!settings.uploads) throw new Refusal(403, "Uploads are turned off on this site.");
  limitRate(ctx, "uploads");
  const { name, bytes } = await readForm(ctx.req);
  const loaded = await inTurns(readingMaze(bytes));
  if (!loaded.ok) throw new Refusal(422, loaded.error);

  const now = Date.now();
  const stored = await storeMaze(database, { ...loaded.value, name, owner: claimBrowserKey(ctx) }, {
    address: clientAddress(ctx),
    dailyBytes: settings.rateLimits ? DAILY_MIB * MIB : Number.MAX_SAFE_INTEGER,
    totalBytes: settings.uploadStorageMib * MIB,
  }, now);
  if ("id" in stored) return stored.id;
  if (stored.over === "total") {
    throw new Refusal(507, `This site's ${settings.uploadStorageMib} MiB of room for uploaded mazes is full.`);
  }
  throw new Refusal(429, `One address may store ${DAILY_MIB} MiB of mazes a day. Try again tomorrow.`, {
    "Retry-After": String(Math.ceil((DAY_MS - now % DAY_MS) / 1000)),
  });
}
