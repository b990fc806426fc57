import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { filetypename } from "magic-bytes.js";
import { UNREADABLE } from "./scanner.ts";

/** How much of a file is looked at to tell what it is. */
const SAMPLE_LENGTH = 2048;
const PICTURE_TYPES = ["jpg", "jpeg", "gif", "webp", "tif", "tiff", "heic", "heif", "avif"];

/** A file's text, in the characters that the readers know. */
export function mazeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, "utf-8")
    // UTF-16 with no byte order mark has a NUL beside each digit.
    .replaceAll("\0", "")
    // East Asian keyboards type full-width digits, and data tools write 10 as 10.0, or 1 as 1.000e+00.
    .replace(/[０-９]+/g, (digits) => digits.normalize("NFKC"))
    .replace(/[eE]\+00\b/g, "")
    .replace(/\.(?<=\d\.)0+(?![\w.])/g, "")
    // End-of-file marks, and the no-break spaces of web pages.
    // deno-lint-ignore no-control-regex
    .replace(/[\x1a\u00a0\ufeff]+/g, (blanks) => " ".repeat(blanks.length));
}

export function isBinary(text: string): boolean {
  // deno-lint-ignore no-control-regex
  return /[\x01-\x08\x0e-\x19]/.test(text.slice(0, SAMPLE_LENGTH));
}

type FileKind = "picture" | "svg" | "pdf" | "richText" | "office" | "word" | "excel" | "zip" | "webPage";

/** What a file is, if it is of a kind that people mistake for plain text. */
export function otherFileKind(bytes: Uint8Array, text: string): FileKind | null {
  const types = filetypename(bytes.subarray(0, SAMPLE_LENGTH));
  const is = (...names: string[]): boolean => names.some((name) => types.includes(name));
  const opening = text.slice(0, SAMPLE_LENGTH);
  // A bitmap's signature is only "BM", which may also begin a title.
  if (is(...PICTURE_TYPES) || (is("bmp") && isBinary(text))) return "picture";
  if (is("pdf")) return "pdf";
  if (is("rtf")) return "richText";
  if (is("doc")) return "office";
  if (is("zip")) {
    if (opening.includes("word/")) return "word";
    return opening.includes("xl/") ? "excel" : "zip";
  }
  // Markup has no signature.
  if (/^\s*(<[?!][^>]*>\s*)*<svg/.test(opening)) return "svg";
  return /^\s*<(!doctype html|html)/i.test(opening) ? "webPage" : null;
}

export interface TextLine {
  /** From 1. */
  number: number;
  /** How many characters come before it. */
  offset: number;
  /** Without spaces at its end. */
  text: string;
}

/** The lines that are not blank. A spreadsheet's empty row counts as blank. */
export function* linesOf(text: string): Generator<TextLine, undefined> {
  const lineEnd = /\r\n?|[\n\u0085\u2028\u2029]|$/g;
  for (let number = 1, offset = 0; offset < text.length; number++, offset = lineEnd.lastIndex) {
    const line = text.slice(offset, lineEnd.exec(text)!.index).replaceAll(UNREADABLE, " ").trimEnd();
    if (/[^,;]/.test(line)) yield { number, offset, text: line };
  }
}

/** The step at which a drawing's walls stand is the greatest divisor of their places. */
export function greatestDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestDivisor(b, a % b);
}

export function isPng(bytes: Uint8Array): boolean {
  return filetypename(bytes.subarray(0, SAMPLE_LENGTH)).includes("png");
}
