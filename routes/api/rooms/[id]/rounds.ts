import { readJson } from "../../../../server/body.ts";
import { callerOf } from "../../../../server/caller.ts";
import { define, roomsOf } from "../../../../server/define.ts";
import { clientAddress, limitRate } from "../../../../server/rate_limit.ts";
import { roundBody } from "../../../../server/rooms/bodies.ts";

export const handler = define.handlers({
  async POST(ctx) {
    const rooms = roomsOf(ctx);
    limitRate(ctx, "rounds");
    const body = await readJson(ctx.req, roundBody);
    const started = await rooms.startRound(ctx.params.id, callerOf(ctx.req), body, clientAddress(ctx));
    return Response.json(started, { status: 201 });
  },
});
