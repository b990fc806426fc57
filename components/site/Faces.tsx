import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../platform/messages.ts";
import { Face } from "../players/Face.tsx";
import { PlayerSwitch } from "../players/PlayerSwitch.tsx";
import { chooseProfile, currentProfileId, profileName, profiles } from "../players/profiles.ts";
import { Button } from "../ui/Button.tsx";

/** Everyone who plays here. One tap on another's face switches to them, and one on your own opens the list. */
export function Faces(): JSX.Element {
  const playing = useRef<HTMLSpanElement>(null);
  // In a large family the row scrolls, and must not hide whose page this is.
  useLayoutEffect(() => {
    const [face, row] = [playing.current!, playing.current!.parentElement!];
    const [inner, outer] = [face, row].map((element) => element.getBoundingClientRect());
    row.scrollLeft += inner.x - outer.x - (outer.width - inner.width) / 2;
  }, [currentProfileId.value]);
  return (
    <div
      data-crowded={profiles.value.length > 3 || undefined}
      data-packed={profiles.value.length > 5 || undefined}
      class="relative -m-1 flex min-w-0 items-center justify-end-safe overflow-x-auto p-1 [grid-area:faces] big:gap-2 big:[&_.picture]:size-14"
      role="group"
      aria-label={t("players.title")}
    >
      {profiles.value.map((profile) =>
        profile.id === currentProfileId.value
          ? (
            <span key={profile.id} ref={playing} class="flex rounded-2xl bg-card shadow-card ring-2 ring-accent">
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
              data-by-hand={!profile.switches || undefined}
              onClick={() => chooseProfile(profile.id)}
            >
              <Face profile={profile} />
            </Button>
          )
      )}
    </div>
  );
}
