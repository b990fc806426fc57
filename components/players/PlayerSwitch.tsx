import { IS_BROWSER } from "fresh/runtime";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { newcomer, type Profile } from "../../lib/players/profiles.ts";
import { t } from "../platform/messages.ts";
import { newId } from "../platform/world.ts";
import { Button, IconButton } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Icon } from "../ui/Picture.tsx";
import { Face } from "./Face.tsx";
import { ProfileDialog } from "./ProfileDialog.tsx";
import { chooseProfile, choosingPlayer, currentProfile, profileName, profiles } from "./profiles.ts";

interface FaceButtonProps {
  name: string;
  pressed?: boolean;
  disabled?: boolean;
  onClick(): void;
  children: ComponentChildren;
}

/** A big picture to tap, with a name below it. */
export function FaceButton({ name, pressed, children, ...button }: FaceButtonProps): JSX.Element {
  return (
    <Button
      class="relative size-full min-w-0 flex-col gap-0.5 px-1 py-2 aria-pressed:border-accent aria-pressed:bg-accent-tint"
      aria-pressed={pressed}
      {...button}
    >
      {pressed && (
        <Icon
          name="lucide:check"
          class="absolute -top-1.5 -inset-e-1.5 size-5 rounded-full bg-accent-ink p-0.5 text-card"
        />
      )}
      {children}
      <bdi class="max-w-full text-sm leading-tight wrap-anywhere">{name}</bdi>
    </Button>
  );
}

export function PlayersDialog({ onChosen, onClose }: { onChosen?(id: string): void; onClose(): void }): JSX.Element {
  const [editing, setEditing] = useState<Profile | null>(null);
  const choose = (id: string): void => {
    chooseProfile(id);
    onChosen?.(id);
    onClose();
  };
  // A newcomer who is playing has nobody to switch to by tapping their egg, so that claims it.
  const tap = (profile: Profile): void =>
    profile === currentProfile.value && !profile.animal ? setEditing(profile) : choose(profile.id);
  const onSaved = (id: string): void => editing!.animal ? setEditing(null) : choose(id);
  return (
    <>
      <Dialog title={t("players.title")} onClose={onClose}>
        <ul class="grid grid-cols-2 gap-3 pt-1 sm:grid-cols-3">
          {profiles.value.map((profile) => (
            <li key={profile.id} class="relative" data-by-hand={!profile.switches || undefined}>
              <FaceButton
                name={profileName(profile)}
                pressed={profile === currentProfile.value}
                onClick={() =>
                  tap(profile)}
              >
                <Face profile={profile} class="size-16" />
              </FaceButton>
              {profile === currentProfile.value && (
                <IconButton
                  icon="lucide:pencil"
                  class="absolute top-0 inset-s-0"
                  label={t("players.edit", { name: profileName(profile) })}
                  onClick={() => setEditing(profile)}
                />
              )}
            </li>
          ))}
          <li data-by-hand>
            <FaceButton name={t("turns.addPlayer")} onClick={() => setEditing(newcomer(newId()))}>
              <Icon name="lucide:plus" class="size-16 p-3 text-soft" />
            </FaceButton>
          </li>
        </ul>
      </Dialog>
      {editing && <ProfileDialog profile={editing} onSaved={onSaved} onClose={() => setEditing(null)} />}
    </>
  );
}

/** The face of whoever is playing. It opens everyone's, to switch, add, change or remove. */
export function PlayerSwitch(): JSX.Element {
  const label = t("players.switch", { name: profileName(currentProfile.value) });
  return (
    <>
      <Button
        kind="quiet"
        class="shrink-0 px-0"
        aria-label={label}
        title={label}
        disabled={!IS_BROWSER}
        onClick={() => choosingPlayer.value = true}
      >
        <Face profile={currentProfile.value} />
      </Button>
      {choosingPlayer.value && <PlayersDialog onClose={() => choosingPlayer.value = false} />}
    </>
  );
}
