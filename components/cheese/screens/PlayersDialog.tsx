import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type CheesePlayer, nameProblem } from "../../../lib/cheese/players.ts";
import { pageLanguage, t } from "../../platform/messages.ts";
import { Button } from "../../ui/Button.tsx";
import { Confirm, Dialog } from "../../ui/Dialog.tsx";
import { Choices, NameField } from "../../ui/Fields.tsx";
import { Picture } from "../../ui/Picture.tsx";
import { forgetAttemptsOf } from "../puzzles/attempts.ts";
import {
  addPlayer,
  choosePlayer,
  forgetRoundsOf,
  player,
  playerList,
  playerName,
  removePlayer,
  updatePlayer,
} from "../saves.ts";

/** A player's stars in the campaign on show: the levels or the puzzles. */
type StarCount = (player: CheesePlayer) => number;

function PlayersDialog({ starsOf, onClose }: { starsOf: StarCount; onClose(): void }): JSX.Element {
  const { players } = playerList.value;
  const { id } = player.value;
  const [draft, setDraft] = useState("");
  const [problem, setProblem] = useState<string>();
  const [removing, setRemoving] = useState<CheesePlayer | null>(null);

  const withDraft = (rivals: CheesePlayer[], use: (name: string) => void) => (event: Event): void => {
    event.preventDefault();
    const found = nameProblem(draft.trim(), rivals.flatMap((rival) => [rival.name, playerName(rival)]));
    setProblem(found && t(found));
    if (found) return;
    use(draft.trim());
    setDraft("");
  };
  const add = withDraft(players, addPlayer);
  const rename = withDraft(
    players.filter((other) => other.id !== id),
    (name) => updatePlayer(id, (player) => ({ ...player, name })),
  );
  const remove = (leaver: CheesePlayer): void => {
    forgetRoundsOf(leaver);
    forgetAttemptsOf(leaver);
    removePlayer(leaver.id);
    setRemoving(null);
  };

  if (removing) {
    return (
      <Confirm
        title={t("cheeseMenus.players.removeQuestion", { name: playerName(removing) })}
        confirmLabel={t("cheeseMenus.players.remove")}
        onConfirm={() => remove(removing)}
        onCancel={() => setRemoving(null)}
      >
        {t("cheeseMenus.players.removeWarning")}
      </Confirm>
    );
  }
  const actions = (
    <>
      {players.length > 1 && (
        <Button kind="danger" onClick={() => setRemoving(player.value)}>{t("cheeseMenus.players.remove")}</Button>
      )}
      <Button kind="primary" onClick={onClose}>{t("ui.done")}</Button>
    </>
  );
  return (
    <Dialog title={t("cheeseMenus.players.title")} onClose={onClose} actions={actions}>
      <Choices
        legend={t("cheeseMenus.players.legend")}
        hideLegend
        class="grid grid-cols-2 gap-2 wrap-anywhere"
        choices={players.map((one) => ({
          value: one.id,
          label: playerName(one),
          hint: t("cheeseMenus.players.starCount", { stars: starsOf(one) }),
        })).sort((a, b) => a.label.localeCompare(b.label, pageLanguage(), { numeric: true }))}
        value={id}
        onChange={(id) => choosePlayer(id)}
      />
      <form class="mt-4 flex flex-wrap gap-2 *:flex-auto" onSubmit={add}>
        <NameField
          class="w-full"
          aria-label={t("cheeseMenus.players.name")}
          placeholder={t("cheeseMenus.players.typeName")}
          value={draft}
          onName={setDraft}
        />
        <Button type="submit" icon="lucide:plus">{t("cheeseMenus.players.add")}</Button>
        <Button icon="lucide:pencil" onClick={rename}>{t("cheeseMenus.players.rename")}</Button>
        <p role="alert" class="w-full font-bold text-bad">{problem}</p>
      </form>
    </Dialog>
  );
}

/** Says who is playing and how far they have got, and opens the list of players. */
export function PlayerButton({ starsOf, outOf }: { starsOf: StarCount; outOf: number }): JSX.Element {
  const [choosing, setChoosing] = useState(false);
  return (
    <>
      <Button
        icon="lucide:user"
        class="min-h-13"
        title={t("cheeseMenus.players.change")}
        onClick={() => setChoosing(true)}
      >
        <span class="mr-auto truncate">{playerName(player.value)}</span>
        <Picture name="emoji:star" alt={t("cheeseMenus.players.stars")} class="size-5" />
        <span class="whitespace-nowrap">
          {t("cheeseMenus.players.progress", { stars: starsOf(player.value), most: outOf })}
        </span>
      </Button>
      {choosing && <PlayersDialog starsOf={starsOf} onClose={() => setChoosing(false)} />}
    </>
  );
}
