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
    const { room: id, player } = body.room === undefined
      ? await lookUpCode(ctx, body.code!)
      : { room: body.room, player: null };
    if (id === null) throw WRONG_CODE;
    new Allowance(ctx).countMove();
    const visitor = visitorOf(ctx);
    return Response.json(await (player === null ? rooms.join(id, body, visitor) : rooms.rejoin(id, player, visitor)));
  },
});
