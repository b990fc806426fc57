// Where in a picture the maze is: inside any frames, and apart from titles and figures.
import type { PixelRegion, Raster, Span } from "./raster.ts";
import { GROUND, INK, type Tones } from "./tones.ts";

/** Pixels of one tone that touch. */
interface Patch {
  region: PixelRegion;
  /** How many runs it has along the rows, which measures how much drawing there is in it. */
  runs: number;
}

/** Where a maze may be, and the tone that is not the paper round it. */
export interface Location {
  region: PixelRegion;
  drawn: number;
  /** Whether something else that is drawn lies outside. */
  isPart: boolean;
}

/** More patches than this are the obstacles of a large map, which are not looked at one by one. */
const MOST_PATCHES = 20_000;

/** Null if there are too many. */
function patchesOf({ width, height, colours }: Raster, kinds: Uint8Array, tone: number): Patch[] | null {
  const left = new Uint8Array(colours.length);
  for (let pixel = 0; pixel < left.length; pixel++) if (kinds[colours[pixel]] === tone) left[pixel] = 1;
  const patches: Patch[] = [];
  for (let seed = left.indexOf(1); seed >= 0; seed = left.indexOf(1, seed)) {
    const [across, down] = [{ from: width, to: 0 }, { from: height, to: 0 }];
    let runs = 0;
    for (const seeds = [seed]; seeds.length > 0;) {
      const pixel = seeds.pop()!;
      if (!left[pixel]) continue;
      const y = Math.floor(pixel / width);
      const row = y * width;
      let from = pixel - row;
      let to = from;
      while (from > 0 && left[row + from - 1]) from--;
      while (to < width && left[row + to]) to++;
      left.fill(0, row + from, row + to);
      runs++;
      widen(across, from, to);
      widen(down, y, y + 1);
      for (let next = Math.max(0, y - 1) * width; next <= row + width && next < left.length; next += width) {
        for (let x = from; x < to && next !== row; x++) {
          if (left[next + x] && (x === from || !left[next + x - 1])) seeds.push(next + x);
        }
      }
    }
    if (patches.push({ region: [across, down], runs }) > MOST_PATCHES) return null;
  }
  return patches;
}

function widen(span: Span, from: number, to: number): void {
  span.from = Math.min(span.from, from);
  span.to = Math.max(span.to, to);
}

function around(regions: PixelRegion[]): PixelRegion {
  const whole = regions[0].map((span) => ({ ...span })) as PixelRegion;
  for (const region of regions) region.forEach(({ from, to }, axis) => widen(whole[axis], from, to));
  return whole;
}

/** Whether a patch is an unbroken rectangle with nothing attached. Its corners may be rounded. */
function isFrame({ width, colours }: Raster, isDrawn: (colour: number) => boolean, { region, runs }: Patch): boolean {
  const [across, down] = region;
  const along = ({ from, to }: Span): number[] =>
    Array.from({ length: 17 }, (_, at) => Math.floor(from + (to - from) * (at + 2) / 20));
  // A soft edge may be broken at its outermost pixels.
  const isAt = (pixel: number, inward: number): boolean => isDrawn(colours[pixel]) || isDrawn(colours[pixel + inward]);
  return runs > (down.to - down.from) * 1.2 && runs <= (down.to - down.from) * 2 &&
    along(across).every((x) => isAt(down.from * width + x, width) && isAt((down.to - 1) * width + x, -width)) &&
    along(down).every((y) => isAt(y * width + across.from, 1) && isAt(y * width + across.to - 1, -1));
}

/** The route cuts a maze's walls in two. The halves overlap, or else stand side by side with their ends in line. */
function belongsWith(whole: PixelRegion, { region }: Patch): boolean {
  const slack = 2 + (whole[0].to - whole[0].from) / 100;
  return region.every(({ from, to }, axis) => from < whole[axis].to && to > whole[axis].from) ||
    region.some(({ from, to }, axis) => Math.abs(from - whole[axis].from) + Math.abs(to - whole[axis].to) <= slack);
}

/** All that is drawn, and then the patch with the most drawing in it, with those that belong with it. */
function regionsOf(patches: Patch[], frames: Patch[]): PixelRegion[] {
  const main = patches.reduce((best, patch) =>
    !frames.includes(patch) && (frames.includes(best) || patch.runs > best.runs) ? patch : best
  );
  const surrounds = ({ region }: Patch): boolean =>
    region.every(({ from, to }, axis) => from < main.region[axis].from && to > main.region[axis].to);
  const inner = patches.filter((patch) => !surrounds(patch) || !frames.includes(patch));
  let part = main.region;
  for (let round = 0; round < 3; round++) {
    part = around(inner.filter((patch) => belongsWith(part, patch)).map(({ region }) => region));
  }
  const all = around(inner.map(({ region }) => region));
  return JSON.stringify(all) === JSON.stringify(part) ? [all] : [all, part];
}

/** The likeliest first. The paper is most likely the tone that has more of the picture's edge. */
export function* locationsOf(raster: Raster, { kinds }: Tones): Generator<Location> {
  const { width, height, colours } = raster;
  const counts = [0, 0, 0];
  for (let x = 0; x < width; x++) for (const y of [0, height - 1]) counts[kinds[colours[y * width + x]]]++;
  for (let y = 0; y < height; y++) for (const x of [0, width - 1]) counts[kinds[colours[y * width + x]]]++;
  for (const drawn of counts[INK] > counts[GROUND] ? [GROUND, INK] : [INK, GROUND]) {
    const patches = patchesOf(raster, kinds, drawn);
    if (patches?.length === 0) return;
    const frames = patches?.filter((patch) => isFrame(raster, (colour) => kinds[colour] === drawn, patch));
    const regions: PixelRegion[] = patches
      ? regionsOf(patches, frames!)
      : [[{ from: 0, to: width }, { from: 0, to: height }]];
    yield* regions.map((region, index) => ({ region, drawn, isPart: index > 0 }));
  }
}
