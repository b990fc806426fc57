import { Allowance } from "../../../server/allowance.ts";
import { visitorOf } from "../../../server/caller.ts";
import { define, roomsOf } from "../../../server/define.ts";
import { limitRate } from "../../../server/rate_limit.ts";

export const handler = define.handlers({
  async POST(ctx) {
    const rooms = roomsOf(ctx);
    limitRate(ctx, "rooms");
    const made = await rooms.create(visitorOf(ctx), new Allowance(ctx));
    return Response.json(made, { status: 201, headers: { Location: `/api/rooms/${made.id}` } });
  },
});
