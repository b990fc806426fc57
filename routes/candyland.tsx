import { page } from "fresh";
import CandyLand from "../islands/CandyLand.tsx";
import { GAME_NAMES } from "../lib/games.ts";
import { define } from "../server/define.ts";
import { keptPage } from "../server/response_cache.ts";

export const handler = define.handlers({
  GET(ctx) {
    ctx.state.head = {
      title: GAME_NAMES.candyland,
      description: "Race gingerbread people to the candy castle. For two to six players, with no reading or counting.",
      game: "candyland",
      resumes: true,
      messages: ["turns"],
    };
    return keptPage(ctx, "candyland") ?? page();
  },
});

export default define.page(({ state }) => <CandyLand online={state.site.settings.tables} />);
