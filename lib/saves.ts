import * as v from "valibot";
import { checksum } from "./checksum.ts";
import { type Message, message } from "./messages/message.ts";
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
  /**
   * Only work has this. Given a backup's copy of a save, it gives one that holds all the work of both, or undefined if
   * they went different ways, and then both are kept.
   */
  merge?(here: Value, restored: Value): Value | undefined;
  /** For a game, walk or level, which lists show. Its `id` is without the profile's. */
  describe?(value: Value, id: string): SaveDescription;
}

export interface SaveDescription {
  /** From the site's own catalogues, since pages that have no game's show it. */
  label: Message;
  /** When it was last played, if it says. */
  at?: number;
  /** Where to go on with it, while it is unfinished. */
  address?: string;
  /** Whose it is, where several share it. */
  profiles?: string[];
}

/** Saves as they are stored. A key is the format's name, then any profile's id, then any id of its own, with "/" between. */
export type StoredSaves = Record<string, string>;

/** The keys of what is kept for a room begin with this. It is of use only while the room lasts, so no backup has it. */
export const ROOM_SAVES = "room-";

export function formatNameOf(key: string): string {
  return key.split("/")[0];
}

/** Work lives in IndexedDB, and all else in `localStorage`. */
export function isWork({ merge, firstPaint }: SaveFormat<unknown>): boolean {
  return merge !== undefined && !firstPaint;
}

/** Where two copies of a save went different ways, the second has "~" and a few letters after the first's id. */
export function originalId(id: string): string {
  return id.replace(/~\w+$/, "");
}

export function copyId(id: string, text: string): string {
  return `${originalId(id)}~${checksum(text)}`;
}

/** Where a save that cannot be read is set aside, since a later release may be able to read it. */
export function setAsideKey(key: string, text: string): string {
  return `unreadable/${copyId(key, text)}`;
}

/** For plain JSON whose keys come in one order, as a schema leaves them. */
export function isSameJson(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

export function beginsWith(whole: unknown[], start: unknown[]): boolean {
  return isSameJson(whole.slice(0, start.length), start);
}

/** A `merge` that keeps whichever copy goes on from the other. */
export function furtherCopy<Value>(
  goesOnFrom: (later: Value, earlier: Value) => boolean,
): (here: Value, restored: Value) => Value | undefined {
  return (here, restored) => goesOnFrom(here, restored) ? here : goesOnFrom(restored, here) ? restored : undefined;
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

export const MUTED_FORMAT: SaveFormat<boolean> = { name: "muted", schema: v.boolean() };
