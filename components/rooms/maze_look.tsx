import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { sizeFor } from "../../lib/maze/generate.ts";
import { MAZE_THEME_NAMES, type MazeThemeName } from "../../lib/maze/levels.ts";
import { FILE_TOO_LARGE, MAX_FILE_BYTES } from "../../lib/maze/maze.ts";
import { mazeName } from "../../lib/maze/names.ts";
import { mazeToText } from "../../lib/maze/pack.ts";
import type { RuleName } from "../../lib/maze/rules/pieces.ts";
import { readRuleRecipe, type RuleDifficulty } from "../../lib/maze/rules/recipe.ts";
import { fail, ok, type Result } from "../../lib/result.ts";
import { mazeSizeRefusal } from "../../lib/rooms/maze_round.ts";
import type { RoundBody } from "../../lib/rooms/round_body.ts";
import { ShapeIcon } from "../maze/art/Shapes.tsx";
import { MazeThemeChoice } from "../maze/art/ThemeChoice.tsx";
import { MAZE_THEMES } from "../maze/art/themes.ts";
import { RuleChoice } from "../maze/generate/RuleChoice.tsx";
import { type MazeShape, ShapeChoice } from "../maze/generate/ShapeChoice.tsx";
import { runInWorker } from "../maze/jobs.ts";
import { RefusalText } from "../online/Refusal.tsx";
import { formatList, hasMessage, t } from "../platform/messages.ts";
import { FileButton } from "../ui/Button.tsx";
import { Choices } from "../ui/Fields.tsx";
import { MazeLookBack } from "./projector/MazeLookBack.tsx";
import { RoomMaze } from "./RoomMaze.tsx";
import { CHOICE_ROW, type ChooserProps, type RoundLook } from "./round_look.ts";

interface MazeFile {
  title: string;
  packed: string;
}

interface MazeChoice {
  shape: MazeShape;
  side: number;
  /** With any of these, the shape and the side don't count. */
  rules: RuleName[];
  difficulty: RuleDifficulty;
  theme: MazeThemeName;
  /** A listed maze's id, or a file that was opened. */
  maze: string | MazeFile | null;
}

const SIDES = [["tiny", 5], ["small", 8], ["medium", 12], ["large", 18]] as const;

function NewMazeFields({ choice, change }: ChooserProps<MazeChoice>): JSX.Element {
  return (
    <div class="grid gap-3 sm:grid-cols-2">
      <div class="col-span-full">
        <RuleChoice rules={choice.rules} difficulty={choice.difficulty} onChange={change} />
      </div>
      <div hidden={choice.rules.length > 0} class="min-w-0 space-y-2">
        <ShapeChoice shape={choice.shape} onChange={(shape) => change({ shape })} />
        <Choices
          legend={t("roomPage.round.size")}
          class={CHOICE_ROW}
          choices={SIDES.map(([size, value]) => ({ value, label: t(`roomPage.round.size.${size}`) }))}
          value={choice.side}
          onChange={(side) => change({ side })}
        />
      </div>
      <MazeThemeChoice value={choice.theme} onChange={(theme) => change({ theme })} />
    </div>
  );
}

export async function readMazeFile(file: File): Promise<Result<MazeFile, string>> {
  if (file.size > MAX_FILE_BYTES) return fail(t(FILE_TOO_LARGE));
  const bytes = new Uint8Array(await file.arrayBuffer());
  const read = (await runInWorker((jobs) => jobs.readMaze(bytes), new AbortController().signal))!;
  if (!read.ok) return read;
  const loaded = read.value;
  if (!loaded.ok) return fail(t(loaded));
  const refusal = mazeSizeRefusal(loaded.value.maze);
  return refusal
    ? fail(t(refusal))
    : ok({ title: mazeName(file.name, t("maze.untitled")), packed: mazeToText(loaded.value.maze) });
}

