// Looks at each place of a grid, and checks that the picture really is drawn on that grid.
import type { GridSize } from "../../maze.ts";
import type { Band, Bands } from "./grid.ts";
import type { Location } from "./locate.ts";
import type { Raster, Span } from "./raster.ts";
import { ACCENT, GROUND, INK, type Tones } from "./tones.ts";

export interface Samples extends GridSize {
  bands: Bands;
  /** For each place: `GROUND`, `INK` or `ACCENT`. */
  kinds: Uint8Array;
  /** The places for walls that are wholly under another colour. */
  covered: Set<number>;
}

/** A place that has both tones. */
const MIXED = 3;
/** A place with less than this of another colour is plain. */
const TRACE = 0.08;
/** A maze of at least this many places may have a letter or a figure at each end. */
const LEAST_PLACES_FOR_FIGURES = 100;
/** A smaller one may repeat its rows by chance. */
const LEAST_PLACES_FOR_REPEATS = 20;
/** In pixels. */
const LEAST_FIGURE = 10;

/** With each place's mean level. What is drawn outside the maze's region counts as paper. */
function lookAt(
  raster: Raster,
  tones: Tones,
  { region, drawn }: Location,
  bands: Bands,
): Samples & { levels: Uint8Array } {
  const [columns, rows] = bands.map(({ length }) => length);
  const [kinds, levels] = [new Uint8Array(columns * rows), new Uint8Array(columns * rows)];
  const covered = new Set<number>();
  const [xs, ys] = bands.map((all) => all.map(({ middle }) => middle));
  const [{ width, colours }, [across, down]] = [raster, region];
  for (let place = 0; place < kinds.length; place++) {
    const columnSpan = xs[place % columns];
    const rowSpan = ys[Math.floor(place / columns)];
    let ink = 0, plain = 0, level = 0;
    for (let y = rowSpan.from; y < rowSpan.to; y++) {
      for (let x = columnSpan.from; x < columnSpan.to; x++) {
        const colour = colours[y * width + x];
        if (tones.kinds[colour] === ACCENT) continue;
        const inside = x >= across.from && x < across.to && y >= down.from && y < down.to;
        plain++;
        if (inside ? tones.kinds[colour] === INK : drawn === GROUND) ink++;
        level += inside ? tones.levels[colour] : drawn === GROUND ? 100 : 0;
      }
    }
    const tinted = 1 - plain / ((columnSpan.to - columnSpan.from) * (rowSpan.to - rowSpan.from));
    const isMixed = Math.min(ink, plain - ink) > plain * TRACE;
    const isNarrow = bands[0][place % columns].isNarrow || bands[1][Math.floor(place / columns)].isNarrow;
    if (isNarrow && plain === 0) covered.add(place);
    // A figure may lap over a wall.
    const isWall = isNarrow && tinted < 0.6 && ink > plain * (1 - TRACE);
    kinds[place] = tinted > TRACE && !isWall ? ACCENT : isMixed ? MIXED : ink * 2 > plain ? INK : GROUND;
    levels[place] = level / plain;
  }
  return { columns, rows, bands, kinds, covered, levels };
}

/**
 * Whether the narrow bands are only rules or soft edges between blocks. Then the wide places are of both tones, and
 * what lies between two that are alike is always the same. In a maze of thin walls, it is sometimes a wall.
 */
function isRuled({ columns, bands: [across, down], kinds }: Samples): boolean {
  const between = [[0, 0], [0, 0]];
  for (let place = 0; place < kinds.length; place++) {
    const [x, y] = [across[place % columns], down[Math.floor(place / columns)]];
    if (x.isNarrow === y.isNarrow || kinds[place] > INK) continue;
    const step = x.isNarrow ? 1 : columns;
    if (kinds[place - step] <= INK && kinds[place - step] === kinds[place + step]) {
      between[kinds[place - step]][kinds[place]]++;
    }
  }
  return between.every(([ground, ink]) => ground + ink > 0 && Math.min(ground, ink) <= (ground + ink) / 50);
}

