import { t } from "../../components/platform/messages.ts";
import Maze from "../../islands/Maze.tsx";
import { isAssumedEnd } from "../../lib/maze/notices.ts";
import { browserKey } from "../../server/caller.ts";
import { define } from "../../server/define.ts";
import { sendDrawing } from "../../server/mazes/download.ts";
import { builtInName, requireMaze } from "../../server/mazes/library.ts";

export const handler = define.handlers({
  GET: (ctx) =>
    sendDrawing(ctx, async () => {
      const { req, url, state, params: { id } } = ctx;
      const found = await requireMaze(state.site.database, id);
      const { packed, owner, next } = found;
      const translated = builtInName(id);
      const name = translated ? t(translated) : found.name;
      state.head = {
        title: `${name} · ${t("ui.game.maze")}`,
        game: "maze",
        messages: ["maze"],
        unlisted: owner !== null,
      };
      // How a file was read matters only to whoever sent it.
      const sentByCaller = owner !== null && owner === browserKey(req);
      const link = sentByCaller ? `${(state.site.settings.publicUrl ?? url).origin}/maze/${id}` : null;
      const notices = sentByCaller
        ? found.notices.map((notice) => typeof notice === "string" ? notice : t(notice))
        : [];
      const endsAssumed = sentByCaller &&
        found.notices.some((notice) => typeof notice !== "string" && isAssumedEnd(notice));
      const linked = { id, name, maze: packed.toBase64(), notices, endsAssumed, link, next };
      return ctx.render(<Maze linked={linked} uploads={state.site.settings.uploads} />);
    }),
});
