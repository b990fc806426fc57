import "../components/common.ts";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../components/platform/messages.ts";
import { currentProfile } from "../components/players/profiles.ts";
import { noteNoPlace, takeBackPlace } from "../components/rooms/device_places.ts";
import { JoinRoom } from "../components/rooms/JoinRoom.tsx";
import { DatesNotice } from "../components/rooms/lessons/DatesNotice.tsx";
import { openSaves } from "../components/saves/open.ts";
import { GameFrame } from "../components/ui/GameFrame.tsx";
import type { Animal } from "../lib/players/animals.ts";
import type { HomeworkDates } from "../lib/rooms/lessons/lesson.ts";

await openSaves();

interface RoomJoiningProps {
  id: string;
  madeUpNames: boolean;
  suggested: Animal;
  wasRemoved: boolean;
  lesson: HomeworkDates | null;
}

/** A room's page, for someone who has its link and is not in it yet. */
export default function RoomJoining({ wasRemoved, lesson, ...props }: RoomJoiningProps): JSX.Element {
  const { id, animal, name } = currentProfile.value;
  useEffect(() => noteNoPlace(props.id), []);
  useEffect(() => void takeBackPlace(props.id, id).then((isBack) => isBack && location.reload()), [id]);
  return (
    <GameFrame title={t("site.classOrParty")} class="overflow-y-auto bg-rain p-3">
      <section class="card mx-auto max-w-md p-4 big:mt-[4dvh]">
        {wasRemoved && (
          <p role="alert" class="mb-3 rounded-2xl bg-accent-tint p-3 font-bold">{t("roomPage.out.removed")}</p>
        )}
        {lesson && <a href="/join" class="link mb-1 flex min-h-11 items-center">{t("lessonPage.join.beenHere")}</a>}
        <h2 class="mb-2 text-2xl">{t("roomPage.join.title")}</h2>
        <JoinRoom key={`${id}/${animal}/${name}`} {...props} onJoined={() => location.reload()} />
        <DatesNotice dates={lesson} class="mt-3 text-sm" />
      </section>
    </GameFrame>
  );
}
