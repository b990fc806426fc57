import { message } from "../../../../lib/messages/message.ts";
import { define, tablesOf } from "../../../../server/define.ts";
import { Refusal } from "../../../../server/errors.ts";

export const handler = define.handlers({
  async GET(ctx) {
    const after = ctx.url.searchParams.get("after") ?? "0";
    if (!/^\d{1,9}$/.test(after)) throw new Refusal(400, message("table.badLogStart"));
    return Response.json(await tablesOf(ctx).log(ctx.params.id, Number(after)));
  },
});
