import { page } from "fresh";
import { t } from "../components/platform/messages.ts";
import Monopoly from "../islands/Monopoly.tsx";
import { define } from "../server/define.ts";
import { keptPage } from "../server/response_cache.ts";

export const handler = define.handlers({
  GET(ctx) {
    ctx.state.head = {
      title: t("ui.game.monopoly"),
      description: t("monopoly.description"),
      game: "monopoly",
      resumes: true,
      messages: ["monopoly"],
    };
    return keptPage(ctx, "monopoly") ?? page();
  },
});

export default define.page(({ state }) => <Monopoly online={state.site.settings.tables} />);
