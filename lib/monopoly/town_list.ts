// A town's names, pasted as people have them: one a line, apart by commas, or as a spreadsheet's cells.
import { message } from "../messages/message.ts";
import { fail, ok, type Result } from "../result.ts";
import { COLOURS, SETS } from "./board.ts";
import { TOWN_LIMITS, townText } from "./town.ts";

const STREETS = COLOURS.flatMap((colour) => SETS[colour]);
const IN_ORDER = [...STREETS, ...SETS.station, ...SETS.utility];
/** The streets alone, with the stations, or with the utilities too. */
const WHOLE_COUNTS = [STREETS.length, STREETS.length + SETS.station.length, IN_ORDER.length];
/** Far more than any list of names. */
const LONGEST_LIST = 20_000;

/** A bullet or a list's number. "10 Downing Street" has neither. */
const MARKER = /^(?:[-*•–]|\d+[.)])\s+/;
/** A column of row numbers or of prices. */
const FIGURE = /^[\p{Nd}\s.,\p{Sc}]*$/u;
const QUOTED = /^"((?:[^"]|"")*)"$/;

function namesApartBy(separators: string, text: string): string[] {
  const cells = text.match(new RegExp(` *"(?:[^"]|"")*" *(?=[${separators}]|$)|[^${separators}]+`, "g")) ?? [];
  return cells
    .map((cell) => townText(cell).replace(/[,;]+$/, "").replace(QUOTED, (_, inner) => inner.replaceAll('""', '"')))
    .map((name) => name.replace(MARKER, "").trim())
    .filter((name) => !FIGURE.test(name));
}

/** Rows such as "1,Mill Lane,60". A comma within a name has a space after it, or is rare, as in "1,000 Lakes". */
function areRows(names: string[]): boolean {
  return names.filter((name) => /[,;]\S/.test(name)).length > names.length / 2;
}

/** What people put above such a column, in the site's languages. */
const HEADING =
  /:$|^(?:(?:street )?names?|streets?|propert(?:y|ies)|calles?|nombres?|rues?|noms?|straßen?|namen|sokak(?:lar)?|ad|(?:ال)?(?:شوارع|شارع|اسم|أسماء)(?: الشوارع| الشارع)?)$/i;

/** The first line is a heading if it says so, or if it alone has no row number or price. */
function withoutHeading(text: string): string {
  const [first, ...rest] = text.trim().split(/[\r\n]+/);
  // As in "Streets: Mill Lane, High Street".
  const [label] = first.split(":");
  if (label !== first && HEADING.test(label.trim())) return text.slice(text.indexOf(":") + 1);
  const cellsOf = (line: string): string[] => line.split(/[\t;,]/).map(townText).filter(Boolean);
  const hasFigure = (line: string): boolean => cellsOf(line).some((cell) => FIGURE.test(cell));
  const isHeading = cellsOf(first).slice(0, 2).some((cell) => HEADING.test(cell)) ||
    !hasFigure(first) && rest.every(hasFigure);
  return rest.length > 0 && isHeading ? rest.join("\n") : text;
}

/** The names by square: the streets from the cheapest, then any stations, then any utilities. */
export function parseTownList(pasted: string): Result<Record<string, string>> {
  if (pasted.length > LONGEST_LIST) return fail(message("monopoly.town.list.tooLong"));
  const text = withoutHeading(pasted);
  // A comma is part of a name wherever the list is whole without it.
  const readings = ["\r\n\t", "\r\n\t;", "\r\n\t;,，、"].map((separators) => namesApartBy(separators, text));
  const miss = (names: string[]): number => Math.min(...WHOLE_COUNTS.map((count) => Math.abs(count - names.length)));
  const names = readings.reduce((best, names) => areRows(best) || miss(names) < miss(best) ? names : best);

  const count = names.length;
  if (count < STREETS.length) {
    return fail(message("monopoly.town.list.tooFew", { count, missing: STREETS.length - count }));
  }
  if (!WHOLE_COUNTS.includes(count)) {
    const whole = WHOLE_COUNTS.findLast((whole) => whole < count)!;
    return fail(message("monopoly.town.list.tooMany", { count, extra: count - whole }));
  }
  const long = names.find((name) => name.length > TOWN_LIMITS.name);
  if (long) return fail(message("monopoly.town.list.longName", { name: long.slice(0, 60), most: TOWN_LIMITS.name }));
  return ok(Object.fromEntries(names.map((name, at) => [IN_ORDER[at], name])));
}
