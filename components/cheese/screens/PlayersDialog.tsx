import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { household, player, updatePlayer } from "../../../client/cheese/saves.ts";
import { nameProblem } from "../../../lib/cheese/names.ts";
import { newPlayer, starsEarned } from "../../../lib/cheese/progress.ts";
import { Button } from "../../ui/Button.tsx";
import { Choices } from "../../ui/Choices.tsx";
import { Confirm } from "../../ui/Confirm.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { NameField } from "../../ui/NameField.tsx";

export function PlayersDialog({ onClose }: { onClose(): void }): JSX.Element {
  const { players, playing } = household.value;
  const [draft, setDraft] = useState("");
  const [problem, setProblem] = useState<string>();
  const [removing, setRemoving] = useState(false);

  const withDraft = (use: (name: string) => void) => (event: Event): void => {
    event.preventDefault();
    const found = nameProblem(draft.trim(), players);
    setProblem(found);
    if (found) return;
    use(draft.trim());
    setDraft("");
  };
  const add = withDraft((name) =>
    household.value = { players: [...players, newPlayer(name)], playing: players.length }
  );
  const rename = withDraft((name) => updatePlayer((player) => ({ ...player, name })));
  const remove = (): void => {
    household.value = { players: players.toSpliced(playing, 1), playing: 0 };
    setRemoving(false);
  };

  if (removing) {
    return (
      <Confirm
        title={`Remove ${player.value.name}?`}
        confirmLabel="Remove"
        onConfirm={remove}
        onCancel={() => setRemoving(false)}
      >
        Their stars will be gone for good.
      </Confirm>
    );
  }
  const actions = (
    <>
      {players.length > 1 && <Button kind="danger" onClick={() => setRemoving(true)}>Remove</Button>}
      <Button kind="primary" onClick={onClose}>Done</Button>
    </>
  );
  return (
    <Dialog title="Who is playing?" onClose={onClose} actions={actions}>
      <Choices
        legend="Player"
        hideLegend
        class="grid grid-cols-2 gap-2 wrap-anywhere"
        choices={players.map((one, value) => ({ value, label: one.name, hint: `Stars: ${starsEarned(one)}` }))}
        value={playing}
        onChange={(playing) => household.value = { players, playing }}
      />
      <form class="mt-4 grid grid-cols-2 gap-2" onSubmit={add}>
        <NameField
          class="col-span-2"
          aria-label="Name"
          placeholder="Type a name"
          value={draft}
          onName={setDraft}
        />
        <Button type="submit" icon="lucide:plus">Add player</Button>
        <Button icon="lucide:pencil" onClick={rename}>Rename</Button>
        <p role="alert" class="col-span-2 font-bold text-bad">{problem}</p>
      </form>
    </Dialog>
  );
}
