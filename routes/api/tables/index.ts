import { define } from "../../../server/define.ts";
import { claimBrowserKey } from "../../../server/guards/browser.ts";
import { readJson } from "../../../server/guards/json.ts";
import { limitRate } from "../../../server/guards/rate_limit.ts";
import { newTableBody } from "../../../server/tables/bodies.ts";
import { tablesOf } from "../../../server/tables/caller.ts";

export const handler = define.handlers({
  async POST(ctx) {
    const tables = tablesOf(ctx);
    limitRate(ctx, "new tables");
    const body = await readJson(ctx.req, newTableBody);
    const id = await tables.create(body, ctx.req.headers.has("Origin") ? claimBrowserKey(ctx) : null);
    return Response.json({ id }, { status: 201, headers: { Location: `/api/tables/${id}` } });
  },
});
