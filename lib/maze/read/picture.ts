// One method reads every picture: find the maze in it, find its grid, and sample it. Each step offers what it thinks
// likely, and the first grid on which every place is plainly wall or floor is the maze's.
import { message } from "../../messages/message.ts";
import { fail } from "../../result.ts";
import { MAX_CELLS } from "../maze.ts";
import { type BlockGrid, readBlocks } from "./blocks.ts";
import { type Band, type Bands, gridsOf, middleOf } from "./picture/grid.ts";
import { type Location, locationsOf } from "./picture/locate.ts";
import { withMarks } from "./picture/marks.ts";
import { decodePng } from "./picture/png.ts";
import type { Raster, Span } from "./picture/raster.ts";
import { sampleMaze, type Samples, sampleWithPaper } from "./picture/sample.ts";
import { type Tones, tonesOf } from "./picture/tones.ts";
import type { ReadChoices, Reading } from "./reading.ts";
import { DARK, enclosure, LIGHT } from "./walls.ts";

const LEAST_SIDE = 3;

function blocksOf(samples: Samples, { inkIsDark }: Tones): BlockGrid {
  const signs = [...inkIsDark ? [LIGHT, DARK] : [DARK, LIGHT], " ", "mark", "hidden"];
  const { places, hidesWalls } = withMarks(samples);
  const notices = hidesWalls ? [message("mazeFile.png.hiddenWalls")] : [];
  return { columns: samples.columns, rows: samples.rows, places, signs, alsoWall: "hidden", notices };
}

/**
 * The paper round what is drawn may be part of the maze: its outer wall, or open floor. It has as many places as fit
 * it exactly, or else one.
 */
function withPaper(inner: Band[], all: Band[], drawn: Span, length: number): { bands: Band[]; fits: boolean } {
  const usable = inner.some(({ isNarrow }) => isNarrow) ? all : all.filter(({ isNarrow }) => !isNarrow);
  const [before, after] = [
    usable.filter(({ to }) => to <= inner[0].from),
    usable.filter(({ from }) => from >= inner.at(-1)!.to),
  ];
  // An outer wall may have been squeezed in where the grid has no room for it.
  const strip = (span: Span): Band => ({ ...span, isNarrow: true, middle: middleOf(span) });
  if (before.length === 0 && drawn.from > 0 && !inner[0].isNarrow) before.push(strip({ from: 0, to: drawn.from }));
  if (after.length === 0 && drawn.to < length && !inner.at(-1)!.isNarrow) {
    after.push(strip({ from: drawn.to, to: length }));
  }
  const [first, last] = [before[0] ?? inner[0], after.at(-1) ?? inner.at(-1)!];
  const isWhole = ({ from, to, isNarrow }: Band): boolean =>
    inner.some((band) => band.isNarrow === isNarrow && Math.abs(band.to - band.from - (to - from)) <= (to - from) / 10);
  const fits = first.from <= 1 && last.to >= length - 1 && isWhole(first) && isWhole(last) &&
    (!inner.some(({ isNarrow }) => isNarrow) || Math.max(before.length, after.length) <= 1);
  return {
    bands: fits ? [...before, ...inner, ...after] : [...before.slice(-1), ...inner, ...after.slice(0, 1)],
    fits,
  };
}

function readGrid(
  raster: Raster,
  tones: Tones,
  location: Location,
  bands: Bands,
  choices: ReadChoices,
): Reading | null {
  const { region } = location;
  const [columns, rows] = bands.map((all, axis) =>
    all.filter(({ from, to }) => from >= region[axis].from && to <= region[axis].to).length
  );
  if (columns * rows > MAX_CELLS) return fail(message("mazeFile.png.tooManyCells", { limit: MAX_CELLS }));
  const samples = sampleMaze(raster, tones, location, bands);
  if (!samples) return null;
  const grid = blocksOf(samples, tones);
  const isLargeEnough = Math.min(grid.columns, grid.rows) >= LEAST_SIDE;
  const isEnclosed = isLargeEnough && enclosure(grid, grid.places.map((sign) => Number(sign === location.drawn))) === 1;
  // Among other drawing, only an outer wall shows that this is a whole maze.
  if (location.isPart) return isEnclosed ? readBlocks(grid, choices) : null;

  const [across, down] = [raster.width, raster.height].map((length, axis) =>
    withPaper(samples.bands[axis], bands[axis], region[axis], length)
  );
  const places = across.bands.length * down.bands.length;
  if (Math.min(across.bands.length, down.bands.length) < LEAST_SIDE) return null;
  if (places === grid.places.length) return readBlocks(grid, choices);
  const fits = across.fits && down.fits;
  if (places > MAX_CELLS) {
    return fits && !isEnclosed
      ? fail(message("mazeFile.png.tooManyCells", { limit: MAX_CELLS }))
      : readBlocks(grid, choices);
  }
  const wider = blocksOf(sampleWithPaper(raster, tones, location, [across.bands, down.bands]), tones);
  if (!isLargeEnough) return readBlocks(wider, choices);
  const [left, top] = [across, down].map(({ bands }, axis) => bands.indexOf(samples.bands[axis][0]));
  return readBlocks(grid, choices, { grid: wider, left, top, mayBeFloor: fits && !isEnclosed });
}

export function readPicture(bytes: Uint8Array, choices: ReadChoices): Reading {
  const decoded = decodePng(bytes);
  if (!decoded.ok) return decoded;
  const raster = decoded.value;
  for (const tones of tonesOf(raster)) {
    for (const location of locationsOf(raster, tones)) {
      for (const bands of gridsOf(raster, tones, location)) {
        const read = readGrid(raster, tones, location, bands, choices);
        if (read) return read;
      }
    }
  }
  return fail(message("mazeFile.png.notAGrid"));
}
