import type { JSX } from "preact";
import { PIECES_OF_RULE, RULE_NAMES } from "../../../lib/maze/rules/pieces.ts";
import { t } from "../../platform/messages.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { pieceIcon } from "../art/pieces.ts";
import { ShapeIcon } from "../art/Shapes.tsx";
import type { OpenMaze } from "../open_maze.ts";
import { pieceName } from "../rules/description.ts";

/** The arrow's tool turns an arrow round, so the other way needs none. */
const CHOICES = RULE_NAMES.flatMap((rule) => PIECES_OF_RULE[rule]).filter((piece) => piece !== "back-arrow");

/** Chooses the piece that the editor's Rules tool places. */
export function PieceDialog({ open: { edit, themeName }, onClose }: { open: OpenMaze; onClose(): void }): JSX.Element {
  return (
    <Dialog title={t("maze.rules.label")} onClose={onClose}>
      <div class="grid grid-cols-3 gap-2 short:grid-cols-6">
        {CHOICES.map((piece) => (
          <Button
            key={piece}
            class="min-w-0 flex-col gap-0 p-1 text-xs leading-tight whitespace-normal"
            aria-pressed={edit.tool.value === "pieces" && edit.piece.value === piece}
            onClick={() => {
              edit.choosePiece(piece);
              onClose();
            }}
          >
            <ShapeIcon shapes={pieceIcon(piece, themeName.value)} class="size-11 short:size-8" />
            {pieceName(piece)}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
