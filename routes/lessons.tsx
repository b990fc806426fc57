import { t } from "../components/platform/messages.ts";
import { ROOM_MESSAGES } from "../components/rooms/looks.ts";
import Lessons from "../islands/Lessons.tsx";
import { isRoomHost } from "../lib/rooms/room.ts";
import { browserKey } from "../server/caller.ts";
import { define, roomsOf } from "../server/define.ts";
import { builtInCards } from "../server/mazes/library.ts";
import { listUploads } from "../server/mazes/store.ts";
import { NO_SUCH_ROOM } from "../server/rooms/room_service.ts";

export const handler = define.handlers({
  async GET(ctx) {
    const [{ service }, browser, id] = [roomsOf(ctx), browserKey(ctx.req), ctx.url.searchParams.get("room") ?? ""];
    // A bookmark outlives its room.
    const found = await service.read(id).catch((error) => error === NO_SUCH_ROOM ? null : Promise.reject(error));
    const room = found && isRoomHost(found.room, browser) ? { id, hasLesson: found.room.lesson !== null } : null;
    const uploads = browser ? await listUploads(ctx.state.site.database, browser) : [];
    const mazes = [...uploads, ...builtInCards(t)].map(({ id, name, columns, rows }) => ({ id, name, columns, rows }));
    ctx.state.head = { title: t("lessonPage.title"), description: t("lessonPage.about"), messages: ROOM_MESSAGES };
    return ctx.render(<Lessons room={room} mazes={mazes} uploads={uploads.map(({ id }) => id)} />);
  },
});
