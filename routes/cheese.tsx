import { page } from "fresh";
import Cheese from "../islands/Cheese.tsx";
import { GAME_NAMES } from "../lib/games.ts";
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
      title: GAME_NAMES.cheese,
      description:
        "The mice are coming! Drag the puzzle pieces into place and wall them off before they reach the cheese.",
      game: "cheese",
      resumes: true,
      messages: [],
    };
    const rendered = page({ banner, blog: settings.cheeseBlog?.href ?? null });
    // AdSense needs a new nonce each time.
    state.hasAdSense = banner.kind === "adsense";
    return state.hasAdSense ? rendered : keptPage(ctx, "cheese") ?? rendered;
  },
});

export default define.page<typeof handler>(({ data }) => <Cheese banner={data.banner} blog={data.blog} />);
