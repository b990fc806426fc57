import { page } from "fresh";
import { t } from "../components/platform/messages.ts";
import { passwordHead, PasswordPage } from "../components/site/PasswordPage.tsx";
import { message } from "../lib/messages/message.ts";
import { readForm } from "../server/body.ts";
import { define } from "../server/define.ts";
import { logIn } from "../server/password.ts";

export const handler = define.handlers({
  GET: (ctx) => ctx.redirect("/", 303),

  async POST(ctx) {
    const form = await readForm(ctx.req, message("password.tooLong"));
    // Only an address on this site.
    const { pathname, search } = URL.parse(form.get("next") ?? "/", ctx.url) ?? ctx.url;
    const next = pathname.replace(/^\/*/, "/") + search;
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
