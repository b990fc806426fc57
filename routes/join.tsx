import { page } from "fresh";
import { t } from "../components/platform/messages.ts";
import { CodePage } from "../components/rooms/CodeForm.tsx";
import { SitePage } from "../components/site/SitePage.tsx";
import SlipCode from "../islands/SlipCode.tsx";
import { message } from "../lib/messages/message.ts";
import { readForm } from "../server/body.ts";
import { callerOf, claimBrowserKey } from "../server/caller.ts";
import { define, roomsOf, tablesOf } from "../server/define.ts";
import { Refusal } from "../server/errors.ts";
import { lookUpCode } from "../server/join_codes.ts";

// Only a POST looks a code up, so that another site's page cannot use up a school's wrong codes.
export const handler = define.handlers({
  GET(ctx) {
    const [code, fromSlip] = [ctx.url.searchParams.get("code") ?? "", ctx.url.searchParams.has("slip")];
    ctx.state.head = { title: t("site.join.title"), messages: fromSlip ? [] : undefined };
    return page<{ code: string; refusal?: string; fromSlip?: boolean }>({ code, fromSlip });
  },

  async POST(ctx) {
    const code = (await readForm(ctx.req, message("joinCode.tooLong"))).get("code") ?? "";
    try {
      const { room, table, player } = await lookUpCode(ctx, code);
      if (table) await tablesOf(ctx).requireOpenSeat(table);
      else if (player === null) await roomsOf(ctx).readIfOpenTo(room!, callerOf(ctx.req));
      else await roomsOf(ctx).rejoin(room!, player, { browser: claimBrowserKey(ctx), fromBrowser: true });
      return ctx.redirect(table ? `/t/${table}` : `/r/${room}`, 303);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // From now on this browser's wrong codes can be told from the rest of its class's.
      claimBrowserKey(ctx);
      ctx.state.head = { title: t("site.join.title") };
      return page({ code, refusal: t(error.reason), fromSlip: false }, {
        status: error.status,
        headers: error.headers,
      });
    }
  },
});

export default define.page<typeof handler>(({ data }) => (
  <SitePage>
    <CodePage {...data} />
    {data.fromSlip && <SlipCode />}
  </SitePage>
));
