// A player's level as a file, and as a code short enough for a link. Both hold the same versioned JSON.
import { fromBase64url, toBase64url } from "@exodus/bytes/base64.js";
import { message } from "../messages/message.ts";
import { fail, type Result } from "../result.ts";
import { makeSave, parseSave, type SaveFormat } from "../saves.ts";
import { checksum } from "../checksum.ts";
import { type LevelPlan, planProblem, planSchema } from "./plan.ts";

const LEVEL_FILE_FORMAT: SaveFormat<LevelPlan> = { name: "cheese-level", schema: planSchema };

/** Several times the largest level, even when it has been laid out with spaces. */
const LONGEST_TEXT = 32_000;
const TOO_LONG = message("cheeseEditor.shared.tooLong", { most: LONGEST_TEXT });

export function makeLevelFile(plan: LevelPlan): string {
  return makeSave(LEVEL_FILE_FORMAT, plan);
}

/** The level may be unfinished, since a file opens in the editor. */
export function parseLevelFile(text: string): Result<LevelPlan> {
  return text.length > LONGEST_TEXT ? fail(TOO_LONG) : parseSave(LEVEL_FILE_FORMAT, text);
}

/** Its length, its checksum and the file in base64url, apart by dots. The first two tell a cut from other damage. */
export function makeLevelCode(plan: LevelPlan): string {
  const body = toBase64url(new TextEncoder().encode(makeLevelFile(plan)));
  return `${body.length}.${checksum(body)}.${body}`;
}

function decode(body: string): string | undefined {
  try {
    return new TextDecoder().decode(fromBase64url(body));
  } catch {
    return undefined;
  }
}

/** Only a level that can be played. Whatever a message has run on to its end, such as a full stop, is ignored. */
export function parseLevelCode(code: string): Result<LevelPlan> {
  if (code.length > LONGEST_TEXT) return fail(TOO_LONG);
  const [length, sum, rest = ""] = code.split(".");
  const damaged = fail(message("cheeseEditor.shared.changed"));
  if (!/^\d*$/.test(length)) return damaged;
  if (rest === "" || rest.length < Number(length)) return fail(message("cheeseEditor.shared.cutShort"));
  const body = rest.slice(0, Number(length));
  const file = checksum(body) === sum ? decode(body) : undefined;
  if (file === undefined) return damaged;
  const plan = parseLevelFile(file);
  const problem = plan.ok && planProblem(plan.value);
  return problem ? fail(problem) : plan;
}
