import { readJson } from "../../../../../server/body.ts";
import { callerOf } from "../../../../../server/caller.ts";
import { define, roomsOf } from "../../../../../server/define.ts";
import { hintsBody } from "../../../../../server/rooms/bodies.ts";

export const handler = define.handlers({
  async POST(ctx) {
    const rooms = roomsOf(ctx);
    const body = await readJson(ctx.req, hintsBody);
    return Response.json({ hints: await rooms.moves.takeHints(ctx.params.id, callerOf(ctx.req), body) });
  },
});
