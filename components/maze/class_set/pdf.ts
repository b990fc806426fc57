import "../../common.ts";
import fontkit from "@cantoo/fontkit";
import {
  degrees,
  grayscale,
  LineCapStyle,
  LineJoinStyle,
  PageSizes,
  PDFDocument,
  type PDFFont,
  type PDFPage,
  setLineJoin,
} from "@cantoo/pdf-lib";
import type { ClassSet, SolvedMaze } from "../../../lib/maze/class_set.ts";
import { lastingUrl } from "../../platform/lasting_files.ts";
import { pageLanguage } from "../../platform/messages.ts";
import type { Layer } from "../art/shape.ts";
import { drawSheet } from "./sheet_drawing.ts";
import { planSheets, type SheetText } from "./sheets.ts";

/** A sheet has only greys, written as `#999`. */
function greyOf(colour?: string): ReturnType<typeof grayscale> | undefined {
  return colour ? grayscale(parseInt(colour[1], 16) / 15) : undefined;
}

function addLayer(page: PDFPage, { shapes, place = { x: 0, y: 0, scale: 1 } }: Layer): void {
  const [{ x, y, scale }, rotate] = [place, degrees(-(place.degrees ?? 0))];
  for (const { path, fill, stroke, width } of shapes) {
    if (!path) continue;
    const border = stroke && { borderColor: greyOf(stroke), borderWidth: width, borderLineCap: LineCapStyle.Round };
    page.drawSvgPath(path, { x, y: page.getHeight() - y, scale, rotate, color: greyOf(fill), ...border });
  }
}

/** In pixels: the em, and the room above and below the baseline. */
const [EM, ASCENT, DESCENT] = [160, 192, 64];

/** Writing that we cannot set, such as Chinese, goes in as a sharp picture, in the browser's fonts. */
async function addPictureOfText(
  page: PDFPage,
  { text, x, y, size, room, anchor = 0, light }: SheetText,
): Promise<void> {
  const context = new OffscreenCanvas(1, ASCENT + DESCENT).getContext("2d")!;
  const font = context.font = `${light ? 400 : 700} ${EM}px sans-serif`;
  const pixels = context.canvas.width = Math.ceil(context.measureText(text).width) + 1;
  context.font = font;
  context.fillText(text, 0, ASCENT);
  const image = await page.doc.embedPng(await (await context.canvas.convertToBlob()).arrayBuffer());
  const scale = Math.min(size / EM, room / pixels);
  page.drawImage(image, {
    x: x - pixels * scale * anchor,
    y: page.getHeight() - y - DESCENT * scale,
    ...image.scale(scale),
  });
}

function addText(page: PDFPage, font: PDFFont, { text, x, y, size, room, anchor = 0 }: SheetText): void {
  const ems = font.widthOfTextAtSize(text, 1);
  const fitted = Math.min(size, room / ems);
  page.drawText(text, { x: x - ems * fitted * anchor, y: page.getHeight() - y, size: fitted, font });
}

async function embedFont(pdf: PDFDocument, weight: "regular" | "bold"): Promise<PDFFont> {
  const file = await fetch(lastingUrl(`nunito-${weight}.ttf`));
  // A ligature would join the letters of the Turkish "fi" and lose its dot.
  return pdf.embedFont(await file.arrayBuffer(), { subset: true, features: { liga: false } });
}

/** Made in the browser, so that no name leaves it. */
export async function classSetPdf(set: ClassSet, puzzles: SolvedMaze[], names: string[]): Promise<Blob> {
  const pdf = await PDFDocument.create();
  pdf.setTitle(set.title);
  pdf.setLanguage(pageLanguage());
  pdf.registerFontkit(fontkit);
  const [regular, bold] = await Promise.all([embedFont(pdf, "regular"), embedFont(pdf, "bold")]);
  const letters = new Set(regular.getCharacterSet());
  // The PDF library takes no notice of where a font puts a combining accent, which then drifts off its letter.
  const canSet = (letter: string): boolean => letters.has(letter.codePointAt(0)!) && !/\p{M}/u.test(letter);
  for (const sheet of planSheets(set)) {
    const page = pdf.addPage(set.paper === "a4" ? PageSizes.A4 : PageSizes.Letter);
    page.pushOperators(setLineJoin(LineJoinStyle.Round));
    const { layers, texts } = drawSheet(set, sheet, puzzles, names);
    for (const layer of layers) addLayer(page, layer);
    for (const drawn of texts) {
      // Nunito lacks the narrow space of French numbers.
      const text = { ...drawn, text: drawn.text.normalize().replaceAll("\u202f", " ") };
      if ([...text.text].every(canSet)) {
        addText(page, text.light ? regular : bold, text);
      } else await addPictureOfText(page, text);
    }
    // A hundred pages take seconds, and the page must go on answering.
    await new Promise((resolve) => setTimeout(resolve));
  }
  return new Blob([await pdf.save() as Uint8Array<ArrayBuffer>], { type: "application/pdf" });
}
