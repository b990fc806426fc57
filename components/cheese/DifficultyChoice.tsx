import type { JSX } from "preact";
import { player, updatePlayer } from "../../client/cheese/saves.ts";
import { DIFFICULTIES, type Difficulty } from "../../lib/cheese/level.ts";
import { type Choice, Choices } from "../ui/Choices.tsx";

export const DIFFICULTY_WORDS: Record<Difficulty, { label: string; hint: string }> = {
  gentle: { label: "Gentle", hint: "Shy mice" },
  normal: { label: "Normal", hint: "Keen mice" },
  hard: { label: "Hard", hint: "Fast mice" },
};

const CHOICES: Choice<Difficulty>[] = DIFFICULTIES.map((value) => ({ value, ...DIFFICULTY_WORDS[value] }));

export function DifficultyChoice({ hideLegend }: { hideLegend?: boolean }): JSX.Element {
  return (
    <Choices
      legend="Difficulty"
      hideLegend={hideLegend}
      choices={CHOICES}
      value={player.value.difficulty}
      onChange={(difficulty) => updatePlayer((player) => ({ ...player, difficulty }))}
    />
  );
}
