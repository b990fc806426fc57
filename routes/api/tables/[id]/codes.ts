import { define } from "../../../../server/define.ts";
import { readJson } from "../../../../server/guards/json.ts";
import { moveCodeBody } from "../../../../server/tables/bodies.ts";
import { callerOf, tablesOf } from "../../../../server/tables/caller.ts";

export const handler = define.handlers({
  async POST(ctx) {
    const tables = tablesOf(ctx);
    const { seat } = await readJson(ctx.req, moveCodeBody);
    return Response.json({ code: await tables.moveCode(ctx.params.id, callerOf(ctx.req), seat) });
  },
});
