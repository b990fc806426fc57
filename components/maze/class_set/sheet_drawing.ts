import { APP_NAME } from "../../../lib/games.ts";
import { type Box, lowest, type Point } from "../../../lib/geometry.ts";
import { AGES, type ClassSet, drillOf, setNumberOf, type SolvedMaze } from "../../../lib/maze/class_set.ts";
import { pageDirection, t } from "../../platform/messages.ts";
import { ovalPath } from "../art/shape.ts";
import { outlineName } from "../names.ts";
import { drawMaze } from "./maze_drawing.ts";
import { setKindName, sheetRule } from "./set_kind.ts";
import { BLACK, GREY, type Sheet, SHEET_MARGIN, SHEET_SIZES, type SheetDrawing, type SheetText } from "./sheets.ts";

// What is on a class set's page, in points. The preview, the browser's printing and the PDF all show this.

/** By how many mazes share a page. */
const SCALES = {
  1: { badge: 24, title: 30, heading: 100 },
  2: { badge: 16, title: 20, heading: 48 },
  4: { badge: 14, title: 18, heading: 62 },
};
const SMALL_TYPE = 12;

/** One maze's part of a page. `made` is missing until the worker has finished. */
interface Block {
  number: number;
  box: Box;
  name?: string;
  made?: SolvedMaze;
}

function drawLine({ layers }: SheetDrawing, path: string, stroke: string, width: number): void {
  layers.push({ shapes: [{ path, stroke, width }] });
}

/** Headings are laid out from the left of their box, and mirrored in it where reading begins at the right. */
function fromStart({ x: left, width }: Pick<Box, "x" | "width">, x: number): number {
  return pageDirection() === "rtl" ? left * 2 + width - x : x;
}

function write(page: SheetDrawing, box: Pick<Box, "x" | "width">, ...texts: SheetText[]): void {
  const anchor = pageDirection() === "rtl" ? 1 : 0;
  page.texts.push(...texts.map((text) => ({ anchor, ...text, x: fromStart(box, text.x) })));
}

function drawBadge(page: SheetDrawing, box: Box, number: number, inset: number, radius: number): void {
  const [x, y] = [box.x + inset + radius, box.y + inset + radius];
  drawLine(page, ovalPath(fromStart(box, x), y, radius - 1), BLACK, radius / 9);
  const size = Math.max(SMALL_TYPE, radius * 1.1);
  write(page, box, { text: `${number}`, x, y: y + size * 0.35, size, room: radius * 1.6, anchor: 0.5 });
}

/** A long title takes two lines, parted at the space nearest its middle. */
function drawTitle(page: SheetDrawing, box: Box, text: string, { x, y }: Point, size: number, room: number): void {
  const letters = [...text];
  if (letters.length * size * 0.42 < room) return write(page, box, { text, x, y: y + size * 0.35, size, room });
  const half = letters.length >> 1;
  const cut = lowest(letters.keys(), (at) => letters[at] === " " ? Math.abs(at - half) : Infinity) ?? half;
  [letters.slice(0, cut), letters.slice(cut)].forEach((line, row) =>
    write(page, box, { text: line.join("").trim(), x, y: y + size * (row * 0.74 - 0.12), size: size * 0.64, room })
  );
}

function drawBlank(
  page: SheetDrawing,
  box: Box,
  label: string,
  from: number,
  to: number,
  y: number,
  filled = "",
): void {
  const x = from + label.length * 9 + 8;
  write(page, box, { text: label, x: from, y, size: 14, room: x - from, light: true }, {
    text: filled,
    x: x + 4,
    y: y - 2,
    size: 18,
    room: to - x - 4,
  });
  drawLine(page, `M${fromStart(box, x)} ${y + 2}H${fromStart(box, to)}`, BLACK, 0.8);
}

