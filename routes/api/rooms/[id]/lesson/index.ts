import { Allowance } from "../../../../../server/allowance.ts";
import { readJson } from "../../../../../server/body.ts";
import { callerOf } from "../../../../../server/caller.ts";
import { define, roomsOf } from "../../../../../server/define.ts";
import { clientAddress, limitRate } from "../../../../../server/rate_limit.ts";
import { lessonBody } from "../../../../../server/rooms/bodies.ts";

export const handler = define.handlers({
  async GET(ctx) {
    return Response.json(await roomsOf(ctx).lessons.grid(ctx.params.id, callerOf(ctx.req)));
  },
  async POST(ctx) {
    const { lessons } = roomsOf(ctx);
    limitRate(ctx, "rounds");
    const body = await readJson(ctx.req, lessonBody);
    const room = await lessons.set(ctx.params.id, callerOf(ctx.req), body, new Allowance(ctx), clientAddress(ctx));
    return Response.json(room, { status: 201 });
  },
});
