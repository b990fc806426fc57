import { page } from "fresh";
import { t } from "../components/platform/messages.ts";
import StickerBook from "../islands/StickerBook.tsx";
import { define } from "../server/define.ts";
import { keptPage } from "../server/response_cache.ts";

export const handler = define.handlers({
  GET(ctx) {
    ctx.state.head = { title: t("stickers.title"), messages: [] };
    return keptPage(ctx, "stickers") ?? page();
  },
});

export default define.page(() => <StickerBook />);
