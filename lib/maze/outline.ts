import { fromBase64, toBase64 } from "@exodus/bytes/base64.js";
import { clamp, contains, type Point, type Size } from "../geometry.ts";
import { message } from "../messages/message.ts";
import { fail, ok, type Result } from "../result.ts";
import { gridGeometry } from "./geometry.ts";
import { type Maze, OUTSIDE } from "./maze.ts";
import { NO_CELL, topologyOf } from "./topology.ts";

// The silhouettes that a maze can be cut to. Links name them, so their figures must never change.

export interface Outline extends Size {
  covers(point: Point): boolean;
}

function pointsOf(numbers: number[]): Point[] {
  return Array.from({ length: numbers.length / 2 }, (_, at) => ({ x: numbers[at * 2], y: numbers[at * 2 + 1] }));
}

/** Each part is an oval, as its centre and two radii, or a polygon, as its corners. */
function silhouette(width: number, height: number, ...parts: number[][]): Outline {
  const tests = parts.map((part) => {
    const [corners, [left, top, across, down]] = [pointsOf(part), part];
    return part.length === 4
      ? ({ x, y }: Point) => ((x - left) / across) ** 2 + ((y - top) / down) ** 2 < 1
      : (point: Point) => contains(corners, point);
  });
  return { width, height, covers: (point) => tests.some((covers) => covers(point)) };
}

// deno-fmt-ignore
export const OUTLINES: Record<string, Outline> = {
  heart: silhouette(100, 92, [27, 27, 27, 27], [73, 27, 27, 27], [6, 44, 50, 24, 94, 44, 50, 92]),
  star: silhouette(100, 95, [50, 0, 66, 30, 100, 36, 76, 61, 81, 95, 50, 80, 19, 95, 24, 61, 0, 36, 34, 30]),
  cat: silhouette(100, 90, [50, 55, 50, 35], [6, 42, 8, 0, 44, 24], [94, 42, 92, 0, 56, 24]),
  fish: silhouette(120, 80, [46, 42, 46, 30], [78, 42, 120, 8, 112, 42, 120, 76], [34, 16, 62, 0, 68, 20]),
  rabbit: silhouette(76, 110, [38, 78, 38, 32], [20, 30, 12, 30], [56, 30, 12, 30]),
  butterfly: silhouette(110, 92, [25, 27, 25, 27], [85, 27, 25, 27], [31, 70, 20, 22], [79, 70, 20, 22], [55, 48, 12, 28]),
  house: silhouette(100, 96, [50, 0, 100, 46, 86, 46, 86, 96, 14, 96, 14, 46, 0, 46], [68, 6, 82, 6, 82, 36, 68, 36]),
  rocket: silhouette(76, 116, [38, 0, 58, 24, 62, 68, 76, 90, 76, 116, 54, 100, 22, 100, 0, 116, 0, 90, 14, 68, 18, 24]),
};

/** Each letter's pen strokes, as digits for x and y in turn, on a grid 4 wide and 6 high. */
// deno-fmt-ignore
const STROKES: Record<string, string> = {
  A: "060110304146 0444", B: "06003041423303 3344453606", C: "4130100105163645", D: "00304145360600", E: "40000646 0333",
  F: "400006 0333", G: "40100105164643 4333", H: "0006 4046 0343", I: "0040 2026 0646", J: "204045361605",
  K: "0006 401346 0313", L: "000646", M: "0600234046", N: "06004640", O: "103041453616050110", P: "06003041423303",
  Q: "103041453616050110 3446", R: "06003041423303 2346", S: "4010010213334445 453606", T: "0040 2026",
  U: "000516364540", V: "002640", W: "0006234640", X: "0046 4006", Y: "002340 2326", Z: "00400646",
  0: "103041453616050110", 1: "112026 0646", 2: "01103041420646", 3: "003041423313 3344453606", 4: "000444 3036",
  5: "4000033344453606", 6: "30100105163645443303", 7: "004016", 8: "103041423313020110 1304051636454433",
  9: "16364541301001021343", "-": "1333", " ": "", "'": "2021", ".": "2526",
  Ø: "103041453616050110 4006", Ł: "101646 0432", Đ: "10304145361610 0323", Þ: "0006 013142433404",
};
export const MOST_LETTERS = 12;
const [PEN, LETTER_PITCH] = [0.85, 6.5];

