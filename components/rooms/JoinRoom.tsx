import { IS_BROWSER } from "fresh/runtime";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Animal } from "../../lib/players/animals.ts";
import { profileNamed } from "../../lib/players/profiles.ts";
import { TABLE_NAME_FORMAT } from "../../lib/tables/stored.ts";
import { visibleName } from "../../lib/turns/player.ts";
import { RefusalText } from "../online/Refusal.tsx";
import { postUntilAnswered } from "../platform/api.ts";
import { t } from "../platform/messages.ts";
import { SaveEntry } from "../platform/storage.ts";
import { newId } from "../platform/world.ts";
import { AnimalChoice } from "../players/AnimalChoice.tsx";
import { chooseProfile, currentProfile, profiles } from "../players/profiles.ts";
import { Button } from "../ui/Button.tsx";
import { NameField } from "../ui/Fields.tsx";
import { holdPlace, takeBackPlace } from "./device_places.ts";

const lastName = new SaveEntry(TABLE_NAME_FORMAT);

interface JoinRoomProps {
  id: string;
  madeUpNames: boolean;
  suggested: Animal;
  onJoined(): void;
}

/** A child who can't type yet leaves the name out, and is given one. */
export function JoinRoom({ id, madeUpNames, suggested, onJoined }: JoinRoomProps): JSX.Element {
  const profile = currentProfile.peek();
  const [name, setName] = useState(() => profile.animal ? profile.name : lastName.read() ?? "");
  const [animal, setAnimal] = useState(profile.animal ?? suggested);
  const [sending, setSending] = useState(false);
  const [refusal, setRefusal] = useState<string | null>(null);

  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    setSending(true);
    const typed = madeUpNames ? "" : visibleName(name);
    // A child may type their own name over a brother's or sister's.
    const owner = profileNamed(profiles.peek(), typed) ?? profile;
    const enter = (): void => {
      chooseProfile(owner.id);
      onJoined();
    };
    if (await takeBackPlace(id, owner.id)) return enter();
    const picture = animal === profile.animal ? owner.animal ?? animal : animal;
    const body = { room: id, name: typed || undefined, animal: picture, key: newId() + newId() };
    const joined = await postUntilAnswered<{ player: number }>(
      "/rooms/join",
      body,
      ({ sentence }) => setRefusal(sentence),
    );
    setSending(joined.ok);
    setRefusal(joined.ok ? null : joined.error.sentence);
    if (!joined.ok) return;
    holdPlace(id, joined.value.player, owner.id);
    if (typed && !owner.animal) lastName.write(typed);
    enter();
  };
  return (
    <form class="flex flex-col gap-3" onSubmit={submit}>
      {madeUpNames
        ? <p class="text-soft">{t("roomPage.join.pickPicture")}</p>
        : (
          <label class="flex flex-col gap-1 font-display font-medium">
            {t("ui.name")}
            <NameField
              class="font-sans"
              placeholder={t("roomPage.join.nameHint")}
              disabled={!IS_BROWSER}
              value={name}
              onName={setName}
            />
          </label>
        )}
      <AnimalChoice legend={t("roomPage.join.picture")} value={animal} onChange={setAnimal} />
      <RefusalText reason={refusal} />
      <Button type="submit" kind="primary" large disabled={!IS_BROWSER || sending}>{t("roomPage.join.submit")}</Button>
    </form>
  );
}
