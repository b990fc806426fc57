import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type LevelPlan, planRefusal } from "../../lib/cheese/plan.ts";
import { type CampaignPuzzle, PUZZLE_CHAPTERS, PUZZLES } from "../../lib/cheese/puzzles/campaign.ts";
import { PlanPicture } from "../cheese/art/PlanPicture.tsx";
import { myLevels } from "../cheese/editor/my_levels.ts";
import { puzzleTitle } from "../cheese/level_names.ts";
import { t } from "../platform/messages.ts";
import { Choices } from "../ui/Fields.tsx";
import { PuzzleRoute } from "./lessons/PuzzleRoute.tsx";
import { PuzzleLookBack } from "./projector/PuzzleLookBack.tsx";
import { RoomPuzzle } from "./RoomPuzzle.tsx";
import type { ChooserProps, RoundLook } from "./round_look.ts";

interface PuzzleChoice {
  /** The number of one of ours, or the id of a level that was made in this browser. */
  puzzle: number | string;
}

interface OfferedPuzzle extends PuzzleChoice {
  plan: LevelPlan;
  title: string;
}

function homeMadePuzzles(): OfferedPuzzle[] {
  return myLevels().filter(({ value }) => !planRefusal(value.plan))
    .map(({ id, value: { plan } }) => ({ puzzle: id, plan, title: plan.title || t("room.untitledPuzzle") }));
}

function PuzzleFields({ choice: { puzzle }, change }: ChooserProps<PuzzleChoice>): JSX.Element {
  const [homeMade] = useState(homeMadePuzzles);
  const chapters: { label: string; offered: OfferedPuzzle[] }[] = [
    ...PUZZLE_CHAPTERS.map(({ tool, puzzles }) => ({
      label: t(`cheesePuzzles.chapter.${tool}`),
      offered: puzzles.map((plan) => ({ puzzle: plan.number, plan, title: puzzleTitle(plan) })),
    })),
    ...homeMade.length > 0 ? [{ label: t("roomPage.round.homeMade"), offered: homeMade }] : [],
  ];
  const chapter = chapters.find(({ offered }) => offered.some((one) => one.puzzle === puzzle)) ?? chapters[0];
  return (
    <>
      <Choices
        legend={t("roomPage.round.chapter")}
        class="grid grid-cols-2 gap-1 text-sm *:px-1 sm:grid-cols-3"
        choices={chapters.map(({ label, offered }) => ({ value: offered[0].puzzle, label }))}
        value={chapter.offered[0].puzzle}
        onChange={(puzzle) => change({ puzzle })}
      />
      <Choices
        legend={t("roomPage.round.puzzle")}
        hideLegend
        class="grid grid-cols-4 gap-1 *:min-w-0 *:p-1 sm:grid-cols-8"
        choices={chapter.offered.map(({ puzzle, plan, title }) => ({
          value: puzzle,
          label: [
            <PlanPicture key="picture" plan={plan} class="w-full" />,
            <span key="title" class="max-w-full truncate text-xs">{title}</span>,
          ],
        }))}
        value={puzzle}
        onChange={(puzzle) => change({ puzzle })}
      />
    </>
  );
}

function findPuzzle(idOrNumber: unknown): CampaignPuzzle | undefined {
  return PUZZLES.find(({ id, number }) => id === idOrNumber || number === idOrNumber);
}

export const PUZZLE_LOOK: RoundLook<"cheese", PuzzleChoice> = {
  belongsTo: "cheese",
  Board: RoomPuzzle,
  LookBack: PuzzleLookBack,
  Route: PuzzleRoute,
  goal: { words: "roomPage.round.goalCheese", picture: "emoji:cheese-wedge" },
  task: {
    describe(body) {
      const [puzzle, plan] = [findPuzzle(body.puzzle), body.plan as LevelPlan | undefined];
      if (plan || !puzzle) return plan?.title || t("room.untitledPuzzle");
      return t("lessonPage.task.puzzle", { title: puzzleTitle(puzzle) });
    },
    emblemOf: ({ puzzle }) => findPuzzle(puzzle)?.id,
    pictureOf({ emblem, body }) {
      const plan = body?.plan as LevelPlan | undefined ?? findPuzzle(emblem);
      return plan && <PlanPicture plan={plan} class="size-full scale-150" />;
    },
  },
  firstChoice: { puzzle: 1 },
  choosers: [
    {
      name: "roomPage.round.kind.cheese",
      picture: "emoji:cheese-wedge",
      Fields: PuzzleFields,
      bodyOf({ puzzle }) {
        const made = myLevels().find(({ id }) => id === puzzle);
        return made ? { plan: made.value.plan } : { puzzle };
      },
    },
  ],
};
