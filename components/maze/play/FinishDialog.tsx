import type { JSX } from "preact";
import { clockTime } from "../../../lib/maze/bests.ts";
import { threeStarMoves } from "../../../lib/maze/levels.ts";
import { rich, t } from "../../platform/messages.ts";
import { Button } from "../../ui/Button.tsx";
import { Confetti } from "../../ui/Confetti.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Icon } from "../../ui/Picture.tsx";
import { StarRating } from "../../ui/StarRating.tsx";
import type { MazeApp } from "../app.ts";
import { ShapeIcon } from "../art/Shapes.tsx";
import type { OpenMaze } from "../open_maze.ts";
import { levelAt } from "../seed_links.ts";

interface FinishDialogProps {
  app: MazeApp;
  open: OpenMaze;
  fewest: number;
  newBest: boolean;
  /** A hint or the route was seen since the maze was last finished. */
  aided: boolean;
  /** Null off the path. */
  stars: number | null;
  onClose(): void;
}

function TimeAndBest({ app, open, newBest }: Pick<FinishDialogProps, "app" | "open" | "newBest">): JSX.Element {
  const analysis = open.analyser.current.value;
  const best = app.bests.bestOf(analysis);
  const standing = newBest
    ? t("maze.finish.newBest")
    : best
    ? t("maze.finish.best", { moves: best.moves, time: clockTime(best.milliseconds) })
    : analysis?.moves === 0
    ? t("maze.finish.noBest")
    : t("maze.finish.helped");
  return (
    <p class="flex flex-wrap items-center justify-center gap-x-4 font-bold *:flex *:items-center *:gap-1.5">
      <span>
        <Icon name="lucide:timer" />
        {clockTime(open.play.score.milliseconds)}
      </span>
      <span class={newBest ? "text-accent-ink" : "text-soft"}>
        <Icon name="lucide:trophy" />
        {standing}
      </span>
    </p>
  );
}

/** It gives the reason for any star that is missing. */
function verdict(
  moves: number,
  { fewest, aided, stars }: Pick<FinishDialogProps, "fewest" | "aided" | "stars">,
  hasRules: boolean,
): string {
  if (fewest === 0) return t("maze.finish.noNeed");
  if (hasRules && moves > fewest) return t("maze.finish.fewest", { fewest, extra: moves - fewest });
  if (hasRules && aided) return t("maze.finish.nowUnaided");
  if (aided && stars) return t("maze.finish.aidedStar");
  if (stars === 2) return t("maze.finish.forThreeStars", { moves: threeStarMoves(fewest) });
  if (moves > fewest) return t("maze.finish.fewest", { fewest, extra: moves - fewest });
  return t(aided ? "maze.finish.aidedFewest" : "maze.finish.perfect");
}

export function FinishDialog({ app, open, fewest, newBest, aided, stars, onClose }: FinishDialogProps): JSX.Element {
  const moves = open.play.moves.value;
  const level = levelAt(open.seedQuery);
  const generated = open.seedQuery !== null && !level;
  const next = level?.next ? `/maze?${level.next}` : open.next && `/maze/${encodeURIComponent(open.next)}`;
  const playAgain = (): void => {
    open.play.restart();
    onClose();
  };
  const actions = (
    <>
      <Button icon="lucide:rotate-ccw" onClick={playAgain}>{t("maze.finish.again")}</Button>
      <Button
        kind="primary"
        autofocus
        onClick={() => generated ? app.askForNew() : app.leaveFor(next ?? "/maze")}
      >
        {t(generated ? "maze.newMaze" : next ? "maze.finish.next" : "maze.finish.more")}
      </Button>
    </>
  );
  return (
    <Dialog title={t(`maze.found.${open.themeName.value}`)} onClose={onClose} actions={actions}>
      <Confetti />
      <div class="flex flex-col items-center gap-2 text-center">
        <div class="flex w-full items-end justify-center rounded-2xl bg-accent-tint py-2">
          <ShapeIcon
            shapes={open.theme.traveller}
            class="animate-[maze-cheer_380ms_8_alternate_ease-out] size-28 short:size-14"
          />
          <ShapeIcon shapes={open.theme.goal} class="size-28 short:size-14" />
        </div>
        {stars && <StarRating count={stars} class="size-10" />}
        <p class="font-display text-xl">
          {rich("maze.finish.reached", { moves, b: (text) => <b class="whitespace-nowrap text-accent-ink">{text}</b> })}
        </p>
        <p class="text-soft">{verdict(moves, { fewest, aided, stars }, Boolean(open.maze.pieces))}</p>
        <TimeAndBest app={app} open={open} newBest={newBest} />
      </div>
    </Dialog>
  );
}
