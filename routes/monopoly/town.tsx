import { page } from "fresh";
import { t } from "../../components/platform/messages.ts";
import MonopolyTown from "../../islands/MonopolyTown.tsx";
import { define } from "../../server/define.ts";
import { keptPage } from "../../server/response_cache.ts";

export const handler = define.handlers({
  GET(ctx) {
    ctx.state.head = {
      title: t("monopolyTown.title"),
      description: t("monopolyTown.description"),
      game: "monopoly",
      messages: ["monopoly"],
    };
    return keptPage(ctx, "monopoly-town") ?? page();
  },
});

export default define.page(() => <MonopolyTown />);
