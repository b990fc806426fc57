// Finds a maze's grid. Along each axis, a drawn tone begins only at every so many pixels, the pitch, and likewise ends.
// That cuts the axis into bands, wide and narrow in turn: corridors and walls, or blocks and the rules between them.
import type { Location } from "./locate.ts";
import type { Raster, Span } from "./raster.ts";
import { ACCENT, INK, type Tones } from "./tones.ts";

interface Edges {
  /** At each place on the axis, in how many lines of pixels the drawn tone begins there, and ends there. */
  counts: [Uint32Array, Uint32Array];
  /** How often each distance lies between one beginning and the next. */
  distances: Uint32Array;
  /** How much ink there is in each line of pixels across the axis. */
  ink: Uint32Array;
  span: Span;
}

export interface Band extends Span {
  /** Whether it is of the narrower of the two kinds. */
  isNarrow: boolean;
  /** The part to look at, which soft edges don't reach. */
  middle: Span;
}

/** The bands of the whole picture: across, then down. */
export type Bands = [Band[], Band[]];

/** How nearly the edges must keep to a pitch, from 0 for scattered to 1 for exactly. */
const LEAST_COHERENCE = 0.7;

/** In pixels. */
const FINE_LINE = 3;
/** A picture this small may have too few edges to show a pitch, but has room only for a pixel a place. */
const TINY_SIDE = 12;

function edgesOf(
  { width, height, colours }: Raster,
  { kinds, levels }: Tones,
  { region, drawn }: Location,
  axis: number,
): Edges {
  const [span, other] = [region[axis], region[1 - axis]];
  const [length, step, lineStep] = axis === 0 ? [width, 1, width] : [height, width, 1];
  const [begins, ends, distances, ink] = [0, 1, 2, 3].map(() => new Uint32Array(length + 1));
  // In a large picture, neighbouring lines tell the same.
  for (let line = other.from; line < other.to; line += Math.ceil((other.to - other.from) / 1500) | 1) {
    let lastBegin = -1;
    for (let at = Math.max(0, span.from - FINE_LINE); at < Math.min(length, span.to + FINE_LINE); at++) {
      ink[at] += levels[colours[line * lineStep + at * step]];
    }
    for (let at = span.from + 1, pixel = line * lineStep + at * step; at < span.to; at++, pixel += step) {
      const before = kinds[colours[pixel - step]];
      const here = kinds[colours[pixel]];
      if (here === before || here === ACCENT || before === ACCENT) continue;
      (here === drawn ? begins : ends)[at]++;
      if (here !== drawn) continue;
      if (lastBegin >= 0) distances[at - lastBegin]++;
      lastBegin = at;
    }
  }
  return { counts: [begins, ends], distances, ink, span };
}

/** Takes each edge as an angle on a circle of one pitch, and averages them. */
function resonance(counts: Uint32Array, { from, to }: Span, pitch: number): { strength: number; phase: number } {
  let [x, y, total] = [0, 0, 0];
  for (let at = from; at < to; at++) {
    if (counts[at] === 0) continue;
    x += counts[at] * Math.cos(2 * Math.PI * at / pitch);
    y += counts[at] * Math.sin(2 * Math.PI * at / pitch);
    total += counts[at];
  }
  return { strength: total ? Math.hypot(x, y) / total : 0, phase: Math.atan2(y, x) / (2 * Math.PI) * pitch };
}

function coherence(axes: Edges[], pitch: number): number {
  const strengths = axes.flatMap(({ counts, span }) => counts.map((edges) => resonance(edges, span, pitch).strength));
  return strengths.reduce((sum, strength) => sum + strength) / strengths.length;
}

/** The best pitch within `reach` of a whole number of pixels. Under three pixels, only an exact one can be trusted. */
function refine(axes: Edges[], rough: number, reach: number): number | null {
  if (Number.isInteger(rough) && coherence(axes, rough) > 0.999) return rough;
  if (rough < 3) return null;
  const length = Math.max(...axes.map(({ span }) => span.to - span.from));
  // Fine enough that the far side of the maze is not out of step, and no finer than can be searched quickly.
  const step = Math.max(rough * rough / length / 12, reach / 400);
  let [best, most] = [rough, 0];
  for (let pitch = rough - Math.floor(reach / step) * step; pitch <= rough + reach; pitch += step) {
    const found = coherence(axes, pitch);
    if (found > most) [best, most] = [pitch, found];
  }
  return most >= LEAST_COHERENCE ? best : null;
}

