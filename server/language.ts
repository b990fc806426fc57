import Negotiator from "negotiator";
import { AsyncLocalStorage } from "node:async_hooks";
import { compileCatalogue } from "../lib/messages/english.ts";
import { isLanguage, type Language } from "../lib/messages/languages.ts";
import { Translator } from "../lib/messages/translator.ts";
import { type Answering, readCookie, setCookie } from "./caller.ts";
import { readCatalogues } from "./catalogue_files.ts";

const COOKIE = "rainy_day_language";

const translators = new Map<Language, Translator>();

/** Where a translation is missing, or left empty by a translator's tool, it has the English. */
export function translatorFor(language: Language): Translator {
  if (!translators.has(language)) {
    const translated = Object.entries(readCatalogues(language)).filter(([, text]) => text !== "");
    const messages = compileCatalogue({ ...readCatalogues("en"), ...Object.fromEntries(translated) });
    translators.set(language, new Translator(language, messages));
  }
  return translators.get(language)!;
}

/** The browser's own, best liked first, such as "de-CH". */
function localesOf(req: Request): string[] {
  const headers = { "accept-language": req.headers.get("Accept-Language") ?? "" };
  return new Negotiator({ headers }).languages().flatMap((tag) =>
    tag.match(/^[a-z]{2,3}\b(-([a-z]{2}|\d{3})\b)?/i)?.[0] ?? []
  );
}

/** The one chosen on the site, or else the browser's best liked, in whatever region's form it was asked for. */
function languageOf(req: Request): Language {
  const chosen = readCookie(req, COOKIE);
  if (isLanguage(chosen)) return chosen;
  return localesOf(req).map((tag) => tag.split("-")[0].toLowerCase()).find(isLanguage) ?? "en";
}

/** That of the visitor's computer, whatever language they read the site in. */
export function localeOf(req: Request): string {
  return localesOf(req)[0] ?? "en";
}

export function rememberLanguage(ctx: Answering, language: Language): void {
  setCookie(ctx, COOKIE, language);
}

const answering = new AsyncLocalStorage<Language>();

/** The types of answer that are written in the visitor's language. */
const TRANSLATED = /^text\/(html|csv)|manifest/;

export async function inLanguageOf(req: Request, answer: () => Response | Promise<Response>): Promise<Response> {
  const language = languageOf(req);
  const response = await answering.run(language, answer);
  if (TRANSLATED.test(response.headers.get("Content-Type") ?? "")) {
    response.headers.set("Content-Language", language);
    response.headers.append("Vary", "Accept-Language, Cookie");
  }
  return response;
}

/** For the request that is being answered. */
export function currentTranslator(): Translator {
  return translatorFor(answering.getStore() ?? "en");
}

/** A thrown error skips this, so the error route calls `inLanguageOf` itself. */
export function chooseLanguage(ctx: { req: Request; next(): Promise<Response> }): Promise<Response> {
  return inLanguageOf(ctx.req, () => ctx.next());
}
