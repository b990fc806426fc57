import type { JSX } from "preact";
import { t } from "../platform/messages.ts";
import { Face } from "../players/Face.tsx";
import { PlayerSwitch } from "../players/PlayerSwitch.tsx";
import { chooseProfile, currentProfileId, profileName, profiles } from "../players/profiles.ts";
import { Button } from "../ui/Button.tsx";

/** Everyone who plays here. One tap on another's face switches to them, and one on your own opens the list. */
export function Faces(): JSX.Element {
  return (
    <div
      class="-m-1 flex min-w-0 items-center justify-end-safe overflow-x-auto p-1 [grid-area:faces] big:gap-2 big:[&_.picture]:size-14"
      role="group"
      aria-label={t("players.title")}
    >
      {profiles.value.map((profile) =>
        profile.id === currentProfileId.value
          ? (
            <span key={profile.id} class="flex rounded-2xl bg-card shadow-card ring-2 ring-accent">
              <PlayerSwitch />
            </span>
          )
          : (
            <Button
              key={profile.id}
              kind="quiet"
              class="shrink-0 px-0"
              aria-label={profileName(profile)}
              title={profileName(profile)}
              onClick={() => chooseProfile(profile.id)}
            >
              <Face profile={profile} />
            </Button>
          )
      )}
    </div>
  );
}
