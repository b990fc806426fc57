import { page } from "fresh";
import { h, type JSX } from "preact";
import { t } from "../../components/platform/messages.ts";
import type { TablePageData } from "../../components/tables/table_game.ts";
import CandyLandTable from "../../islands/CandyLandTable.tsx";
import MonopolyTable from "../../islands/MonopolyTable.tsx";
import RoomRecall from "../../islands/RoomRecall.tsx";
import type { Caller } from "../../lib/online/caller.ts";
import type { RoomAnswer } from "../../lib/rooms/answer.ts";
import { isInRoom } from "../../lib/rooms/room.ts";
import { callerOf, claimBrowserKey } from "../../server/caller.ts";
import { define, tablesOf } from "../../server/define.ts";
import { sharedLink } from "../../server/network.ts";
import { roomAsSeenBy } from "../../server/rooms/rooms.ts";
import type { Site } from "../../server/site.ts";
import type { TableGameId } from "../../server/tables/games.ts";

type TableIsland = (data: TablePageData) => JSX.Element;

const TABLE_ISLANDS = { candyland: CandyLandTable, monopoly: MonopolyTable } as Record<TableGameId, TableIsland>;

/** For a member of the room that this table was dealt from, that room. */
async function roomOf(
  { settings, tables, rooms }: Site,
  table: string,
  caller: Caller,
): Promise<{ id: string; answer: RoomAnswer } | null> {
  const { room: id } = await tables.service.read(table);
  if (!id || !settings.rooms) return null;
  const snapshot = await rooms.service.read(id);
  return isInRoom(snapshot.room, caller) ? { id, answer: roomAsSeenBy(caller, snapshot) } : null;
}

export const handler = define.handlers({
  async GET(ctx) {
    const { params: { id }, state: { site } } = ctx;
    const answer = await tablesOf(ctx).look(id, callerOf(ctx.req));
    const room = await roomOf(site, id, callerOf(ctx.req));
    if (room && room.answer.status !== "tables") return ctx.redirect(`/r/${room.id}`, 303);
    // A cookie that came only with the answer to "Take a seat" would be lost with it, and the seat too.
    claimBrowserKey(ctx);
    const game = answer.game as TableGameId;
    ctx.state.head = {
      title: t(`ui.game.${game}`),
      description: t("site.invitation"),
      game,
      unlisted: true,
      messages: [game],
    };
    const table: TablePageData = { id, answer, ...sharedLink(site.settings, ctx.url, `/t/${id}`) };
    return page({ table, room });
  },
});

export default define.page<typeof handler>(({ data: { table, room } }) => (
  <>
    {h(TABLE_ISLANDS[table.answer.game as TableGameId], table)}
    {room && <RoomRecall {...room} />}
  </>
));
