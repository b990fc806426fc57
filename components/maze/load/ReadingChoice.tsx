import type { JSX } from "preact";
import { miniature } from "../../../lib/maze/card.ts";
import type { PossibleMaze } from "../../../lib/maze/read/reading.ts";
import { t } from "../../platform/messages.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { Thumbnail } from "../art/Shapes.tsx";

/** One way to read a file, as a picture to press. In a form, it sends the form. */
export function ReadingButton({ reading, onClick }: { reading: PossibleMaze; onClick?(): void }): JSX.Element {
  return (
    <button
      type={onClick ? "button" : "submit"}
      class="flex size-full cursor-pointer flex-col gap-2 rounded-2xl border-2 border-line bg-card p-2 text-center font-bold hover:border-accent"
      onClick={onClick}
    >
      <Thumbnail picture={miniature(reading.maze)} class="w-full rounded-xl p-1 short:max-h-36" />
      {t(reading.label)}
    </button>
  );
}

interface ReadingDialogProps {
  readings: PossibleMaze[];
  onChoose(reading: PossibleMaze): void;
  onClose(): void;
}

export function ReadingDialog({ readings, onChoose, onClose }: ReadingDialogProps): JSX.Element {
  return (
    <Dialog title={t("mazeFile.choose.title")} wide onClose={onClose}>
      <p class="mb-3 text-soft">{t("mazeFile.choose.advice")}</p>
      <div class="grid grid-cols-2 gap-3">
        {readings.map((reading, at) => <ReadingButton key={at} reading={reading} onClick={() => onChoose(reading)} />)}
      </div>
    </Dialog>
  );
}
