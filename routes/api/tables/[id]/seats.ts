import { Allowance } from "../../../../server/allowance.ts";
import { readJson } from "../../../../server/body.ts";
import { callerOf, claimBrowserKey } from "../../../../server/caller.ts";
import { define, tablesOf } from "../../../../server/define.ts";
import { limitRate } from "../../../../server/rate_limit.ts";
import { seatBody } from "../../../../server/tables/bodies.ts";

export const handler = define.handlers({
  async POST(ctx) {
    const tables = tablesOf(ctx);
    const body = await readJson(ctx.req, seatBody);
    if ("code" in body) limitRate(ctx, "seatCodes");
    new Allowance(ctx).countMove();
    return Response.json(await tables.sit(ctx.params.id, body, claimBrowserKey(ctx), callerOf(ctx.req)));
  },
});
