import { Allowance } from "../../../server/allowance.ts";
import { readJson } from "../../../server/body.ts";
import { visitorOf } from "../../../server/caller.ts";
import { define, roomsOf } from "../../../server/define.ts";
import { lookUpCode, WRONG_CODE } from "../../../server/join_codes.ts";
import { joinBody } from "../../../server/rooms/bodies.ts";

export const handler = define.handlers({
  async POST(ctx) {
    const rooms = roomsOf(ctx);
    const body = await readJson(ctx.req, joinBody);
    const id = body.room ?? (await lookUpCode(ctx, body.code!)).room;
    if (id === null) throw WRONG_CODE;
    new Allowance(ctx).countMove();
    return Response.json(await rooms.join(id, body, visitorOf(ctx)));
  },
});
