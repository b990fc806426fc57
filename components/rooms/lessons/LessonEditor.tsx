import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MOST_TASKS } from "../../../lib/rooms/lessons/lesson.ts";
import {
  fitsInRequest,
  LESSON_TOO_LARGE,
  type LessonPlan,
  LONGEST_LESSON_NAME,
  makeLessonCode,
  makeLessonFile,
} from "../../../lib/rooms/lessons/plan.ts";
import { fail, ok, type Result } from "../../../lib/result.ts";
import type { RoundBody } from "../../../lib/rooms/round_body.ts";
import { RefusalText } from "../../online/Refusal.tsx";
import { download } from "../../platform/files.ts";
import { t } from "../../platform/messages.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { CopyField } from "../../ui/CopyField.tsx";
import { Confirm, Dialog } from "../../ui/Dialog.tsx";
import { UndoButton } from "../../ui/UndoButtons.tsx";
import { ROUND_LOOKS } from "../looks.ts";
import { readMazeFile } from "../maze_look.tsx";
import type { ChooserProps, ListedMaze } from "../round_look.ts";
import { chosenBody, FIRST_CHOICE, type RoundChoice, RoundFields } from "../RoundDialog.tsx";
import { lessonName } from "./LessonShelf.tsx";
import { picturedBody, TaskPicture } from "./TaskPicture.tsx";

export interface OfferedMazes {
  mazes: ListedMaze[];
  /** The ids of those that this browser uploaded. */
  uploads: string[];
}

/** An upload is copied into the lesson, which must still open next year, or on another site. */
async function selfContained(
  { maze: id, ...body }: RoundBody,
  { mazes, uploads }: OfferedMazes,
): Promise<Result<RoundBody, string>> {
  const listed = mazes.find((maze) => maze.id === id);
  if (!listed || !uploads.includes(listed.id)) return ok({ ...body, maze: id });
  const file = await fetch(`/mazes/${id}.txt`).then((answer) => answer.ok ? answer.blob() : null).catch(() => null);
  const read = file ? await readMazeFile(new File([file], `${listed.name}.txt`)) : fail(t("ui.unreachable"));
  return read.ok ? ok({ ...body, ...read.value }) : read;
}

interface TaskDialogProps extends Omit<ChooserProps<RoundChoice>, "mazes"> {
  offered: OfferedMazes;
  tasks: RoundBody[];
  onAdd(body: RoundBody): void;
  onClose(): void;
}

function TaskDialog({ choice, change, offered, tasks, onAdd, onClose }: TaskDialogProps): JSX.Element {
  const [refusal, setRefusal] = useState<string | null>(null);
  const [adding, setAdding] = useState(false);
  const add = async (): Promise<void> => {
    setAdding(true);
    const body = await selfContained(chosenBody(choice, offered.mazes), offered);
    if (body.ok && fitsInRequest([...tasks, body.value])) return onAdd(body.value);
    setRefusal(body.ok ? t(LESSON_TOO_LARGE) : body.error);
    setAdding(false);
  };
  const actions = (
    <>
      <RefusalText reason={refusal} />
      <Button kind="primary" icon="lucide:plus" autofocus disabled={adding} onClick={add}>
        {t("lessonPage.edit.add")}
      </Button>
    </>
  );
  return (
    <Dialog
      title={t("lessonPage.edit.taskNumber", { task: tasks.length + 1 })}
      wide
      onClose={onClose}
      actions={actions}
    >
      <div class="space-y-3">
        <RoundFields choice={choice} change={change} mazes={offered.mazes} />
      </div>
    </Dialog>
  );
}

function KeepDialog({ plan, onClose }: { plan: LessonPlan; onClose(): void }): JSX.Element {
  const save = (): void =>
    download("rainy-day-lesson.json", new Blob([makeLessonFile(plan)], { type: "application/json" }));
  const actions = <Button icon="lucide:download" onClick={save}>{t("lessonPage.keep.file")}</Button>;
  return (
    <Dialog title={t("lessonPage.keep.title")} onClose={onClose} actions={actions}>
      <p class="mb-3">{t("lessonPage.keep.about")}</p>
      <CopyField label={t("lessonPage.keep.title")} text={`${location.origin}/lessons#${makeLessonCode(plan)}`} />
    </Dialog>
  );
}

