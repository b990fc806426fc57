import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { LessonOutline } from "../../../lib/rooms/answer.ts";
import { datesAfter, homeworkDueIn, latestDue, type Pace } from "../../../lib/rooms/lessons/lesson.ts";
import { RefusalText, useRefusal } from "../../online/Refusal.tsx";
import { t } from "../../platform/messages.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Choices, Switch } from "../../ui/Fields.tsx";
import { Picture } from "../../ui/Picture.tsx";
import { CHOICE_ROW } from "../round_look.ts";
import { DatesNotice } from "./DatesNotice.tsx";

const PACES = [
  ["live", "emoji:chequered-flag"],
  ["own", "emoji:turtle"],
  ["home", "emoji:house-with-garden"],
] as const;
const DAYS = [1, 2, 3, 5, 7, 10];

interface PaceDialogProps {
  title: string;
  /** The lesson whose pace is being changed, if it has begun. */
  running?: LessonOutline;
  /** Resolves to the reason if it is refused. */
  onStart(pace: Pace): Promise<string | null>;
  onClose(): void;
  moreActions?: ComponentChildren;
  children?: ComponentChildren;
}

/** Asks how a lesson is to be run. */
export function PaceDialog({ title, running, onStart, onClose, moreActions, children }: PaceDialogProps): JSX.Element {
  const [kind, setKind] = useState<typeof PACES[number][0]>(running ? "home" : "live");
  const now = Date.now();
  const lesson = running ?? { setAt: now, deletedAt: null };
  const mostDays = latestDue(lesson.setAt, now);
  const [days, setDays] = useState(Math.min(7, mostDays));
  const [madeUpNames, setMadeUpNames] = useState(true);
  const [sending, setSending] = useState(false);
  const [refusal, attempt] = useRefusal();
  // Names that are made up already stay so.
  const pace = kind === "home"
    ? { ...homeworkDueIn(days), madeUpNames: madeUpNames || undefined }
    : { live: kind === "live" };
  const start = async (): Promise<void> => {
    setSending(true);
    if (!await attempt(onStart(pace))) setSending(false);
  };
  const actions = (
    <>
      <RefusalText reason={refusal} />
      {moreActions}
      <Button kind="primary" icon="lucide:play" autofocus disabled={sending} onClick={start}>
        {sending ? t("lessonPage.pace.starting") : t("roomPage.round.start")}
      </Button>
    </>
  );
  return (
    <Dialog title={title} wide onClose={onClose} actions={actions}>
      <div class="space-y-3">
        {children}
        <Choices
          legend={t("lessonPage.pace.title")}
          hideLegend
          class="grid grid-cols-3 gap-1.5 leading-tight max-sm:text-sm *:min-w-0 *:px-1"
          choices={PACES.map(([value, picture]) => ({
            value,
            label: [<Picture key="picture" name={picture} class="mt-1 size-10" />, t(`lessonPage.pace.${value}`)],
          }))}
          value={kind}
          onChange={setKind}
        />
        <p class="text-soft">{t(`lessonPage.pace.${kind}Hint`)}</p>
        {kind === "home" && (
          <>
            <Switch
              label={t("roomPage.manage.madeUpNames")}
              hint={t("lessonPage.pace.madeUpNamesHint")}
              checked={madeUpNames}
              onChange={setMadeUpNames}
            />
            <Choices
              legend={t("lessonPage.pace.days")}
              class={CHOICE_ROW}
              choices={[...DAYS.filter((some) => some < mostDays), mostDays].map((value) => ({ value, label: value }))}
              value={days}
              onChange={setDays}
            />
          </>
        )}
        <DatesNotice dates={datesAfter(pace, lesson, now)} class="font-bold" />
      </div>
    </Dialog>
  );
}
