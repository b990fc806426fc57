import format, { type CompiledMessage, type FormatOptions, type FormatValues } from "icu-minify/format";
import { type Language, LANGUAGES } from "./languages.ts";
import type { Message, MessageCode, MessageParam } from "./message.ts";

export type CompiledMessages = Partial<Record<MessageCode, CompiledMessage>>;

/** As well as values, a function for each tag in the message: `link` for "See the <link>rules</link>." */
export type RichParams<Element> = Record<string, MessageParam | ((inner: (string | Element)[]) => Element)>;

/** Making an `Intl` formatter costs a hundred times as much as using one. */
function reused<Args extends unknown[], Formatter>(
  Kind: new (...args: Args) => Formatter,
): (...args: Args) => Formatter {
  const made = new Map<string, Formatter>();
  return (...args) => {
    const key = JSON.stringify(args);
    if (!made.has(key)) made.set(key, new Kind(...args));
    return made.get(key)!;
  };
}

const formatters: FormatOptions["formatters"] = {
  getDateTimeFormat: reused(Intl.DateTimeFormat),
  getNumberFormat: reused(Intl.NumberFormat),
  getPluralRules: reused(Intl.PluralRules),
};
const getListFormat = reused(Intl.ListFormat);
const OPTIONS: FormatOptions = { formatters, formats: { number: { percent: { style: "percent" } } } };

/** Puts messages, numbers, lists and dates into one language. */
export class Translator {
  readonly locale: string;

  constructor(readonly language: Language, readonly messages: CompiledMessages) {
    this.locale = LANGUAGES[language].locale;
  }

  text({ code, params }: Message): string {
    return this.parts<string>(code, params).join("");
  }

  parts<Element>(code: MessageCode, params: RichParams<Element> = {}): (string | Element)[] {
    const compiled = this.messages[code];
    if (compiled === undefined) throw new Error(`The message "${code}" is not loaded.`);
    const values: FormatValues<Element> = {};
    for (const [name, param] of Object.entries(params)) {
      values[name] = typeof param !== "object" ? param : "code" in param ? this.text(param) : this.list(param);
    }
    const formatted = format(compiled, this.locale, values, OPTIONS);
    return Array.isArray(formatted) ? formatted : [formatted];
  }

  number(value: number, options?: Intl.NumberFormatOptions): string {
    return formatters.getNumberFormat(this.locale, options).format(value);
  }

  list(items: readonly (string | Message)[], options?: Intl.ListFormatOptions): string {
    const texts = items.map((item) => typeof item === "string" ? item : this.text(item));
    return getListFormat(this.locale, options).format(texts);
  }

  date(time: number | Date, options: Intl.DateTimeFormatOptions): string {
    return formatters.getDateTimeFormat(this.locale, options).format(time);
  }
}
