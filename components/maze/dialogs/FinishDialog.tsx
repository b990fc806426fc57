import type { JSX } from "preact";
import type { MazeApp } from "../../../client/maze/app.ts";
import { EXPLORER, TREASURE } from "../../../client/maze/art/figures.ts";
import type { OpenMaze } from "../../../client/maze/open_maze.ts";
import { counted } from "../../../lib/maze/counted.ts";
import { Button } from "../../ui/Button.tsx";
import { Confetti } from "../../ui/Confetti.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Figure } from "../Shapes.tsx";

export function FinishDialog({ app, open, onClose }: { app: MazeApp; open: OpenMaze; onClose(): void }): JSX.Element {
  const moves = open.play.moves.value;
  const fewest = open.fewestMoves ?? moves;
  const playAgain = (): void => {
    open.play.restart();
    onClose();
  };
  const actions = (
    <>
      <Button icon="lucide:rotate-ccw" onClick={playAgain}>Play again</Button>
      <Button
        kind="primary"
        autofocus
        onClick={() => app.leaveFor(open.next ? `/maze/${encodeURIComponent(open.next)}` : "/maze")}
      >
        {open.next ? "Next maze" : "More mazes"}
      </Button>
    </>
  );
  return (
    <Dialog title="You found the treasure!" onClose={onClose} actions={actions}>
      <Confetti />
      <div class="flex flex-col items-center gap-2 text-center">
        <div class="flex w-full items-end justify-center rounded-2xl bg-accent-tint py-2">
          <Figure shapes={EXPLORER} class="maze-cheering size-28 short:size-20" />
          <Figure shapes={TREASURE} class="size-28 short:size-20" />
        </div>
        <p class="font-display text-xl">
          You reached the finish in <b class="text-accent-ink">{counted(moves, "move")}</b>.
        </p>
        <p class="text-soft">
          {moves === fewest
            ? "That is the fewest possible. A perfect run!"
            : `The fewest possible is ${fewest.toLocaleString("en")}. Can you save ${counted(moves - fewest, "move")}?`}
        </p>
      </div>
    </Dialog>
  );
}
