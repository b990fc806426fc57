import { Allowance } from "../../server/allowance.ts";
import { claimBrowserKey } from "../../server/caller.ts";
import { define, roomsOf } from "../../server/define.ts";
import { limitRate } from "../../server/rate_limit.ts";

export const handler = define.handlers({
  GET: (ctx) => ctx.redirect("/join", 303),

  async POST(ctx) {
    const rooms = roomsOf(ctx);
    limitRate(ctx, "rooms");
    const { id } = await rooms.create({ browser: claimBrowserKey(ctx), fromBrowser: true }, new Allowance(ctx));
    return ctx.redirect(`/r/${id}`, 303);
  },
});
