import { IS_BROWSER } from "fresh/runtime";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { RefusalText } from "../online/Refusal.tsx";
import type { SharedLink } from "../online/SharedLink.tsx";
import { t } from "../platform/messages.ts";
import { Button, IconButton } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { GameFrame } from "../ui/GameFrame.tsx";
import { Invitation } from "./Invitation.tsx";
import { JoinForm } from "./JoinForm.tsx";
import { EnterCode } from "./MoveSeat.tsx";
import { ScreenField, type ScreenProps, TvButton } from "./ScreenChoice.tsx";
import { SeatList } from "./SeatList.tsx";
import type { TableProps } from "./table_game.ts";
import { TurnClockField } from "./TurnClock.tsx";

type LobbyProps = TableProps & SharedLink & ScreenProps;

/** The host is looking at the QR code, a screen above Start, when the last guest sits down. */
const FLOATING_ON_A_PHONE = "inset-x-6 bottom-3 z-10 max-sm:fixed short:fixed short:sm:inset-s-[55%]";

function HostControls({ connection, look }: TableProps): JSX.Element {
  const { seats, players } = connection.answer.value;
  const seated = players.filter(({ open }) => !open).length;
  return (
    <div class="flex flex-wrap gap-2">
      <Button
        icon="lucide:plus"
        disabled={!IS_BROWSER || players.length === look.seats.max}
        onClick={() => connection.request({ type: "add-seat" })}
      >
        {t("tablePage.lobby.addSeat")}
      </Button>
      {seated >= look.seats.min && !players.some(({ forHost }) => forHost) && (
        <Button
          kind="primary"
          icon="lucide:play"
          class={`flex-1 ${seats.length > 0 ? FLOATING_ON_A_PHONE : ""}`}
          data-choices
          onClick={() => connection.request({ type: "start" })}
        >
          {seats.length > 0 ? t("tablePage.lobby.startWith", { count: seated }) : t("tablePage.lobby.startWithoutMe")}
        </Button>
      )}
    </div>
  );
}

export function Lobby({ link, linkTravels, ...table }: LobbyProps): JSX.Element {
  const { connection, look } = table;
  const { seats, players, host, screen } = connection.answer.value;
  const [addingAnother, setAddingAnother] = useState(false);
  const held = seats.length;
  const open = players.filter(({ open }) => open).length;
  const joining = held === 0 || addingAnother;

  return (
    <GameFrame online={held > 0} title={look.title} class="bg-rain overflow-y-auto">
      <div data-aside class="mx-auto grid max-w-4xl items-start gap-4 p-3 pb-18 sm:grid-cols-2 sm:pt-[4dvh]">
        {/* A guest who has sat down wants to see the table first, and the host the link. */}
        <div class={`flex min-w-0 flex-col gap-4 ${host || joining ? "" : "max-sm:order-last"}`}>
          {host && screen === "whole" && <TvButton {...table} />}
          {joining && (
            <section data-choices class="card p-4">
              <h2 class="mb-2 text-2xl">{held === 0 ? t("tablePage.join.title") : t("tablePage.join.another")}</h2>
              <JoinForm key={held} {...table} onSeated={() => setAddingAnother(false)} />
            </section>
          )}
          {(held > 0 && screen !== "hand" || host) && (
            <section class="card p-4">
              <h2 class="mb-2 text-2xl">{t("tablePage.lobby.invite")}</h2>
              <Invitation connection={table.connection} link={link} linkTravels={linkTravels} />
            </section>
          )}
        </div>
        <section class="card flex min-w-0 flex-col gap-3 p-4">
          <div>
            <h2 class="text-2xl">{t("tablePage.lobby.title")}</h2>
            <p class="text-soft">{look.description}</p>
          </div>
          <SeatList {...table} />
          <TurnClockField connection={connection} />
          <p role="status" class="font-bold">
            {host && players.some(({ forHost }) => forHost)
              ? t("tablePage.lobby.waitingForYou", { others: open - 1 })
              : screen === "hand" && !host
              ? t("tablePage.tv.waiting")
              : t(host ? "tablePage.lobby.waitingAsHost" : "tablePage.lobby.waitingAsGuest", { open })}
          </p>
          {host && <HostControls {...table} />}
          <div class="flex flex-wrap">
            {!joining && (
              <Button kind="quiet" icon="lucide:user-plus" onClick={() => setAddingAnother(true)}>
                {t("tablePage.lobby.anotherHere")}
              </Button>
            )}
            <EnterCode connection={connection} />
            {(host ? screen !== "whole" : held === 0) && (
              <Button
                kind="quiet"
                icon="lucide:tv"
                disabled={!IS_BROWSER}
                onClick={() => table.onRole("tv")}
              >
                {t("tablePage.tv.useThis")}
              </Button>
            )}
          </div>
        </section>
      </div>
    </GameFrame>
  );
}

/** The lobby's business, once play has begun or on the TV. */
export function PeopleButton({ link, linkTravels, label, ...table }: LobbyProps & { label?: string }): JSX.Element {
  const [shown, setShown] = useState(false);
  const { players, status } = table.connection.answer.value;
  // This dialog covers the page's notice, so it shows the refusals meanwhile, and only those.
  const show = (shown: boolean): void => {
    table.connection.refusal.value = null;
    setShown(shown);
  };
  const close = (): void => show(false);
  return (
    <>
      {label
        ? <Button icon="lucide:users" disabled={!IS_BROWSER} onClick={() => show(true)}>{label}</Button>
        : <IconButton icon="lucide:users" label={t("tablePage.lobby.people")} onClick={() => show(true)} />}
      {shown && (
        <Dialog title={t("tablePage.lobby.title")} onClose={close}>
          <div class="flex flex-col gap-3">
            <SeatList {...table} />
            <TurnClockField connection={table.connection} />
            <RefusalText reason={table.connection.refusal.value} />
            {status !== "over" && players.some(({ open }) => open) && <JoinForm {...table} onSeated={close} />}
            <EnterCode connection={table.connection} onSeated={close} />
            <ScreenField {...table} />
            <Invitation connection={table.connection} link={link} linkTravels={linkTravels} />
          </div>
        </Dialog>
      )}
    </>
  );
}
