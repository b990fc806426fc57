// The lessons to choose from: this browser's own, and the ready ones.
import type { JSX } from "preact";
import { type LessonPlan, OWN_LESSON_FORMAT, type OwnLesson } from "../../../lib/rooms/lessons/plan.ts";
import { READY_LESSONS } from "../../../lib/rooms/lessons/ready.ts";
import { t } from "../../platform/messages.ts";
import { SaveList } from "../../platform/storage.ts";
import { picturedBody, TaskPicture } from "./TaskPicture.tsx";

export const ownLessons: SaveList<OwnLesson> = new SaveList(OWN_LESSON_FORMAT);

export interface ShelvedLesson {
  plan: LessonPlan;
  /** A ready lesson has none. */
  id?: string;
}

export function lessonName({ name }: LessonPlan): string {
  return name.trim() || t("lessonPage.untitled");
}

const PICTURES_SHOWN = 7;

function LessonCard({ plan, note, onChoose }: { plan: LessonPlan; note?: string; onChoose(): void }): JSX.Element {
  return (
    <li class="min-w-0">
      <button type="button" class="lesson-card" onClick={onChoose}>
        <span class="flex h-12 -space-x-3">
          {plan.tasks.slice(0, PICTURES_SHOWN).map((body, index) => (
            <TaskPicture key={index} task={picturedBody(body)} class="size-12" />
          ))}
        </span>
        <bdi class="font-display text-xl leading-tight font-medium wrap-anywhere">{lessonName(plan)}</bdi>
        <span class="flex flex-wrap items-center gap-2 text-sm font-bold text-soft">
          {note && <span class="rounded-full bg-accent-tint px-2 text-accent-ink">{note}</span>}
          {t("lessonPage.countTasks", { count: plan.tasks.length })}
        </span>
      </button>
    </li>
  );
}

export function LessonShelf({ onChoose }: { onChoose(lesson: ShelvedLesson): void }): JSX.Element {
  const own = ownLessons.all().sort((a, b) => b.value.savedAt - a.value.savedAt);
  return (
    <ul class="grid grid-cols-[repeat(auto-fill,minmax(min(100%,18rem),1fr))] gap-3">
      {own.map(({ id, value: { plan } }) => (
        <LessonCard
          key={id}
          plan={plan}
          onChoose={() => onChoose({ id, plan })}
        />
      ))}
      {READY_LESSONS.map(({ id, ages: [from, to], tasks }) => {
        const plan = { name: t(`lessonPage.ready.${id}`), tasks };
        const note = t("lessonPage.ages", { from, to });
        return <LessonCard key={id} plan={plan} note={note} onChoose={() => onChoose({ plan })} />;
      })}
    </ul>
  );
}
