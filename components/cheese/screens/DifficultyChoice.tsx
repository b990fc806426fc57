import type { JSX } from "preact";
import { DIFFICULTIES } from "../../../lib/cheese/level.ts";
import { t } from "../../platform/messages.ts";
import { Choices } from "../../ui/Fields.tsx";
import { player, setDifficulty } from "../saves.ts";

export function DifficultyChoice({ hideLegend }: { hideLegend?: boolean }): JSX.Element {
  return (
    <Choices
      legend={t("cheeseMenus.difficulty.legend")}
      hideLegend={hideLegend}
      class="grid grid-cols-3 gap-2 *:px-1"
      choices={DIFFICULTIES.map((value) => ({
        value,
        label: t(`cheese.difficulty.${value}.name`),
        hint: t(`cheeseMenus.difficulty.${value}`),
      }))}
      value={player.value.difficulty}
      onChange={setDifficulty}
    />
  );
}
