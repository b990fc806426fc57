import { page } from "fresh";
import { ComputingCards } from "../../components/maze/programs/ComputingCards.tsx";
import { t } from "../../components/platform/messages.ts";
import { SitePage } from "../../components/site/SitePage.tsx";
import { define } from "../../server/define.ts";
import { keptPage } from "../../server/response_cache.ts";

export const handler = define.handlers({
  GET(ctx) {
    ctx.state.head = { title: t("maze.computing"), description: t("programs.description"), game: "maze" };
    return keptPage(ctx, "computing") ?? page();
  },
});

export default define.page(() => (
  <SitePage>
    <h1 class="mb-4 text-center text-3xl text-accent-ink">{t("maze.computing")}</h1>
    <ComputingCards />
  </SitePage>
));
