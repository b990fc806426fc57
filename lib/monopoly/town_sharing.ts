// A town as a file, and as a code for a link. Both hold the same versioned JSON as its save.
import { makeLinkCode, parseLinkCode } from "../link_code.ts";
import { message } from "../messages/message.ts";
import { fail, type Result } from "../result.ts";
import { makeSave, parseSave } from "../saves.ts";
import { type SavedTown, TOWN_FORMAT } from "./saves.ts";

/** Twice the code of the fullest town in any script. */
const LONGEST_TEXT = 50_000;
const TOO_BIG = message("monopoly.town.tooBig", { most: LONGEST_TEXT });

export function makeTownFile(town: SavedTown): string {
  return makeSave(TOWN_FORMAT, town);
}

export function parseTownFile(text: string): Result<SavedTown> {
  return text.length > LONGEST_TEXT ? fail(TOO_BIG) : parseSave(TOWN_FORMAT, text);
}

export function makeTownCode(town: SavedTown): string {
  return makeLinkCode(makeTownFile(town));
}

export function parseTownCode(code: string): Result<SavedTown> {
  const file = code.length > LONGEST_TEXT ? fail(TOO_BIG) : parseLinkCode(code);
  return file.ok ? parseTownFile(file.value) : file;
}
