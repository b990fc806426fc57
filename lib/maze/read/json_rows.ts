// Grids that a program saved as JSON, however it is indented and whatever keys its rows are under.

import { MAX_CELLS } from "../maze.ts";

const MOST_DEPTH = 4;
/** What parsing may cost, in values. A list or an object takes the memory of many. */
const [MOST_VALUES, LIST_COST] = [MAX_CELLS * 1.1, 16];

function isSmallEnough(text: string): boolean {
  let cost = 0;
  for (let at = 0; at < text.length; at++) {
    const sign = text[at];
    cost += sign === "," ? 1 : sign === "[" || sign === "{" ? LIST_COST : 0;
  }
  return cost <= MOST_VALUES;
}

/** A list of signs, a string of them, or an object that holds one such list. Null for anything else. */
function rowOf(value: unknown): string | null {
  if (typeof value === "string") return /[\r\n]/.test(value) ? null : value;
  if (Array.isArray(value)) {
    const signs = value.map((sign) =>
      typeof sign === "object" ? "??" : typeof sign === "boolean" ? `${+sign}` : `${sign}` || " "
    );
    return signs.every((sign) => /^.$/u.test(sign)) ? signs.join("") : null;
  }
  const lists = Object.values(value ?? {}).filter(Array.isArray);
  return lists.length === 1 ? rowOf(lists[0]) : null;
}

interface JsonGrid {
  rows: string[];
  /** The start and then the finish, each as two numbers, where keys beside the rows give them. */
  ends: number[];
  /** Null unless their keys say which number is the row. */
  rowFirst: boolean | null;
}

const END_KEYS = [/^(start|entrance|entry|begin|source)/i, /^(finish|end|goal|exit|target)/i];

function endsIn(holder: object): Omit<JsonGrid, "rows"> {
  const given = END_KEYS.map((name) => Object.entries(holder).find(([key]) => name.test(key))?.[1]);
  const pairs = given.map((end) => Array.isArray(end) ? end : [end?.x ?? end?.col ?? end?.column, end?.y ?? end?.row]);
  const [start, finish] = pairs.map((pair) => pair.length === 2 && pair.every(Number.isInteger) ? pair : null);
  return { ends: start ? [...start, ...finish ?? []] : [], rowFirst: Array.isArray(given[0]) ? null : false };
}

function gridsIn(value: unknown, holder: object, depth: number): JsonGrid[] {
  if (typeof value !== "object" || value === null || depth > MOST_DEPTH) return [];
  const rows = Array.isArray(value) && value.length > 1 ? value.map(rowOf) : [null];
  if (rows.every((row) => row !== null) && rows[0].length > 2) return [{ rows, ...endsIn(holder) }];
  return Object.values(value).flatMap((inner) => gridsIn(inner, Array.isArray(value) ? {} : value, depth + 1));
}

/** The grids in a text. Null unless it is JSON, of a size that a maze could have. */
export function jsonGrids(source: string): JsonGrid[] | null {
  // As people paste it: in a Markdown fence, with comments, or with a comma after the last item.
  const text = source.replace(/^[ \t]{0,40}(?:```|\/\/).*/gm, "");
  if (!/^\s*[[{]/.test(text) || !isSmallEnough(text)) return null;
  try {
    return gridsIn(JSON.parse(text.replace(/,(?=\s{0,80}[\]}])/g, "")), {}, 0);
  } catch {
    return null;
  }
}
