import type { ComponentChildren, JSX } from "preact";
import type { MazeAnalysis } from "../../../lib/maze/analysis.ts";
import { isInPassage, rulesRefusal } from "../../../lib/maze/rules/pieces.ts";
import { TOO_MANY_POSITIONS } from "../../../lib/maze/solve.ts";
import { rich, t } from "../../platform/messages.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { Icon, type IconName } from "../../ui/Picture.tsx";
import { UndoButtons } from "../../ui/UndoButtons.tsx";
import type { MazeApp } from "../app.ts";
import { HEDGE, START_FLAG } from "../art/figures.ts";
import { pieceIcon } from "../art/pieces.ts";
import type { Shape } from "../art/shape.ts";
import { ShapeIcon } from "../art/Shapes.tsx";
import { PANEL_HINT, PANEL_LEGEND } from "../layout.ts";
import type { OpenMaze } from "../open_maze.ts";
import type { EditMode, EditTool } from "./edit_mode.ts";

/** Its height is fixed, so that an edit never resizes the board. */
const REPORT = `col-span-full flex h-5 shrink-0 items-center justify-center gap-x-3 text-xs leading-tight font-bold
  *:flex *:items-center *:gap-1 sm:portrait:text-sm
  landscape:h-19 landscape:flex-col landscape:items-start landscape:rounded-2xl landscape:bg-sunken landscape:px-3
  landscape:text-sm landscape:*:gap-2 big:landscape:h-26 big:landscape:gap-1 big:landscape:text-base`;

function RouteStatus({ moves }: { moves: number | null }): JSX.Element {
  if (!moves) {
    return (
      <span class="text-bad">
        <Icon name="lucide:circle-alert" class="size-4" />
        {t(moves === null ? "maze.edit.noRoute" : "maze.edit.startIsFinish")}
      </span>
    );
  }
  return (
    <span class="text-good">
      <Icon name="lucide:circle-check" class="size-4" />
      <span>
        {rich("maze.edit.solvable", { moves, wide: (text) => <span class="max-sm:sr-only">{text}</span> })}
      </span>
    </span>
  );
}

/** What the maze is like as it stands. The swatches match the marks on the board. */
function AnalysisReport({ analysis }: { analysis: MazeAnalysis | null }): JSX.Element {
  return (
    <p class={REPORT} role="status">
      {analysis?.stopped ? <span class="text-bad">{t(TOO_MANY_POSITIONS)}</span> : analysis
        ? (
          <>
            <RouteStatus moves={analysis.moves} />{" "}
            <span>
              <Icon name="lucide:x" class="size-4 text-[#d1542c] dark:text-[#ff9d7a]" />
              {t("maze.edit.deadEnds", { count: analysis.deadEnds })}
            </span>{" "}
            <span>
              <span class="size-4 shrink-0 rounded-sm bg-[repeating-linear-gradient(135deg,#8d84a855_0_3px,#8d84a8_0_4.5px)]" />
              {t("maze.edit.sealed", { count: analysis.sealed })}
            </span>
          </>
        )
        : t("maze.edit.checking")}
    </p>
  );
}

const PICTURE = "size-7 big:landscape:size-11";

function toolHint({ arrows, refusal, tool, piece }: EditMode): string {
  const placing = isInPassage(piece.value) ? "maze.tool.pieces.inPassage" : "maze.tool.pieces.onCell";
  return refusal.value ?? arrows.question ?? t(tool.value === "pieces" ? placing : `maze.tool.${tool.value}.hint`);
}

function toolsFor({ maze, theme, themeName, edit }: OpenMaze): [EditTool, JSX.Element][] {
  const figure = (shapes: Shape[]): JSX.Element => <ShapeIcon shapes={shapes} class={PICTURE} />;
  const icon = (name: IconName): JSX.Element => <Icon name={name} class={`${PICTURE} p-1`} />;
  const tools: [EditTool, JSX.Element][] = [
    ["walls", figure(HEDGE)],
    ["start", figure(START_FLAG)],
    ["finish", figure(theme.goal)],
    ["bridge", icon("lucide:fence")],
    ["pieces", figure(pieceIcon(edit.piece.value, themeName.value))],
    ["pan", icon("lucide:hand")],
  ];
  return tools.filter(([tool]) => tool === "bridge" ? maze.grid === "weave" : tool !== "pieces" || !rulesRefusal(maze));
}

function KeyLegend(): JSX.Element {
  const keys = [
    [t("maze.key.arrows"), t("maze.edit.moveCursor")],
    [t("maze.key.shiftArrow"), t("maze.edit.changeWall")],
    ["S", t("maze.edit.startHere")],
    ["F", t("maze.edit.finishHere")],
    [t("maze.key.undo"), t("ui.undo")],
  ];
  return (
    <ul class={`${PANEL_LEGEND} [@media(max-height:740px)]:hidden!`}>
      {keys.map(([key, action]) => (
        <li key={key}>
          {action}
          <kbd class="ms-auto shrink-0 rounded-lg bg-sunken px-2 py-0.5 font-sans text-ink">{key}</kbd>
        </li>
      ))}
    </ul>
  );
}

export function EditPanel({ app, open, zoom }: { app: MazeApp; open: OpenMaze; zoom: ComponentChildren }): JSX.Element {
  const { edit, analyser } = open;
  const tools = toolsFor(open);
  const textSize = tools.length > 4 ? "text-xs" : "text-xs big:landscape:text-sm";
  return (
    <>
      <div class="flex h-13 shrink-0 gap-1.5 big:landscape:h-22" role="group" aria-label={t("maze.tool.label")}>
        {tools.map(([value, picture]) => (
          <Button
            key={value}
            class={`min-w-0 flex-auto flex-col gap-0 p-0 ${textSize}`}
            aria-pressed={edit.tool.value === value}
            onClick={() => value === "pieces" ? app.showDialog({ kind: "pieces" }) : edit.tool.value = value}
          >
            {picture}
            {t(`maze.tool.${value}.name`)}
          </Button>
        ))}
      </div>
      <div class="flex gap-1 *:flex-1">
        <UndoButtons kind="plain" edits={edit} />
        {zoom}
        <IconButton
          kind={edit.unsaved.value ? "primary" : "plain"}
          icon="lucide:save"
          label={t("maze.saveAs")}
          onClick={() => app.showDialog({ kind: "save" })}
        />
      </div>
      <AnalysisReport analysis={analyser.current.value} />
      <p
        class={`${PANEL_HINT} ${edit.refusal.value ? "text-bad!" : "[@media(max-height:700px)]:portrait:sr-only"}`}
        role="status"
      >
        {toolHint(edit)}
      </p>
      <KeyLegend />
    </>
  );
}
