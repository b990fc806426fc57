import type { ComponentChildren, JSX } from "preact";
import { isCardLevel, type ProgramLevel, UNSEEN_MAZES } from "../../../lib/maze/programs/levels.ts";
import type { LevelSource } from "../../../lib/maze/programs/own_level.ts";
import { t } from "../../platform/messages.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { Picture, type PictureName } from "../../ui/Picture.tsx";
import { ShapeIcon } from "../art/Shapes.tsx";
import type { ProgramAttempt } from "./attempt.ts";
import { BlockEditor } from "./BlockEditor.tsx";
import { CardEditor } from "./CardEditor.tsx";
import { type RunSpeed, runSpeed } from "./playback.ts";
import { ProgramStage } from "./Stage.tsx";
import { answerBadge } from "./stage_view.ts";

const SPEED_BUTTON: Record<RunSpeed, { picture: PictureName; next: RunSpeed }> = {
  slow: { picture: "emoji:snail", next: "normal" },
  normal: { picture: "emoji:turtle", next: "fast" },
  fast: { picture: "emoji:rabbit", next: "fastest" },
  fastest: { picture: "emoji:rocket", next: "slow" },
};

function RunControls({ attempt: { playback, program, level } }: { attempt: ProgramAttempt }): JSX.Element {
  const [isPlaying, atStart, isEmpty] = [
    playback.isPlaying.value,
    playback.at.value === 0,
    program.value.main.length === 0,
  ];
  const { picture, next } = SPEED_BUTTON[runSpeed.value];
  // None is ever disabled, which would take the focus from whoever had just pressed it.
  return (
    <div dir="ltr" class="flex items-center gap-1.5 pb-1 big:*:min-h-16 big:@md:gap-3 big:@md:*:min-w-16">
      <IconButton
        kind="plain"
        icon="lucide:rotate-ccw"
        label={t("programs.run.rewind")}
        aria-disabled={atStart}
        onClick={() => playback.rewind()}
      />
      <IconButton
        kind="plain"
        icon="lucide:step-back"
        label={t("programs.run.back")}
        aria-disabled={atStart}
        data-repeatable
        onClick={() => playback.stepBy(-1)}
      />
      <Button
        kind="primary"
        icon={isPlaying ? "lucide:pause" : "lucide:play"}
        class="min-h-13 min-w-0 flex-1 px-1 text-xl *:[svg]:size-7 *:[svg]:fill-current short:min-h-11"
        aria-disabled={isEmpty}
        data-choices
        data-needs-helper={!isCardLevel(level) || undefined}
        onClick={() => isPlaying ? playback.pause() : playback.play()}
      >
        <span class="truncate @max-xs:sr-only">{t(isPlaying ? "programs.run.pause" : "programs.run.play")}</span>
      </Button>
      <IconButton
        kind="plain"
        icon="lucide:step-forward"
        label={t("programs.run.step")}
        aria-disabled={isEmpty || playback.end.value !== null}
        data-repeatable
        onClick={() => playback.stepBy(1)}
      />
      <IconButton
        kind="plain"
        label={t(`programs.speed.${runSpeed.value}`)}
        data-repeatable
        onClick={() => runSpeed.value = next}
      >
        <Picture name={picture} />
      </IconButton>
    </div>
  );
}

/** What is happening, or else the `task`. */
function sentenceOf({ playback, trial, mazeNumber, level }: ProgramAttempt, task: string): string {
  const [step, end] = [playback.step.value, playback.end.value];
  if (trial.value) return t("programs.unseen.trying", { count: UNSEEN_MAZES });
  if (end?.ending === "bump" && step?.cell === playback.course.value.maze.finish) return t("programs.ending.overshot");
  if (end && (end.ending !== "finished" || step?.answer === undefined)) {
    return t(`programs.ending.${end.ending}`, { kind: isCardLevel(level) ? "card" : "block" });
  }
  if (step && "test" in step.block) {
    return t(step.answer ? "programs.answer.yes" : "programs.answer.no", {
      test: t(`programs.test.${step.block.test}`),
    });
  }
  if (step?.block.do === "repeat") return t("programs.answer.lap", { lap: step.lap!, times: step.block.times });
  if (step) return "";
  return mazeNumber.value > 0 ? t("programs.unseen.failed") : task;
}

function Commentary({ attempt, task }: { attempt: ProgramAttempt; task: string }): JSX.Element {
  const { step, end, isPlaying } = attempt.playback;
  const answer = attempt.trial.value || end.value?.culprit ? undefined : step.value?.answer;
  return (
    <div
      role="status"
      aria-live={isPlaying.value ? "off" : "polite"}
      class="flex min-h-11 flex-1 items-center justify-center text-center text-sm leading-tight font-bold text-balance big:min-h-16 big:text-lg big:leading-tight"
    >
      {answer !== undefined && <ShapeIcon shapes={answerBadge(answer)} class="-my-3 size-14" />}
      {sentenceOf(attempt, task)}
    </div>
  );
}

export function taskOf(source: LevelSource, level: ProgramLevel): string {
  if (isCardLevel(level)) return t("programs.task.cards");
  return t(
    typeof source === "string"
      ? `programs.task.${source as Exclude<typeof source, `cards-${number}`>}`
      : "programs.task.own",
  );
}

interface WorkbenchProps {
  attempt: ProgramAttempt;
  task: string;
  /** Shows a newcomer which card to tap. */
  coaches?: boolean;
  hintButton?: ComponentChildren;
  /** Over the stage. */
  children?: ComponentChildren;
}

/** The stage, the editor and the buttons that run one on the other. It is the same alone and in a room. */
export function Workbench({ attempt, task, coaches = false, hintButton, children }: WorkbenchProps): JSX.Element {
  const hasCards = isCardLevel(attempt.level);
  return (
    <div
      class={`grid size-full gap-x-2 gap-y-1 px-2 pb-1 big:gap-x-4 big:gap-y-2 big:px-4 big:pb-3 portrait:grid-cols-1 landscape:grid-rows-[minmax(0,1fr)_auto_auto] ${
        hasCards
          ? "portrait:grid-rows-[minmax(0,1fr)_auto_auto_auto] landscape:grid-cols-[minmax(0,4fr)_minmax(0,3fr)]"
          : "portrait:grid-rows-[minmax(0,3fr)_auto_minmax(0,5fr)_auto] landscape:grid-cols-[minmax(16rem,3fr)_minmax(0,5fr)]"
      }`}
    >
      <ProgramStage attempt={attempt}>{children}</ProgramStage>
      <div class="flex items-center gap-1">
        <Commentary attempt={attempt} task={task} />
        {hintButton}
      </div>
      <div class="flex min-h-0 min-w-0 pb-1 landscape:col-start-2 landscape:row-span-3 landscape:row-start-1">
        {hasCards ? <CardEditor attempt={attempt} coaches={coaches} /> : <BlockEditor attempt={attempt} />}
      </div>
      <div class="@container">
        <RunControls attempt={attempt} />
      </div>
    </div>
  );
}
