import { PasswordPage } from "../components/site/PasswordPage.tsx";
import { ErrorPage, errorTitle } from "../components/site/SitePage.tsx";
import { define } from "../server/define.ts";
import { explainError } from "../server/errors.ts";
import { inLanguageOf } from "../server/language.ts";
import { PasswordNeeded } from "../server/password.ts";
import { secured } from "../server/security.ts";

export const handler = define.handlers((ctx) =>
  inLanguageOf(ctx.req, async () => {
    const { status, sentence, headers } = explainError(ctx.error, ctx.req.method, ctx.url);
    ctx.state.head = { title: errorTitle(status), unlisted: true };
    const { pathname, search } = ctx.url;
    const needsPassword = ctx.error instanceof PasswordNeeded;
    if (pathname.startsWith("/api/")) {
      const body = { error: sentence, ...needsPassword && { needsPassword } };
      return secured(Response.json(body, { status, headers }), ctx.state);
    }

    if (needsPassword) ctx.state.head = { title: "Password", unlisted: true, withoutScript: true };
    const screen = needsPassword
      ? <PasswordPage next={pathname + search} />
      : <ErrorPage title={errorTitle(status)} sentence={sentence} />;
    return secured(await ctx.render(screen, { status, headers }), ctx.state);
  })
);
