// What this device shows of a table. The choice is in the address, so that it outlives a reload.
import { IS_BROWSER } from "fresh/runtime";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { SCREEN_ROLES, type ScreenRole, type TableAnswer } from "../../lib/tables/answer.ts";
import { replaceAddress } from "../platform/history.ts";
import { t } from "../platform/messages.ts";
import { Button } from "../ui/Button.tsx";
import { Choices } from "../ui/Fields.tsx";
import type { TableProps } from "./table_game.ts";

export interface ScreenProps {
  role: ScreenRole;
  onRole(role: ScreenRole): void;
}

export function useScreenChoice({ screen, seats }: TableAnswer, inAddress: ScreenRole | null): ScreenProps {
  const [chosen, setChosen] = useState(inAddress);
  const role = chosen ?? screen;
  return {
    role: role === "hand" && seats.length === 0 ? "whole" : role,
    onRole(role) {
      setChosen(role);
      replaceAddress(`?screen=${role}`);
    },
  };
}

export function ScreenField({ connection, role, onRole }: TableProps & ScreenProps): JSX.Element {
  const roles = SCREEN_ROLES.filter((role) => role !== "hand" || connection.answer.value.seats.length > 0);
  return (
    <Choices
      legend={t("tablePage.screen.title")}
      class="flex gap-1.5 *:px-1"
      choices={roles.map((value) => ({ value, label: t(`tablePage.screen.${value}`) }))}
      value={role}
      onChange={onRole}
    />
  );
}

/** Turns a phone from its hand to the board, and back. */
export function BoardSwitch({ role, onRole }: ScreenProps): JSX.Element {
  const showsHand = role === "hand";
  return (
    <Button
      icon={showsHand ? "lucide:map" : "lucide:hand"}
      class="mb-0.5 shrink-0 flex-col gap-0 px-1 py-0 text-xs"
      disabled={!IS_BROWSER}
      onClick={() => onRole(showsHand ? "whole" : "hand")}
    >
      {t(showsHand ? "tablePage.screen.toBoard" : "tablePage.screen.toHand")}
    </Button>
  );
}

/** Makes this screen the shared one. From the host, it also opens the table to everyone in the room. */
export function TvButton({ connection, onRole }: TableProps & ScreenProps): JSX.Element {
  const show = async (): Promise<void> => {
    if (connection.answer.peek().host) await connection.request({ type: "show-on-tv" });
    onRole("tv");
  };
  return <Button icon="lucide:tv" class="w-full" disabled={!IS_BROWSER} onClick={show}>{t("turns.playOnTv")}</Button>;
}
