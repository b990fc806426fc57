import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { PublicSeat } from "../../lib/tables/answer.ts";
import type { BotLevel } from "../../lib/turns/mod.ts";
import { t } from "../platform/messages.ts";
import { PlayerAnimal } from "../players/Face.tsx";
import { Button, IconButton } from "../ui/Button.tsx";
import { Confirm } from "../ui/Dialog.tsx";
import { Icon } from "../ui/Picture.tsx";
import { OfferMove } from "./MoveSeat.tsx";
import { presenceOf } from "./Presence.tsx";
import type { TableProps } from "./table_game.ts";

type SeatProps = TableProps & { seat: PublicSeat };

function BotControl({ connection, look, seat }: SeatProps): JSX.Element | null {
  const seatBot = (level: BotLevel): Promise<void> => connection.request({ type: "add-bot", seat: seat.seat, level });
  if (seat.forHost) return null;
  if (seat.open) {
    return (
      <Button icon="lucide:bot" class="px-3" onClick={() => seatBot("normal")}>{t("tablePage.seats.addBot")}</Button>
    );
  }
  if (!seat.bot || look.botLevels.length < 2) return null;
  return (
    <select
      class="field px-1"
      aria-label={t("tablePage.seats.level", { name: seat.name })}
      value={seat.bot}
      onChange={(event) => seatBot(event.currentTarget.value as BotLevel)}
    >
      {look.botLevels.map((level) => <option key={level} value={level}>{t(`turns.level.${level}`)}</option>)}
    </select>
  );
}

function FreeSeat({ connection, seat }: SeatProps): JSX.Element {
  const [asking, setAsking] = useState(false);
  const free = (): void => {
    setAsking(false);
    connection.request({ type: "free-seat", seat: seat.seat });
  };
  const started = connection.answer.value.status !== "waiting";
  return (
    <>
      <IconButton
        icon="lucide:user-minus"
        label={seat.forHost ? t("tablePage.seats.freeMine") : t("tablePage.seats.free", { name: seat.name })}
        onClick={started ? () => setAsking(true) : free}
      />
      {asking && (
        <Confirm
          title={t("tablePage.seats.freeQuestion", { name: seat.name })}
          confirmLabel={t("tablePage.seats.freeConfirm")}
          onConfirm={free}
          onCancel={() => setAsking(false)}
        >
          {t("tablePage.seats.freeWarning", { name: seat.name })}
        </Confirm>
      )}
    </>
  );
}

function SeatRow(props: SeatProps): JSX.Element {
  const { connection, look, seat } = props;
  const { host, status } = connection.answer.value;
  const { icon, words, tone } = presenceOf(seat);
  const live = status !== "over";
  return (
    <li
      class={`flex min-h-14 items-center gap-2 rounded-2xl border-2 py-1 pe-1 ps-2 ${
        seat.open ? "border-dashed border-line" : "border-transparent bg-sunken"
      }`}
    >
      <look.Piece id={seat.piece} class={`size-10 shrink-0 ${seat.open ? "opacity-30 grayscale" : ""}`} />
      <div class="min-w-0 flex-1 leading-tight">
        <p class="flex items-center gap-1 font-display text-lg font-medium">
          <PlayerAnimal player={seat} class="size-6" />
          <bdi class="truncate">{seat.name || t("tablePage.seats.open")}</bdi>
        </p>
        <p class="flex items-center gap-1 text-sm text-soft">
          <Icon name={icon} class={`size-3.5 ${tone}`} />
          {words}
          {seat.awaited && ` · ${t("tablePage.presence.toMove")}`}
        </p>
      </div>
      {live && host && <BotControl {...props} />}
      {live && seat.yours && <OfferMove connection={connection} seat={seat} />}
      {live && seat.freeable && <FreeSeat {...props} />}
    </li>
  );
}

export function SeatList(props: TableProps): JSX.Element {
  const { players, screen } = props.connection.answer.value;
  // A TV's table has every seat open, and one stands for the rest.
  const spare = screen === "whole" ? [] : players.filter(({ open, name }) => open && !name).slice(1);
  return (
    <ul class="flex flex-col gap-2" aria-label={t("tablePage.seats.title")} data-aside>
      {players.filter((seat) => !spare.includes(seat)).map((seat) => (
        <SeatRow
          key={seat.seat}
          {...props}
          seat={seat}
        />
      ))}
    </ul>
  );
}
