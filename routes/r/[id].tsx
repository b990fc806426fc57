import { t } from "../../components/platform/messages.ts";
import { ROOM_MESSAGES } from "../../components/rooms/looks.ts";
import RoomJoining from "../../islands/RoomJoining.tsx";
import RoomPage from "../../islands/RoomPage.tsx";
import { rareAnimal } from "../../lib/rooms/members.ts";
import { isInRoom, wasRemovedFrom } from "../../lib/rooms/room.ts";
import { claimBrowserKey } from "../../server/caller.ts";
import { define, roomsOf } from "../../server/define.ts";
import { builtInCards } from "../../server/mazes/library.ts";
import { listUploads } from "../../server/mazes/store.ts";
import { sharedLink } from "../../server/network.ts";
import { roomAsSeenBy } from "../../server/rooms/room_service.ts";

export const handler = define.handlers({
  async GET(ctx) {
    const { params: { id }, state: { site: { settings, database } } } = ctx;
    // A cookie that came only with the answer to "Join" would be lost with it.
    const browser = claimBrowserKey(ctx);
    const snapshot = await roomsOf(ctx).readIfOpenTo(id, browser);
    const { room } = snapshot;
    const suggested = rareAnimal(room, Math.random);
    ctx.state.head = {
      title: t("site.classOrParty"),
      description: t("site.invitation"),
      messages: ROOM_MESSAGES,
      unlisted: true,
    };

    if (!isInRoom(room, browser)) {
      const wasRemoved = wasRemovedFrom(room, browser);
      const lesson = room.lesson && { dueAt: room.lesson.dueAt, deletedAt: room.lesson.deletedAt };
      return ctx.render(<RoomJoining {...{ id, suggested, wasRemoved, lesson }} madeUpNames={room.madeUpNames} />);
    }
    const mazes = [...await listUploads(database, browser), ...builtInCards(t)]
      .map(({ id, name, columns, rows }) => ({ id, name, columns, rows }));
    const answer = roomAsSeenBy(browser, snapshot);
    return ctx.render(
      <RoomPage
        {...{ id, answer, suggested, mazes }}
        tables={settings.tables}
        {...sharedLink(settings, ctx.url, `/r/${id}`)}
      />,
    );
  },
});
