// For commands and outside programs, which are answered in English. No page imports this.
import compile from "icu-minify/compile";
import candyland from "../candyland/locales/en.json" with { type: "json" };
import cheese from "../cheese/locales/en.json" with { type: "json" };
import shared from "../locales/en.json" with { type: "json" };
import maze from "../maze/locales/en.json" with { type: "json" };
import programs from "../maze/programs/locales/en.json" with { type: "json" };
import search from "../maze/search/locales/en.json" with { type: "json" };
import monopoly from "../monopoly/locales/en.json" with { type: "json" };
import type { Result } from "../result.ts";
import type { Message } from "./message.ts";
import { type CompiledMessages, Translator } from "./translator.ts";

export function compileCatalogue(catalogue: Record<string, string>): CompiledMessages {
  return Object.fromEntries(
    Object.entries(catalogue).map(([code, text]) => {
      try {
        return [code, compile(text)];
      } catch (cause) {
        throw new Error(`The message "${code}" is not valid ICU: ${text}`, { cause });
      }
    }),
  );
}

let translator: Translator | undefined;

/** One of the rules' messages. */
export function english(message: Message): string {
  translator ??= new Translator(
    "en",
    compileCatalogue({ ...shared, ...candyland, ...monopoly, ...maze, ...programs, ...search, ...cheese }),
  );
  return translator.text(message);
}

/** A failure's `error` is an English sentence, with its `code` and `params` beside it. */
export type EnglishResult<Value> = { ok: true; value: Value } | { ok: false; error: string } & Message;

export function inEnglish<Value>(result: Result<Value>): EnglishResult<Value> {
  return result.ok ? result : { ok: false, error: english(result.error), ...result.error };
}
