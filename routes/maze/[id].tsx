import Maze from "../../islands/Maze.tsx";
import { browserKey } from "../../server/caller.ts";
import { define } from "../../server/define.ts";
import { sendDrawing } from "../../server/mazes/download.ts";
import { requireMaze } from "../../server/mazes/library.ts";

export const handler = define.handlers({
  GET: (ctx) =>
    sendDrawing(ctx, async () => {
      const { req, url, state, params: { id } } = ctx;
      const { name, packed, notices, owner, next } = await requireMaze(state.site.database, id);
      state.head = { title: `${name} · Maze`, game: "maze", messages: [], unlisted: owner !== null };
      // How a file was read matters only to whoever sent it.
      const sentByCaller = owner !== null && owner === browserKey(req);
      const link = sentByCaller ? `${(state.site.settings.publicUrl ?? url).origin}/maze/${id}` : null;
      const linked = { id, name, maze: packed.toBase64(), notices: sentByCaller ? notices : [], link, next };
      return ctx.render(<Maze linked={linked} uploads={state.site.settings.uploads} />);
    }),
});
