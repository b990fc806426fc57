// A room knows a browser, which children may share. The browser remembers which of them joined.
import type { JSX } from "preact";
import type { Profile } from "../../lib/players/profiles.ts";
import { JOINED_BY_FORMAT } from "../../lib/rooms/stored.ts";
import { isSameName } from "../../lib/turns/player.ts";
import { t } from "../platform/messages.ts";
import { SaveEntry } from "../platform/storage.ts";
import { Face } from "../players/Face.tsx";
import { FaceButton } from "../players/PlayerSwitch.tsx";
import { chooseProfile, currentProfile, profileName, profiles, profileWithId } from "../players/profiles.ts";
import { Dialog } from "../ui/Dialog.tsx";
import type { RoomConnection, RoomProps } from "./connection.ts";

export function joinedBy(room: string, player: number): SaveEntry<string> {
  return new SaveEntry(JOINED_BY_FORMAT, `${room}/${player}`);
}

/** Whose place this browser holds. One that was opened by its code goes by its name, as a table's seat does. */
export function profileInRoom({ id, answer }: RoomConnection): Profile {
  const { players, you } = answer.value;
  const own = players.find(({ player }) => player === you);
  if (!own) return currentProfile.value;
  return profileWithId(joinedBy(id, own.player).read()) ??
    [currentProfile.value, ...profiles.value].find((one) => isSameName(profileName(one), own.name)) ??
    currentProfile.value;
}

/** Keeps a child from working in another's place. Whoever is new is led to where the device is handed on. */
export function WhoIsPlaying({ connection }: RoomProps): JSX.Element | null {
  const [member, current] = [profileInRoom(connection), currentProfile.value];
  if (member.id === current.id) return null;
  const choose = ({ id }: Profile): void =>
    id === member.id ? chooseProfile(id) : location.assign(`/r/${connection.id}/slips?hand-on`);
  return (
    <Dialog title={t("players.title")} onClose={() => location.replace("/")}>
      <div class="grid grid-cols-2 gap-3">
        {[member, current].map((profile) => (
          <FaceButton
            key={profile.id}
            name={profileName(profile)}
            onClick={() => choose(profile)}
          >
            <Face profile={profile} class="size-16" />
          </FaceButton>
        ))}
      </div>
    </Dialog>
  );
}
