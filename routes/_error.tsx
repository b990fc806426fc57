import type { Context } from "fresh";
import { t } from "../components/platform/messages.ts";
import { passwordHead, PasswordPage } from "../components/site/PasswordPage.tsx";
import { ErrorPage, errorTitle } from "../components/site/SitePage.tsx";
import { define, type RequestState } from "../server/define.ts";
import { refusalFields, refusalFor } from "../server/errors.ts";
import { inLanguageOf } from "../server/language.ts";
import { PasswordNeeded } from "../server/password.ts";
import { secured } from "../server/security.ts";

function explain(ctx: Context<RequestState>): Response | Promise<Response> {
  const refusal = refusalFor(ctx.error, ctx.req.method, ctx.url);
  const { status, reason, headers } = refusal;
  const { pathname, search } = ctx.url;
  const needsPassword = refusal instanceof PasswordNeeded;
  if (pathname.startsWith("/api/")) {
    return Response.json({ ...refusalFields(refusal), ...needsPassword && { needsPassword } }, { status, headers });
  }

  ctx.state.head = needsPassword ? passwordHead() : { title: errorTitle(status), unlisted: true };
  const screen = needsPassword
    ? <PasswordPage next={pathname + search} />
    : <ErrorPage title={errorTitle(status)} sentence={t(reason)} />;
  return ctx.render(screen, { status, headers });
}

export const handler = define.handlers(async (ctx) =>
  secured(await inLanguageOf(ctx.req, () => explain(ctx)), ctx.state)
);
