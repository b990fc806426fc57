import { IS_BROWSER } from "fresh/runtime";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import * as v from "valibot";
import { remembered } from "../../client/storage.ts";
import { Button } from "../ui/Button.tsx";
import { Choices } from "../ui/Choices.tsx";
import { NameField } from "../ui/NameField.tsx";
import type { TableProps } from "./table_game.ts";

const lastName = remembered({ name: "table-name", schema: v.string() }, "");

export function JoinForm({ connection, look, onSeated }: TableProps & { onSeated?(): void }): JSX.Element {
  const { seats, players } = connection.answer.value;
  const firstOpen = players.find(({ open }) => open);
  const firstOnDevice = seats.length === 0;
  const [name, setName] = useState(firstOpen?.name || (firstOnDevice ? lastName.value : ""));
  const [chosen, setChosen] = useState<string | null>(null);
  const [sending, setSending] = useState(false);

  const isTaken = (id: string): boolean => players.some(({ piece, open, bot }) => piece === id && !open && !bot);
  const piece = chosen && !isTaken(chosen) ? chosen : firstOpen?.piece ?? "";

  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    setSending(true);
    // A child who can't type yet goes by the piece's name.
    const seated = await connection.sit({
      name: name.trim() || look.pieces.find(({ id }) => id === piece)!.name,
      piece,
    });
    if (!seated) return setSending(false);
    if (firstOnDevice) lastName.value = name.trim();
    onSeated?.();
  };
  return (
    <form class="flex flex-col gap-3" onSubmit={submit}>
      <label class="flex flex-col gap-1 font-display font-medium">
        Name
        <NameField
          class="font-sans"
          placeholder={look.pieces.find(({ id }) => id === piece)?.name}
          disabled={!IS_BROWSER}
          value={name}
          onName={setName}
        />
      </label>
      <Choices
        legend="Token"
        class={`grid gap-1.5 *:px-0 ${look.pieces.length > 6 ? "grid-cols-4" : "grid-cols-6"}`}
        value={piece}
        onChange={setChosen}
        choices={look.pieces.map(({ id, name }) => ({
          value: id,
          disabled: !IS_BROWSER || isTaken(id),
          label: [<look.Piece key="piece" id={id} class="size-10" />, <span key="name" class="sr-only">{name}</span>],
        }))}
      />
      <Button type="submit" kind="primary" large disabled={!IS_BROWSER || sending}>Take a seat</Button>
    </form>
  );
}
