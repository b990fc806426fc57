// The buttons and dialogs with which a room's page runs a lesson.
import { IS_BROWSER } from "fresh/runtime";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { RoomAnswer } from "../../../lib/rooms/answer.ts";
import type { Pace } from "../../../lib/rooms/lessons/lesson.ts";
import type { LessonPlan } from "../../../lib/rooms/lessons/plan.ts";
import { t } from "../../platform/messages.ts";
import { Button, LinkButton } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import type { RoomProps } from "../connection.ts";
import { DealButtons } from "../RoomTables.tsx";
import { lessonName, LessonShelf } from "./LessonShelf.tsx";
import { PaceDialog } from "./PaceDialog.tsx";
import { picturedBody, TaskPicture } from "./TaskPicture.tsx";

export function hasNextTask({ lesson }: RoomAnswer): boolean {
  return lesson !== null && lesson.live && lesson.nextTask < lesson.tasks.length;
}

/** The one press that starts a live lesson's next round. */
export function NextTaskButton({ connection }: RoomProps): JSX.Element {
  const { lesson, players } = connection.answer.value;
  const { tasks, nextTask: task } = lesson!;
  const [sending, setSending] = useState(false);
  const start = async (): Promise<void> => {
    setSending(true);
    connection.refusal.value = await connection.startRound({ task });
    setSending(false);
  };
  return (
    <Button
      kind="primary"
      large
      class="max-sm:w-full"
      disabled={!IS_BROWSER || sending || players.length === 0}
      onClick={start}
    >
      <TaskPicture task={tasks[task]} class="size-10" />
      {t("lessonPage.startTask", { task: task + 1, count: tasks.length })}
    </Button>
  );
}

/** It asks first, since this page is likely to be on the projector. */
export function GridButton({ connection }: RoomProps): JSX.Element {
  const [isAsking, setIsAsking] = useState(false);
  const actions = (
    <>
      <Button autofocus onClick={() => setIsAsking(false)}>{t("ui.cancel")}</Button>
      <LinkButton kind="primary" href={`/r/${connection.id}/grid`}>{t("lessonPage.private.show")}</LinkButton>
    </>
  );
  return (
    <>
      <Button icon="lucide:table-2" class="px-3 max-sm:flex-1" disabled={!IS_BROWSER} onClick={() => setIsAsking(true)}>
        {t("lessonPage.grid.title")}
      </Button>
      {isAsking && (
        <Dialog title={t("lessonPage.private.title")} onClose={() => setIsAsking(false)} actions={actions}>
          {t("lessonPage.private.about")}
        </Dialog>
      )}
    </>
  );
}

export function TaskRow({ plan }: { plan: LessonPlan }): JSX.Element {
  return (
    <div class="flex flex-wrap gap-1.5">
      {plan.tasks.map((body, index) => <TaskPicture key={index} task={picturedBody(body)} class="size-11" />)}
    </div>
  );
}

interface LessonDialogProps extends RoomProps {
  onClose(): void;
  /** For a round that is none of the lesson's. */
  onOtherRound(): void;
  /** Whether the site has online tables. */
  tables: boolean;
}

export function LessonDialog({ connection, onClose, onOtherRound, tables }: LessonDialogProps): JSX.Element {
  const { lesson, players } = connection.answer.value;
  const [chosen, setChosen] = useState<LessonPlan | "running" | null>(null);
  const start = async (pace: Pace): Promise<string | null> => {
    const refusal = await (chosen === "running" ? connection.setPace(pace) : connection.setLesson(chosen!.tasks, pace));
    if (refusal === null) onClose();
    return refusal;
  };
  const props = { onStart: start, onClose: () => setChosen(null) };
  const actions = (
    <LinkButton icon="lucide:pencil" href={`/lessons?room=${connection.id}`}>{t("lessonPage.makeOwn")}</LinkButton>
  );
  return (
    <>
      <Dialog title={t("lessonPage.title")} wide onClose={onClose} actions={actions}>
        {lesson && (
          <div class="mb-3 flex flex-wrap items-center gap-2 rounded-2xl bg-sunken p-3">
            <h3 class="flex-1 basis-full text-xl sm:basis-40">{t("lessonPage.running")}</h3>
            <GridButton connection={connection} />
            {hasNextTask(connection.answer.value) && (
              <Button icon="lucide:flag" class="px-3 max-sm:flex-1" onClick={onOtherRound}>
                {t("lessonPage.otherRound")}
              </Button>
            )}
            <Button icon="lucide:house" class="px-3 max-sm:w-full" onClick={() => setChosen("running")}>
              {t("lessonPage.pace.change")}
            </Button>
            {tables && (
              <div class="flex w-full flex-wrap gap-2 sm:justify-end">
                <DealButtons connection={connection} disabled={players.length === 0} />
              </div>
            )}
          </div>
        )}
        <LessonShelf onChoose={({ plan }) => setChosen(plan)} />
      </Dialog>
      {chosen === "running"
        ? <PaceDialog {...props} title={t("lessonPage.running")} running={lesson!} />
        : chosen && (
          <PaceDialog {...props} title={lessonName(chosen)}>
            <TaskRow plan={chosen} />
            {lesson && <p class="font-bold text-bad">{t("lessonPage.replaces")}</p>}
          </PaceDialog>
        )}
    </>
  );
}
