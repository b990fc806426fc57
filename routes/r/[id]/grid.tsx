import { t } from "../../../components/platform/messages.ts";
import { ROOM_MESSAGES } from "../../../components/rooms/looks.ts";
import LessonGrid from "../../../islands/LessonGrid.tsx";
import { browserKey } from "../../../server/caller.ts";
import { define, roomsOf } from "../../../server/define.ts";
import { sharedLink } from "../../../server/network.ts";

export const handler = define.handlers({
  async GET(ctx) {
    const { id } = ctx.params;
    const grid = await roomsOf(ctx).lessons.wholeGrid(id, browserKey(ctx.req));
    ctx.state.head = { title: t("lessonPage.grid.title"), messages: ROOM_MESSAGES, unlisted: true };
    return ctx.render(<LessonGrid id={id} grid={grid} {...sharedLink(ctx.state.site.settings, ctx.url, `/r/${id}`)} />);
  },
});
