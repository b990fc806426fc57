import "../../common.ts";
import {
  degrees,
  grayscale,
  LineCapStyle,
  LineJoinStyle,
  PageSizes,
  PDFDocument,
  type PDFPage,
  setLineJoin,
} from "@cantoo/pdf-lib";
import type { ClassSet, SolvedMaze } from "../../../lib/maze/class_set.ts";
import { pageLanguage } from "../../platform/messages.ts";
import type { Layer } from "../art/shape.ts";
import { addText, embedFonts } from "./pdf_text.ts";
import { drawSheet } from "./sheet_drawing.ts";
import { planSheets } from "./sheets.ts";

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

/** Made in the browser, so that no name leaves it. */
export async function classSetPdf(set: ClassSet, mazes: SolvedMaze[], names: string[]): Promise<Blob> {
  const pdf = await PDFDocument.create();
  pdf.setTitle(set.title);
  pdf.setLanguage(pageLanguage());
  const fonts = await embedFonts(pdf);
  for (const sheet of planSheets(set)) {
    const page = pdf.addPage(set.paper === "a4" ? PageSizes.A4 : PageSizes.Letter);
    page.pushOperators(setLineJoin(LineJoinStyle.Round));
    const { layers, texts } = drawSheet(set, sheet, mazes, names);
    for (const layer of layers) addLayer(page, layer);
    for (const text of texts) await addText(page, fonts, text);
    // A hundred pages take seconds, and the page must go on answering.
    await new Promise((resolve) => setTimeout(resolve));
  }
  return new Blob([await pdf.save() as Uint8Array<ArrayBuffer>], { type: "application/pdf" });
}
