import type { JSX } from "preact";
import { player, setDifficulty } from "../../client/cheese/saves.ts";
import { DIFFICULTIES, type Difficulty } from "../../lib/cheese/level.ts";
import { type Choice, Choices } from "../ui/Choices.tsx";
import { DIFFICULTY_WORDS } from "./difficulty_words.ts";

const CHOICES: Choice<Difficulty>[] = DIFFICULTIES.map((value) => ({ value, ...DIFFICULTY_WORDS[value] }));

export function DifficultyChoice({ hideLegend }: { hideLegend?: boolean }): JSX.Element {
  return (
    <Choices
      legend="Difficulty"
      hideLegend={hideLegend}
      choices={CHOICES}
      value={player.value.difficulty}
      onChange={setDifficulty}
    />
  );
}
