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

const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u;
/** Another script's letter, or figures that would come apart, as "$50" and "123 456" do. "3–5" reads either way. */
const LEFT_TO_RIGHT = /(?!\p{scx=Arabic})\p{L}|^(?![\d–+]+$)\P{sc=Arabic}*\d\P{sc=Arabic}*$/u;
const SIZE = /\d[\d,]*\s×\s\d+(,\d+)*/g;

/** Between these marks, text runs its own way and leaves the words round it in their order. */
const isolated = (text: string): string => `\u2068${text}\u2069`;

/** For a line that is drawn from the left whatever its language, as on a sheet. */
export function inOwnDirection(text: string): string {
  return RIGHT_TO_LEFT.test(text) ? isolated(text) : text;
}

/** For what is stored, spoken or read by a program. */
export function withoutIsolates(text: string): string {
  return text.replace(/[\u2068\u2069]/g, "");
}

/** Whether `value` names a branch of a `select`, which must get it as it is. */
function isBranch(node: unknown, value: string): boolean {
  if (typeof node !== "object" || node === null) return false;
  return !Array.isArray(node) && Object.hasOwn(node, value) || Object.values(node).some((one) => isBranch(one, value));
}

/** Puts messages, numbers, lists and dates into one language. */
export class Translator {
  readonly locale: string;

  constructor(readonly language: Language, readonly messages: CompiledMessages) {
    this.locale = LANGUAGES[language].locale;
  }

  /** With no invisible characters: for JSON, files and names. */
  text(message: Message): string {
    return withoutIsolates(this.shown(message));
  }

  /** For a screen or a sheet, where a name that runs against the sentence is isolated from it. */
  shown({ code, params }: Message): string {
    return this.parts<string>(code, params).join("");
  }

  /** A sentence or list of ours that holds such a name has isolated it already. */
  #embedded(text: string): string {
    const opposite = LANGUAGES[this.language].rightToLeft ? LEFT_TO_RIGHT : RIGHT_TO_LEFT;
    return opposite.test(text) && !text.includes("\u2068") ? isolated(text) : text;
  }

  parts<Element>(code: MessageCode, params: RichParams<Element> = {}): (string | Element)[] {
    const compiled = this.messages[code];
    if (compiled === undefined) throw new Error(`The message "${code}" is not loaded.`);
    const values: FormatValues<Element> = {};
    for (const [name, param] of Object.entries(params)) {
      const value = typeof param !== "object" ? param : "code" in param ? this.shown(param) : this.list(param);
      const embedded = typeof value === "string" ? this.#embedded(value) : value;
      values[name] = embedded === value || isBranch(compiled, value as string) ? value : embedded;
    }
    const formatted = format(compiled, this.locale, values, OPTIONS);
    const parts = Array.isArray(formatted) ? formatted : [formatted];
    if (!LANGUAGES[this.language].rightToLeft) return parts;
    return parts.map((part) =>
      typeof part === "string" ? part.replace(SIZE, (size) => isolated(size.replaceAll(" ", "\u00a0"))) : part
    );
  }

  number(value: number, options?: Intl.NumberFormatOptions): string {
    // Arabic's own pattern has "US$" for "$", which comes apart in a sentence.
    const asInEnglish = options?.currency && LANGUAGES[this.language].rightToLeft;
    return formatters.getNumberFormat(asInEnglish ? LANGUAGES.en.locale : this.locale, options).format(value);
  }

  list(items: readonly (string | Message)[], options?: Intl.ListFormatOptions): string {
    const texts = items.map((item) => this.#embedded(typeof item === "string" ? item : this.shown(item)));
    return getListFormat(this.locale, options).format(texts);
  }

  date(time: number | Date, options: Intl.DateTimeFormatOptions): string {
    // Arabic has invisible marks between a date's figures, which would get into names and files.
    return formatters.getDateTimeFormat(this.locale, options).format(time).replaceAll("\u200f", "");
  }
}