/** Whether the levels fall into two groups, with no third tone such as a grey answer, and no line too faint to count. */
function hasTwoTones(kinds: Uint8Array, levels: Uint8Array): boolean {
  const seen = [new Set<number>(), new Set<number>()];
  kinds.forEach((kind, place) => seen[kind]?.add(levels[place]));
  const [grounds, inks] = seen.map((group) => [...group].sort((a, b) => a - b));
  const widestGap = (group: number[]): number => Math.max(0, ...group.slice(1).map((level, at) => level - group[at]));
  const apart = inks[0] - grounds.at(-1)!;
  return apart >= 15 && Math.max(widestGap(grounds), widestGap(inks)) <= apart * 1.6;
}

/** Whether rows or columns repeat as they do on a grid that is finer than the maze's, or that runs on over its margin. */
function isRepetitive({ columns, rows, kinds }: Samples): boolean {
  const [xs, ys] = [new Uint8Array(columns), new Uint8Array(rows)];
  for (let place = 0; place < kinds.length; place++) {
    if (place % columns === 0 || kinds[place] !== kinds[place - 1]) xs[place % columns] = 1;
    if (kinds[place] !== kinds[place - columns]) ys[Math.floor(place / columns)] = 1;
  }
  const padded = [xs, ys].flatMap((differs) => [differs[1], differs.at(-1)]).filter((differs) => !differs).length;
  const repeats = [...xs, ...ys].filter((differs) => !differs).length;
  return kinds.length >= LEAST_PLACES_FOR_REPEATS && (padded > 1 || repeats > (columns + rows) * 0.3);
}

/** From the first band to the last that has a place of the drawn tone. */
function occupied({ columns, bands, kinds }: Samples, { region, drawn }: Location): Bands {
  const [xs, ys] = bands.map((all) => all.map(() => false));
  kinds.forEach((kind, place) => kind === drawn && (xs[place % columns] = ys[Math.floor(place / columns)] = true));
  return [xs, ys].map((held, axis) =>
    bands[axis].slice(Math.max(0, held.indexOf(true)), held.lastIndexOf(true) + 1)
      .filter(({ middle }) => middle.to > region[axis].from && middle.from < region[axis].to)
  ) as Bands;
}

/** The bands that reach into a span. */
function bandsWithin(bands: Band[], { from, to }: Span): Band[] {
  return bands.filter((band) => band.to > from && band.from < to);
}

/** The places of the maze itself, without the paper round it. Null unless each is plainly one thing. */
export function sampleMaze(raster: Raster, tones: Tones, location: Location, grid: Bands): Samples | null {
  const look = (bands: Bands): ReturnType<typeof lookAt> => lookAt(raster, tones, location, bands);
  let samples = look(grid.map((bands, axis) => bandsWithin(bands, location.region[axis])) as Bands);
  if (isRuled(samples)) samples = look(samples.bands.map((all) => all.filter(({ isNarrow }) => !isNarrow)) as Bands);
  const inner = occupied(samples, location);
  if (inner[0].length < samples.columns || inner[1].length < samples.rows) samples = look(inner);

  const { kinds, levels } = samples;
  const count = (wanted: number): number => kinds.reduce((sum, kind) => sum + Number(kind === wanted), 0);
  const figures = kinds.length < LEAST_PLACES_FOR_FIGURES ? 0 : 2;
  if (count(MIXED) > figures || count(ACCENT) > kinds.length * 0.45 || !hasTwoTones(kinds, levels)) return null;
  if (isRepetitive(samples)) return null;
  for (let place = kinds.indexOf(MIXED); place >= 0; place = kinds.indexOf(MIXED, place)) {
    const [x, y] = [place % samples.columns, Math.floor(place / samples.columns)];
    // A figure needs room. Anything smaller is half a wall.
    const sides = [samples.bands[0][x], samples.bands[1][y]];
    if (sides.some(({ from, to, isNarrow }) => isNarrow || to - from < LEAST_FIGURE)) return null;
    kinds[place] = ACCENT;
  }
  return samples;
}

/** The places of these bands, which take in some paper round the maze. */
export function sampleWithPaper(raster: Raster, tones: Tones, location: Location, bands: Bands): Samples {
  const samples = lookAt(raster, tones, location, bands);
  return { ...samples, kinds: samples.kinds.map((kind) => kind === MIXED ? ACCENT : kind) };
}
