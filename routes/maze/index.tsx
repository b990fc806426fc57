import { page } from "fresh";
import { asset } from "fresh/runtime";
import { RULES_WORKER } from "../../components/maze/jobs.ts";
import { t } from "../../components/platform/messages.ts";
import Maze from "../../islands/Maze.tsx";
import { isSeedLink } from "../../lib/maze/address.ts";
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
    const hasRules = url.searchParams.has("puzzle") || url.searchParams.has("rules");
    return keptPage(ctx, hasRules ? "maze with rules" : seeded ? "maze by seed" : "maze") ??
      page({ cards: builtInCards(t), seeded, hasRules, uploads: state.site.settings.uploads });
  },
});

export default define.page<typeof handler>(({ data: { hasRules, ...props } }) => (
  <>
    {/* Otherwise the worker that makes the maze would be asked for only once the page's scripts had run. */}
    {hasRules && <link rel="prefetch" href={asset(RULES_WORKER)} />}
    <Maze {...props} />
  </>
));
