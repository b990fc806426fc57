import { page } from "fresh";
import { t } from "../components/platform/messages.ts";
import { ErrorPage } from "../components/site/SitePage.tsx";
import { define } from "../server/define.ts";
import { keptPage } from "../server/response_cache.ts";

// The service worker keeps this, and shows it in place of any page that needs the network.
export const handler = define.handlers({
  GET(ctx) {
    ctx.state.head = { title: t("site.offline.title"), unlisted: true };
    return keptPage(ctx, "offline") ?? page();
  },
});

export default define.page(() => (
  <div data-awaits-network class="contents">
    <ErrorPage title={t("site.offline.title")} sentence={t("site.offline.about")} />
  </div>
));
