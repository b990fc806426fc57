import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { clockTime } from "../../../lib/maze/bests.ts";
import { usesSwitches } from "../../access/switches.tsx";
import { rich, t } from "../../platform/messages.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Picture.tsx";
import type { MazeApp } from "../app.ts";
import { RATS, START_FLAG } from "../art/figures.ts";
import { ShapeIcon } from "../art/Shapes.tsx";
import { PANEL_HINT, PANEL_LEGEND } from "../layout.ts";
import type { OpenMaze } from "../open_maze.ts";
import { type PlayMode, RAT_COUNTS } from "./play_mode.ts";

const TICK_MS = 250;

function Timer({ play }: { play: PlayMode }): JSX.Element {
  const read = (): string => clockTime(play.score.milliseconds);
  const time = useSignal(read());
  useEffect(() => {
    const ticking = setInterval(() => time.value = read(), TICK_MS);
    return () => clearInterval(ticking);
  }, [play]);
  return (
    <p class="flex items-center gap-1 text-sm font-bold text-soft tabular-nums big:landscape:text-base" role="timer">
      <Icon name="lucide:timer" class="size-4" />
      {time}
    </p>
  );
}

/** `children` take the place of the clock. */
export function Scoreboard(
  { open: { play, theme }, children }: { open: OpenMaze; children?: JSX.Element },
): JSX.Element {
  const moves = play.moves.value;
  return (
    <div class="flex min-w-0 flex-1 items-center justify-center gap-1.5 rounded-2xl bg-sunken px-1 big:landscape:h-22 big:landscape:basis-full">
      <ShapeIcon
        shapes={play.finished.value ? theme.goal : theme.traveller}
        class="hidden size-11 max-sm:portrait:block big:landscape:block big:landscape:size-18"
      />
      <div>
        <p
          class="font-display text-sm leading-none whitespace-nowrap text-soft big:landscape:text-base big:landscape:leading-none"
          data-moves
        >
          {rich("maze.score", {
            moves,
            b: (text) => (
              <span class="text-2xl leading-none font-semibold text-ink tabular-nums big:landscape:text-4xl">
                {text}
              </span>
            ),
          })}
        </p>
        {children ?? <Timer play={play} />}
      </div>
    </div>
  );
}

const HELP_BUTTON =
  "w-14 shrink-0 flex-col gap-0 p-0 text-xs big:landscape:flex-1 big:landscape:flex-row big:landscape:gap-2 big:landscape:text-base";

export function instructionFor({ play, rulePlay, themeName, isEasyWalking }: OpenMaze): string {
  const { lastMove, finished, hint, arrows } = play;
  if (finished.value) return t(`maze.found.${themeName.value}`);
  if (rulePlay.isCaught.value) return t("maze.rules.caught");
  if (arrows.question) return arrows.question;
  if (lastMove.value?.outcome === "blocked" && lastMove.value.direction) return t("maze.blocked.title");
  if (hint.value.length > 0) return t("maze.instruction.hint");
  if (usesSwitches.value) return "";
  if (isEasyWalking && !rulePlay.walk) return t("maze.instruction.easyWalking");
  return matchMedia("(pointer: coarse)").matches ? t("maze.instruction.touch") : t("maze.instruction.mouse");
}

/** A shortcut to the Options menu, where there is space for one. */
function RatButtons({ app }: { app: MazeApp }): JSX.Element {
  return (
    <div class="flex gap-1 portrait:hidden" role="group" aria-label={t("maze.rats.label")}>
      {RAT_COUNTS.map((count) => (
        <Button
          key={count}
          class="flex-1 gap-0 px-0 text-sm"
          aria-label={t(`maze.rats.${count}`)}
          title={t(`maze.rats.${count}`)}
          aria-pressed={app.ratCount.value === count}
          onClick={() => app.setRats(count)}
        >
          {count === 0
            ? t("maze.rats.0")
            : RATS.slice(0, count).map((rat, index) => (
              <ShapeIcon key={index} shapes={rat} class="-mx-1 size-8 rotate-30" />
            ))}
        </Button>
      ))}
    </div>
  );
}

export function PlayPanel({ app, open, zoom }: { app: MazeApp; open: OpenMaze; zoom: ComponentChildren }): JSX.Element {
  const { play, theme, isLevel } = open;
  // A phone, and a level on any screen, has these behind More.
  const tucked = isLevel ? "hidden!" : "max-sm:portrait:hidden";
  const moves = play.moves.value;
  const legend = [[START_FLAG, t("maze.legend.start")], [theme.goal, t("maze.legend.finish")], [
    RATS[0],
    t("maze.legend.rat"),
  ]] as const;
  const showMore = (): void => void (app.dialog.value = { kind: "more" });
  return (
    <>
      <div class="flex h-13 shrink-0 gap-1.5 big:landscape:h-auto big:landscape:flex-wrap big:landscape:gap-y-4">
        <Scoreboard open={open} />
        <Button
          class={HELP_BUTTON}
          icon="lucide:lightbulb"
          disabled={!play.canHelp.value}
          onClick={() => play.askForHint()}
        >
          {t("ui.hint.button")}
        </Button>
        <Button
          class={`${HELP_BUTTON} ${tucked}`}
          icon="lucide:route"
          disabled={!play.hasRoute.value}
          aria-pressed={play.showsSolution.value}
          onClick={() => play.toggleSolution()}
        >
          {t("maze.solution")}
        </Button>
        <Button
          class={`${HELP_BUTTON} ${isLevel ? "" : "hidden max-sm:portrait:flex"}`}
          icon="lucide:ellipsis"
          onClick={showMore}
        >
          {t("maze.more")}
        </Button>
      </div>
      <div class={`flex gap-1 *:flex-1 ${tucked}`}>
        <IconButton
          kind="plain"
          icon="lucide:rotate-ccw"
          label={t("maze.restart.button")}
          disabled={moves === 0}
          onClick={() => app.restart()}
        />
        {zoom}
        <IconButton
          kind="plain"
          icon="lucide:layout-grid"
          label={t("maze.pickAnother")}
          onClick={() => app.leaveFor("/maze")}
        />
        <IconButton kind="plain" icon="lucide:ellipsis" label={t("maze.more")} onClick={showMore} />
      </div>
      <p class={PANEL_HINT} role="status">{instructionFor(open)}</p>
      {!isLevel && <RatButtons app={app} />}
      <ul class={`${PANEL_LEGEND} [@media(max-height:640px)]:hidden!`}>
        {legend.map(([shapes, meaning]) => (
          <li key={meaning}>
            <ShapeIcon shapes={shapes} class="size-9" />
            {meaning}
          </li>
        ))}
      </ul>
    </>
  );
}
