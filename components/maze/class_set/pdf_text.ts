// A line of a sheet in a PDF. bidi-js puts its runs in order, and fontkit joins and places their letters.
import fontkit, { type Font } from "@cantoo/fontkit";
import {
  beginText,
  endText,
  type PDFDocument,
  type PDFFont,
  PDFHexString,
  type PDFName,
  type PDFPage,
  setFontAndSize,
  setTextMatrix,
  showText,
} from "@cantoo/pdf-lib";
import makeBidi from "bidi-js";
import { inOwnDirection, withoutIsolates } from "../../../lib/messages/translator.ts";
import { lastingUrl } from "../../platform/lasting_files.ts";
import { pageLanguage } from "../../platform/messages.ts";
import type { SheetText } from "./sheets.ts";

interface SheetFont {
  shaper: Font;
  embedded: PDFFont;
  /** What each page calls it. */
  keys: WeakMap<PDFPage, PDFName>;
}

/** A letter is set in the first that has it. */
type SheetFonts = Record<"regular" | "bold", SheetFont[]>;

/** A ligature would join the letters of the Turkish "fi" and lose its dot. fontkit writes to what it is given. */
const features = (): Record<string, boolean> => ({ liga: false });

export async function embedFonts(pdf: PDFDocument): Promise<SheetFonts> {
  pdf.registerFontkit(fontkit);
  const families = pageLanguage() === "ar" ? ["nunito", "only-ar-baloo"] : ["nunito"];
  const embed = async (file: string): Promise<SheetFont> => {
    const bytes = new Uint8Array(await (await fetch(lastingUrl(file))).arrayBuffer());
    const embedded = await pdf.embedFont(bytes, { subset: true, features: features() });
    return { shaper: fontkit.create(bytes) as Font, embedded, keys: new WeakMap() };
  };
  const [regular, bold] = await Promise.all(
    ["regular", "bold"].map((weight) => Promise.all(families.map((family) => embed(`${family}-${weight}.ttf`)))),
  );
  return { regular, bold };
}

/** Letters of one font and one direction, in the order in which they are read. */
interface Run {
  font: SheetFont;
  level: number;
  letters: string[];
}

// Its types describe its ES module as if that were CommonJS.
const bidi = (makeBidi as unknown as typeof makeBidi.default)();

/** From left to right. Undefined if no font has one of the letters. */
function runsOf(text: string, fonts: SheetFont[]): Run[] | undefined {
  const embedding = bidi.getEmbeddingLevels(text);
  const runs: Run[] = [];
  for (const at of bidi.getReorderedIndices(text, embedding)) {
    if (!withoutIsolates(text[at])) continue;
    const level = embedding.levels[at];
    const letter = level % 2 && bidi.getMirroredCharacter(text[at]) || text[at];
    const font = fonts.find(({ shaper }) => shaper.hasGlyphForCodePoint(letter.charCodeAt(0)));
    if (!font) return;
    if (runs.at(-1)?.font !== font || runs.at(-1)?.level !== level) runs.push({ font, level, letters: [] });
    runs.at(-1)!.letters[level % 2 ? "unshift" : "push"](letter);
  }
  return runs;
}

/** Places are in ems. */
interface PlacedGlyph {
  font: SheetFont;
  code: PDFHexString;
  x: number;
  y: number;
}

/** The PDF library takes no notice of where a font puts an accent or an Arabic letter's dots, so each is placed. */
function shape(runs: Run[]): { glyphs: PlacedGlyph[]; ems: number } {
  const glyphs: PlacedGlyph[] = [];
  let ems = 0;
  for (const { font, level, letters } of runs) {
    const layout = (): ReturnType<Font["layout"]> => font.shaper.layout(letters.join(""), features());
    // fontkit goes by the script, which misleads it for punctuation between Arabic words, and for Arabic digits.
    if ((layout().direction === "rtl") !== (level % 2 === 1)) letters.reverse();
    const codes = font.embedded.encodeText(letters.join("")).asString().match(/.{4}/g)!;
    const em = font.shaper.unitsPerEm;
    layout().positions!.forEach(({ xAdvance, xOffset, yOffset }, at) => {
      glyphs.push({ font, code: PDFHexString.of(codes[at]), x: ems + xOffset / em, y: yOffset / em });
      ems += xAdvance / em;
    });
  }
  return { glyphs, ems };
}

/** In pixels: the em, and the room above and below the baseline. */
const [EM, ASCENT, DESCENT] = [160, 192, 80];

/** Writing that our fonts lack, such as Chinese, goes in as a sharp picture, in the browser's fonts. */
async function addPictureOfText(
  page: PDFPage,
  { text, x, y, size, room, anchor = 0, light }: SheetText,
): Promise<void> {
  const context = new OffscreenCanvas(1, ASCENT + DESCENT).getContext("2d")!;
  const font = context.font = `${light ? 400 : 700} ${EM}px sans-serif`;
  const pixels = context.canvas.width = Math.ceil(context.measureText(text).width) + 1;
  Object.assign(context, { font, textAlign: "left" }).fillText(inOwnDirection(text), 0, ASCENT);
  const image = await page.doc.embedPng(await (await context.canvas.convertToBlob()).arrayBuffer());
  const scale = Math.min(size / EM, room / pixels);
  page.drawImage(image, {
    x: x - pixels * scale * anchor,
    y: page.getHeight() - y - DESCENT * scale,
    ...image.scale(scale),
  });
}

export async function addText(page: PDFPage, fonts: SheetFonts, line: SheetText): Promise<void> {
  const { text, x, y, size, room, anchor = 0, light } = line;
  // Nunito lacks the narrow space of French numbers.
  const runs = runsOf(text.normalize().replaceAll("\u202f", " "), light ? fonts.regular : fonts.bold);
  if (!runs) return await addPictureOfText(page, line);
  const { glyphs, ems } = shape(runs);
  const fitted = Math.min(size, room / ems);
  const [left, baseline] = [x - ems * fitted * anchor, page.getHeight() - y];
  const operators = glyphs.flatMap(({ font: { embedded, keys }, code, x, y }) => {
    if (!keys.has(page)) keys.set(page, page.node.newFontDictionary(embedded.name, embedded.ref));
    const place = setTextMatrix(1, 0, 0, 1, left + x * fitted, baseline + y * fitted);
    return [setFontAndSize(keys.get(page)!, fitted), place, showText(code)];
  });
  page.pushOperators(beginText(), ...operators, endText());
}
