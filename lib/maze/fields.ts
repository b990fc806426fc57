import { type Random, randomIndex } from "../random/mod.ts";
import { fail, ok, type Result } from "../result.ts";

/** Named values as a person typed them, in a link, a form or a command. */
export type Texts = Record<string, string | undefined>;

export function readWholeNumber(
  what: string,
  text: string | undefined,
  min: number,
  max: number = Number.MAX_SAFE_INTEGER,
): Result<number> {
  const digits = text?.trim() ?? "";
  const value = /^(\d+|\d{1,3}(,\d{3})+)$/.test(digits) ? Number(digits.replaceAll(",", "")) : NaN;
  if (value >= min && value <= max) return ok(value);
  const range = max === Number.MAX_SAFE_INTEGER ? "of up to 15 digits" : `from ${min} to ${max.toLocaleString("en")}`;
  return fail(`${what} should be a whole number ${range}${digits && `, not "${digits.slice(0, 20)}"`}.`);
}

/** Six digits, which are easy to read out or copy from paper. */
export function newSeed(random: Random): number {
  return 100_000 + randomIndex(random, 900_000);
}
