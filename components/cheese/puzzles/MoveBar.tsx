import type { JSX } from "preact";
import { t } from "../../platform/messages.ts";
import { IconButton } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Picture.tsx";
import { UndoButton } from "../../ui/UndoButtons.tsx";
import type { LivePuzzle } from "./live_puzzle.ts";

interface MoveBarProps {
  game: LivePuzzle;
  par?: number;
  /** Left out while there is nothing to start again. */
  onRestart?(): void;
  /** Then a pencil takes the place of Restart, before the first move. */
  offersPencil?: boolean;
}

/** Takes up the pencil, and then plays what has been sketched. */
function PencilButton({ game }: { game: LivePuzzle }): JSX.Element {
  const sketch = game.sketch.value;
  if (sketch?.length) {
    const kind = game.nextPosition.outcome === "won" ? "primary" : "plain";
    return (
      <IconButton
        kind={kind}
        icon="lucide:play"
        label={t("cheesePuzzles.sketch.play")}
        onClick={() => game.playSketch()}
      />
    );
  }
  return (
    <IconButton
      kind={sketch ? "primary" : "plain"}
      icon="lucide:pencil"
      label={t("cheesePuzzles.sketch.start")}
      aria-pressed={sketch !== null}
      onClick={() => sketch ? game.undo() : game.startSketch()}
    />
  );
}

/** The moves made, the mice's stride, and the ways to take moves back. */
export function MoveBar({ game, par, onRestart, offersPencil }: MoveBarProps): JSX.Element {
  const sketch = game.sketch.value;
  const stride = t("cheesePuzzles.stride", { count: game.plan.stride });
  return (
    <>
      <p class="me-auto leading-none whitespace-nowrap">
        <span class="block text-lg leading-tight font-semibold" aria-live="polite" data-moves>
          {sketch
            ? t("cheesePuzzles.sketch.moves", { count: sketch.length })
            : t("cheesePuzzles.moves", { count: game.position.turn })}
        </span>
        <span class="flex items-center gap-2 text-sm/4 text-soft">
          {par && <span>{t("cheesePuzzles.par", { par })}</span>}
          <span class="flex items-center gap-0.5" role="img" aria-label={stride} title={stride}>
            <Icon name="lucide:footprints" class="size-3.5" />
            {game.plan.stride}
          </span>
        </span>
      </p>
      <UndoButton kind="plain" disabled={!game.canUndo} onClick={() => game.undo()} />
      {offersPencil && !onRestart ? <PencilButton game={game} /> : (
        <IconButton
          kind="plain"
          icon="lucide:rotate-ccw"
          label={t("cheesePuzzles.restart")}
          disabled={!onRestart}
          onClick={onRestart}
        />
      )}
    </>
  );
}
