import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { RoomAnswer } from "../../../lib/rooms/answer.ts";
import { TABLE_NAME_FORMAT } from "../../../lib/tables/stored.ts";
import { RefusalText } from "../../online/Refusal.tsx";
import type { SharedLink } from "../../online/SharedLink.tsx";
import { callApi } from "../../platform/api.ts";
import { t } from "../../platform/messages.ts";
import { SaveEntry } from "../../platform/storage.ts";
import { AnimalPicture } from "../../players/AnimalPicture.tsx";
import { PlayersDialog } from "../../players/PlayerSwitch.tsx";
import { Button, LinkButton } from "../../ui/Button.tsx";
import { Confirm } from "../../ui/Dialog.tsx";
import { RoomConnection } from "../connection.ts";
import { handOn, profileInRoom } from "../device_places.ts";
import { withTypedNames } from "./class_list.ts";
import { DatesNotice } from "./DatesNotice.tsx";
import { Slip, useCodes } from "./Slip.tsx";

export interface SlipsScreenProps extends SharedLink {
  id: string;
  answer: RoomAnswer;
}

/** The device may have been freed though the answer was lost. */
async function hasLeft({ path }: RoomConnection): Promise<boolean> {
  const room = await callApi<RoomAnswer>(path);
  return !room.ok && room.error.status === 401;
}

/** Everyone's slips for the host, and their own for a pupil. */
export function SlipsScreen({ id, answer, ...link }: SlipsScreenProps): JSX.Element {
  const { host, players, lesson } = answer;
  const [connection] = useState(() => new RoomConnection(id, answer));
  const owner = host ? undefined : profileInRoom(connection);
  const [version, setVersion] = useState(0);
  const codes = useCodes(id, host ? "players" : "self", version);
  const [asked, setAsked] = useState<{ player: number; name: string } | null>(null);
  const [refusal, setRefusal] = useState<string | null>(null);
  const finish = async (reason: string | null): Promise<void> => {
    connection.trouble.value = null;
    const isDone = reason === null || !host && await hasLeft(connection);
    setRefusal(isDone ? null : reason);
    if (!isDone) return;
    if (host) setVersion(version + 1);
    else location.replace(`/r/${id}`);
  };
  const confirm = async (): Promise<void> => {
    setAsked(null);
    // The next pupil's form would start with this one's name.
    if (!host) new SaveEntry(TABLE_NAME_FORMAT).remove();
    finish(await connection.tryRequest({ type: host ? "cancel-codes" : "leave-device", player: asked!.player }));
  };
  const handTo = (profile: string): void => void (profile !== owner?.id && handOn(connection).then(finish));
  const slips = (host ? withTypedNames(id, players) : players).flatMap((member) => {
    const code = codes?.ok && codes.value.codes.find(({ player }) => player === member.player)?.code;
    return code ? [{ ...member, code }] : [];
  });
  const [action, question, warning] = host
    ? ["lessonPage.slip.newCode", "lessonPage.slip.newCodeQuestion", "lessonPage.slip.newCodeWarning"] as const
    : ["lessonPage.slip.leave", "lessonPage.slip.leaveQuestion", "lessonPage.slip.leaveWarning"] as const;
  return (
    <div class="space-y-3">
      <div class="flex flex-wrap items-center gap-2 print:hidden">
        <h1 class="flex-1 basis-48 text-3xl">{host ? t("lessonPage.slip.title") : t("lessonPage.pupil.myCode")}</h1>
        <LinkButton icon="lucide:arrow-left" href={host && lesson ? `/r/${id}/grid` : `/r/${id}`}>
          {t("lessonPage.back")}
        </LinkButton>
        <Button kind="primary" icon="lucide:printer" disabled={slips.length === 0} data-by-hand onClick={() => print()}>
          {t("lessonPage.slip.print")}
        </Button>
        <p class="w-full text-soft">{host ? t("lessonPage.slip.aboutAll") : t("lessonPage.slip.aboutOwn")}</p>
      </div>
      <RefusalText
        reason={codes?.ok === false
          ? codes.error.sentence
          : connection.trouble.value
          ? t("roomPage.reconnecting")
          : refusal}
      />
      <ul class="grid gap-3 md:grid-cols-2 print:grid-cols-2 print:gap-0">
        {slips.map(({ player, name, animal, code }) => (
          <li key={player} class="break-inside-avoid">
            <Slip
              {...link}
              code={code}
              heading={[<AnimalPicture key="animal" animal={animal} class="size-9" />, <bdi key="name">{name}</bdi>]}
            >
              <DatesNotice dates={lesson} class="text-xs leading-tight" />
              <Button class="px-3 text-sm print:hidden" onClick={() => setAsked({ player, name })}>
                {t(action)}
              </Button>
            </Slip>
          </li>
        ))}
      </ul>
      {/* The device keeps the place of one of its own players, who has no need to write the code down. */}
      {asked && owner?.animal && <PlayersDialog onChosen={handTo} onClose={() => setAsked(null)} />}
      {asked && !owner?.animal && (
        <Confirm
          title={t(question, { name: asked.name })}
          confirmLabel={t(action)}
          onConfirm={confirm}
          onCancel={() => setAsked(null)}
        >
          {t(warning)}
        </Confirm>
      )}
    </div>
  );
}
