import { message } from "../../../lib/messages/message.ts";
import { browserKey } from "../../../server/caller.ts";
import { define } from "../../../server/define.ts";
import { Refusal } from "../../../server/errors.ts";
import { findMaze } from "../../../server/mazes/library.ts";
import { deleteUpload } from "../../../server/mazes/store.ts";

export const handler = define.handlers({
  async POST(ctx) {
    const { database } = ctx.state.site;
    const found = await findMaze(database, ctx.params.id);
    // A second press, or another tab, got there first.
    if (!found) return ctx.redirect("/mazes", 303);
    const { owner } = found;
    if (owner === null || owner !== browserKey(ctx.req)) {
      throw new Refusal(403, message("mazeLibrary.notYours"));
    }
    await deleteUpload(database, ctx.params.id, owner);
    return ctx.redirect("/mazes", 303);
  },
});
