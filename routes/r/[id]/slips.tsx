import { t } from "../../../components/platform/messages.ts";
import { SitePage } from "../../../components/site/SitePage.tsx";
import LessonSlips from "../../../islands/LessonSlips.tsx";
import { browserKey } from "../../../server/caller.ts";
import { define, roomsOf } from "../../../server/define.ts";
import { sharedLink } from "../../../server/network.ts";

export const handler = define.handlers({
  async GET(ctx) {
    const { id } = ctx.params;
    const answer = await roomsOf(ctx).poll(id, browserKey(ctx.req));
    ctx.state.head = { title: t("lessonPage.slip.title"), messages: ["rooms", "lessons"], unlisted: true };
    return ctx.render(
      <SitePage>
        <LessonSlips id={id} answer={answer} {...sharedLink(ctx.state.site.settings, ctx.url, `/r/${id}`)} />
      </SitePage>,
    );
  },
});
