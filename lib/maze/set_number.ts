// A class set's number, as in its link and at the foot of its pages: "123456", or "KDW-123456" where names are marked.
// The letters hold each sheet's mark, so that the number fixes every maze without holding a name.
import { message } from "../messages/message.ts";
import { ok, type Result } from "../result.ts";
import { readWholeNumber } from "./recipe.ts";

/** -1 for the maze of a younger age, 1 for that of an older, and 0 for the chosen age's. */
export type AgeStep = number;

export interface SetNumber {
  seed: number;
  /** For each sheet, up to the last that is marked. Empty if none is. */
  steps: AgeStep[];
}

/** No vowels, so that they spell no word. Printed sheets hold them, so they never change. */
const LETTERS = "BCDFGHJKLMNPQRSTVWXZ";
const BASE = BigInt(LETTERS.length);
/** By the digit that stands for each, in base 3. */
const STEPS = [0, 1, -1];

export function markedSteps(steps: AgeStep[]): AgeStep[] {
  return steps.slice(0, steps.findLastIndex(Boolean) + 1);
}

/** The letters come first, so that a link which is cut anywhere has too few of the seed's `digits`. */
export function writeSetNumber({ seed, steps }: SetNumber, digits = 0): string {
  let letters = "";
  let rest = steps.reduceRight((sum, step) => sum * 3n + BigInt(STEPS.indexOf(step)), 0n);
  for (; rest > 0n; rest /= BASE) letters += LETTERS[Number(rest % BASE)];
  return (letters && `${letters}-`) + `${seed}`.padStart(digits, "0");
}

/** Enough for a hundred sheets. */
const LONGEST_MARKS = 37;
const MARKED = new RegExp(`^\\s*([${LETTERS}]{1,${LONGEST_MARKS}})[\\s–-]*(?=\\d)`, "i");

export function readSetNumber(text: string): Result<SetNumber> {
  const [prefix = "", letters = ""] = MARKED.exec(text) ?? [];
  const seed = readWholeNumber(message("mazeSet.field.seed"), text.slice(prefix.length), 0);
  if (!seed.ok) return seed;
  const steps = [];
  let rest = [...letters.toUpperCase()].reduceRight((sum, letter) => sum * BASE + BigInt(LETTERS.indexOf(letter)), 0n);
  for (; rest > 0n; rest /= 3n) steps.push(STEPS[Number(rest % 3n)]);
  return ok({ seed: seed.value, steps });
}
