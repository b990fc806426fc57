import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { generateMaze, sizeFor } from "../../../lib/maze/generate.ts";
import { miniature } from "../../../lib/maze/card.ts";
import { type GridName, GRIDS } from "../../../lib/maze/maze.ts";
import {
  MOST_LETTERS,
  outlineLetters,
  OUTLINES,
  pictureOutline,
  readOutline,
  writingOutline,
} from "../../../lib/maze/outline.ts";
import { message } from "../../../lib/messages/message.ts";
import { inOwnDirection } from "../../../lib/messages/translator.ts";
import { fail, type Result } from "../../../lib/result.ts";
import { t } from "../../platform/messages.ts";
import { Choices } from "../../ui/Fields.tsx";
import { Thumbnail } from "../art/Shapes.tsx";
import { hasMissingLetters } from "../class_set/missing_letters.ts";
import { outlineName } from "../names.ts";

export interface MazeShape {
  grid: GridName;
  /** As a recipe has it, or empty for the whole grid. */
  outline: string;
}

export function sampleOf({ grid, outline }: MazeShape, side: number): ReturnType<typeof miniature> {
  const shape = { grid, outline: outline || undefined };
  return miniature(generateMaze({ ...shape, ...sizeFor(shape, side), algorithm: "backtracker", loops: 0, seed: 4 }));
}

const SAMPLED_PIXELS = 256;

/** The picture never leaves the browser. Only its outline goes into the maze's link. */
async function outlineOfFile(file: File): Promise<Result<string>> {
  const image = await createImageBitmap(file).catch(() => null);
  if (!image) return fail(message("mazeMaker.pictureUnreadable"));
  const scale = SAMPLED_PIXELS / Math.max(image.width, image.height);
  const [width, height] = [image.width, image.height].map((pixels) => Math.ceil(pixels * scale));
  const context = new OffscreenCanvas(width, height).getContext("2d")!;
  context.drawImage(image, 0, 0, width, height);
  image.close();
  const { data } = context.getImageData(0, 0, width, height);
  const shades = new Uint8Array(width * height).map((_, pixel) => {
    const [red, green, blue, opacity] = data.subarray(pixel * 4, pixel * 4 + 4);
    // Even white is darker than clear, so that a white shape on a clear ground stands out.
    return 255 - opacity + opacity * Math.min(red, green, blue) / 320;
  });
  return pictureOutline(width, shades);
}

/** In pixels, each of which becomes a cell. Any smaller, and the strokes of a Chinese character run together. */
const WRITING_EM = 26;

/** Letters that have no strokes of ours are drawn by the browser, which joins and orders them as their script does. */
function outlineOfLetters(letters: string): string {
  const stroked = readOutline(`text:${letters}`);
  if (stroked.ok || stroked.error.code !== "mazeMaker.otherLetters" || hasMissingLetters(letters)) {
    return `text:${letters}`;
  }
  const [width, height] = [WRITING_EM * (MOST_LETTERS * 1.5 + 2), WRITING_EM * 3];
  const context = new OffscreenCanvas(width, height).getContext("2d")!;
  context.font = `800 ${WRITING_EM}px ${getComputedStyle(document.body).fontFamily}`;
  context.textAlign = "left";
  context.fillText(inOwnDirection(letters.toUpperCase()), WRITING_EM, WRITING_EM * 2, width - WRITING_EM * 2);
  const { data } = context.getImageData(0, 0, width, height);
  return writingOutline(
    letters,
    width,
    new Uint8Array(width * height).map((_, at) => data[at * 4 + 3] > 110 ? 255 : 0),
  );
}

export function ShapeChoice({ shape, onChange }: { shape: MazeShape; onChange(shape: MazeShape): void }): JSX.Element {
  const problem = useSignal("");
  const grids = useMemo(() =>
    GRIDS.map((grid) => ({
      value: grid,
      label: (
        <>
          <Thumbnail picture={sampleOf({ grid, outline: "" }, 5)} class="w-full max-w-16 bg-none" />
          <span class="text-xs max-sm:tracking-tighter">{t(`maze.grid.${grid}`)}</span>
        </>
      ),
    })), []);
  const letters = outlineLetters(shape.outline);
  const kind = letters === undefined ? shape.outline.split(":")[0] : "text";
  const setOutline = (outline: string): void => {
    problem.value = "";
    onChange({ ...shape, outline });
  };
  const choosePicture = async (file?: File): Promise<void> => {
    const outline = file && await outlineOfFile(file);
    if (outline?.ok) setOutline(outline.value);
    else problem.value = outline ? t(outline.error) : "";
  };
  return (
    <div class="min-w-0 space-y-2">
      <Choices
        legend={t("mazeMaker.grid")}
        hideLegend
        class="flex flex-wrap gap-1 *:min-w-auto *:flex-1 *:px-0.5 *:pt-1"
        choices={grids}
        value={shape.grid}
        onChange={(grid) => onChange({ ...shape, grid })}
      />
      <div class="flex flex-wrap items-center gap-2">
        <label class="flex flex-1 items-center gap-2 text-sm font-bold">
          {t("mazeMaker.outline.label")}
          <select
            class="field flex-1"
            value={kind}
            onChange={({ currentTarget: { value } }) =>
              setOutline(value === "text" || value === "picture" ? `${value}:` : value)}
          >
            <option value="">{t("maze.outline.none")}</option>
            {Object.keys(OUTLINES).map((name) => <option key={name} value={name}>{outlineName(name)}</option>)}
            <option value="text">{t("mazeMaker.outline.text")}</option>
            <option value="picture">{t("mazeMaker.outline.picture")}</option>
          </select>
        </label>
        {kind === "text" && (
          <input
            class="field w-32 flex-1"
            aria-label={t("mazeMaker.outline.letters")}
            placeholder={t("mazeMaker.outline.example")}
            maxLength={MOST_LETTERS}
            dir="auto"
            value={letters}
            onInput={(event) => setOutline(outlineOfLetters(event.currentTarget.value))}
          />
        )}
        {kind === "picture" && (
          <label class="button button-plain px-3 has-focus-visible:outline-3">
            {t("mazeMaker.outline.choose")}
            <input
              type="file"
              accept="image/*"
              class="sr-only"
              onChange={(event) => choosePicture(event.currentTarget.files?.[0])}
            />
          </label>
        )}
      </div>
      {problem.value && <p class="text-sm font-bold text-bad" role="alert">{problem.value}</p>}
    </div>
  );
}
