// A player's level as a file, and as a code short enough for a link. Both hold the same versioned JSON.
import { makeLinkCode, parseLinkCode } from "../link_code.ts";
import { message } from "../messages/message.ts";
import { fail, type Result } from "../result.ts";
import { makeSave, parseSave, type SaveFormat } from "../saves.ts";
import { type LevelPlan, planRefusal, planSchema } from "./plan.ts";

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

export function makeLevelCode(plan: LevelPlan): string {
  return makeLinkCode(makeLevelFile(plan));
}

/** Only a level that can be played. */
export function parseLevelCode(code: string): Result<LevelPlan> {
  if (code.length > LONGEST_TEXT) return fail(TOO_LONG);
  const file = parseLinkCode(code);
  const plan = file.ok ? parseLevelFile(file.value) : file;
  const refusal = plan.ok && planRefusal(plan.value);
  return refusal ? fail(refusal) : plan;
}
