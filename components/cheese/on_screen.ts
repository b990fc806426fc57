// What a reload must bring back, but is nothing to finish: a result, a sketch, or a level tried from the editor.
// The tab keeps it until the player goes to another screen.
import * as v from "valibot";
import { ATTEMPT_FORMAT, type PuzzleAttempt, ROUND_FORMAT, type SavedRound } from "../../lib/cheese/saves.ts";
import { type PuzzleMove, puzzleMoveSchema } from "../../lib/cheese/puzzles/turns.ts";
import type { RoundOutcome } from "../../lib/cheese/round.ts";
import { TabSave } from "../platform/tab_save.ts";
import { currentProfileId } from "../players/profiles.ts";
import { place } from "./navigation.ts";

interface OnScreen {
  round?: SavedRound;
  outcome?: RoundOutcome;
  attempt?: PuzzleAttempt;
  sketch?: PuzzleMove[];
}

const entry = new TabSave<OnScreen & { place: string; profile?: string }>({
  name: "cheese-on-screen",
  schema: v.object({
    place: v.string(),
    profile: v.optional(v.string()),
    round: v.optional(ROUND_FORMAT.schema),
    outcome: v.optional(v.picklist(["won", "lost"])),
    attempt: v.optional(ATTEMPT_FORMAT.schema),
    sketch: v.optional(v.array(puzzleMoveSchema)),
  }),
});

export function keptOnScreen(): OnScreen {
  const kept = entry.read();
  return kept?.place === place.peek() && kept.profile === currentProfileId.peek() ? kept : {};
}

export function keepOnScreen(shown: OnScreen): void {
  entry.write({ ...shown, place: place.peek(), profile: currentProfileId.peek() });
}

/** Returns the function that stops it. */
export function forgetOnLeaving(): () => void {
  return place.subscribe((place) => entry.read()?.place !== place && entry.clear());
}
