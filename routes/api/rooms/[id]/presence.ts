import { callerOf } from "../../../../server/caller.ts";
import { define, roomsOf } from "../../../../server/define.ts";

export const handler = define.handlers({
  async DELETE(ctx) {
    await roomsOf(ctx).endPolling(ctx.params.id, callerOf(ctx.req));
    return Response.json({});
  },
});