/** The largest first. The usual distances between walls are small multiples of the pitch. */
function* pitchesOf(axes: Edges[]): Generator<number> {
  const often = (distance: number): number => axes.reduce((sum, { distances }) => sum + (distances[distance] ?? 0), 0);
  const counts = Array.from(
    { length: Math.max(...axes.map(({ distances }) => distances.length)) },
    (_, at) => often(at),
  );
  const most = counts.reduce((a, b) => Math.max(a, b));
  // A maze of a few cells may have no two walls in one line.
  const usual = most > 0
    ? [counts.indexOf(most), counts.findIndex((count) => count > most / 5)]
    : axes.map(({ span }) => span.to - span.from);
  const rough = [...new Set(usual.flatMap((distance) => [1, 2, 3, 4].map((parts) => distance / parts)))];
  const total = (all: number[]): number => all.reduce((sum, count) => sum + count);
  let last = Infinity;
  for (const guess of rough.sort((a, b) => b - a)) {
    const pitch = guess < last * 0.9 && refine(axes, guess, Math.min(guess / 5, 1.2 + guess / 50));
    // Every picture keeps to a grid of single pixels, so such a fine one needs many walls to be that close together.
    if (pitch && (pitch >= 3 || total(counts.slice(0, pitch * 3 + 1)) > total(counts) / 4)) yield last = pitch;
  }
}

/** Where one kind of edge falls, from before the picture to beyond it, each moved onto an edge that is seen nearby. */
function gridLines(counts: Uint32Array, phase: number, pitch: number): number[] {
  const reach = pitch < 3 ? 0 : Math.max(0.9, pitch * 0.06);
  return Array.from({ length: Math.ceil(counts.length / pitch) + 4 }, (_, index) => {
    const ideal = phase + (index - 2) * pitch;
    let best = Math.round(ideal);
    for (let at = Math.ceil(ideal - reach); at <= ideal + reach; at++) if (counts[at] > counts[best]) best = at;
    return best;
  });
}

/** The middle half. */
export function middleOf({ from, to }: Span): Span {
  const inset = Math.floor((to - from + 1) / 4);
  return { from: from + inset, to: to - inset };
}

/** A fine line is soft all through, so it is looked at where it is strongest. */
function strongestLine(ink: Uint32Array, from: number, to: number): Span {
  let best = from;
  for (let at = from - 1; at <= to; at++) if (ink[at] > ink[best] * (at < from || at === to ? 1.5 : 1)) best = at;
  return { from: best, to: best + 1 };
}

function bandsOf({ counts: [begins, ends], ink, span }: Edges, pitch: number, drawn: number): Band[] {
  const begin = resonance(begins, span, pitch).phase;
  const drawnWidth = (resonance(ends, span, pitch).phase - begin + 2 * pitch) % pitch;
  const [starts, stops] = [gridLines(begins, begin, pitch), gridLines(ends, begin + drawnWidth, pitch)];
  const narrowest = Math.min(drawnWidth, pitch - drawnWidth);
  const isFine = narrowest <= FINE_LINE && narrowest < pitch * 0.3 && (drawnWidth < pitch / 2) === (drawn === INK);
  const isEven = narrowest > pitch * 0.4;
  const bands = starts.slice(0, -1).flatMap((from, index) =>
    narrowest < 0.5 ? [{ from, to: starts[index + 1], isNarrow: false }] : [
      { from, to: stops[index], isNarrow: !isEven && drawnWidth < pitch / 2 },
      { from: stops[index], to: starts[index + 1], isNarrow: !isEven && drawnWidth > pitch / 2 },
    ]
  );
  // The picture's edge may cut a band short, but a sliver of one is nothing.
  return bands.flatMap((band) => {
    const whole = Math.max(1, band.to - band.from);
    const [from, to] = [Math.max(0, band.from), Math.min(begins.length - 1, band.from + whole)];
    return to - from >= whole * 0.3
      ? {
        ...band,
        from,
        to,
        middle: band.isNarrow && isFine ? strongestLine(ink, from, to) : middleOf({ from, to }),
      }
      : [];
  });
}

/** The grids that the edges allow, the likeliest first: of square cells, and then of stretched ones. */
export function* gridsOf(raster: Raster, tones: Tones, location: Location): Generator<Bands> {
  const axes = [0, 1].map((axis) => edgesOf(raster, tones, location, axis));
  const [across, down] = axes;
  for (const pitch of pitchesOf(axes)) {
    yield [bandsOf(across, pitch, location.drawn), bandsOf(down, pitch, location.drawn)];
  }
  const [wide, tall] = axes.map((edges) => pitchesOf([edges]).next().value);
  if (wide && tall) yield [bandsOf(across, wide, location.drawn), bandsOf(down, tall, location.drawn)];
  if (Math.max(raster.width, raster.height) <= TINY_SIDE) {
    yield [bandsOf(across, 1, location.drawn), bandsOf(down, 1, location.drawn)];
  }
}