function nearStroke({ x, y }: Point, stroke: Point[]): boolean {
  return stroke.slice(1).some((to, at) => {
    const from = stroke[at];
    const [across, down] = [to.x - from.x, to.y - from.y];
    const share = clamp(((x - from.x) * across + (y - from.y) * down) / (across ** 2 + down ** 2), 0, 1);
    return (x - from.x - across * share) ** 2 + (y - from.y - down * share) ** 2 < PEN ** 2;
  });
}

/** Letters that are not a plain one with an accent, and the apostrophes that keyboards type, as they are drawn. */
// deno-fmt-ignore
const SPELLINGS: Record<string, string> = {
  Æ: "AE", Œ: "OE", ẞ: "SS", Ĳ: "IJ", Ð: "Đ", Ħ: "H", Ŧ: "T", Ŋ: "N", Ə: "E", "’": "'", "‘": "'", ʼ: "'", ʻ: "'", "´": "'", "`": "'",
};

function lettering(text: string): Result<Outline> {
  const typed = [...text.trim().toUpperCase().normalize("NFD").replace(/\p{M}/gu, "")];
  if (typed.length === 0 || typed.length > MOST_LETTERS) {
    return fail(message("mazeMaker.letterCount", { most: MOST_LETTERS }));
  }
  const letters = typed.flatMap((letter) => [...SPELLINGS[letter] ?? letter]);
  if (letters.some((letter) => STROKES[letter] === undefined)) {
    return fail(message("mazeMaker.otherLetters"));
  }
  const strokes = letters.map((letter) =>
    STROKES[letter].split(" ").map((stroke) => pointsOf([...stroke].map(Number)))
  );
  return ok({
    width: (letters.length - 1) * LETTER_PITCH + 4 + PEN * 2,
    height: 6 + PEN * 2,
    covers: ({ x, y }) =>
      strokes[Math.floor(x / LETTER_PITCH)].some((stroke) =>
        nearStroke({ x: x % LETTER_PITCH - PEN, y: y - PEN }, stroke)
      ),
  });
}

/** The longer side of a picture's outline, in dots. It keeps a link under a thousand characters. */
const PICTURE_SIDE = 64;

/** Whatever differs from a picture's corners, as dots of which at most `side` span it. */
function dotsOf(columns: number, shades: ArrayLike<number>, side?: number): string | undefined {
  const corners = [0, columns - 1, shades.length - columns, shades.length - 1].map((pixel) => shades[pixel]);
  const paper = corners.sort((a, b) => a - b)[2];
  const isInk = (pixel: number): boolean => Math.abs(shades[pixel] - paper) > 32;
  let [left, top, right, bottom] = [Infinity, Infinity, -1, -1];
  for (let pixel = 0; pixel < shades.length; pixel++) {
    if (!isInk(pixel)) continue;
    [left, right] = [Math.min(left, pixel % columns), Math.max(right, pixel % columns + 1)];
    [top, bottom] = [Math.min(top, Math.floor(pixel / columns)), Math.floor(pixel / columns) + 1];
  }
  if (right < 0) return;
  const step = side ? Math.max(right - left, bottom - top) / side : 1;
  const [width, height] = [right - left, bottom - top].map((pixels) => Math.max(1, Math.floor(pixels / step)));
  const bits = new Uint8Array(Math.ceil(width * height / 8));
  for (let dot = 0; dot < width * height; dot++) {
    const [x, y] = [left + (dot % width + 0.5) * step, top + (Math.floor(dot / width) + 0.5) * step];
    if (isInk(Math.floor(y) * columns + Math.floor(x))) bits[dot >> 3] |= 1 << dot % 8;
  }
  return `${width}x${height}:${toBase64(bits)}`;
}

/** The outline of whatever differs from a picture's corners. `shades` has one from 0 to 255 for each pixel. */
export function pictureOutline(columns: number, shades: ArrayLike<number>): Result<string> {
  const dots = dotsOf(columns, shades, PICTURE_SIDE);
  return dots ? ok(`picture:${dots}`) : fail(message("mazeMaker.noShapeInPicture"));
}

/**
 * For letters that have no strokes here, from a picture of them with a pixel for each dot. Fonts differ between
 * devices, so the link holds the dots, and the letters only as the maze's name.
 */
