import { page } from "fresh";
import { h, type JSX } from "preact";
import { t } from "../../components/platform/messages.ts";
import type { TablePageData } from "../../components/tables/table_game.ts";
import CandyLandTable from "../../islands/CandyLandTable.tsx";
import MonopolyTable from "../../islands/MonopolyTable.tsx";
import RoomRecall from "../../islands/RoomRecall.tsx";
import { isInRoom, wasRemovedFrom } from "../../lib/rooms/room.ts";
import { SCREEN_ROLES } from "../../lib/tables/answer.ts";
import { callerOf, claimBrowserKey } from "../../server/caller.ts";
import { define, tablesOf } from "../../server/define.ts";
import { sharedLink } from "../../server/network.ts";
import { roomAsSeenBy, type RoomSnapshot } from "../../server/rooms/room_service.ts";
import type { Site } from "../../server/site.ts";
import type { TableGameId } from "../../server/tables/games.ts";
import { latestRematch } from "../../server/tables/rematches.ts";

type TableIsland = (data: TablePageData) => JSX.Element;

const TABLE_ISLANDS = { candyland: CandyLandTable, monopoly: MonopolyTable } as Record<TableGameId, TableIsland>;

/** The room that this table was dealt from, if there is one. */
async function roomOf({ settings, tables, rooms }: Site, table: string): Promise<RoomSnapshot & { id: string } | null> {
  const { room: id } = await tables.service.read(table);
  return id && settings.rooms ? { id, ...await rooms.service.read(id) } : null;
}

export const handler = define.handlers({
  async GET(ctx) {
    const { params: { id }, state: { site } } = ctx;
    const latest = await latestRematch(tablesOf(ctx), id);
    if (latest !== id) return ctx.redirect(`/t/${latest}${ctx.url.search}`, 303);
    const caller = callerOf(ctx.req);
    const from = await roomOf(site, id);
    const room = from && isInRoom(from.room, caller) ? { id: from.id, answer: roomAsSeenBy(caller, from) } : null;
    // The room's page tells someone that they were removed.
    if (from && (room ? room.answer.status !== "tables" : wasRemovedFrom(from.room, caller))) {
      return ctx.redirect(`/r/${from.id}`, 303);
    }
    const answer = await tablesOf(ctx).look(id, caller);
    // A cookie that came only with the answer to "Take a seat" would be lost with it, and the seat too.
    claimBrowserKey(ctx);
    const game = answer.game as TableGameId;
    ctx.state.head = {
      title: t(`ui.game.${game}`),
      description: t("site.invitation"),
      game,
      unlisted: true,
      messages: [game, "tables"],
    };
    const overview = room?.answer.host ? `/r/${room.id}` : null;
    const screen = SCREEN_ROLES.find((role) => role === ctx.url.searchParams.get("screen")) ?? null;
    const table: TablePageData = { id, answer, overview, screen, ...sharedLink(site.settings, ctx.url, `/t/${id}`) };
    return page({ table, room });
  },
});

export default define.page<typeof handler>(({ data: { table, room } }) => (
  <>
    {h(TABLE_ISLANDS[table.answer.game as TableGameId], table)}
    {room && <RoomRecall {...room} />}
  </>
));
