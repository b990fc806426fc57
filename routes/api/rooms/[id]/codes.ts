import { readJson } from "../../../../server/body.ts";
import { callerSecret } from "../../../../server/caller.ts";
import { define, roomsOf } from "../../../../server/define.ts";
import { limitRate } from "../../../../server/rate_limit.ts";
import { codesBody } from "../../../../server/rooms/bodies.ts";

export const handler = define.handlers({
  async POST(ctx) {
    const rooms = roomsOf(ctx);
    const { of } = await readJson(ctx.req, codesBody);
    limitRate(ctx, "personalCodes", of === "players" ? 60 : 1);
    return Response.json(await rooms.personalCodes.issue(ctx.params.id, callerSecret(ctx.req), of));
  },
});
