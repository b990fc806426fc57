import { IS_BROWSER } from "fresh/runtime";
import type { JSX } from "preact";
import type { HomeworkDates } from "../../../lib/rooms/lessons/lesson.ts";
import { formatDate, t } from "../../platform/messages.ts";

const DAY_PARTS = { weekday: "long", day: "numeric", month: "long" } as const;

/** When homework is due and is deleted, in the reader's own time zone, which the server does not know. */
export function DatesNotice({ dates, ...props }: { dates: HomeworkDates | null; class: string }): JSX.Element | null {
  if (!dates?.deletedAt || !IS_BROWSER) return null;
  // The hour keeps its "AM" on the same line.
  const when = formatDate(dates.deletedAt, { ...DAY_PARTS, hour: "numeric", minute: "numeric" })
    .replace(/(?<=:\d\d) /, "\u00a0");
  return (
    <p class={`text-soft ${props.class}`}>
      {dates.dueAt && <b class="text-ink">{t("lessonPage.dueAt", { when: formatDate(dates.dueAt, DAY_PARTS) })}{" "}
      </b>}
      {t("lessonPage.deletedAt", { when })}
    </p>
  );
}
