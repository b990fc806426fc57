import "../components/common.ts";
import type { JSX } from "preact";
import { t } from "../components/platform/messages.ts";
import { JoinRoom } from "../components/rooms/JoinRoom.tsx";
import { GameFrame } from "../components/ui/GameFrame.tsx";
import type { Animal } from "../lib/rooms/members.ts";

/** A room's page, for someone who has its link and is not in it yet. */
export default function RoomJoining(props: { id: string; madeUpNames: boolean; suggested: Animal }): JSX.Element {
  return (
    <GameFrame title={t("ui.playTogether")} class="overflow-y-auto bg-rain p-3">
      <section class="card mx-auto max-w-md p-4 big:mt-[4dvh]">
        <h2 class="mb-2 text-2xl">{t("roomPage.join.title")}</h2>
        <JoinRoom {...props} onJoined={() => location.reload()} />
      </section>
    </GameFrame>
  );
}
