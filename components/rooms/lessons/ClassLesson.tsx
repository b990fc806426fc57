import type { JSX } from "preact";
import { countDone } from "../../../lib/rooms/lessons/grid.ts";
import type { SharedLink } from "../../online/SharedLink.tsx";
import { t } from "../../platform/messages.ts";
import { CopyField } from "../../ui/CopyField.tsx";
import { Picture } from "../../ui/Picture.tsx";
import type { RoomProps } from "../connection.ts";
import { RoomInvitation } from "../RoomLobby.tsx";
import { DatesNotice } from "./DatesNotice.tsx";
import { TaskPath } from "./TaskPath.tsx";
import { TaskPicture } from "./TaskPicture.tsx";
import { useGrid } from "./use_grid.ts";

/** The projector, while pupils go at their own pace: the way in, and the stars of the class as a whole. It names nobody. */
export function ClassLesson({ connection, ...link }: RoomProps & SharedLink): JSX.Element {
  const { lesson, players } = connection.answer.value;
  const [grid] = useGrid(connection.id);
  const rows = grid?.number === lesson!.number ? grid.players : [];
  const stars = lesson!.tasks.map((_, task) => countDone(rows.map(({ tasks }) => tasks[task])));
  const stops = lesson!.tasks.map((summary, task) => (
    <span key={task} class="lesson-task" style={{ "--share": stars[task] / Math.max(1, rows.length) }}>
      <span class="lesson-ring" />
      <TaskPicture task={summary} class="size-full" />
      <span class="lesson-number">{task + 1}</span>
      {stars[task] > 0 && <Picture key={stars[task]} name="emoji:star" class="lesson-star room-arrival" />}
    </span>
  ));
  return (
    <div class="grid min-h-full gap-3 big:h-full big:portrait:grid-rows-[auto_1fr] big:landscape:grid-cols-[minmax(26rem,1fr)_2fr]">
      <section class="card flex min-h-0 min-w-0 flex-col justify-center gap-2 p-3">
        <RoomInvitation connection={connection} {...link} />
        {lesson!.deletedAt !== null && (
          <div class="flex">
            <CopyField label={t("lessonPage.class.link")} text={link.link} />
          </div>
        )}
        <DatesNotice dates={lesson} class="text-center text-sm big:text-lg" />
      </section>
      <section class="flex min-h-80 min-w-0 flex-col gap-2">
        <h2 class="flex items-center justify-center gap-2 text-center text-xl big:text-3xl" aria-live="polite">
          <Picture name="emoji:glowing-star" class="size-[1.5em]" />
          {t("lessonPage.class.stars", { players: players.length, stars: stars.reduce((a, b) => a + b) })}
        </h2>
        <div class="min-h-0 flex-1">
          <TaskPath label={t("lessonPage.tasks")} stops={stops} reached={stars.findLastIndex(Boolean) + 1} />
        </div>
      </section>
    </div>
  );
}
