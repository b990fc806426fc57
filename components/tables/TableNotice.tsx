import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { PublicSeat } from "../../lib/tables/answer.ts";
import type { TableRequest } from "../../lib/tables/requests.ts";
import { useSecondsUntil } from "../online/countdown.ts";
import { rich, t } from "../platform/messages.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { raisePopover } from "../ui/popover.ts";
import type { TableConnection } from "./connection.ts";
import { JoinForm } from "./JoinForm.tsx";
import type { TableProps } from "./table_game.ts";

interface Notice {
  text: ComponentChildren;
  action?: { label: string; run(): void };
}

/** What a notice's button can ask of the page. */
interface NoticeControls {
  chooseSeat(): void;
  /** Null once the player has read that their seat was freed. */
  dismissFreed: (() => void) | null;
}

/** The seconds are shown, but not read out each time. */
function HandOverCountdown({ connection, seat }: { connection: TableConnection; seat: PublicSeat }): JSX.Element {
  const sentence = rich("tablePage.notice.handOver", {
    name: seat.name,
    seconds: useSecondsUntil(connection, seat.handOverAt),
    who: (text) => <bdi>{text}</bdi>,
    timer: (text) => <span role="timer" aria-live="off">{text}</span>,
  });
  return <span>{sentence}</span>;
}

/** For someone who has lost a seat, or could take one. */
function seatNotice(connection: TableConnection, { chooseSeat, dismissFreed }: NoticeControls): Notice | null {
  const { seats, players, status, freed } = connection.answer.value;
  const open = status === "playing" ? players.filter(({ open }) => open) : [];
  const taking = (label: string, { name, piece, seat }: PublicSeat): Notice["action"] => ({
    label,
    run: async () => connection.refusal.value = await connection.sit({ name, piece, seat }),
  });

  if (freed !== null) {
    const text = t("tablePage.notice.ownSeatFreed", { name: freed });
    const own = open.find(({ name }) => name === freed);
    if (own && seats.length === 0) return { text, action: taking(t("tablePage.notice.takeBack"), own) };
    if (dismissFreed) return { text, action: { label: t("ui.ok"), run: dismissFreed } };
  }
  if (seats.length > 0 || open.length === 0) return null;
  if (open.length === 1) {
    return {
      text: t("tablePage.notice.seatFree", { name: open[0].name }),
      action: taking(t("tablePage.notice.take"), open[0]),
    };
  }
  return {
    text: t("tablePage.notice.seatsFree", { count: open.length }),
    action: { label: t("tablePage.notice.chooseSeat"), run: chooseSeat },
  };
}

/** The one thing about the table that most needs saying. */
function noticeFor(connection: TableConnection, now: number, controls: NoticeControls): Notice | null {
  const { seats, players, status } = connection.answer.value;
  const [trouble, refusal] = [connection.trouble.value, connection.refusal.value];
  const asking = (label: string, request: TableRequest): Notice["action"] => ({
    label,
    run: () => connection.request(request),
  });

  if (trouble) {
    return { text: trouble.sentence, action: { label: t("tablePage.notice.home"), run: () => location.assign("/") } };
  }
  if (refusal) return { text: refusal, action: { label: t("ui.ok"), run: () => connection.refusal.value = null } };
  if (connection.rematchOnOffer) {
    return {
      text: t("tablePage.notice.rematch"),
      action: { label: t("tablePage.notice.joinRematch"), run: () => connection.goToRematch() },
    };
  }
  const aboutSeats = seatNotice(connection, controls);
  if (aboutSeats || status !== "playing") return aboutSeats;

  const minded = players.find(({ yours, minded }) => yours && minded);
  if (minded) {
    const action = asking(t("tablePage.notice.takeBack"), { type: "take-back", seat: minded.seat });
    return { text: t("tablePage.notice.minded", { name: minded.name }), action };
  }
  const counting = players.find(({ yours, handOverAt }) => !yours && handOverAt !== null);
  if (counting) return { text: <HandOverCountdown connection={connection} seat={counting} /> };
  const overdue = players.find(({ yours, handOverAllowedAt }) => !yours && now >= (handOverAllowedAt ?? Infinity));
  if (overdue && seats.length > 0) {
    const action = asking(t("tablePage.notice.letBotPlay"), { type: "hand-over", seat: overdue.seat });
    return { text: t("tablePage.notice.stillWaiting", { name: overdue.name }), action };
  }
  return null;
}

