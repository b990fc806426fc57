import { page } from "fresh";
import Monopoly from "../islands/Monopoly.tsx";
import { GAME_NAMES } from "../lib/games.ts";
import { define } from "../server/define.ts";
import { keptPage } from "../server/response_cache.ts";

export const handler = define.handlers({
  GET(ctx) {
    ctx.state.head = {
      title: GAME_NAMES.monopoly,
      description:
        "Buy, build and trade in seven editions. For two to eight players, with computer opponents worth playing.",
      game: "monopoly",
      resumes: true,
      messages: ["turns", "monopoly"],
    };
    return keptPage(ctx, "monopoly") ?? page();
  },
});

export default define.page(({ state }) => <Monopoly online={state.site.settings.tables} />);
