// What the coloured places of a picture mean: a small patch marks an end, and a long one is an answer drawn in.
import type { Samples } from "./sample.ts";
import { ACCENT, INK } from "./tones.ts";

/** The signs of a picture's places, after its two tones. A mark may hide a wall, and an answer is floor. */
export const [ANSWER, END, HIDDEN_WALL] = [2, 3, 4];

/** Some may lie above or below the grid. */
function beside(place: number, columns: number): number[] {
  return [
    place % columns > 0 ? place - 1 : -1,
    (place + 1) % columns > 0 ? place + 1 : -1,
    place - columns,
    place + columns,
  ];
}

/** Each patch of coloured places, with each place's coloured neighbours counted. */
function colouredPatches({ columns, kinds }: Samples): Map<number, number>[] {
  const seen = new Uint8Array(kinds.length);
  const patches: Map<number, number>[] = [];
  for (let seed = kinds.indexOf(ACCENT); seed >= 0; seed = kinds.indexOf(ACCENT, seed + 1)) {
    if (seen[seed]) continue;
    const patch = new Map([[seed, 0]]);
    for (const place of patch.keys()) {
      const joined = beside(place, columns).filter((next) => kinds[next] === ACCENT);
      seen[place] = 1;
      patch.set(place, joined.length);
      for (const next of joined) if (!patch.has(next)) patch.set(next, 0);
    }
    patches.push(patch);
  }
  return patches;
}

/** The places that can be walked to from `from`, nearest first. */
function reachedFrom(from: number, columns: number, isOpen: (place: number) => boolean): number[] {
  const reached = new Set([from]);
  for (const place of reached) for (const next of beside(place, columns)) if (isOpen(next)) reached.add(next);
  return [...reached];
}

/**
 * A mark that is painted over its cell's walls hides which sides are open. A maze has one way to its end, and takes
 * the long way round, so each side that would be a short cut is closed. True if any was.
 */
function closeHiddenSides({ columns, covered }: Samples, places: Uint8Array, end: number, otherEnd: number): boolean {
  const sides = beside(end, columns).filter((place) => covered.has(place) && places[place] === ANSWER);
  if (sides.length < 2) return false;
  const floor = places[2 * sides[0] - end];
  const reached = reachedFrom(otherEnd, columns, (place) => place !== end && [floor, ANSWER].includes(places[place]));
  const shortCuts = reached.filter((place) => sides.includes(place)).slice(0, -1);
  for (const place of shortCuts) places[place] = HIDDEN_WALL;
  return shortCuts.length > 0;
}

/** For each place, its tone or one of the signs above, and whether a wall under a mark had to be worked out. */
export function withMarks(samples: Samples): { places: Uint8Array; hidesWalls: boolean } {
  const { columns, rows, bands: [across, down] } = samples;
  const places = samples.kinds.map((kind) => kind > INK ? ANSWER : kind);
  const [xOf, yOf] = [(place: number) => place % columns, (place: number) => Math.floor(place / columns)];
  const narrowSides = (place: number): number =>
    Number(across[xOf(place)].isNarrow) + Number(down[yOf(place)].isNarrow);
  const isOuter = (place: number): boolean => xOf(place) % (columns - 1) === 0 || yOf(place) % (rows - 1) === 0;
  const patches = colouredPatches(samples);
  const isSmall = (patch: Map<number, number>): boolean =>
    patch.size <= 9 && [xOf, yOf].every((along) => new Set([...patch.keys()].map(along)).size <= 3);
  // A patch with no room in it is a fringe of colour on a wall's edge, or lies in a gap.
  const marks = patches.filter(isSmall).map((patch) => [...patch.keys()])
    .filter((patch) => patch.some((place) => narrowSides(place) === 0));
  const ends = marks.map((patch) => {
    const rooms = patch.filter((place) => narrowSides(place) === 0).sort((a, b) => a - b);
    for (const place of patch) {
      if (narrowSides(place) === 2 || narrowSides(place) === 1 && isOuter(place)) places[place] = HIDDEN_WALL;
    }
    places[rooms[rooms.length >> 1]] = END;
    return rooms[rooms.length >> 1];
  });
  const tips = patches.filter((patch) => !isSmall(patch)).flatMap((patch) =>
    [...patch].filter(([, joined]) => joined === 1)
  );
  if (marks.length + tips.length === 2) { for (const [place] of tips) places[place] = END; }
  const closed = ends.length === 2 ? ends.map((end, at) => closeHiddenSides(samples, places, end, ends[1 - at])) : [];
  return { places, hidesWalls: closed.includes(true) };
}
