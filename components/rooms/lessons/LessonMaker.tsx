// The page on which a teacher makes, keeps and starts lessons.
import { IS_BROWSER } from "fresh/runtime";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Result } from "../../../lib/result.ts";
import type { Pace } from "../../../lib/rooms/lessons/lesson.ts";
import { isSameLesson, type LessonPlan, parseLessonCode, parseLessonFile } from "../../../lib/rooms/lessons/plan.ts";
import { RefusalText } from "../../online/Refusal.tsx";
import { callApi } from "../../platform/api.ts";
import { readSaveFile } from "../../platform/files.ts";
import { onHistoryStep, pushAddress, replaceAddress } from "../../platform/history.ts";
import { t } from "../../platform/messages.ts";
import { askToKeepStorage } from "../../platform/storage.ts";
import { newId } from "../../platform/world.ts";
import { Button, FileButton, LinkButton } from "../../ui/Button.tsx";
import { GameFrame } from "../../ui/GameFrame.tsx";
import { keepTypedNames } from "./sending_home.ts";
import { TaskRow } from "./LessonControls.tsx";
import { LessonEditor, type OfferedMazes } from "./LessonEditor.tsx";
import { lessonName, LessonShelf, ownLessons } from "./LessonShelf.tsx";
import { PaceDialog } from "./PaceDialog.tsx";

export interface LessonMakerProps extends OfferedMazes {
  /** The room that the teacher came from. Without one, starting a lesson makes a room. */
  room: { id: string; hasLesson: boolean } | null;
}

function saveLesson(id: string, plan: LessonPlan): void {
  ownLessons.at(id).write({ plan, savedAt: Date.now() });
}

/** Gives its id. The same link or file, opened again, adds no second copy. */
function keepLesson(plan: LessonPlan): string {
  const kept = ownLessons.all().find(({ value }) => isSameLesson(value.plan, plan));
  if (kept) return kept.id;
  const id = newId();
  saveLesson(id, plan);
  askToKeepStorage();
  return id;
}

function addressOf(edited: string | null): string {
  const url = new URL(location.href);
  if (edited === null) url.searchParams.delete("edit");
  else url.searchParams.set("edit", edited);
  return url.pathname + url.search;
}

export function LessonMaker({ room, ...offered }: LessonMakerProps): JSX.Element {
  const [edited, setEdited] = useState<string | null>(null);
  const [starting, setStarting] = useState<LessonPlan | null>(null);
  const [refusal, setRefusal] = useState<string | null>(null);
  const roomId = useRef(room?.id);
  const edit = (id: string | null, go = pushAddress): void => {
    go(addressOf(id));
    setEdited(id);
    setStarting(null);
    setRefusal(null);
  };
  const take = (read: Result<LessonPlan>, go?: typeof pushAddress): void =>
    read.ok ? edit(keepLesson(read.value), go) : setRefusal(t("lessonPage.unreadable", { reason: read.error }));
  useLayoutEffect(() => {
    const follow = (): void => {
      setEdited(new URLSearchParams(location.search).get("edit"));
      if (location.hash) take(parseLessonCode(location.hash.slice(1)), replaceAddress);
    };
    follow();
    return onHistoryStep(follow);
  }, []);
  const openFile = async (file: File): Promise<void> => {
    const text = await readSaveFile(file, 2);
    take(text.ok ? parseLessonFile(text.value) : text);
  };
  const start = async (pace: Pace): Promise<string | null> => {
    if (!roomId.current) {
      const made = await callApi<{ id: string }>("/rooms", {});
      if (!made.ok) return made.error.sentence;
      roomId.current = made.value.id;
    }
    const trouble = await keepTypedNames(roomId.current, pace);
    if (trouble) return trouble;
    const answer = await callApi(`/rooms/${roomId.current}/lesson`, { tasks: starting!.tasks, ...pace });
    if (!answer.ok) return answer.error.sentence;
    location.assign(`/r/${roomId.current}`);
    // Back may bring this page up as it was, and another lesson must not then replace that one unasked.
    roomId.current = undefined;
    setStarting(null);
    return null;
  };

  const plan = ownLessons.all().find(({ id }) => id === edited)?.value.plan;
  const tools = plan
    ? (
      <Button kind="quiet" icon="lucide:arrow-left" class="px-2" onClick={() => edit(null)}>
        {t("lessonPage.back")}
      </Button>
    )
    : room && (
      <LinkButton kind="quiet" icon="lucide:presentation" class="px-2" href={`/r/${room.id}`}>
        {t("lessonPage.grid.room")}
      </LinkButton>
    );
  return (
    <GameFrame online title={t("lessonPage.title")} tools={tools} class="overflow-y-auto bg-rain p-3">
      {plan
        ? (
          <LessonEditor
            key={edited}
            {...{ plan, offered }}
            onChange={(plan) => saveLesson(edited!, plan)}
            onStart={() => setStarting(plan)}
            onDelete={() => {
              ownLessons.at(edited!).remove();
              edit(null, replaceAddress);
            }}
          />
        )
        : (
          <div class="mx-auto max-w-5xl space-y-3">
            <div class="flex flex-wrap items-center gap-2">
              <p class="flex-1 basis-72 text-lg">{t("lessonPage.about")}</p>
              <FileButton accept="" onFile={openFile}>{t("lessonPage.openFile")}</FileButton>
              <Button
                kind="primary"
                icon="lucide:plus"
                disabled={!IS_BROWSER}
                onClick={() => edit(keepLesson({ name: "", tasks: [] }))}
              >
                {t("lessonPage.new")}
              </Button>
            </div>
            <RefusalText reason={refusal} />
            <LessonShelf onChoose={({ id, plan }) => id ? edit(id) : setStarting(plan)} />
          </div>
        )}
      {starting && (
        <PaceDialog
          title={lessonName(starting)}
          onStart={start}
          onClose={() => setStarting(null)}
          moreActions={!plan && (
            <Button icon="lucide:pencil" onClick={() => edit(keepLesson(starting))}>{t("lessonPage.editCopy")}</Button>
          )}
        >
          <TaskRow plan={starting} />
          {room?.hasLesson && <p class="font-bold text-bad">{t("lessonPage.replaces")}</p>}
        </PaceDialog>
      )}
    </GameFrame>
  );
}
