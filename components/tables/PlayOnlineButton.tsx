import { IS_BROWSER } from "fresh/runtime";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { GameId } from "../../lib/games.ts";
import type { SeatPlan } from "../../lib/tables/new_table.ts";
import type { Player } from "../../lib/turns/mod.ts";
import { visibleName } from "../../lib/turns/player.ts";
import { callApi } from "../platform/api.ts";
import { t } from "../platform/messages.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";

/** With fewer, play would start before anyone could be invited. */
const FEWEST_PEOPLE = 2;

/** The seats of an online table for the players who were set up. The first person's is kept for the host. */
export function planSeats(
  players: readonly Player[],
  entrants: readonly { name: string }[],
  mostSeats: number,
): SeatPlan[] {
  const seats = players.map(({ name, token, bot }, seat): SeatPlan => ({
    kind: bot ?? "human",
    // Only typed names: online, a token can pass to someone else.
    name: visibleName(entrants[seat].name) ? name : undefined,
    piece: token,
  }));
  const people = (): SeatPlan[] => seats.filter(({ kind }) => kind === "human");
  // Guests with no names are only the set-up's default. Each would be a seat to wait for, and the host can add more.
  if (people().slice(1).every(({ name }) => !name)) {
    for (const spare of people().slice(FEWEST_PEOPLE)) seats.splice(seats.indexOf(spare), 1);
  }
  while (people().length < FEWEST_PEOPLE) {
    if (seats.length === mostSeats) seats.splice(seats.findLastIndex(({ kind }) => kind !== "human"), 1);
    seats.push({ kind: "human" });
  }
  people()[0].forHost = true;
  return seats;
}

interface PlayOnlineProps {
  game: GameId;
  players: readonly Player[];
  /** The same players as they were typed, where a name may be blank. */
  entrants: readonly { name: string }[];
  mostSeats: number;
  options: unknown;
  /** Asked on a press. The set-up screen says why not. */
  mayStart?(): boolean;
  /** This screen is to be the shared board. */
  onTv?: boolean;
  class?: string;
}

/** Makes a table like the game that has been set up, and goes to its lobby. */
export function PlayOnlineButton(
  { game, players, entrants, mostSeats, options, mayStart, onTv, class: classes }: PlayOnlineProps,
): JSX.Element {
  const [working, setWorking] = useState(false);
  const [failure, setFailure] = useState<string | null>(null);

  const makeTable = async (): Promise<void> => {
    if (mayStart?.() === false) return;
    const planned = planSeats(players, entrants, mostSeats);
    // The set-up's bots are company for one player, and a room has its own.
    const seats = onTv ? planned.filter(({ kind }) => kind === "human") : planned;
    setWorking(true);
    const made = await callApi<{ id: string }>("/tables", { game, seats, options });
    // If this fails, the lobby offers it again.
    if (made.ok && onTv) await callApi(`/tables/${made.value.id}/requests`, { type: "show-on-tv" });
    setWorking(false);
    if (made.ok) location.assign(`/t/${made.value.id}`);
    else setFailure(made.error.sentence);
  };
  return (
    <>
      <Button
        icon={onTv ? "lucide:tv" : "lucide:globe"}
        class={classes}
        disabled={!IS_BROWSER || working}
        onClick={makeTable}
      >
        {t(onTv ? "turns.playOnTv" : "turns.playOnline")}
      </Button>
      {failure && <Dialog title={t("turns.noTableMade")} onClose={() => setFailure(null)}>{failure}</Dialog>}
    </>
  );
}
