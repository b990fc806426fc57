import { Allowance } from "../../../../server/allowance.ts";
import { readJson } from "../../../../server/body.ts";
import { callerOf } from "../../../../server/caller.ts";
import { define, tablesOf } from "../../../../server/define.ts";
import { Refusal, refusalFields } from "../../../../server/errors.ts";
import { actionBody } from "../../../../server/tables/bodies.ts";

/** Compressing these few kilobytes would be a fifth of the cost of a move. */
const UNCOMPRESSED = { "Cache-Control": "no-store, no-transform" };

export const handler = define.handlers({
  async POST(ctx) {
    const tables = tablesOf(ctx);
    const caller = callerOf(ctx.req);
    new Allowance(ctx).countMove();
    try {
      const answer = await tables.act(ctx.params.id, caller, await readJson(ctx.req, actionBody));
      return Response.json(answer, { headers: UNCOMPRESSED });
    } catch (error) {
      if (!(error instanceof Refusal && error.status === 409)) throw error;
      // A late caller is shown what they missed.
      return Response.json({ ...refusalFields(error), ...await tables.look(ctx.params.id, caller) }, { status: 409 });
    }
  },
});
