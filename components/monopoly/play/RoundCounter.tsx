import type { JSX } from "preact";
import { isLastRound, minutesLeft } from "../../../lib/monopoly/decisions/end_turn.ts";
import type { View } from "../../../lib/monopoly/mod.ts";

export function RoundCounter({ view }: { view: View }): JSX.Element {
  const { round, options: { roundLimit } } = view;
  const minutes = minutesLeft(view);
  const last = isLastRound(view) && !view.winners;
  return (
    <p data-last={last || undefined}>
      {last
        ? "Last round"
        : `Round ${round}${roundLimit ? ` of ${roundLimit}` : ""}${minutes ? ` · ${minutes} min left` : ""}`}
    </p>
  );
}
