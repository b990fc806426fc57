import type { JSX } from "preact";
import { DIFFICULTIES, type Difficulty } from "../../../lib/cheese/level.ts";
import { t } from "../../platform/messages.ts";
import { Picture, type PictureName } from "../../ui/Picture.tsx";
import { setDifficulty } from "../saves.ts";
import { Screen } from "../screens/Screen.tsx";

const PACES: Record<Difficulty, { animal: PictureName; mice: PictureName[] }> = {
  gentle: { animal: "emoji:snail", mice: ["art:cheese/mouse-stupid"] },
  normal: { animal: "emoji:rabbit", mice: Array(2).fill("art:cheese/mouse-smart") },
  hard: { animal: "emoji:rocket", mice: Array(3).fill("art:cheese/mouse-quick") },
};

/** Asked before a player's first round, in pictures, since they may not read yet. */
export function FirstDifficulty({ onChosen }: { onChosen(): void }): JSX.Element {
  const choose = (difficulty: Difficulty): void => {
    setDifficulty(difficulty);
    onChosen();
  };
  return (
    <Screen title={t("cheese.difficulty.question")}>
      <div class="grid gap-4 big:mt-16 landscape:grid-cols-3">
        {DIFFICULTIES.map((difficulty) => (
          <button
            key={difficulty}
            type="button"
            class="button gap-4 rounded-card p-4 text-start big:py-10 landscape:flex-col landscape:text-center short:gap-1 short:p-2"
            onClick={() => choose(difficulty)}
          >
            <Picture name={PACES[difficulty].animal} class="size-24 big:size-44" />
            <span class="flex flex-col gap-1 portrait:flex-1 landscape:items-center">
              <span class="text-2xl font-semibold big:text-4xl">{t(`cheese.difficulty.${difficulty}.name`)}</span>
              <span class="flex items-center">
                {PACES[difficulty].mice.map((mouse, index) => <Picture key={index} name={mouse} class="size-10" />)}
                <Picture name="art:cheese/cheese" class="ms-2 size-11" />
              </span>
              <span class="font-sans text-soft">{t(`cheese.difficulty.${difficulty}.suits`)}</span>
            </span>
          </button>
        ))}
      </div>
    </Screen>
  );
}
