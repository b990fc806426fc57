import type { JSX } from "preact";
import type { GameId } from "../../lib/games.ts";
import type { RoomSummary } from "../../lib/rooms/answer.ts";
import type { TableSummary } from "../../lib/tables/answer.ts";
import { formatList, t } from "../platform/messages.ts";
import { Icon, type IconName } from "../ui/Picture.tsx";

interface EntryProps {
  href: string;
  game?: string;
  icon: IconName;
  title: string;
  people: string;
  badge: string;
  urgent?: boolean;
}

function Entry({ href, game, icon, title, people, badge, urgent }: EntryProps): JSX.Element {
  return (
    <li data-game={game} class="w-72 shrink-0 only:w-96 only:max-w-full sm:w-96">
      <a href={href} class="card flex items-center gap-3 p-3 hover:shadow-raised">
        <Icon name={icon} class="size-7 text-accent-ink" />
        <span class="min-w-0 flex-1 leading-tight">
          <span class="block font-display text-lg font-medium">{title}</span>
          <span class="block truncate text-soft">{people}</span>
        </span>
        <span class={`rounded-full px-3 py-1 text-sm font-bold ${urgent ? "bg-accent text-on-accent" : "bg-sunken"}`}>
          {badge}
        </span>
      </a>
    </li>
  );
}

export interface OnlineGamesProps {
  tables: TableSummary[];
  rooms: RoomSummary[];
}

/** The way back to this browser's rooms and tables. */
export function OnlineGames({ tables, rooms }: OnlineGamesProps): JSX.Element | null {
  if (tables.length + rooms.length === 0) return null;
  return (
    <section>
      <h2 class="text-lg sm:text-2xl short:text-lg">
        {rooms.length > 0 ? t("site.online.games") : t("site.online.tables")}
      </h2>
      {/* One row, however many there are, so that the games stay in view. */}
      <ul class="-mx-3 -mb-2 flex gap-3 overflow-x-auto px-3 pt-1 pb-3">
        {rooms.map(({ id, host, players, homework }) => (
          <Entry
            key={id}
            href={`/r/${id}`}
            icon={homework ? "lucide:house" : "lucide:users"}
            title={homework ? t("site.online.homework") : t("site.online.room")}
            people={t("site.online.players", { count: players })}
            badge={host ? t("site.online.youHost") : t("site.online.youPlay")}
          />
        ))}
        {tables.map(({ id, game, status, names, yourTurn, freed }) => (
          <Entry
            key={id}
            href={`/t/${id}`}
            game={game}
            icon="lucide:globe"
            title={t(`ui.game.${game as GameId}`)}
            people={formatList(names, { style: "narrow" }) || t("site.online.nobody")}
            badge={yourTurn
              ? t("site.online.yourTurn")
              : freed
              ? t("site.online.seatFreed")
              : t(`site.online.status.${status}`)}
            urgent={yourTurn}
          />
        ))}
      </ul>
    </section>
  );
}
