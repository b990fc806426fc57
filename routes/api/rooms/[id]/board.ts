import { callerOf } from "../../../../server/caller.ts";
import { define, roomsOf } from "../../../../server/define.ts";
import { numberIn } from "../../../../server/rooms/bodies.ts";

export const handler = define.handlers({
  async GET(ctx) {
    const [{ moves }, { id }, caller] = [roomsOf(ctx), ctx.params, callerOf(ctx.req)];
    if (!ctx.url.searchParams.has("task")) return Response.json(await moves.board(id, caller));
    const boardId = ctx.url.searchParams.get("boardId") ?? undefined;
    return Response.json(await moves.taskBoard(id, caller, { task: numberIn(ctx.url, "task"), boardId }));
  },
});
