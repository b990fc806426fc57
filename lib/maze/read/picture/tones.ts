// Which two colours a maze is drawn in, and which of them each pixel is.
import { channelsOf, COLOUR_COUNT, type PixelRegion, type Raster, shadeOf } from "./raster.ts";

/** What a pixel is. An accent is neither of the two colours nor a blend of them: a mark, or an answer drawn in. */
export const [GROUND, INK, ACCENT] = [0, 1, 2];

/** One way to see a picture in two tones. */
export interface Tones {
  /** For each colour: `GROUND`, `INK` or `ACCENT`. */
  kinds: Uint8Array;
  /** For each colour, how far it is from the ground to the ink, from 0 to 100. */
  levels: Uint8Array;
  inkIsDark: boolean;
}

/** In the channels' steps: colours nearer than this are one, and two tones are at least twice as far apart. */
const LIKENESS = 3;
/** The levels at which ink may begin. The faintest is first, since a thin line with soft edges is never fully inked. */
const THRESHOLDS = [25, 50, 72];

const dot = (a: number[], b: number[]): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

function difference(colour: number, origin: number): number[] {
  const from = channelsOf(origin);
  return channelsOf(colour).map((value, channel) => value - from[channel]);
}

function contrast(a: number, b: number): number {
  return Math.hypot((a >> 10) - (b >> 10), (a >> 5 & 31) - (b >> 5 & 31), (a & 31) - (b & 31));
}

/** Inside any margins and frames, which say nothing of the maze's colours. */
function busyRegion({ width, height, colours }: Raster): PixelRegion {
  const [across, down] = [{ from: 0, to: width }, { from: 0, to: height }];
  function isPlain(first: number, step: number, count: number): boolean {
    for (let at = first, left = count; left > 0; left--, at += step) {
      if (colours[at] !== colours[first] && contrast(colours[at], colours[first]) > LIKENESS) return false;
    }
    return true;
  }
  const plainRow = (y: number): boolean => isPlain(y * width + across.from, 1, across.to - across.from);
  const plainColumn = (x: number): boolean => isPlain(down.from * width + x, width, down.to - down.from);
  while (across.to - across.from > 3 && down.to - down.from > 3) {
    if (plainRow(down.from)) down.from++;
    else if (plainRow(down.to - 1)) down.to--;
    else if (plainColumn(across.from)) across.from++;
    else if (plainColumn(across.to - 1)) across.to--;
    else break;
  }
  return [across, down];
}

interface Usage {
  colour: number;
  pixels: number;
  /** How many runs of it there are along the rows. Walls have many, however little room they take. */
  runs: number;
}

/** The commonest first. */
function coloursUsed(raster: Raster): Usage[] {
  const [across, down] = busyRegion(raster);
  const [pixels, runs] = [new Uint32Array(COLOUR_COUNT), new Uint32Array(COLOUR_COUNT)];
  const { width, colours } = raster;
  for (let y = down.from; y < down.to; y++) {
    for (let at = y * width + across.from, last = -1; at < y * width + across.to; last = colours[at++]) {
      pixels[colours[at]]++;
      if (colours[at] !== last) runs[colours[at]]++;
    }
  }
  return [...pixels.keys()].filter((colour) => pixels[colour] > 0)
    .map((colour) => ({ colour, pixels: pixels[colour], runs: runs[colour] })).sort((a, b) => b.pixels - a.pixels);
}

/** Where a colour lies beside the line from the ground to the ink: how far `along` it, as a share, and how far `off`. */
function placeColour(colour: number, ground: number, ink: number): { along: number; off: number } {
  const [line, offset] = [difference(ink, ground), difference(colour, ground)];
  const along = dot(offset, line) / dot(line, line);
  return { along, off: Math.sqrt(Math.max(0, dot(offset, offset) - along * along * dot(line, line))) };
}

/** The colour that draws the most on this ground, at its full strength. Null if nothing stands out. */
function inkOn(ground: number, used: Usage[]): number | null {
  const weight = ({ colour, runs }: Usage): number => runs * contrast(colour, ground);
  const drawn = used.filter(({ colour }) => contrast(colour, ground) > LIKENESS * 2)
    .sort((a, b) => weight(b) - weight(a)).slice(0, 200);
  const blends = drawn.map((ink) =>
    drawn.filter(({ colour }) => {
      const { along, off } = placeColour(colour, ground, ink.colour);
      return along > 0 && off < LIKENESS;
    })
  );
  const total = (all: Usage[]): number => all.reduce((sum, usage) => sum + weight(usage), 0);
  const [family] = blends.sort((a, b) => total(b) - total(a));
  if (!family) return null;
  // A few specks may be stronger than the walls.
  let specks = family.reduce((sum, { pixels }) => sum + pixels, 0) / 20;
  return family.sort((a, b) => contrast(b.colour, ground) - contrast(a.colour, ground))
    .find(({ pixels }) => (specks -= pixels) < 0)!.colour;
}

/** The ways to see a picture in two tones, the likeliest first. */
export function* tonesOf(raster: Raster): Generator<Tones> {
  const used = coloursUsed(raster);
  const ground = used[0].colour;
  const ink = inkOn(ground, used);
  if (ink === null) return;
  const present = new Uint8Array(COLOUR_COUNT);
  for (let pixel = 0; pixel < raster.colours.length; pixel++) present[raster.colours[pixel]] = 1;
  const [levels, accents] = [new Uint8Array(COLOUR_COUNT), new Uint8Array(COLOUR_COUNT)];
  for (let colour = present.indexOf(1); colour >= 0; colour = present.indexOf(1, colour + 1)) {
    const { along, off } = placeColour(colour, ground, ink);
    levels[colour] = Math.max(0, Math.min(1, along)) * 100;
    accents[colour] = Number(off > LIKENESS * 2);
  }
  let last: Uint8Array | undefined;
  for (const threshold of THRESHOLDS) {
    const kinds = levels.map((level, colour) => accents[colour] ? ACCENT : level >= threshold ? INK : GROUND);
    if (!last?.every((kind, colour) => kind === kinds[colour])) {
      yield { kinds, levels, inkIsDark: shadeOf(ink) < shadeOf(ground) };
    }
    last = kinds;
  }
}
