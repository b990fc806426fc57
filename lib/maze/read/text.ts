import { fail, ok, type Result } from "../../result.ts";
import { BATCH, stage, type Work } from "../work.ts";

/** How files that people mistake for text begin, read as Windows-1252. */
const OTHER_KINDS: [signature: RegExp, kind: string][] = [
  [/^(‰PNG|ÿØÿ|GIF8[79]a|BM.{4}\0\0|RIFF.{4}WEBP|II\*\0|MM\0\*|.{4}ftyp(hei|avi|mif))/s, "a picture"],
  [/^\s*(<\?xml[^>]*>\s*)?<svg/, "a picture"],
  [/^%PDF-/, "a PDF"],
  [/^PK.*word\//s, "a Word file"],
  [/^PK.*xl\//s, "an Excel workbook"],
  // deno-lint-ignore no-control-regex
  [/^PK\x03\x04/, "a Word, Excel or zip file"],
  [/^ÐÏ.à¡±/s, "a Word or Excel file"],
  [/^\{\\rtf/, "a rich text (Word or TextEdit) file"],
  [/^\s*<(!doctype html|html)/i, "a web page"],
];
const SAMPLE_BYTES = 2048;
const LONGEST_NUMBER = 32;

function utf16Encoding(sample: Uint8Array): string | null {
  if (sample[0] === 0xff && sample[1] === 0xfe) return "utf-16le";
  if (sample[0] === 0xfe && sample[1] === 0xff) return "utf-16be";
  // Without a byte order mark, UTF-16 shows as a zero beside each digit.
  const zeros = [0, 0];
  sample.forEach((byte, index) => zeros[index % 2] += Number(byte === 0));
  if (Math.abs(zeros[0] - zeros[1]) < sample.length / 4) return null;
  return zeros[1] > zeros[0] ? "utf-16le" : "utf-16be";
}

/** East Asian keyboards type full-width digits, data tools write 10 as 10.0, and web pages have no-break spaces. */
function plain(text: string): string {
  return text
    .replace(/[０-９]+/g, (digits) => digits.normalize("NFKC"))
    .replace(/\.(?<=\d\.)0+(?![\w.])/g, "")
    // deno-lint-ignore no-control-regex
    .replace(/[\0\x1a\u00a0\ufeff]+/g, (blanks) => " ".repeat(blanks.length));
}

/** Throws if `decoder` finds bytes that it can't read. */
function* decodeWith(decoder: TextDecoder, bytes: Uint8Array): Work<string> {
  const parts: string[] = [];
  let held = "";
  for (let at = 0; at < bytes.length; at += BATCH) {
    const text = held + decoder.decode(bytes.subarray(at, at + BATCH), { stream: true });
    // A number that the batch cuts in two waits for its other half.
    held = /[\d０-９.]*$/.exec(text.slice(-LONGEST_NUMBER))![0];
    parts.push(plain(text.slice(0, text.length - held.length)));
    yield at / bytes.length;
  }
  parts.push(plain(held + decoder.decode()));
  return parts.join("");
}

function* decode(bytes: Uint8Array, utf16: string | null): Work<string> {
  if (utf16) return yield* decodeWith(new TextDecoder(utf16), bytes);
  try {
    return yield* stage(0, 0.9, decodeWith(new TextDecoder("utf-8", { fatal: true }), bytes));
  } catch {
    // Windows code pages agree on the digits and the no-break space, which is all that matters here.
    return yield* stage(0.9, 1, decodeWith(new TextDecoder("windows-1252"), bytes));
  }
}

/** A file's text in whichever encoding it was saved, or what the file is instead. */
export function* readText(bytes: Uint8Array): Work<Result<string>> {
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const opening = new TextDecoder("windows-1252").decode(sample);
  const kind = OTHER_KINDS.find(([signature]) => signature.test(opening))?.[1];
  if (kind) return fail(`This is ${kind}, not a maze file. Save the maze's numbers as plain text (.txt).`);

  const text = yield* decode(bytes, utf16Encoding(sample));
  // deno-lint-ignore no-control-regex
  const binary = /[\x01-\x08\x0e-\x19]/.test(text.slice(0, SAMPLE_BYTES));
  return binary ? fail("This is not a text file. A maze file is plain text (.txt).") : ok(text);
}
