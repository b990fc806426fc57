// CSV as a spreadsheet in the reader's region expects it.
import { LANGUAGES } from "../messages/languages.ts";

/** These regions part fields with semicolons, though they write decimals with a point. */
const SEMICOLON_REGIONS = ["CH", "LI"];

function separatorFor(locale: string): string {
  const hasDecimalComma = new Intl.NumberFormat([locale, "en"]).format(0.5).includes(",");
  return hasDecimalComma || SEMICOLON_REGIONS.includes(new Intl.Locale(locale).region ?? "") ? ";" : ",";
}

type Cell = string | number | null | undefined;

/** Excel needs the byte order mark to read UTF-8. */
export function makeCsv(rows: readonly Cell[][], locale: string): string {
  const separator = separatorFor(locale);
  const field = (cell: Cell): string => typeof cell === "string" ? `"${cell.replaceAll('"', '""')}"` : `${cell ?? ""}`;
  return `\uFEFF${rows.map((row) => `${row.map(field).join(separator)}\r\n`).join("")}`;
}

const FORMULA_OR_NUMBER = /^[^\p{L}\p{Extended_Pictographic}]/u;
const WORD_AND_NUMBER = /^(\p{L}{3,})[^\p{L}\d]*\d/u;
const TRUTH_VALUES = ["true", "false", "verdadero", "falso", "vrai", "faux", "wahr", "falsch", "dogru", "yanlis"];
/** German spreadsheets shorten März in a way of their own. */
const SHORT_MARCH = "mrz";

function folded(word: string): string {
  return word.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "").replaceAll("ı", "i");
}

function monthsIn(locale: string): string[] {
  const format = new Intl.DateTimeFormat(locale, { month: "long", timeZone: "UTC" });
  return Array.from({ length: 12 }, (_, month) => folded(format.format(Date.UTC(2000, month))));
}

/**
 * Gives the function that puts an apostrophe before what a spreadsheet would take for a formula, a number, a date or a
 * truth value. The spreadsheet may be in the reader's language, or in any of ours.
 */
export function textGuard(locale: string): (text: string) => string {
  const months = [SHORT_MARCH, ...[locale, ...Object.values(LANGUAGES).map(({ locale }) => locale)].flatMap(monthsIn)];
  return (text) => {
    const word = folded(text).match(WORD_AND_NUMBER)?.[1];
    const isDate = word !== undefined && months.some((month) => month.startsWith(word));
    return isDate || FORMULA_OR_NUMBER.test(text) || TRUTH_VALUES.includes(folded(text)) ? `'${text}` : text;
  };
}
