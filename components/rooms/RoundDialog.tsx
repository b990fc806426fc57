import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { PUZZLE_CHAPTERS, PUZZLES } from "../../lib/cheese/puzzles/campaign.ts";
import { sizeFor } from "../../lib/maze/generate.ts";
import type { MazeThemeName } from "../../lib/maze/levels.ts";
import { FILE_TOO_LARGE, type GridSize, MAX_FILE_BYTES } from "../../lib/maze/maze.ts";
import { mazeName } from "../../lib/maze/names.ts";
import { mazeToText } from "../../lib/maze/pack.ts";
import { fail, ok, type Result } from "../../lib/result.ts";
import { raceSizeFault } from "../../lib/rooms/race.ts";
import { PlanPicture } from "../cheese/art/PlanPicture.tsx";
import { puzzleTitle } from "../cheese/level_names.ts";
import { MazeThemeChoice } from "../maze/art/ThemeChoice.tsx";
import { type MazeShape, ShapeChoice } from "../maze/generate/ShapeChoice.tsx";
import { runInWorker } from "../maze/jobs.ts";
import { t } from "../platform/messages.ts";
import { RefusalText } from "../tables/Refusal.tsx";
import { Button, FileButton } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { type Choice, Choices, Switch } from "../ui/Fields.tsx";
import { Picture } from "../ui/Picture.tsx";
import type { RoomProps } from "./connection.ts";

/** A built-in maze, or one that this browser uploaded. */
export interface ListedMaze extends GridSize {
  id: string;
  name: string;
}

interface MazeFile {
  title: string;
  packed: string;
}

/** It outlives the dialog, so that the next round starts from the last one's choices. */
export interface RoundChoice {
  kind: "new" | "listed" | "cheese";
  shape: MazeShape;
  side: number;
  theme: MazeThemeName;
  /** A listed maze's id, or a file that was opened. */
  maze: string | MazeFile | null;
  puzzle: number;
  together: boolean;
  minutes: number;
}

export const FIRST_CHOICE: RoundChoice = {
  kind: "new",
  shape: { grid: "square", outline: "" },
  side: 8,
  theme: "garden",
  maze: null,
  puzzle: 1,
  together: false,
  minutes: 0,
};

interface ChoiceProps {
  choice: RoundChoice;
  change(changes: Partial<RoundChoice>): void;
}

const KIND_PICTURES = { new: "emoji:seedling", listed: "emoji:books", cheese: "emoji:cheese-wedge" } as const;

function kindChoice(kind: RoundChoice["kind"]): Choice<RoundChoice["kind"]> {
  const label = (
    <span class="flex items-center gap-2 leading-tight">
      <Picture name={KIND_PICTURES[kind]} class="size-8 max-sm:hidden" />
      {t(`roomPage.round.kind.${kind}`)}
    </span>
  );
  return { value: kind, label };
}

function limitChoice(minutes: number): Choice<number> {
  return { value: minutes, label: minutes ? t("ui.minutes", { minutes }) : t("roomPage.round.noLimit") };
}

const KINDS = Object.keys(KIND_PICTURES) as RoundChoice["kind"][];
const SIDES = [["tiny", 5], ["small", 8], ["medium", 12], ["large", 18]] as const;
const MINUTES = [0, 1, 2, 5];
const ROW = "flex flex-wrap gap-1 whitespace-nowrap *:min-w-fit *:px-1";

function NewMazeFields({ choice, change }: ChoiceProps): JSX.Element {
  return (
    <div class="grid gap-3 sm:grid-cols-2">
      <div class="min-w-0 space-y-2">
        <ShapeChoice shape={choice.shape} onChange={(shape) => change({ shape })} />
        <Choices
          legend={t("roomPage.round.size")}
          class={ROW}
          choices={SIDES.map(([size, value]) => ({ value, label: t(`roomPage.round.size.${size}`) }))}
          value={choice.side}
          onChange={(side) => change({ side })}
        />
      </div>
      <MazeThemeChoice value={choice.theme} onChange={(theme) => change({ theme })} />
    </div>
  );
}

