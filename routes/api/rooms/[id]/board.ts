import { callerOf } from "../../../../server/caller.ts";
import { define, roomsOf } from "../../../../server/define.ts";
import { numberIn } from "../../../../server/rooms/bodies.ts";

export const handler = define.handlers({
  async GET(ctx) {
    const [{ moves }, { id }, caller] = [roomsOf(ctx), ctx.params, callerOf(ctx.req)];
    const isTask = ctx.url.searchParams.has("task");
    return Response.json(
      await (isTask ? moves.taskBoard(id, caller, numberIn(ctx.url, "task")) : moves.board(id, caller)),
    );
  },
});
