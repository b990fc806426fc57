import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { RefusalText } from "../online/Refusal.tsx";
import { t } from "../platform/messages.ts";
import { AnimalPicture } from "../players/AnimalPicture.tsx";
import { Face } from "../players/Face.tsx";
import { FaceButton } from "../players/PlayerSwitch.tsx";
import { chooseProfile, currentProfile, profileName } from "../players/profiles.ts";
import { Dialog } from "../ui/Dialog.tsx";
import type { RoomProps } from "./connection.ts";
import { handOn, holdPlace, profileInRoom, waitingPlaceOf } from "./device_places.ts";

/** Keeps a child from working in another's place. */
export function WhoIsPlaying({ connection }: RoomProps): JSX.Element {
  const { players, you } = connection.answer.value;
  const [owner, current] = [profileInRoom(connection), currentProfile.value];
  const member = players.find(({ player }) => player === you)!;
  const [sending, setSending] = useState(false);
  const [refusal, setRefusal] = useState<string | null>(null);
  // A removed child's place can be claimed, but not by one who has their own.
  const canStay = owner !== undefined || !waitingPlaceOf(connection.id, current.id);
  const stay = (): void => owner ? chooseProfile(owner.id) : holdPlace(connection.id, member.player, current.id);
  const change = async (): Promise<void> => {
    setSending(true);
    const reason = await handOn(connection);
    if (reason === null) return location.reload();
    setRefusal(reason);
    setSending(false);
  };
  return (
    <Dialog title={t("players.title")} onClose={() => location.replace("/")}>
      <div class="mb-1 grid auto-cols-fr grid-flow-col gap-3">
        {canStay && (
          <FaceButton name={owner?.animal ? profileName(owner) : member.name} disabled={sending} onClick={stay}>
            <AnimalPicture animal={owner?.animal ?? member.animal} class="size-16" />
          </FaceButton>
        )}
        <FaceButton name={profileName(current)} disabled={sending} onClick={change}>
          <Face profile={current} class="size-16" />
        </FaceButton>
      </div>
      <RefusalText reason={refusal} />
    </Dialog>
  );
}