/** Each has its own name line, so that a page of several can be cut up. */
function drawUnsolved(page: SheetDrawing, set: ClassSet, { number, box, name, made }: Block): void {
  const { badge, title, heading } = SCALES[set.perPage];
  const { x, y, width, height } = box;
  const [middle, right, titleX, nameY] = [x + width * 0.55, x + width, x + badge * 2.6, y + heading - 12];
  const titleRoom = (set.perPage === 2 ? middle - 10 : right) - titleX;
  drawBadge(page, box, number, 0, badge);
  drawTitle(page, box, set.title, { x: titleX, y: y + badge }, title, titleRoom);
  if (set.perPage === 2) drawBlank(page, box, t("mazeSet.sheet.name"), middle, right, y + badge + 7, name);
  else drawBlank(page, box, t("mazeSet.sheet.name"), x, set.perPage === 1 ? right - 170 : right, nameY, name);
  if (set.perPage === 1) drawBlank(page, box, t("mazeSet.sheet.date"), right - 150, right, nameY);
  const rule = sheetRule(set);
  page.texts.push({ text: rule, x: x + width / 2, y: y + height, size: SMALL_TYPE + 2, room: width, anchor: 0.5 });
  const room = height - heading - (rule ? SMALL_TYPE * 1.5 : 0);
  if (made) drawMaze(page, set, made, { ...box, y: y + heading, height: room }, false);
}

function drawAnswer(page: SheetDrawing, set: ClassSet, { number, box, name, made }: Block): void {
  const { x, y, width, height } = box;
  drawLine(page, `M${x} ${y}h${width}v${height}h${-width}z`, GREY, 0.6);
  drawBadge(page, box, number, 7, 13);
  if (!made) return;
  // Each has its own line, since a name that runs from right to left would take the number with it.
  const line = { x: x + 38, size: SMALL_TYPE, room: width - 44 };
  write(
    page,
    box,
    { ...line, text: name ?? "", y: y + 18 },
    { ...line, text: t("maze.moves", { moves: made.route.length - 1 }), y: y + (name ? 31 : 24), light: true },
  );
  drawMaze(page, set, made, { x: x + 8, y: y + 36, width: width - 16, height: height - 44 }, true);
}

export function sheetHeading({ answers, blocks }: Sheet): string {
  const [first, last] = [blocks[0].index + 1, blocks.at(-1)!.index + 1];
  return t(answers ? "mazeSet.sheet.answersTo" : "mazeSet.sheet.pageWith", { count: blocks.length, first, last });
}

/** All that is needed to make the set again. A pupil's sheet from a mixed set says nothing of age or difficulty. */
function footOf(set: ClassSet, answers: boolean): string {
  return [
    t("mazeSet.sheet.source", { site: APP_NAME }),
    set.kind !== "walls" && setKindName(set.kind),
    (answers || !set.mixed) && !drillOf(set) &&
    t(set.mixed ? "mazeSet.sheet.mixedAges" : "mazeSet.sheet.ages", { ages: AGES[set.age].label }),
    set.kind === "walls" && set.grid !== "square" && t(`maze.grid.${set.grid}`),
    set.kind === "walls" && set.outline !== "none" && outlineName(set.outline),
    set.perPage === 2 && t("mazeSet.sheet.twoToAPage"),
    t("mazeSet.sheet.set", { seed: setNumberOf(set) }),
  ].filter(Boolean).join(" · ");
}

/** `mazes` is empty until they are made. */
export function drawSheet(set: ClassSet, sheet: Sheet, mazes: SolvedMaze[], names: string[]): SheetDrawing {
  const page: SheetDrawing = { layers: [], texts: [] };
  const { width, height } = SHEET_SIZES[set.paper];
  const { answers, blocks, grid: [across, down] } = sheet;
  const room = width - SHEET_MARGIN * 2;
  const dashes = (length: number, dash: string): string => dash.repeat(length / 10);
  const whole = { x: 0, width };
  if (answers) write(page, whole, { text: sheetHeading(sheet), x: SHEET_MARGIN, y: SHEET_MARGIN + 24, size: 26, room });
  if (!answers && down > 1) drawLine(page, `M16 ${height / 2}${dashes(width - 32, "h5m5 0")}`, GREY, 0.6);
  if (!answers && across > 1) drawLine(page, `M${width / 2} 16${dashes(height - 56, "v5m0 5")}`, GREY, 0.6);
  for (const { index, box } of blocks) {
    (answers ? drawAnswer : drawUnsolved)(page, set, {
      number: index + 1,
      box: { ...box, x: Math.min(fromStart(whole, box.x), fromStart(whole, box.x + box.width)) },
      name: names[index],
      made: mazes[index],
    });
  }
  page.texts.push({
    text: footOf(set, answers),
    x: width / 2,
    y: height - 20,
    size: SMALL_TYPE,
    room,
    anchor: 0.5,
    light: true,
  });
  return { ...page, texts: page.texts.filter(({ text }) => text) };
}
