import { define } from "../../../server/define.ts";
import { browserKey } from "../../../server/guards/browser.ts";
import { Refusal } from "../../../server/guards/refusal.ts";
import { requireMaze } from "../../../server/mazes/find.ts";
import { deleteUpload } from "../../../server/mazes/store.ts";

export const handler = define.handlers({
  async POST(ctx) {
    const { database } = ctx.state.site;
    const { owner } = await requireMaze(database, ctx.params.id);
    if (owner === null || owner !== browserKey(ctx.req)) {
      throw new Refusal(403, "Only the browser that uploaded a maze can delete it.");
    }
    await deleteUpload(database, ctx.params.id, owner);
    return ctx.redirect("/mazes", 303);
  },
});