export function writingOutline(letters: string, columns: number, shades: ArrayLike<number>): string {
  const dots = dotsOf(columns, shades);
  return dots ? `writing:${dots}:${letters}` : "text:";
}

/** What the outline spells, if it is of letters. */
export function outlineLetters(outline: string): string | undefined {
  return /^(?:text|writing:[^:]*:[^:]*):(.*)/s.exec(outline)?.[1];
}

const BASE_64 = /(?:[A-Za-z\d+/]{4})*(?:[A-Za-z\d+/]{2}[AEIMQUYcgkosw048]=|[A-Za-z\d+/][AQgw]==)?/.source;
const PICTURE = new RegExp(`^picture:([1-9]\\d?)x([1-9]\\d?):(${BASE_64})$`);
const WRITING = new RegExp(`^writing:([1-9]\\d{0,2})x([1-9]\\d?):(${BASE_64}):\\P{Cc}{1,${MOST_LETTERS}}$`, "u");

/** From a name in the gallery, `text:MIA`, or what `pictureOutline` or `writingOutline` gives. */
export function readOutline(text: string): Result<Outline> {
  if (Object.hasOwn(OUTLINES, text)) return ok(OUTLINES[text]);
  if (text.startsWith("text:")) return lettering(text.slice("text:".length));
  const picture = PICTURE.exec(text) ?? WRITING.exec(text);
  if (!picture) {
    return fail(message("mazeMaker.unknownOutline", { choices: Object.keys(OUTLINES).join(", ") }));
  }
  const [width, height, bits] = [Number(picture[1]), Number(picture[2]), fromBase64(picture[3])];
  if (bits.length !== Math.ceil(width * height / 8)) return fail(message("mazeMaker.damagedOutline"));
  const covers = ({ x, y }: Point): boolean => {
    const dot = Math.floor(y) * width + Math.floor(x);
    return (bits[dot >> 3] >> dot % 8 & 1) === 1;
  };
  return ok({ width, height, covers });
}

/** Joins the parts of an outline, such as its letters, by short runs of the cells between them. */
function joinParts(maze: Maze, inside: Uint8Array): void {
  const topology = topologyOf(maze);
  const cameFrom = new Int32Array(inside.length).fill(NO_CELL);
  const queue = new Int32Array(inside.length);
  let tail = 0;

  function reach(cell: number, from: number): void {
    cameFrom[cell] = from;
    queue[tail++] = cell;
    if (!inside[cell]) return;
    // A whole part is reached at once, so that it is joined only once.
    for (let head = tail - 1; head < tail; head++) {
      for (let side = 0; side < topology.sides; side++) {
        const next = topology.neighbour(queue[head], side);
        if (inside[next] && cameFrom[next] === NO_CELL) cameFrom[queue[tail++] = next] = cell;
      }
    }
    for (let between = from; !inside[between]; between = cameFrom[between]) inside[between] = 1;
  }

  reach(inside.indexOf(1), inside.indexOf(1));
  for (let head = 0; head < tail; head++) {
    for (let side = 0; side < topology.sides; side++) {
      const next = topology.neighbour(queue[head], side);
      if (next !== NO_CELL && cameFrom[next] === NO_CELL) reach(next, queue[head]);
    }
  }
}

/** Marks the cells that lie outside `outline`, drawn as large as fits. A grid too small to show it is left whole. */
export function cutToOutline(maze: Maze, outline: Outline): void {
  const { width, height, middle } = gridGeometry(maze);
  const scale = maze.grid === "circle"
    ? Math.sqrt(outline.width ** 2 + outline.height ** 2) / width
    : Math.max(outline.width / width, outline.height / height);
  const inside = maze.walls.map((_, cell) => {
    const at = middle(cell);
    // Nudged off round numbers, where the last digit of a sine would decide, and differ between browsers.
    const x = (at.x - width / 2) * scale + outline.width / 2 + 1e-6;
    const y = (at.y - height / 2) * scale + outline.height / 2 + 2e-6;
    return Number(x >= 0 && y >= 0 && x < outline.width && y < outline.height && outline.covers({ x, y }));
  });
  if (inside.indexOf(1) === inside.lastIndexOf(1)) return;
  joinParts(maze, inside);
  for (let cell = 0; cell < inside.length; cell++) if (!inside[cell]) maze.walls[cell] = OUTSIDE;
}
