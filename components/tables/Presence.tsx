import type { JSX } from "preact";
import type { PublicSeat } from "../../lib/tables/answer.ts";
import { isTimeKnown } from "../online/countdown.ts";
import { t } from "../platform/messages.ts";
import { Icon, type IconName } from "../ui/Picture.tsx";
import type { ScreenProps } from "./ScreenChoice.tsx";
import type { TableProps } from "./table_game.ts";
import { SecondsLeft } from "./TurnClock.tsx";

interface Presence {
  icon: IconName;
  words: string;
  tone: string;
}

/** Each state has its own shape and words, so that none is told by colour alone. */
export function presenceOf({ open, forHost, bot, minded, yours, connected }: PublicSeat): Presence {
  if (forHost) return { icon: "lucide:armchair", words: t("tablePage.presence.kept"), tone: "text-soft" };
  if (minded && open) return { icon: "lucide:bot", words: t("tablePage.presence.freeAndMinded"), tone: "text-soft" };
  if (minded) return { icon: "lucide:bot", words: t("tablePage.presence.minded"), tone: "text-soft" };
  if (open) return { icon: "lucide:armchair", words: t("tablePage.presence.free"), tone: "text-soft" };
  if (bot) return { icon: "lucide:bot", words: t("tablePage.presence.computer"), tone: "text-soft" };
  if (!connected) return { icon: "lucide:wifi-off", words: t("tablePage.presence.away"), tone: "text-bad" };
  return {
    icon: "lucide:wifi",
    words: yours ? t("tablePage.presence.here") : t("tablePage.presence.connected"),
    tone: "text-good",
  };
}

const MOST_WITH_BOTS = 4;

/** Who is connected and who is awaited, at a glance. On a crowded line, only the awaited keep their names. */
export function PresenceBar({ connection, look, role }: TableProps & ScreenProps): JSX.Element {
  const { seats, players } = connection.answer.value;
  // Bots are always here, and the game itself shows when one is playing.
  const shown = players.length > MOST_WITH_BOTS ? players.filter(({ bot }) => !bot) : players;
  return (
    <ul class="flex min-w-0 items-center justify-center gap-0.5 lg:gap-1" aria-label={t("tablePage.presence.title")}>
      {seats.length === 0 && role !== "tv" && (
        <li class="flex items-center gap-1 pe-1 text-xs font-bold text-soft">
          <Icon name="lucide:eye" class="size-4" />
          {t("tablePage.presence.watching")}
        </li>
      )}
      {shown.map((seat) => {
        const { icon, words, tone } = presenceOf(seat);
        const crowded = !seat.awaited && shown.length > 3;
        return (
          <li
            key={seat.seat}
            title={`${seat.name}: ${words}`}
            class={`flex min-h-7 min-w-0 items-center gap-0.5 rounded-full border-2 px-1 text-xs font-bold ${
              seat.awaited ? "border-accent bg-accent-tint" : "border-transparent bg-sunken"
            } ${crowded ? "max-lg:shrink-0 max-lg:gap-0 max-lg:px-0" : ""}`}
          >
            <look.Piece id={seat.piece} class="size-5 shrink-0" />
            <bdi class={`truncate ${crowded ? "max-lg:sr-only" : ""}`}>{seat.name}</bdi>
            <Icon name={icon} class={`size-3 ${tone}`} />
            {seat.moveDueAt !== null && isTimeKnown(connection) && (
              <SecondsLeft connection={connection} dueAt={seat.moveDueAt} />
            )}
            <span class="sr-only">: {words}{seat.awaited && `, ${t("tablePage.presence.toMove")}`}</span>
          </li>
        );
      })}
    </ul>
  );
}
