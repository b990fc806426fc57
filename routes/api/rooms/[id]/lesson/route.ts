import { callerOf } from "../../../../../server/caller.ts";
import { define, roomsOf } from "../../../../../server/define.ts";
import { numberIn } from "../../../../../server/rooms/bodies.ts";

export const handler = define.handlers({
  async GET(ctx) {
    const [player, task] = [numberIn(ctx.url, "player"), numberIn(ctx.url, "task")];
    return Response.json(await roomsOf(ctx).lessons.route(ctx.params.id, callerOf(ctx.req), player, task));
  },
});
