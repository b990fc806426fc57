import { page } from "fresh";
import { t } from "../components/platform/messages.ts";
import CandyLand from "../islands/CandyLand.tsx";
import { define } from "../server/define.ts";
import { keptPage } from "../server/response_cache.ts";

export const handler = define.handlers({
  GET(ctx) {
    ctx.state.head = {
      title: t("ui.game.candyland"),
      description: t("candyland.description"),
      game: "candyland",
      resumes: true,
      messages: ["candyland"],
    };
    return keptPage(ctx, "candyland") ?? page();
  },
});

export default define.page(({ state }) => <CandyLand online={state.site.settings.tables} />);
