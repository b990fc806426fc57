import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Maze } from "../../../lib/maze/maze.ts";
import { mazeFileName } from "../../../lib/maze/names.ts";
import { micromouseDrawing } from "../../../lib/maze/write.ts";
import { download } from "../../platform/files.ts";
import { t } from "../../platform/messages.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Choices, Switch } from "../../ui/Fields.tsx";
import type { MazeApp } from "../app.ts";
import { START_FLAG } from "../art/figures.ts";
import type { OpenMaze } from "../open_maze.ts";
import type { ExportFormat } from "./export.ts";
import type { MazeArt } from "./picture.ts";
import { MazePicture } from "./Printout.tsx";

const FORMATS: ExportFormat[] = ["png", "svg", "drawing"];

/** A larger maze would be a grey blur. */
const MOST_CELLS_PREVIEWED = 3600;
const PHONE_ON_ITS_SIDE = "(max-height: 480px)";
const PREVIEW = "h-52 w-full rounded-2xl border-2 border-line bg-white short:h-44 short:w-48 short:shrink-0";

function artOf({ maze, theme, themeName }: OpenMaze, route: Int32Array | null): MazeArt {
  return { maze, route, figures: [START_FLAG, theme.goal], theme: themeName.value };
}

async function exportMaze(app: MazeApp, open: OpenMaze, format: ExportFormat, solved: boolean): Promise<void> {
  const name = open.name.value;
  const art = artOf(open, solved ? (await open.analyser.ready()).route : null);
  const file = await app.job.run(t("mazeMaker.export.working"), (jobs) => jobs.exportFile(art, format));
  if (!file) return;
  if (!file.ok) return app.refuse(t("mazeMaker.export.refused"), t(file.error));
  const fileName = format === "drawing"
    ? mazeFileName(t("mazeMaker.export.drawingName", { name }))
    : mazeFileName(solved ? t("mazeMaker.export.solvedName", { name }) : name, format);
  download(fileName, file.value);
}

function DrawingPreview({ maze }: { maze: Maze }): JSX.Element {
  const text = micromouseDrawing(maze);
  return (
    <pre
      class={`${PREVIEW} overflow-hidden p-3 text-xs leading-none text-black`}
      role="img"
      aria-label={t("maze.preview")}
    >
      {text.ok && new TextDecoder().decode(text.value)}
    </pre>
  );
}

export function ExportDialog({ app, open, onClose }: { app: MazeApp; open: OpenMaze; onClose(): void }): JSX.Element {
  const format = useSignal<ExportFormat>("png");
  const solved = useSignal(false);
  const { maze } = open;
  const analysis = open.analyser.current.value;
  const asText = format.value === "drawing";
  const start = (): void => {
    onClose();
    exportMaze(app, open, format.value, solved.value);
  };
  const actions = <Button kind="primary" icon="lucide:download" autofocus onClick={start}>{t("maze.download")}</Button>;
  return (
    <Dialog title={t("maze.export")} wide={matchMedia(PHONE_ON_ITS_SIDE).matches} onClose={onClose} actions={actions}>
      <div class="flex flex-col gap-3 short:flex-row">
        {maze.walls.length <= MOST_CELLS_PREVIEWED &&
          (asText
            ? <DrawingPreview maze={maze} />
            : <MazePicture class={PREVIEW} art={artOf(open, solved.value ? analysis?.route ?? null : null)} />)}
        <div class="flex-1 space-y-2">
          <Choices
            legend={t("mazeMaker.export.format")}
            hideLegend
            class="grid grid-cols-3 gap-2 *:justify-start *:px-1"
            choices={FORMATS.map((value) => ({
              value,
              label: value === "drawing" ? t("mazeMaker.export.drawing") : value.toUpperCase(),
              hint: t(`mazeMaker.export.hint.${value}`),
              disabled: value === "drawing" && Boolean(maze.grid ?? maze.pieces),
            }))}
            value={format.value}
            onChange={(value) =>
              format.value = value}
          />
          {asText
            ? (
              <p class="flex min-h-11 items-center text-sm text-soft">
                {t("mazeMaker.export.aboutDrawing")}
              </p>
            )
            : (
              <Switch
                label={t("mazeMaker.export.withSolution")}
                hint={analysis?.moves === null ? t("mazeMaker.export.noRoute") : undefined}
                checked={solved.value}
                onChange={(value) => {
                  solved.value = value;
                  if (value) open.noteRouteSeen();
                }}
              />
            )}
        </div>
      </div>
    </Dialog>
  );
}
