// A lesson at a pupil's own pace: the path of tasks, and the one that is open.
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { wholeNumber } from "../../../lib/parse.ts";
import type { RoomPlayer } from "../../../lib/rooms/answer.ts";
import { THROUGH } from "../../../lib/rooms/referee.ts";
import type { SaveFormat } from "../../../lib/saves.ts";
import { closeOnBack } from "../../platform/history.ts";
import { t } from "../../platform/messages.ts";
import { pause } from "../../platform/motion.ts";
import { playFanfare } from "../../platform/sound.ts";
import { TabSave } from "../../platform/tab_save.ts";
import { AnimalPicture } from "../../players/AnimalPicture.tsx";
import { Button, LinkButton } from "../../ui/Button.tsx";
import { Confetti } from "../../ui/Confetti.tsx";
import { Picture } from "../../ui/Picture.tsx";
import type { RoomProps } from "../connection.ts";
import { useRoomSticker } from "../device_places.ts";
import { ROUND_LOOKS } from "../looks.ts";
import { WaitingForSite } from "../WaitingForSite.tsx";
import type { OpenTask } from "./open_task.ts";
import { OwnWork } from "./own_work.ts";
import { DatesNotice } from "./DatesNotice.tsx";
import { TaskPath } from "./TaskPath.tsx";
import { TaskPicture } from "./TaskPicture.tsx";

const OPEN_TASK: SaveFormat<number> = { name: "room-open-task", schema: wholeNumber(0) };

/** Long enough to see the last move land. */
const BEFORE_CHEERING_MS = 700;

interface TaskProps {
  open: OpenTask;
  own: RoomPlayer;
  /** Null once there is nothing left to do. */
  onNext: (() => void) | null;
  onLeave(): void;
  hintAt: number | undefined;
}

function TaskBoard({ open, own, onNext, onLeave, hintAt }: TaskProps): JSX.Element {
  const [run] = useState(open.latest.peek());
  const wasDone = run.progress === THROUGH;
  const { isDone } = open;
  const [isCheering, setIsCheering] = useState(wasDone);
  useEffect(() => {
    if (isDone && !wasDone) pause(BEFORE_CHEERING_MS).then(() => setIsCheering(true));
  }, [isDone]);
  // The board that had the focus is inert by now.
  const cheer = useRef<HTMLDivElement>(null);
  useEffect(() => cheer.current?.querySelector("button")?.focus(), [isCheering]);
  const { board } = open.answer;
  const { Board } = ROUND_LOOKS[board.game];
  return (
    <>
      <div class="size-full" inert={isDone}>
        <Board board={board} run={run} sender={open} isMoving helpedAt={hintAt} />
      </div>
      {isCheering && (
        <div ref={cheer} data-choices class="absolute inset-0 z-10 grid place-items-center bg-paper/70 p-3">
          {!wasDone && <Confetti />}
          <div class="room-arrival card flex flex-col items-center gap-3 px-8 py-5 text-center short:gap-1 short:py-2">
            <span class="flex items-end">
              <AnimalPicture animal={own.animal} class="size-24 short:size-14" />
              <Picture name="emoji:glowing-star" class="size-14 short:size-10" />
            </span>
            <h2 role="alert" class="text-3xl">{t("lessonPage.pupil.wellDone")}</h2>
            <Button
              kind="primary"
              large
              icon={onNext ? "lucide:arrow-right" : "lucide:map"}
              onClick={onNext ?? onLeave}
            >
              {onNext ? t("lessonPage.pupil.next") : t("lessonPage.pupil.path")}
            </Button>
          </div>
        </div>
      )}
    </>
  );
}

interface TaskScreenProps {
  work: OwnWork;
  own: RoomPlayer;
  task: number;
  next: number | undefined;
  count: number;
  isCutOff: boolean;
  /** Without a task, it goes back to the path. */
  show(task?: number): void;
}

