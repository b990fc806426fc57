import type { Context, Middleware } from "fresh";
import Negotiator from "negotiator";
import { AsyncLocalStorage } from "node:async_hooks";
import { compileCatalogue } from "../lib/messages/english.ts";
import { isLanguage, type Language } from "../lib/messages/languages.ts";
import { Translator } from "../lib/messages/translator.ts";
import { readCookie, setCookie } from "./caller.ts";
import { readCatalogues } from "./catalogue_files.ts";

const COOKIE = "rainy_day_language";

const translators = new Map<Language, Translator>();

/** Where a translation is missing, it has the English. */
export function translatorFor(language: Language): Translator {
  if (!translators.has(language)) {
    const messages = compileCatalogue({ ...readCatalogues("en"), ...readCatalogues(language) });
    translators.set(language, new Translator(language, messages));
  }
  return translators.get(language)!;
}

/** The one chosen on the site, or else the browser's best liked, in whatever region's form it was asked for. */
export function languageOf(req: Request): Language {
  const chosen = readCookie(req, COOKIE);
  if (isLanguage(chosen)) return chosen;
  const headers = { "accept-language": req.headers.get("Accept-Language") ?? "" };
  return new Negotiator({ headers }).languages().map((tag) => tag.split("-")[0].toLowerCase()).find(isLanguage) ?? "en";
}

export function rememberLanguage(ctx: Context<{ newCookie?: string }>, language: Language): void {
  setCookie(ctx, COOKIE, language);
}

const answering = new AsyncLocalStorage<Language>();

export function inLanguageOf<Value>(req: Request, answer: () => Value): Value {
  return answering.run(languageOf(req), answer);
}

/** For the request that is being answered. */
export function currentTranslator(): Translator {
  return translatorFor(answering.getStore() ?? "en");
}

/** A thrown error skips this, so the error route calls `inLanguageOf` itself. */
export const chooseLanguage: Middleware<object> = (ctx) => inLanguageOf(ctx.req, () => ctx.next());
