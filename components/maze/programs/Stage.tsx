import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { columnOf, DIRECTIONS, rowOf } from "../../../lib/maze/maze.ts";
import { UNSEEN_MAZES } from "../../../lib/maze/programs/levels.ts";
import { t } from "../../platform/messages.ts";
import { SCENERY } from "../art/scenery.ts";
import { ShapeIcon } from "../art/Shapes.tsx";
import { ThemeBackdrop } from "../art/ThemeBackdrop.tsx";
import { MAZE_THEMES } from "../art/themes.ts";
import type { ProgramAttempt } from "./attempt.ts";
import { CoursePicture } from "./CoursePicture.tsx";
import { answerBadge, StageView } from "./stage_view.ts";

/** The unseen mazes, each ticked off as the program gets through it. */
function TrialSheet({ attempt: { level, trial } }: { attempt: ProgramAttempt }): JSX.Element {
  const { shown, passed } = trial.value!;
  const pictures = useMemo(
    () =>
      level.courses().slice(1).map((course, index) => (
        <CoursePicture key={index} course={course} theme={level.theme} class="absolute size-full rounded-lg" />
      )),
    [level],
  );
  return (
    <div class="absolute inset-0 grid grid-cols-5 grid-rows-4 gap-1 rounded-[inherit] bg-card p-2">
      {pictures.map((picture, index) => (
        <div key={index} class="relative grid min-h-0 place-items-center">
          {picture}
          {index < shown && <ShapeIcon shapes={answerBadge(index + 1 < passed)} class="absolute size-full max-h-20" />}
        </div>
      ))}
    </div>
  );
}

/** A component of its own, so that a step renders nothing else. */
function StageDescription({ attempt: { playback } }: { attempt: ProgramAttempt }): JSX.Element {
  const { maze, heading } = playback.course.value;
  const { cell, heading: facing } = playback.step.value ?? { cell: maze.start, heading };
  return (
    <p class="sr-only" aria-live={playback.isPlaying.value ? "off" : "polite"}>
      {t("programs.stage", {
        column: columnOf(maze, cell) + 1,
        row: rowOf(maze, cell) + 1,
        facing: DIRECTIONS[facing],
        finishColumn: columnOf(maze, maze.finish) + 1,
        finishRow: rowOf(maze, maze.finish) + 1,
      })}
    </p>
  );
}

export function ProgramStage(
  { attempt, children }: { attempt: ProgramAttempt; children?: ComponentChildren },
): JSX.Element {
  const { level, playback, mazeNumber, trial } = attempt;
  const canvas = useRef<HTMLCanvasElement>(null);
  const theme = MAZE_THEMES[level.theme];
  useLayoutEffect(() => {
    const view = new StageView(canvas.current!, playback, theme, level.blocks.includes("step"));
    return () => view.close();
  }, [playback.course.value]);
  return (
    <div
      class="maze-board relative min-h-0 min-w-0 rounded-card shadow-card"
      style={theme.backdrop && { "--maze-day": theme.backdrop[0], "--maze-night": theme.backdrop[1] }}
    >
      <ThemeBackdrop motif={SCENERY[level.theme].motif} />
      <canvas ref={canvas} class="absolute inset-0 size-full rounded-[inherit]" aria-hidden="true" />
      <StageDescription attempt={attempt} />
      {mazeNumber.value > 0 && (
        <p class="absolute inset-x-0 -top-2 mx-auto w-fit rounded-full bg-card px-2.5 py-0.5 text-xs font-bold shadow-card big:text-base">
          {t("programs.unseen.number", { number: mazeNumber.value, count: UNSEEN_MAZES })}
        </p>
      )}
      {children}
      {trial.value && <TrialSheet attempt={attempt} />}
    </div>
  );
}
