import type { Difficulty } from "../../lib/cheese/level.ts";

export const DIFFICULTY_WORDS: Record<Difficulty, { label: string; hint: string }> = {
  gentle: { label: "Gentle", hint: "Shy mice" },
  normal: { label: "Normal", hint: "Keen mice" },
  hard: { label: "Hard", hint: "Fast mice" },
};
