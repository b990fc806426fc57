import { readJson } from "../../../../server/body.ts";
import { callerOf, claimBrowserKey } from "../../../../server/caller.ts";
import { define, tablesOf } from "../../../../server/define.ts";
import { limitRate } from "../../../../server/rate_limit.ts";
import { seatBody } from "../../../../server/tables/bodies.ts";

/** A code has six digits, so guessing has to be slow. */
const CODES_A_MINUTE = 20;

export const handler = define.handlers({
  async POST(ctx) {
    const tables = tablesOf(ctx);
    const body = await readJson(ctx.req, seatBody);
    if ("code" in body) limitRate(ctx, "seatCodes", CODES_A_MINUTE);
    return Response.json(await tables.sit(ctx.params.id, body, claimBrowserKey(ctx), callerOf(ctx.req)));
  },
});
