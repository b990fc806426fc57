import type { BoardId, Ending, Options } from "../../../lib/candyland/mod.ts";

export const BOARD_LABELS: Record<BoardId, { name: string; hint: string }> = {
  short: { name: "Short", hint: "36 squares" },
  classic: { name: "Classic", hint: "134 squares" },
};

export const ENDING_LABELS: Record<Ending, { name: string; hint: string; art: string }> = {
  round: { name: "Ride round", hint: "Back to the start", art: "balloon-ride" },
  stay: { name: "Stay put", hint: "Wait for your next card", art: "stay-put" },
  any: { name: "Any colour", hint: "Reaches the castle", art: "castle" },
};

export function describeOptions({ board, ending, findSquare }: Options): string {
  const parts = [`${BOARD_LABELS[board].name} board`, ENDING_LABELS[ending].name];
  return (findSquare ? [...parts, "Find the square"] : parts).join(" · ");
}