async function readMazeFile(file: File): Promise<Result<MazeFile, string>> {
  if (file.size > MAX_FILE_BYTES) return fail(t(FILE_TOO_LARGE));
  const bytes = new Uint8Array(await file.arrayBuffer());
  const loaded = (await runInWorker((jobs) => jobs.readMaze(bytes), new AbortController().signal))!;
  if (!loaded.ok) return fail(t(loaded));
  const fault = raceSizeFault(loaded.value.maze);
  return fault
    ? fail(t(fault))
    : ok({ title: mazeName(file.name, t("maze.untitled")), packed: mazeToText(loaded.value.maze) });
}

function ListedMazeFields({ choice: { maze }, change, mazes }: ChoiceProps & { mazes: ListedMaze[] }): JSX.Element {
  const [problem, setProblem] = useState<string | null>(null);
  const open = async (file: File): Promise<void> => {
    const read = await readMazeFile(file);
    setProblem(read.ok ? null : read.error);
    if (read.ok) change({ maze: read.value });
  };
  const label = (name: string): JSX.Element => <span class="max-w-full truncate text-sm">{name}</span>;
  const choices = [
    ...maze && typeof maze === "object" ? [{ value: maze, label: label(maze.title) }] : [],
    ...mazes.map(({ id, name, ...size }) => (
      { value: id, label: label(name), hint: `${size.columns} × ${size.rows}`, disabled: raceSizeFault(size) !== null }
    )),
  ];
  return (
    <>
      <FileButton accept="" onFile={open}>{t("roomPage.round.openFile")}</FileButton>
      <RefusalText reason={problem} />
      <Choices<RoundChoice["maze"]>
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

function PuzzleFields({ choice: { puzzle }, change }: ChoiceProps): JSX.Element {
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

function boardOf(
  { kind, shape: { grid, outline }, side, theme, maze, puzzle }: RoundChoice,
  mazes: ListedMaze[],
): object {
  if (kind === "cheese") return { game: "cheese", puzzle };
  if (kind === "listed") {
    return { game: "maze", theme, ...maze && typeof maze === "object" ? maze : { maze: maze ?? mazes[0].id } };
  }
  return { game: "maze", theme, recipe: { ...sizeFor({ grid, outline }, side), grid, outline } };
}

type RoundDialogProps = RoomProps & ChoiceProps & { mazes: ListedMaze[]; onClose(): void };

export function RoundDialog({ connection, mazes, onClose, ...props }: RoundDialogProps): JSX.Element {
  const { choice, change } = props;
  const [sending, setSending] = useState(false);
  const [refusal, setRefusal] = useState<string | null>(null);
  // It was about the round as it was then chosen.
  useLayoutEffect(() => setRefusal(null), [choice]);
  const start = async (): Promise<void> => {
    setSending(true);
    const options = { together: choice.together, limitSeconds: choice.minutes * 60 || null };
    const refusal = await connection.post("rounds", { ...boardOf(choice, mazes), ...options });
    if (refusal === null) return onClose();
    setSending(false);
    setRefusal(refusal);
  };
  const actions = (
    <>
      <RefusalText reason={refusal} />
      <Button kind="primary" icon="lucide:play" autofocus disabled={sending} onClick={start}>
        {t("roomPage.round.start")}
      </Button>
    </>
  );
  return (
    <Dialog
      title={t("roomPage.round.number", { round: connection.answer.value.round + 1 })}
      wide
      onClose={onClose}
      actions={actions}
    >
      <div class="space-y-3">
        <Choices
          legend={t("roomPage.round.game")}
          hideLegend
          class="flex gap-1 *:px-1"
          choices={KINDS.map(kindChoice)}
          value={choice.kind}
          onChange={(kind) => change({ kind })}
        />
        {choice.kind === "new" && <NewMazeFields {...props} />}
        {choice.kind === "listed" && <ListedMazeFields {...props} mazes={mazes} />}
        {choice.kind === "cheese" && <PuzzleFields {...props} />}
        <div class="grid items-end gap-3 sm:grid-cols-2">
          <Choices
            legend={t("roomPage.round.limit")}
            class={ROW}
            choices={MINUTES.map(limitChoice)}
            value={choice.minutes}
            onChange={(minutes) => change({ minutes })}
          />
          <Switch
            label={t("roomPage.round.together")}
            hint={t("roomPage.round.togetherHint")}
            checked={choice.together}
            onChange={(together) => change({ together })}
          />
        </div>
      </div>
    </Dialog>
  );
}
