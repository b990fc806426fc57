import { page } from "fresh";
import { t } from "../../components/platform/messages.ts";
import MazeSearch from "../../islands/MazeSearch.tsx";
import { mazeToText } from "../../lib/maze/pack.ts";
import { define } from "../../server/define.ts";
import { builtInMazes, builtInName } from "../../server/mazes/library.ts";
import { keptPage } from "../../server/response_cache.ts";

export const handler = define.handlers({
  GET(ctx) {
    ctx.state.head = {
      title: t("search.title"),
      description: t("search.description"),
      game: "maze",
      messages: ["maze", "search"],
    };
    return keptPage(ctx, "search") ?? page({
      builtIn: builtInMazes().map(({ card: { id, name }, maze }) => {
        const translated = builtInName(id);
        return { id, name: translated ? t(translated) : name, packed: mazeToText(maze) };
      }),
    });
  },
});

export default define.page<typeof handler>(({ data }) => <MazeSearch {...data} />);
