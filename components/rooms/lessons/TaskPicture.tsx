// How a task is shown before it is opened.
import type { JSX } from "preact";
import type { LevelPlan } from "../../../lib/cheese/plan.ts";
import { type CampaignPuzzle, PUZZLES } from "../../../lib/cheese/puzzles/campaign.ts";
import { MAZE_THEME_NAMES } from "../../../lib/maze/levels.ts";
import { findProgramLevel } from "../../../lib/maze/programs/levels.ts";
import { readRuleRecipe } from "../../../lib/maze/rules/recipe.ts";
import type { TaskSummary } from "../../../lib/rooms/room.ts";
import type { RoundBody } from "../../../lib/rooms/round_body.ts";
import { PlanPicture } from "../../cheese/art/PlanPicture.tsx";
import { puzzleTitle } from "../../cheese/level_names.ts";
import { ShapeIcon } from "../../maze/art/Shapes.tsx";
import { MAZE_THEMES } from "../../maze/art/themes.ts";
import { formatList, hasMessage, t } from "../../platform/messages.ts";
import { Picture } from "../../ui/Picture.tsx";
import { ROUND_LOOKS } from "../looks.ts";

type Pictured = Pick<TaskSummary, "game" | "emblem"> & { plan?: LevelPlan };

function puzzleOf({ puzzle }: RoundBody): CampaignPuzzle | undefined {
  return PUZZLES.find(({ id, number }) => id === puzzle || number === puzzle);
}

/** For a task that the server has not made yet. */
export function picturedBody(body: RoundBody): Pictured {
  const emblems = {
    maze: body.theme as string ?? "garden",
    cheese: puzzleOf(body)?.id,
    program: findProgramLevel(`${body.level}`)?.theme,
  };
  return { game: body.game, emblem: emblems[body.game], plan: body.plan as LevelPlan | undefined };
}

export function describeBody(body: RoundBody): string {
  const { game, title, maze, plan, recipe } = body as RoundBody & { plan?: LevelPlan; recipe?: Record<string, string> };
  if (game === "cheese") {
    const puzzle = puzzleOf(body);
    if (plan || !puzzle) return plan?.title || t("room.untitledPuzzle");
    return t("lessonPage.task.puzzle", { title: puzzleTitle(puzzle) });
  }
  if (game === "program") {
    const number = findProgramLevel(`${body.level}`)?.number;
    return number ? t("lessonPage.task.program", { number }) : t("lessonPage.task.linkedProgram");
  }
  const builtIn = `mazeLibrary.name.${maze}`;
  if (title || !recipe) return title ? String(title) : t(hasMessage(builtIn) ? builtIn : "room.untitledMaze");
  const ruled = readRuleRecipe({ rules: `${recipe.rules}`, difficulty: `${recipe.difficulty ?? "medium"}`, seed: "0" });
  if (!ruled.ok) return t("lessonPage.task.newMaze", { columns: `${recipe.columns}`, rows: `${recipe.rows}` });
  return t("lessonPage.task.ruleMaze", {
    rules: formatList(ruled.value.rules.map((rule) => t(`maze.rule.${rule}.name`))),
    difficulty: t(`maze.rules.${ruled.value.difficulty}`),
  });
}

/** A round badge, as wide as its `class` says. */
export function TaskPicture({ task, class: classes }: { task: Pictured; class: string }): JSX.Element {
  const { game, emblem } = task;
  const plan = task.plan ?? (game === "cheese" ? PUZZLES.find(({ id }) => id === emblem) : undefined);
  const themeName = MAZE_THEME_NAMES.find((name) => name === emblem);
  const theme = themeName && MAZE_THEMES[themeName];
  return (
    <span
      data-game={game === "cheese" ? game : "maze"}
      class={`lesson-badge ${classes}`}
      style={theme && { background: theme.day.ground, "--rim": theme.day.hedge }}
    >
      {plan
        ? <PlanPicture plan={plan} class="size-full scale-150" />
        : theme && game === "maze"
        ? <ShapeIcon shapes={theme.traveller} class="size-[72%]" />
        : <Picture name={ROUND_LOOKS[game].goal.picture} class="size-[66%]" />}
    </span>
  );
}