function ListedMazeFields({ choice: { maze }, change, mazes }: ChooserProps<MazeChoice>): JSX.Element {
  const [refusal, setRefusal] = useState<string | null>(null);
  const open = async (file: File): Promise<void> => {
    const read = await readMazeFile(file);
    setRefusal(read.ok ? null : read.error);
    if (read.ok) change({ maze: read.value });
  };
  const label = (name: string): JSX.Element => <span class="max-w-full truncate text-sm">{name}</span>;
  const choices = [
    ...maze && typeof maze === "object" ? [{ value: maze, label: label(maze.title) }] : [],
    ...mazes.map(({ id, name, ...size }) => (
      {
        value: id,
        label: label(name),
        hint: `${size.columns} × ${size.rows}`,
        disabled: mazeSizeRefusal(size) !== null,
      }
    )),
  ];
  return (
    <>
      <FileButton accept="" onFile={open}>{t("roomPage.round.openFile")}</FileButton>
      <RefusalText reason={refusal} />
      <Choices<MazeChoice["maze"]>
        legend={t("ui.game.maze")}
        hideLegend
        class="grid grid-cols-2 gap-1 *:min-w-0 sm:grid-cols-4"
        choices={choices}
        value={maze ?? mazes[0].id}
        onChange={(maze) => change({ maze })}
      />
    </>
  );
}

function describeMazeTask(body: RoundBody): string {
  const { title, maze, recipe } = body as RoundBody & { recipe?: Record<string, string> };
  if (title) return String(title);
  const builtIn = `mazeLibrary.name.${maze}`;
  if (!recipe) return t(hasMessage(builtIn) ? builtIn : "room.untitledMaze");
  const ruled = readRuleRecipe({ rules: `${recipe.rules}`, difficulty: `${recipe.difficulty ?? "medium"}`, seed: "0" });
  if (!ruled.ok) return t("lessonPage.task.newMaze", { columns: `${recipe.columns}`, rows: `${recipe.rows}` });
  return t("lessonPage.task.ruleMaze", {
    rules: formatList(ruled.value.rules.map((rule) => t(`maze.rule.${rule}.name`))),
    difficulty: t(`maze.rules.${ruled.value.difficulty}`),
  });
}

export const MAZE_LOOK: RoundLook<"maze", MazeChoice> = {
  belongsTo: "maze",
  Board: RoomMaze,
  LookBack: MazeLookBack,
  // The best route would hide most of the pupil's.
  Route: (props) => <MazeLookBack {...props} bestAtFirst={false} />,
  goal: { words: "roomPage.round.goalMaze", picture: "emoji:chequered-flag" },
  task: {
    describe: describeMazeTask,
    emblemOf: ({ theme }) => String(theme ?? "garden"),
    pictureOf({ emblem }) {
      const theme = MAZE_THEME_NAMES.find((name) => name === emblem);
      return theme && <ShapeIcon shapes={MAZE_THEMES[theme].traveller} class="size-[72%]" />;
    },
  },
  firstChoice: {
    shape: { grid: "square", outline: "" },
    side: 8,
    rules: [],
    difficulty: "easy",
    theme: "garden",
    maze: null,
  },
  choosers: [{
    name: "roomPage.round.kind.new",
    picture: "emoji:seedling",
    Fields: NewMazeFields,
    bodyOf: ({ shape: { grid, outline }, side, rules, difficulty, theme }) => (
      {
        theme,
        recipe: rules.length > 0
          ? { rules: rules.join(), difficulty }
          : { ...sizeFor({ grid, outline }, side), grid, outline },
      }
    ),
  }, {
    name: "roomPage.round.kind.listed",
    picture: "emoji:books",
    Fields: ListedMazeFields,
    bodyOf: ({ maze, theme }, mazes) => (
      { theme, ...maze && typeof maze === "object" ? maze : { maze: maze ?? mazes[0].id } }
    ),
  }],
};
