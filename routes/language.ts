import { isLanguage, LANGUAGE_IDS } from "../lib/messages/languages.ts";
import { message } from "../lib/messages/message.ts";
import { readForm } from "../server/body.ts";
import { define } from "../server/define.ts";
import { Refusal } from "../server/errors.ts";
import { rememberLanguage } from "../server/language.ts";

export const handler = define.handlers({
  async POST(ctx) {
    const unknown = message("server.unknownLanguage", { languages: LANGUAGE_IDS });
    const language = (await readForm(ctx.req, unknown)).get("language");
    if (!isLanguage(language)) throw new Refusal(422, unknown);
    rememberLanguage(ctx, language);
    const from = URL.parse(ctx.req.headers.get("Referer") ?? "");
    return ctx.redirect(from ? from.pathname + from.search : "/", 303);
  },
});
