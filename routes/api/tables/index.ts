import { Allowance } from "../../../server/allowance.ts";
import { readJson } from "../../../server/body.ts";
import { claimBrowserKey } from "../../../server/caller.ts";
import { define, tablesOf } from "../../../server/define.ts";
import { limitRate } from "../../../server/rate_limit.ts";
import { newTableBody } from "../../../server/tables/bodies.ts";

export const handler = define.handlers({
  async POST(ctx) {
    const tables = tablesOf(ctx);
    limitRate(ctx, "tables");
    const body = await readJson(ctx.req, newTableBody);
    const host = ctx.req.headers.has("Origin") ? claimBrowserKey(ctx) : null;
    const id = await tables.create(body, host, new Allowance(ctx));
    return Response.json({ id }, { status: 201, headers: { Location: `/api/tables/${id}` } });
  },
});
