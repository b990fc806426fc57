import { page } from "fresh";
import { t } from "../components/platform/messages.ts";
import { passwordHead, PasswordPage } from "../components/site/PasswordPage.tsx";
import { message } from "../lib/messages/message.ts";
import { readForm } from "../server/body.ts";
import { define } from "../server/define.ts";
import { logIn } from "../server/password.ts";

/** Where the visitor was going, if that is on this site. It is in the address, so that a change of language keeps it. */
function destination(url: URL): string {
  const { pathname, search } = URL.parse(url.searchParams.get("next") ?? "/", url) ?? new URL("/", url);
  return pathname.replace(/^\/*/, "/") + search;
}

export const handler = define.handlers({
  GET: (ctx) => ctx.redirect(destination(ctx.url), 303),

  async POST(ctx) {
    const form = await readForm(ctx.req, message("password.tooLong"));
    const next = destination(ctx.url);
    if (ctx.state.site.settings.password === null || logIn(ctx, form.get("password") ?? "")) {
      return ctx.redirect(next, 303);
    }
    ctx.state.head = passwordHead();
    return page({ next }, { status: 401 });
  },
});

export default define.page<typeof handler>(({ data }) => (
  <PasswordPage next={data.next} refusal={t("site.password.wrong")} />
));
