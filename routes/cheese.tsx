import { page } from "fresh";
import { t } from "../components/platform/messages.ts";
import Cheese from "../islands/Cheese.tsx";
import { bannerFor, sourcesFor } from "../server/cheese/banner.ts";
import { define } from "../server/define.ts";
import { keptPage } from "../server/response_cache.ts";

export const handler = define.handlers({
  GET(ctx) {
    const { state } = ctx;
    const { settings } = state.site;
    const banner = bannerFor(settings);
    state.extraSources = sourcesFor(banner);
    state.head = {
      title: t("ui.game.cheese"),
      description: t("cheese.description"),
      game: "cheese",
      resumes: true,
      messages: ["cheese"],
    };
    const rendered = page({ banner, blog: settings.cheeseBlog?.href ?? null });
    // AdSense needs a new nonce each time.
    state.hasAdSense = banner.kind === "adsense";
    return state.hasAdSense ? rendered : keptPage(ctx, "cheese") ?? rendered;
  },
});

export default define.page<typeof handler>(({ data }) => <Cheese banner={data.banner} blog={data.blog} />);
