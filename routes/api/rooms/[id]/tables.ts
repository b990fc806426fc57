import { Allowance } from "../../../../server/allowance.ts";
import { readJson } from "../../../../server/body.ts";
import { callerOf } from "../../../../server/caller.ts";
import { define, roomsOf, tablesOf } from "../../../../server/define.ts";
import { limitRate } from "../../../../server/rate_limit.ts";
import { dealBody } from "../../../../server/rooms/bodies.ts";

export const handler = define.handlers({
  async POST(ctx) {
    const rooms = roomsOf(ctx);
    tablesOf(ctx);
    const body = await readJson(ctx.req, dealBody);
    const countTables = (count: number): void => limitRate(ctx, "tables", count);
    return Response.json(await rooms.deal(ctx.params.id, callerOf(ctx.req), body, new Allowance(ctx), countTables));
  },
});
