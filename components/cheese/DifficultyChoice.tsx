import type { JSX } from "preact";
import { player, updatePlayer } from "../../client/cheese/saves.ts";
import type { Difficulty } from "../../lib/cheese/level.ts";
import { type Choice, Choices } from "../ui/Choices.tsx";

const CHOICES: Choice<Difficulty>[] = [
  { value: "gentle", label: "Gentle", hint: "Shy mice" },
  { value: "normal", label: "Normal", hint: "Keen mice" },
  { value: "hard", label: "Hard", hint: "Fast mice" },
];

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
