import { callerOf } from "../../../../server/caller.ts";
import { define, roomsOf } from "../../../../server/define.ts";
import { answerWithStream } from "../../../../server/streams/answer.ts";

export const handler = define.handlers({
  GET: (ctx) => answerWithStream(ctx, () => roomsOf(ctx).stream(ctx.params.id, callerOf(ctx.req))),
});
