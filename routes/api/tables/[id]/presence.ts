import { callerOf } from "../../../../server/caller.ts";
import { define, tablesOf } from "../../../../server/define.ts";

export const handler = define.handlers({
  async DELETE(ctx) {
    await tablesOf(ctx).endPolling(ctx.params.id, callerOf(ctx.req));
    return Response.json({});
  },
});
