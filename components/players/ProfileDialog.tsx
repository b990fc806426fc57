import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import * as v from "valibot";
import { ANIMALS } from "../../lib/players/animals.ts";
import { AGE_GROUPS, freeAnimal, type Profile } from "../../lib/players/profiles.ts";
import { isSameName, nameSchema } from "../../lib/turns/player.ts";
import { SwitchFields } from "../access/switches.tsx";
import { t } from "../platform/messages.ts";
import { Button, IconButton } from "../ui/Button.tsx";
import { Confirm, Dialog } from "../ui/Dialog.tsx";
import { Choices, NameField } from "../ui/Fields.tsx";
import { AnimalChoice } from "./AnimalChoice.tsx";
import { profileName, profiles, profileWithId, removeProfile, saveProfile } from "./profiles.ts";

const AGE_LABELS = { "3-5": "players.age.little", "6-8": "players.age.middle", "9+": "players.age.big" } as const;

interface ProfileDialogProps {
  /** One of the list, or a newcomer to add to it. */
  profile: Profile;
  onSaved(id: string): void;
  onClose(): void;
}

/** An animal is all that it needs, so a child who can't read can fill it in. */
export function ProfileDialog({ profile, onSaved, onClose }: ProfileDialogProps): JSX.Element {
  const others = profiles.value.filter(({ id }) => id !== profile.id);
  const [draft, setDraft] = useState({ ...profile, animal: profile.animal ?? freeAnimal(others) });
  const [removing, setRemoving] = useState(false);
  const form = useId();
  const name = v.parse(v.fallback(nameSchema, ""), draft.name);
  const taken = name !== "" && others.some((other) => isSameName(profileName(other), name));

  const save = (event: Event): void => {
    event.preventDefault();
    if (taken) return;
    saveProfile({ ...draft, name });
    onSaved(draft.id);
  };
  const remove = (): void => {
    removeProfile(profile.id);
    onClose();
  };
  const actions = (
    <>
      {profileWithId(profile.id) && (profile.animal || others.length > 0) && (
        <IconButton
          icon="lucide:trash-2"
          class="me-auto"
          label={t("players.remove")}
          data-by-hand
          onClick={() => setRemoving(true)}
        />
      )}
      <Button kind="primary" type="submit" form={form} icon="lucide:check" disabled={taken}>{t("ui.done")}</Button>
    </>
  );
  return (
    <>
      <Dialog title={t("players.whoAreYou")} onClose={onClose} actions={actions}>
        <form id={form} class="flex flex-col gap-3" onSubmit={save}>
          <AnimalChoice
            legend={t("players.animal")}
            value={draft.animal}
            taken={others.length < ANIMALS.length ? others.map(({ animal }) => animal) : []}
            onChange={(animal) => setDraft({ ...draft, animal })}
          />
          <label class="flex flex-wrap items-center gap-x-3 font-display font-medium">
            {t("ui.name")}
            <NameField
              class="min-w-0 flex-1 font-sans"
              placeholder={t(`room.animal.${draft.animal}`)}
              value={draft.name}
              taken={taken}
              onName={(name) => setDraft({ ...draft, name })}
            />
          </label>
          <Choices
            legend={t("players.age")}
            class="grid grid-cols-4 gap-1 *:px-1"
            choices={[...AGE_GROUPS, null].map((age) => ({
              value: age,
              label: t(age ? AGE_LABELS[age] : "players.age.unsaid"),
            }))}
            value={draft.age}
            onChange={(age) => setDraft({ ...draft, age })}
          />
          <SwitchFields value={draft.switches} onChange={(switches) => setDraft({ ...draft, switches })} />
        </form>
      </Dialog>
      {removing && (
        <Confirm
          title={t("players.removeQuestion", { name: profileName(profile) })}
          confirmLabel={t("players.remove")}
          onConfirm={remove}
          onCancel={() => setRemoving(false)}
        >
          {t("players.removeWarning")}
        </Confirm>
      )}
    </>
  );
}
