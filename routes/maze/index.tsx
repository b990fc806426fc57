import { page } from "fresh";
import { isSeedLink } from "../../components/maze/app.ts";
import { t } from "../../components/platform/messages.ts";
import Maze from "../../islands/Maze.tsx";
import { define } from "../../server/define.ts";
import { builtInCards } from "../../server/mazes/library.ts";
import { keptPage } from "../../server/response_cache.ts";

export const handler = define.handlers({
  GET(ctx) {
    const { state, url } = ctx;
    state.head = {
      title: t("ui.game.maze"),
      game: "maze",
      resumes: true,
      description: t("mazeLibrary.gameDescription"),
      messages: ["maze"],
    };
    const seeded = isSeedLink(url.search);
    return keptPage(ctx, seeded ? "maze by seed" : "maze") ??
      page({ cards: builtInCards(t), seeded, uploads: state.site.settings.uploads });
  },
});

export default define.page<typeof handler>(({ data }) => <Maze {...data} />);
