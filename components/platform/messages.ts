// The page's language. On the server that changes with each request, so never call these as a module loads.
import { asset } from "fresh/runtime";
import type { ComponentChildren } from "preact";
import type { MessagePart } from "../../lib/games.ts";
import { type Language, LANGUAGES } from "../../lib/messages/languages.ts";
import type { Message, MessageCode, MessageParams } from "../../lib/messages/message.ts";
import { type CompiledMessages, type RichParams, Translator } from "../../lib/messages/translator.ts";
// These are used only as types, so no bundle holds them.
import candyland from "../candyland/locales/en.json" with { type: "json" };
import cheese from "../cheese/locales/en.json" with { type: "json" };
import maze from "../maze/locales/en.json" with { type: "json" };
import programs from "../maze/programs/locales/en.json" with { type: "json" };
import search from "../maze/search/locales/en.json" with { type: "json" };
import monopoly from "../monopoly/locales/en.json" with { type: "json" };
import lessons from "../rooms/lessons/locales/en.json" with { type: "json" };
import rooms from "../rooms/locales/en.json" with { type: "json" };
import site from "../site/locales/en.json" with { type: "json" };
import tables from "../tables/locales/en.json" with { type: "json" };

declare module "../../lib/messages/message.ts" {
  interface Catalogues {
    site: typeof site & typeof tables & typeof rooms & typeof lessons;
    games: typeof candyland & typeof monopoly & typeof maze & typeof programs & typeof search & typeof cheese;
  }
}

declare global {
  /** Each script of messages adds to this. A page's own run before its islands do. */
  var pageMessages: CompiledMessages | undefined;
}

let inBrowser: Translator | undefined;
let translator = (): Translator =>
  inBrowser ??= new Translator(document.documentElement.lang as Language, globalThis.pageMessages ??= {});

/** How the server says whose request is being answered. */
export function provideTranslator(current: () => Translator): void {
  translator = current;
}

export function pageLanguage(): Language {
  return translator().language;
}

/** For `dir`. A board has `dir="ltr"`, and a sentence that stands on it takes this. */
export function pageDirection(): "ltr" | "rtl" {
  return LANGUAGES[pageLanguage()].rightToLeft ? "rtl" : "ltr";
}

/** `t("ui.close")`, `t("maze.moves", { count })`, or `t(result.error)` for a message from the rules. */
export function t(message: MessageCode | Message, params?: MessageParams): string {
  return translator().shown(typeof message === "string" ? { code: message, params } : message);
}

/** For a message with tags: `rich("site.rules", { link: (text) => <a href="/rules">{text}</a> })`. */
export function rich(code: MessageCode, params: RichParams<ComponentChildren>): ComponentChildren {
  return translator().parts(code, params);
}

export function hasMessage(code: string): code is MessageCode {
  return Object.hasOwn(translator().messages, code);
}

export function formatNumber(value: number, options?: Intl.NumberFormatOptions): string {
  return translator().number(value, options);
}

export function formatList(items: readonly string[], options?: Intl.ListFormatOptions): string {
  return translator().list(items, options);
}

export function formatDate(time: number | Date, options: Intl.DateTimeFormatOptions): string {
  return translator().date(time, options);
}

export function messagesUrl(part: MessagePart | "site"): string {
  return asset(`/messages/${pageLanguage()}/${part}.js`);
}
