import * as v from "valibot";
import { message } from "./messages/message.ts";
import { parseWith, type Schema } from "./parse.ts";
import { fail, type Result } from "./result.ts";

/** A kind of stored snapshot: a browser save or an exported file. */
export interface SaveFormat<Value> {
  name: string;
  /** The current version's shape. */
  schema: Schema<Value>;
  /** The first turns version 1 into version 2, and so on. The current version is one more than their count. */
  migrations?: ((older: unknown) => unknown)[];
  /** Each person has their own, and the first part of its id is their profile's. */
  perProfile?: true;
  /** It is small, and a page needs it before anything can be read from IndexedDB. */
  firstPaint?: true;
  /** What to keep when a backup has its own copy of a save. It must lose no newer work. By default, `here` stays. */
  merge?(here: Value, restored: Value): Value;
}

const envelope = v.object({
  format: v.string(),
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
  data: v.unknown(),
});

function currentVersion({ migrations = [] }: SaveFormat<unknown>): number {
  return migrations.length + 1;
}

export function makeSave<Value>(format: SaveFormat<Value>, data: Value): string {
  // Escaped, since a file that has this character bare is taken to have lost a letter.
  return JSON.stringify({ format: format.name, version: currentVersion(format), data }).replaceAll("\ufffd", "\\ufffd");
}

export function parseSave<Value>(format: SaveFormat<Value>, text: string): Result<Value> {
  if (text.trim() === "") return fail(message("ui.save.empty"));
  let json: unknown;
  try {
    json = JSON.parse(text.trim());
  } catch {
    return fail(message("ui.save.notJson"));
  }
  if (!v.is(envelope, json)) return fail(message("ui.save.notASave"));
  if (json.format !== format.name) return fail(message("ui.save.otherKind", { kind: json.format.slice(0, 40) }));
  if (json.version > currentVersion(format)) return fail(message("ui.save.newer"));
  try {
    const data = (format.migrations ?? []).slice(json.version - 1).reduce((older, step) => step(older), json.data);
    const parsed = parseWith(format.schema, data);
    return parsed.ok ? parsed : fail(message("ui.save.damagedAt", { detail: parsed.error }));
  } catch {
    // Migrations and cross-checks assume a shape that a damaged save may lack.
    return fail(message("ui.save.damaged"));
  }
}
