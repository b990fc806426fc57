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
const TOO_MANY_CELLS = message("mazeFile.png.tooManyCells", { limit: MAX_CELLS });

function blocksOf(samples: Samples, { inkIsDark }: Tones): BlockGrid {
  const signs = [...inkIsDark ? [LIGHT, DARK] : [DARK, LIGHT], " ", "mark", "hidden"];
  const { places, hidesWalls } = withMarks(samples);
  const notices = hidesWalls ? [message("mazeFile.png.hiddenWalls")] : [];
  return { columns: samples.columns, rows: samples.rows, places, signs, alsoWall: "hidden", notices };
}

const hasNarrow = (bands: Band[]): boolean => bands.some(({ isNarrow }) => isNarrow);

/** Along one axis, the maze's bands with those of the paper on each side. */
interface Paper {
  bands: Band[];
  /** How many come before the maze's own, and how many after. */
  sides: [number, number];
  /** Whether the paper is a whole number of places wide. */
  fits: boolean;
}

/** The paper has as many places as fit it exactly, or else one. `drawn` is the maze's part of `length` pixels. */
function withPaper(inner: Band[], all: Band[], drawn: Span, length: number): Paper {
  const hasThinWalls = hasNarrow(inner);
  const usable = all.filter(({ isNarrow }) => hasThinWalls || !isNarrow);
  let before = usable.filter(({ to }) => to <= inner[0].from);
  let after = usable.filter(({ from }) => from >= inner.at(-1)!.to);
  // A thin outer wall may have been squeezed in where the grid has no room for it.
  const squeezed = (from: number, to: number, beside: Band): Band[] =>
    hasThinWalls && to > from && !beside.isNarrow ? [{ from, to, isNarrow: true, middle: middleOf({ from, to }) }] : [];
  if (before.length === 0) before = squeezed(0, drawn.from, inner[0]);
  if (after.length === 0) after = squeezed(drawn.to, length, inner.at(-1)!);

  const [first, last] = [before[0] ?? inner[0], after.at(-1) ?? inner.at(-1)!];
  const isWhole = ({ from, to, isNarrow }: Band): boolean =>
    inner.some((band) => band.isNarrow === isNarrow && Math.abs(band.to - band.from - (to - from)) <= (to - from) / 10);
  const fits = first.from <= 1 && last.to >= length - 1 && isWhole(first) && isWhole(last) &&
    (!hasThinWalls || Math.max(before.length, after.length) <= 1);
  if (!fits) [before, after] = [before.slice(-1), after.slice(0, 1)];
  return { bands: [...before, ...inner, ...after], sides: [before.length, after.length], fits };
}

/** Null unless the picture is drawn on this grid. The paper round it may be part of the maze: its outer wall, or floor. */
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
  if (columns * rows > MAX_CELLS) return fail(TOO_MANY_CELLS);
  const samples = sampleMaze(raster, tones, location, bands);
  if (!samples) return null;
  const grid = blocksOf(samples, tones);
  const isLargeEnough = Math.min(grid.columns, grid.rows) >= LEAST_SIDE;
  const enclosed = isLargeEnough ? enclosure(grid, grid.places.map((sign) => Number(sign === location.drawn))) : 0;
  // Among other drawing, only an outer wall shows that this is a whole maze.
  if (location.isPart) return enclosed === 1 ? readBlocks(grid, choices) : null;

  const [across, down] = [raster.width, raster.height]
    .map((length, axis) => withPaper(samples.bands[axis], bands[axis], region[axis], length));
  const sides = [...across.sides, ...down.sides];
  if (Math.min(across.bands.length, down.bands.length) < LEAST_SIDE) return null;
  if (!sides.some(Boolean)) return readBlocks(grid, choices);
  if (across.bands.length * down.bands.length > MAX_CELLS) {
    return enclosed === 1 ? readBlocks(grid, choices) : fail(TOO_MANY_CELLS);
  }
  const wider = blocksOf(sampleWithPaper(raster, tones, location, [across.bands, down.bands]), tones);
  const fits = across.fits && down.fits;
  // Whole places that don't go all the way round are no margin.
  if (!isLargeEnough || fits && enclosed < 1 && sides.includes(0)) return readBlocks(wider, choices);
  const mayBeFloor = enclosed === 0 || fits && enclosed < 1;
  return readBlocks(grid, choices, { grid: wider, left: across.sides[0], top: down.sides[0], mayBeFloor, fits });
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
