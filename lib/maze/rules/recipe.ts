import { message } from "../../messages/message.ts";
import { fail, ok, type Result } from "../../result.ts";
import { notOneOf, readWholeNumber, type Texts } from "../recipe.ts";
import { RULE_NAMES, type RuleName } from "./pieces.ts";

export const RULE_DIFFICULTIES = ["easy", "medium", "hard"] as const;
export type RuleDifficulty = typeof RULE_DIFFICULTIES[number];

/** All that decides a generated maze with rules. Links hold these, so the maze that one gives must never change. */
export interface RuleRecipe {
  /** At least one, in the order of `RULE_NAMES`. */
  rules: RuleName[];
  difficulty: RuleDifficulty;
  seed: number;
}

/** From a link, a form or the command line. */
export function readRuleRecipe(texts: Texts): Result<RuleRecipe> {
  if ("v" in texts && !("end" in texts)) return fail(message("mazeMaker.link.endMissing"));
  const names = new Set((texts.rules ?? "").toLowerCase().trim().split(/[\s,+-]+/));
  const rules = RULE_NAMES.filter((rule) => names.has(rule));
  if (rules.length < names.size) return fail(notOneOf(message("maze.rules.label"), RULE_NAMES));
  const difficulty = RULE_DIFFICULTIES.find((known) => known === (texts.difficulty ?? "medium").toLowerCase());
  if (!difficulty) return fail(notOneOf(message("maze.rules.difficulty"), RULE_DIFFICULTIES));
  const seed = readWholeNumber(message("mazeMaker.field.seed"), texts.seed, 0);
  return seed.ok ? ok({ rules, difficulty, seed: seed.value }) : seed;
}

/** As a link has it, without the `?`. */
export function ruleRecipeQuery({ rules, difficulty, seed }: RuleRecipe): string {
  return `rules=${rules.join("-")}&difficulty=${difficulty}&seed=${seed}`;
}
