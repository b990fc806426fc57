import { Allowance } from "../../../../server/allowance.ts";
import { readJson } from "../../../../server/body.ts";
import { callerOf } from "../../../../server/caller.ts";
import { define, roomsOf } from "../../../../server/define.ts";
import { movesBody } from "../../../../server/rooms/bodies.ts";

export const handler = define.handlers({
  async POST(ctx) {
    const rooms = roomsOf(ctx);
    const body = await readJson(ctx.req, movesBody);
    const countKept = (characters: number): void => new Allowance(ctx).countKept(characters);
    return Response.json({ moves: await rooms.moves.take(ctx.params.id, callerOf(ctx.req), body, countKept) });
  },
});
