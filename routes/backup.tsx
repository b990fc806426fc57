import { page } from "fresh";
import { t } from "../components/platform/messages.ts";
import { SitePage } from "../components/site/SitePage.tsx";
import Backup from "../islands/Backup.tsx";
import { define } from "../server/define.ts";
import { keptPage } from "../server/response_cache.ts";

export const handler = define.handlers({
  GET(ctx) {
    ctx.state.head = { title: t("backup.title"), messages: [] };
    return keptPage(ctx, "backup") ?? page();
  },
});

export default define.page(() => (
  <SitePage>
    <h1 class="mb-4 text-4xl">{t("backup.title")}</h1>
    <Backup />
  </SitePage>
));
