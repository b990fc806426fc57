import type { JSX } from "preact";
import { RULE_NAMES, type RuleName } from "../../../lib/maze/rules/pieces.ts";
import { RULE_DIFFICULTIES, type RuleDifficulty } from "../../../lib/maze/rules/recipe.ts";
import { t } from "../../platform/messages.ts";
import { Choices } from "../../ui/Fields.tsx";
import { pieceIcon } from "../art/pieces.ts";
import { ShapeIcon } from "../art/Shapes.tsx";
import { RULE_PIECES } from "../rules/RulePanel.tsx";

interface RuleChoiceProps {
  rules: RuleName[];
  difficulty: RuleDifficulty;
  onChange(changes: { rules: RuleName[] } | { difficulty: RuleDifficulty }): void;
}

/** Any of the rules, and once there is one, how hard. */
export function RuleChoice({ rules, difficulty, onChange }: RuleChoiceProps): JSX.Element {
  const toggle = (rule: RuleName): void =>
    onChange({ rules: RULE_NAMES.filter((other) => rules.includes(other) !== (other === rule)) });
  return (
    <div class="mb-2 space-y-2 border-b-2 border-line pb-2">
      <fieldset class="min-w-0">
        <legend class="mb-1 font-display font-medium">{t("maze.rules.label")}</legend>
        <div class="flex flex-wrap gap-1 *:min-w-auto *:flex-1 *:px-0.5 *:pt-1">
          {RULE_NAMES.map((rule) => (
            <label key={rule} class="choice">
              <ShapeIcon shapes={pieceIcon(RULE_PIECES[rule], "garden")} class="size-8" />
              <span class="text-xs">{t(`maze.rule.${rule}.name`)}</span>
              <input type="checkbox" checked={rules.includes(rule)} onChange={() => toggle(rule)} />
            </label>
          ))}
        </div>
      </fieldset>
      {rules.length > 0 && (
        <Choices
          legend={t("maze.rules.difficulty")}
          class="flex gap-1 *:flex-1 *:px-1"
          choices={RULE_DIFFICULTIES.map((value) => ({ value, label: t(`maze.rules.${value}`) }))}
          value={difficulty}
          onChange={(difficulty) => onChange({ difficulty })}
        />
      )}
    </div>
  );
}
