import type { JSX } from "preact";
import type { TableAnswer } from "../../lib/tables/answer.ts";
import { useSecondsUntil } from "../online/countdown.ts";
import { t } from "../platform/messages.ts";
import { Choices } from "../ui/Fields.tsx";
import type { TableConnection } from "./connection.ts";

const CLOCK_SECONDS = [null, 15, 30, 60, 120];

function clockLabel(seconds: number | null): string {
  if (seconds === null) return t("tablePage.clock.off");
  return seconds > 60 ? t("ui.minutes", { minutes: seconds / 60 }) : t("ui.seconds", { seconds });
}

/** The host sets the clock, before play or during it. The others are told of it. */
export function TurnClockField({ connection }: { connection: TableConnection }): JSX.Element | null {
  const { host, turnSeconds, status } = connection.answer.value;
  if (status === "over") return null;
  return (
    <div class="empty:hidden">
      {host && (
        <Choices<number | null>
          legend={t("tablePage.clock.title")}
          class="flex gap-1.5 *:flex-auto *:px-1"
          choices={CLOCK_SECONDS.map((value) => ({ value, label: clockLabel(value) }))}
          value={turnSeconds}
          onChange={(turnSeconds) => connection.request({ type: "set-clock", turnSeconds })}
        />
      )}
      {turnSeconds !== null && (
        <p class="mt-1 text-sm text-soft">{t("tablePage.clock.about", { seconds: turnSeconds })}</p>
      )}
    </div>
  );
}

/** After a longer silence, there is no telling whether a move was made in time. */
const LATEST_NEWS_MS = 3000;

/** The seats whose move was made for them, between one answer and the next. */
export function timedOutSeats(before: TableAnswer, after: TableAnswer): number[] {
  return before.players.filter(({ seat, moveDueAt }) =>
    moveDueAt !== null && moveDueAt !== after.players[seat]?.moveDueAt &&
    after.now >= moveDueAt && after.now < moveDueAt + LATEST_NEWS_MS
  ).map(({ seat }) => seat);
}

const URGENT_SECONDS = 5;

/** The seconds left until `dueAt`, by the server's clock. */
export function SecondsLeft({ connection, dueAt }: { connection: TableConnection; dueAt: number }): JSX.Element {
  const seconds = useSecondsUntil(connection, dueAt);
  return (
    <span
      role="timer"
      class={`shrink-0 rounded-full px-1 whitespace-nowrap tabular-nums in-data-[screen=tv]:px-3 in-data-[screen=tv]:font-display in-data-[screen=tv]:text-3xl/9 ${
        seconds <= URGENT_SECONDS ? "bg-[#b3261e] text-white" : "bg-card"
      }`}
    >
      {t("ui.seconds", { seconds })}
    </span>
  );
}
