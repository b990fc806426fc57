import { callerOf } from "../../../../server/caller.ts";
import { define, roomsOf } from "../../../../server/define.ts";

export const handler = define.handlers({
  async GET(ctx) {
    return Response.json(await roomsOf(ctx).routes(ctx.params.id, callerOf(ctx.req)));
  },
});