interface LessonEditorProps {
  plan: LessonPlan;
  offered: OfferedMazes;
  onChange(plan: LessonPlan): void;
  onStart(): void;
  onDelete(): void;
}

export function LessonEditor({ plan, offered, onChange, onStart, onDelete }: LessonEditorProps): JSX.Element {
  const { name, tasks } = plan;
  const [dialog, show] = useState<"task" | "keep" | "delete" | null>(null);
  const [choice, setChoice] = useState(FIRST_CHOICE);
  const [undoable, setUndoable] = useState<RoundBody[][]>([]);
  const onClose = (): void => show(null);
  const setTasks = (next: RoundBody[]): void => {
    setUndoable([...undoable, tasks]);
    onChange({ name, tasks: next });
  };
  const undo = (): void => {
    setUndoable(undoable.slice(0, -1));
    onChange({ name, tasks: undoable.at(-1)! });
  };
  const swap = (first: number): void => setTasks(tasks.with(first, tasks[first + 1]).with(first + 1, tasks[first]));
  return (
    <div class="mx-auto max-w-3xl space-y-3">
      <input
        class="field w-full font-display text-2xl"
        aria-label={t("lessonPage.edit.name")}
        placeholder={t("lessonPage.untitled")}
        dir="auto"
        maxLength={LONGEST_LESSON_NAME}
        value={name}
        onInput={(event) => onChange({ name: event.currentTarget.value.slice(0, LONGEST_LESSON_NAME), tasks })}
      />
      <ol aria-label={t("lessonPage.tasks")} class="space-y-1.5">
        {tasks.map((body, index) => {
          const task = index + 1;
          return (
            <li key={index} class="card flex items-center gap-2 p-1.5">
              <span class="w-6 shrink-0 text-center font-display text-xl text-soft">{task}</span>
              <TaskPicture task={picturedBody(body)} class="size-12" />
              <bdi class="min-w-0 flex-1 leading-tight font-bold wrap-anywhere max-sm:text-sm">
                {ROUND_LOOKS[body.game].task.describe(body)}
              </bdi>
              <span class="flex">
                <IconButton
                  icon="lucide:arrow-up"
                  label={t("lessonPage.edit.up", { task })}
                  disabled={index === 0}
                  onClick={() => swap(index - 1)}
                />
                <IconButton
                  icon="lucide:arrow-down"
                  label={t("lessonPage.edit.down", { task })}
                  disabled={task === tasks.length}
                  onClick={() => swap(index)}
                />
                <IconButton
                  icon="lucide:x"
                  label={t("lessonPage.edit.remove", { task })}
                  onClick={() => setTasks(tasks.toSpliced(index, 1))}
                />
              </span>
            </li>
          );
        })}
      </ol>
      <Button
        large
        icon="lucide:plus"
        class="w-full border-dashed"
        disabled={tasks.length === MOST_TASKS}
        onClick={() => show("task")}
      >
        {tasks.length === MOST_TASKS ? t("lesson.tooManyTasks", { most: MOST_TASKS }) : t("lessonPage.edit.addTask")}
      </Button>
      <div class="flex flex-wrap items-center gap-2">
        <UndoButton disabled={undoable.length === 0} onClick={undo} />
        <IconButton
          icon="lucide:trash-2"
          label={t("lessonPage.edit.delete")}
          class="me-auto"
          onClick={() => show("delete")}
        />
        <Button icon="lucide:link" onClick={() => show("keep")}>{t("lessonPage.keep.title")}</Button>
        <Button
          kind="primary"
          large
          icon="lucide:play"
          class="max-sm:w-full"
          disabled={tasks.length === 0}
          onClick={onStart}
        >
          {t("lessonPage.edit.run")}
        </Button>
      </div>
      {dialog === "task" && (
        <TaskDialog
          {...{ choice, offered, tasks, onClose }}
          change={(changes) => setChoice({ ...choice, ...changes })}
          onAdd={(body) => {
            setTasks([...tasks, body]);
            onClose();
          }}
        />
      )}
      {dialog === "keep" && <KeepDialog plan={plan} onClose={onClose} />}
      {dialog === "delete" && (
        <Confirm
          title={t("lessonPage.edit.deleteQuestion", { name: lessonName(plan) })}
          confirmLabel={t("lessonPage.edit.delete")}
          onConfirm={onDelete}
          onCancel={onClose}
        />
      )}
    </div>
  );
}