function TaskScreen({ work, own, task, next, count, isCutOff, show }: TaskScreenProps): JSX.Element {
  useLayoutEffect(() => work.enter(task), []);
  // The next one is fetched ahead, so that a short outage does not stop the lesson.
  useLayoutEffect(() => void work.open(task).then(() => work.open(next ?? task)), [next]);
  const [onNext, onLeave] = [next === undefined ? null : () => show(next), () => show()];
  const [hintAt, setHintAt] = useState<number>();
  const open = work.opened.value[task];
  const hint = (): void => {
    open!.countHint();
    setHintAt(Date.now());
  };
  return (
    <div class="flex h-full flex-col" data-game={open ? ROUND_LOOKS[open.answer.board.game].belongsTo : "maze"}>
      <div class="flex shrink-0 items-center justify-between gap-2 px-2 pb-1.5">
        <Button icon="lucide:map" class="px-3" onClick={onLeave}>{t("lessonPage.pupil.path")}</Button>
        <h2 class="text-xl">{t("lessonPage.taskOf", { task: task + 1, count })}</h2>
        <Button
          icon="lucide:lightbulb"
          class="px-3"
          disabled={!open || open.isDone}
          onClick={hint}
        >
          {t("ui.hint.button")}
        </Button>
      </div>
      <div class="relative min-h-0 flex-1">
        {open ? <TaskBoard {...{ open, own, onNext, onLeave, hintAt }} /> : isCutOff && <WaitingForSite />}
      </div>
    </div>
  );
}

function AllDone(): JSX.Element {
  useEffect(playFanfare, []);
  return <Confetti />;
}

export function PupilLesson({ connection }: RoomProps): JSX.Element {
  const { lesson, players, you } = connection.answer.value;
  const { tasks, number } = lesson!;
  const own = players.find(({ player }) => player === you)!;
  const [work] = useState(() => new OwnWork(connection, lesson!));
  const [kept] = useState(() => new TabSave(OPEN_TASK, `${connection.id}/${number}/${you}`));
  const [task, setTask] = useState<number>();
  const show = (task?: number): void => {
    if (task === undefined) kept.clear();
    else kept.write(task);
    setTask(task);
  };
  useLayoutEffect(() => {
    setTask(kept.read());
    return work.start();
  }, []);
  useLayoutEffect(() => task === undefined ? undefined : closeOnBack(show), [task === undefined]);

  const { statuses } = work;
  const left = statuses?.flatMap((status, index) => status === "done" ? [] : [index]) ?? [];
  const isAllDone = statuses !== null && left.length === 0;
  // The sticker is kept under the lesson's name, so coming back earns no other.
  useRoomSticker(connection, isAllDone ? "maze" : null, `lesson-${number}`);
  if (task !== undefined) {
    const next = left.find((other) => other > task) ?? left.find((other) => other !== task);
    const isCutOff = connection.trouble.value !== null;
    return <TaskScreen key={task} {...{ work, task, next, own, isCutOff, show }} count={tasks.length} />;
  }
  const [here, done] = [left[0], statuses ? tasks.length - left.length : 0];
  const stops = tasks.map((summary, index) => (
    <button
      key={index}
      type="button"
      class="lesson-task"
      data-status={statuses?.[index]}
      aria-current={index === here ? "step" : undefined}
      aria-label={t("lessonPage.pupil.task", {
        task: index + 1,
        title: summary.title,
        state: t(`lesson.state.${statuses?.[index] ?? "new"}`),
      })}
      onClick={() => show(index)}
    >
      <TaskPicture task={summary} class="size-full" />
      <span class="lesson-number">{index + 1}</span>
      {statuses?.[index] === "done" && <Picture name="emoji:star" class="lesson-star" />}
      {index === here && <AnimalPicture animal={own.animal} class="lesson-walker" />}
    </button>
  ));
  return (
    <div class="flex h-full flex-col gap-1.5 px-2 pb-2">
      <div class="flex shrink-0 items-center gap-2">
        <AnimalPicture animal={own.animal} class="size-11" />
        <div class="min-w-0 flex-1 leading-tight">
          <h2 class="truncate text-xl">
            <bdi>{own.name}</bdi>
          </h2>
          <p role="status" class="text-sm font-bold text-soft">
            {isAllDone ? t("lessonPage.pupil.allDone") : t("lessonPage.pupil.stars", { done, count: tasks.length })}
          </p>
        </div>
        <LinkButton icon="lucide:key-round" class="px-3" href={`/r/${connection.id}/slips`}>
          {t("lessonPage.pupil.myCode")}
        </LinkButton>
      </div>
      <div data-choices class="min-h-0 flex-1">
        <TaskPath label={t("lessonPage.tasks")} stops={stops} reached={statuses ? here ?? tasks.length : 0} />
      </div>
      <DatesNotice dates={lesson} class="text-center text-xs short:hidden" />
      {isAllDone && <AllDone />}
    </div>
  );
}