const NOTICE =
  "pointer-events-auto flex min-h-11 items-center gap-3 rounded-2xl border-2 border-accent bg-card px-3 py-2 leading-tight font-bold shadow-raised";

/** It lies over the bar and its row of people, which is out of date meanwhile, and leaves the board clear. */
function Reconnecting({ waiting }: { waiting: boolean }): JSX.Element {
  const notice = useRef<HTMLDivElement>(null);
  // The move may have been made in a dialog.
  useLayoutEffect(() => raisePopover(notice.current!), [waiting]);
  return (
    <div
      ref={notice}
      popover="manual"
      class={`${NOTICE} pointer-events-none! fixed inset-x-2 top-1 bottom-auto mx-auto w-fit text-ink not-big:min-h-8 not-big:py-0 not-big:text-sm/4 max-sm:top-12`}
    >
      {waiting ? t("tablePage.notice.moveWaiting") : t("tablePage.notice.reconnecting")}
    </div>
  );
}

/** A dialog, so that it is seen and can be pressed above any other that is open. */
function StillThere({ connection }: { connection: TableConnection }): JSX.Element | null {
  const seat = connection.answer.value.players.find(({ yours, handOverAt }) => yours && handOverAt !== null);
  // With no connection it could not be answered, and would hide the notice that says so.
  if (!seat || connection.trouble.value) return null;
  const answer = (): unknown => connection.request({ type: "take-back", seat: seat.seat });
  return (
    <Dialog
      title={t("tablePage.notice.stillThere")}
      onClose={answer}
      actions={<Button kind="primary" autofocus onClick={answer}>{t("tablePage.notice.stillHere")}</Button>}
    >
      <HandOverCountdown connection={connection} seat={seat} />
    </Dialog>
  );
}

/** A dialog too, since the players are reading the results or the review in one. */
function RematchOffer({ connection, onClose }: { connection: TableConnection; onClose(): void }): JSX.Element {
  const join = (
    <Button kind="primary" autofocus onClick={() => connection.goToRematch()}>
      {t("tablePage.notice.joinRematch")}
    </Button>
  );
  return <Dialog title={t("tablePage.notice.rematch")} onClose={onClose} actions={join} />;
}

export function TableNotice({ connection, look }: TableProps): JSX.Element {
  const [choosing, setChoosing] = useState(false);
  const [freedIsRead, setFreedIsRead] = useState(false);
  const [rematchIsRead, setRematchIsRead] = useState(false);
  const { freed, seats, players, status } = connection.answer.value;
  const offersRematch = connection.rematchOnOffer !== null && seats.length > 0 && !rematchIsRead &&
    !connection.isLeaving.value;
  const seatIsOpen = status === "playing" && players.some(({ open }) => open);
  useEffect(() => setFreedIsRead(false), [freed]);
  useEffect(() => setChoosing(false), [seatIsOpen]);

  const now = connection.serverNow();
  // The notice changes by itself when someone's minute runs out.
  useSecondsUntil(connection, players.flatMap((seat) => seat.handOverAllowedAt ?? []).find((time) => time > now));
  const isReconnecting = connection.trouble.value !== null && !connection.isOut;
  const notice = offersRematch || isReconnecting ? null : noticeFor(connection, now, {
    chooseSeat: () => setChoosing(true),
    dismissFreed: freedIsRead ? null : () => setFreedIsRead(true),
  });
  const sending = !notice && !isReconnecting && connection.isHeldUp.value;
  return (
    <>
      <div class="peer pointer-events-none absolute inset-x-2 top-1 z-30 flex justify-center" role="status">
        {sending && <p class={NOTICE}>{t("tablePage.notice.sending")}</p>}
        {isReconnecting && <Reconnecting waiting={connection.pending.value > 0 || connection.isLeaving.value} />}
        {notice && (
          <div class={NOTICE}>
            <p class="min-w-0 wrap-anywhere">{notice.text}</p>
            {notice.action && (
              <Button kind="primary" class="shrink-0" onClick={notice.action.run}>{notice.action.label}</Button>
            )}
          </div>
        )}
      </div>
      {choosing && (
        <Dialog title={t("tablePage.notice.chooseSeat")} onClose={() => setChoosing(false)}>
          <JoinForm connection={connection} look={look} onSeated={() => setChoosing(false)} />
        </Dialog>
      )}
      {offersRematch && <RematchOffer connection={connection} onClose={() => setRematchIsRead(true)} />}
      <StillThere connection={connection} />
    </>
  );
}
