import type { JSX } from "preact";
import { PUZZLE_CHAPTERS, PUZZLES } from "../../lib/cheese/puzzles/campaign.ts";
import { PlanPicture } from "../cheese/art/PlanPicture.tsx";
import { puzzleTitle } from "../cheese/level_names.ts";
import { t } from "../platform/messages.ts";
import { Choices } from "../ui/Fields.tsx";
import { PuzzleLookBack } from "./projector/PuzzleLookBack.tsx";
import { RoomPuzzle } from "./RoomPuzzle.tsx";
import type { ChooserProps, RoundLook } from "./round_look.ts";

function PuzzleFields({ choice: { puzzle }, change }: ChooserProps<{ puzzle: number }>): JSX.Element {
  const chapter = PUZZLE_CHAPTERS.find(({ tool }) => tool === PUZZLES[puzzle - 1].tool)!;
  return (
    <>
      <Choices
        legend={t("roomPage.round.chapter")}
        class="grid grid-cols-2 gap-1 text-sm *:px-1 sm:grid-cols-3"
        choices={PUZZLE_CHAPTERS.map(({ tool, puzzles }) => ({
          value: puzzles[0].number,
          label: t(`cheesePuzzles.chapter.${tool}`),
        }))}
        value={chapter.puzzles[0].number}
        onChange={(puzzle) => change({ puzzle })}
      />
      <Choices
        legend={t("roomPage.round.puzzle")}
        hideLegend
        class="grid grid-cols-4 gap-1 *:min-w-0 *:p-1 sm:grid-cols-8"
        choices={chapter.puzzles.map((plan) => ({
          value: plan.number,
          label: [
            <PlanPicture key="picture" plan={plan} class="w-full" />,
            <span key="title" class="max-w-full truncate text-xs">{puzzleTitle(plan)}</span>,
          ],
        }))}
        value={puzzle}
        onChange={(puzzle) => change({ puzzle })}
      />
    </>
  );
}

export const PUZZLE_LOOK: RoundLook<"cheese", { puzzle: number }> = {
  Board: RoomPuzzle,
  LookBack: PuzzleLookBack,
  goal: { words: "roomPage.race.goalCheese", picture: "emoji:cheese-wedge" },
  firstChoice: { puzzle: 1 },
  choosers: [
    {
      name: "roomPage.round.kind.cheese",
      picture: "emoji:cheese-wedge",
      Fields: PuzzleFields,
      bodyOf: (choice) => choice,
    },
  ],
};
