import { Allowance } from "../../../../server/allowance.ts";
import { callerOf } from "../../../../server/caller.ts";
import { define, tablesOf } from "../../../../server/define.ts";
import { answerWithStream } from "../../../../server/streams/answer.ts";

export const handler = define.handlers({
  GET: (ctx) => answerWithStream(ctx, () => tablesOf(ctx).stream(ctx.params.id, callerOf(ctx.req), new Allowance(ctx))),
});
