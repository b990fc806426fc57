import type { ComponentChildren, JSX } from "preact";
import type { MazeApp } from "../../client/maze/app.ts";
import { EXPLORER, RATS, TREASURE } from "../../client/maze/art/figures.ts";
import { type Play, RAT_CHOICES, WARNINGS } from "../../client/maze/play.ts";
import { Button, IconButton } from "../ui/Button.tsx";
import { Figure } from "./Shapes.tsx";

function hintFor({ attempt, finished }: Play): string {
  if (finished.value) return "You found the treasure!";
  if (attempt.value?.outcome === "blocked" && attempt.value.direction) return WARNINGS.blocked;
  return matchMedia("(pointer: coarse)").matches
    ? "Swipe, or tap the next square."
    : "Click the next square, or use the arrow keys.";
}

/** A shortcut to the Options menu, where there is room for one. */
function RatButtons({ app }: { app: MazeApp }): JSX.Element {
  return (
    <div class="flex gap-1 portrait:hidden" role="group" aria-label="Rats">
      {RAT_CHOICES.map(({ count, label }) => (
        <Button
          key={count}
          class="flex-1 gap-0 px-0 text-sm"
          aria-label={label}
          title={label}
          aria-pressed={app.ratCount.value === count}
          onClick={() => app.setRats(count)}
        >
          {count === 0
            ? label
            : RATS.slice(0, count).map((rat, index) => (
              <Figure key={index} shapes={rat} class="-mx-1 size-8 rotate-30" />
            ))}
        </Button>
      ))}
    </div>
  );
}

export function PlayPanel({ app, play, zoom }: { app: MazeApp; play: Play; zoom: ComponentChildren }): JSX.Element {
  const moves = play.moves.value;
  const restart = (): void => {
    if (play.finished.value) play.restart();
    else app.dialog.value = { kind: "restart" };
  };
  return (
    <>
      <div class="maze-tools items-center justify-center rounded-2xl bg-sunken px-2">
        <Figure shapes={play.finished.value ? TREASURE : EXPLORER} class="size-11 roomy:size-18" />
        <p class="font-display" data-moves>
          <span class="text-3xl font-semibold tabular-nums roomy:text-5xl">{moves.toLocaleString("en")}</span>{" "}
          <span class="text-soft">{moves === 1 ? "move" : "moves"}</span>
        </p>
      </div>
      <div class="maze-actions">
        <IconButton
          kind="plain"
          icon="lucide:rotate-ccw"
          label="Start again"
          disabled={moves === 0}
          onClick={restart}
        />
        {zoom}
        <IconButton
          kind="plain"
          icon="lucide:layout-grid"
          label="Pick another maze"
          onClick={() => app.leaveFor("/maze")}
        />
      </div>
      <p class="maze-hint" role="status">{hintFor(play)}</p>
      <RatButtons app={app} />
    </>
  );
}
