import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { RoomPlayer } from "../../lib/rooms/answer.ts";
import { type Aid, AIDS } from "../../lib/rooms/referee.ts";
import type { RoomRequest } from "../../lib/rooms/requests.ts";
import { RefusalText, useRefusal } from "../online/Refusal.tsx";
import { t } from "../platform/messages.ts";
import { Button, IconButton, LinkButton } from "../ui/Button.tsx";
import { Confirm, Dialog } from "../ui/Dialog.tsx";
import { NameField, Switch } from "../ui/Fields.tsx";
import { AnimalPicture } from "../players/AnimalPicture.tsx";
import type { RoomProps } from "./connection.ts";
import { forgetTypedNames, typedNamesIn } from "./lessons/class_list.ts";

interface PlayerRowProps {
  player: RoomPlayer;
  showsAid: boolean;
  ask(request: RoomRequest): Promise<boolean>;
  onRemove(): void;
}

function PlayerRow({ player: { player, name, animal, aid }, showsAid, ask, onRemove }: PlayerRowProps): JSX.Element {
  const [typed, setTyped] = useState<string | null>(null);
  const rename = async (): Promise<void> => {
    if (typed?.trim() && typed !== name) await ask({ type: "rename", player, name: typed });
    setTyped(null);
  };
  return (
    <li class="flex items-center gap-1">
      <AnimalPicture animal={animal} />
      <NameField
        class="w-0 flex-1"
        aria-label={t("roomPage.manage.nameOf", { name })}
        value={typed ?? name}
        onName={setTyped}
        onChange={rename}
      />
      {showsAid
        ? (
          <select
            class="field px-1 text-sm"
            aria-label={t("roomPage.manage.aidFor", { name })}
            value={aid}
            onChange={(event) => ask({ type: "set-aid", player, aid: event.currentTarget.value as Aid })}
          >
            {AIDS.map((id) => <option key={id} value={id}>{t(`roomPage.manage.aid.${id}`)}</option>)}
          </select>
        )
        : <IconButton icon="lucide:user-x" label={t("roomPage.manage.removePlayer", { name })} onClick={onRemove} />}
    </li>
  );
}

/** All that is the host's alone. Who has help stays hidden until it is asked for, since this may be on the projector. */
export function ManageDialog({ connection, onClose }: RoomProps & { onClose(): void }): JSX.Element {
  const { players, locked, madeUpNames, round } = connection.answer.value;
  const [refusal, attempt] = useRefusal();
  const [showsAids, setShowsAids] = useState(false);
  const [removing, setRemoving] = useState<RoomPlayer | "room" | null>(null);
  const ask = (request: RoomRequest): Promise<boolean> => attempt(connection.tryRequest(request));
  const showTypedNames = async (): Promise<void> => {
    if (!await ask({ type: "made-up-names", on: false })) return;
    const names = typedNamesIn(connection.id);
    for (const { player, typedName } of players) {
      if (names[player] && !typedName && !await ask({ type: "rename", player, name: names[player] })) return;
    }
    forgetTypedNames(connection.id);
  };
  const remove = async (): Promise<void> => {
    setRemoving(null);
    if (removing !== "room") await ask({ type: "remove", player: removing!.player });
    else if (await attempt(connection.deleteRoom())) location.replace("/");
  };
  const actions = (
    <>
      <RefusalText reason={refusal} />
      {round > 0 && (
        <LinkButton icon="lucide:download" href={`/api${connection.path}/results.csv`} download>
          {t("roomPage.manage.results")}
        </LinkButton>
      )}
      <Button kind="danger" icon="lucide:trash-2" onClick={() => setRemoving("room")}>
        {t("roomPage.manage.delete")}
      </Button>
    </>
  );
  return (
    <>
      <Dialog title={t("roomPage.manage.title")} wide onClose={onClose} actions={actions}>
        <div class="grid gap-x-8 gap-y-1 sm:grid-cols-2">
          <Switch
            label={t("roomPage.manage.lock")}
            hint={t("roomPage.manage.lockHint")}
            checked={locked}
            onChange={(on) => ask({ type: "lock", on })}
          />
          <Switch
            label={t("roomPage.manage.madeUpNames")}
            hint={t("roomPage.manage.madeUpNamesHint")}
            checked={madeUpNames}
            onChange={(on) => on ? ask({ type: "made-up-names", on }) : showTypedNames()}
          />
          <div class="col-span-full">
            <Switch
              label={t("roomPage.manage.showAids")}
              hint={t("roomPage.manage.showAidsHint")}
              checked={showsAids}
              onChange={setShowsAids}
            />
          </div>
        </div>
        <ul class="mt-2 grid gap-x-8 gap-y-1 sm:grid-cols-2">
          {players.map((player) => (
            <PlayerRow
              key={player.player}
              player={player}
              showsAid={showsAids}
              ask={ask}
              onRemove={() => setRemoving(player)}
            />
          ))}
        </ul>
      </Dialog>
      {removing && (
        <Confirm
          title={removing === "room"
            ? t("roomPage.manage.deleteQuestion")
            : t("roomPage.manage.removeQuestion", { name: removing.name })}
          confirmLabel={removing === "room" ? t("roomPage.manage.deleteConfirm") : t("roomPage.manage.remove")}
          onConfirm={remove}
          onCancel={() => setRemoving(null)}
        >
          {removing === "room" ? t("roomPage.manage.deleteWarning") : t("roomPage.manage.removeWarning")}
        </Confirm>
      )}
    </>
  );
}
