import { page } from "fresh";
import { t } from "../components/platform/messages.ts";
import { Credits } from "../components/site/Credits.tsx";
import { define } from "../server/define.ts";
import { keptPage } from "../server/response_cache.ts";

export const handler = define.handlers({
  GET(ctx) {
    ctx.state.head = { title: t("site.credits.title") };
    return keptPage(ctx, "credits") ?? page({ contact: ctx.state.site.settings.contact });
  },
});

export default define.page<typeof handler>(({ data }) => <Credits contact={data.contact} />);
