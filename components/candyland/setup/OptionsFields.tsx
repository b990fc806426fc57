import type { JSX } from "preact";
import { BOARD_IDS, type BoardId, BOARDS, type Ending, ENDINGS } from "../../../lib/candyland/boards.ts";
import type { Options } from "../../../lib/candyland/state.ts";
import { t } from "../../platform/messages.ts";
import { Choices, Switch } from "../../ui/Fields.tsx";
import { CandyPicture } from "../Art.tsx";
import { CandyLandPreview } from "../board/Preview.tsx";

/** The classic board's colourless start is not counted. */
const SQUARE_COUNTS: Record<BoardId, number> = { short: 36, classic: 134 };

export const ENDING_ART: Record<Ending, string> = { round: "balloon-ride", stay: "stay-put", any: "castle" };

export function describeOptions({ board, ending, findSquare, together }: Options): string {
  const parts = [t(`candyland.board.${board}.summary`), t(`candyland.ending.${ending}.name`)];
  if (together) return [t("candyland.mode.together.name"), ...parts].join(" · ");
  return (findSquare ? [...parts, t("candyland.findSquare.name")] : parts).join(" · ");
}

const MODE_ART = { race: "start-flag", together: "rain-cloud" };

/** The game, the board, the ending and find the square, chosen by pictures. */
export function OptionsFields({ options, onChange }: { options: Options; onChange(next: Options): void }): JSX.Element {
  return (
    <div class="flex flex-col gap-3">
      <Choices
        legend={t("candyland.mode.legend")}
        class="grid grid-cols-2 gap-2"
        value={options.together ? "together" : "race"}
        onChange={(mode) => onChange({ ...options, together: mode === "together" || undefined })}
        choices={(["race", "together"] as const).map((mode) => ({
          value: mode,
          hint: t(`candyland.mode.${mode}.hint`),
          label: (
            <>
              <CandyPicture name={MODE_ART[mode]} class="size-12" />
              {t(`candyland.mode.${mode}.name`)}
            </>
          ),
        }))}
      />
      <Choices
        legend={t("candyland.board.legend")}
        class="grid grid-cols-2 gap-2"
        value={options.board}
        onChange={(board) => onChange({ ...options, board, ending: BOARDS[board].usualEnding })}
        choices={BOARD_IDS.map((board) => ({
          value: board,
          hint: t("candyland.board.squares", { count: SQUARE_COUNTS[board] }),
          label: (
            <>
              <CandyLandPreview board={board} tokens={[]} class="my-1 aspect-4/3 w-full rounded-lg short:w-24" />
              {t(`candyland.board.${board}.name`)}
            </>
          ),
        }))}
      />
      <Choices
        legend={t("candyland.ending.legend")}
        class="grid grid-cols-3 gap-2 text-sm *:justify-start *:px-1"
        value={options.ending}
        onChange={(ending) => onChange({ ...options, ending })}
        choices={ENDINGS.map((ending) => ({
          value: ending,
          hint: t(`candyland.ending.${ending}.hint`),
          label: (
            <>
              <CandyPicture name={ENDING_ART[ending]} class="size-12" />
              {t(`candyland.ending.${ending}.name`)}
            </>
          ),
        }))}
      />
      {!options.together && (
        <Switch
          label={t("candyland.findSquare.name")}
          hint={t("candyland.findSquare.hint")}
          checked={options.findSquare}
          onChange={(findSquare) => onChange({ ...options, findSquare })}
        />
      )}
    </div>
  );
}
