import { Allowance } from "../../../../server/allowance.ts";
import { callerOf } from "../../../../server/caller.ts";
import { define, tablesOf } from "../../../../server/define.ts";
import { limitRate } from "../../../../server/rate_limit.ts";
import { openRematch } from "../../../../server/tables/rematches.ts";

export const handler = define.handlers({
  async POST(ctx) {
    const tables = tablesOf(ctx);
    limitRate(ctx, "tables");
    return Response.json({ id: await openRematch(tables, ctx.params.id, callerOf(ctx.req), new Allowance(ctx)) });
  },
});
