import { type Message, message } from "../../messages/message.ts";
import { fail, ok, type Result } from "../../result.ts";
import { cellIndex, EAST_WALL, type GridSize, SOUTH_WALL } from "../maze.ts";
import { fewestMoves } from "../solve.ts";
import { addMark, type Ends, type EndSigns, findEnds, placeEnds } from "./ends.ts";
import type { NotedMaze, PossibleMaze, ReadChoices, Reading } from "./reading.ts";
import { excerpt } from "./scanner.ts";
import {
  borderGaps,
  CLEAR_LEAD,
  DARK,
  enclosure,
  LIGHT,
  mazeEvidence,
  MOST_MARKS,
  USUAL_WALLS,
  wallCandidates,
} from "./walls.ts";

// A grid in which each place is wall or floor, whether it came from text or from a picture.

export interface BlockGrid extends GridSize {
  /** For each place, its index in `signs`. */
  places: Uint8Array;
  signs: string[];
  /** The signs of walls, where the file's format settles them. */
  wallSigns?: string;
  /** A sign that is wall whichever of the others is. */
  alsoWall?: string;
  /** What was assumed in making the grid. */
  notices?: Message[];
  /** A header's start and perhaps its finish, each as a pair of numbers. */
  header?: { numbers: number[]; line: number; rowFirst: boolean | null };
}

/** The same grid with the empty places round it, which may be part of the maze or only its margin. */
export interface Surround {
  grid: BlockGrid;
  /** Where the grid begins in it. */
  left: number;
  top: number;
  /** False where they can only be an outer wall or paper. */
  mayBeFloor: boolean;
  /** False for paper that is not a whole number of places wide. */
  fits: boolean;
}

/** Positions come as column and row or the other way round, from 0 or from 1. Only one way usually lands on floor. */
function headerEnds(grid: BlockGrid, solid: Uint8Array): Result<Ends & { notices: Message[] }> {
  const { numbers, line, rowFirst } = grid.header!;
  const [a, b, c = a, d = b] = numbers;
  for (const from of [0, 1]) {
    const readings = [Boolean(rowFirst), !rowFirst].flatMap((swapped) => {
      const [start, finish] = [[a, b], [c, d]].map(([x, y]) =>
        swapped ? cellIndex(grid, y - from, x - from) : cellIndex(grid, x - from, y - from)
      );
      return start === null || finish === null || solid[start] || solid[finish] ? [] : { start, finish, swapped };
    });
    if (readings.length === 0) continue;
    const [{ start, finish, swapped }, other = readings[0]] = readings;
    const sure = from === 0 &&
      (rowFirst === null ? other.start === start && other.finish === finish : swapped === rowFirst);
    const first = swapped ? "row" : "column";
    const notices = sure ? [] : [message("mazeFile.blocks.endsOrder", { line, first, from })];
    return ok({ start, goals: numbers.length > 2 ? [finish] : undefined, notices });
  }
  return fail(message("mazeFile.blocks.endsOnWall", { line }));
}

/** Each place becomes a cell, and a wall becomes a cell that is walled on every side. */
function wallsAround({ columns }: GridSize, solid: Uint8Array): Uint8Array {
  return solid.map((isSolid, cell) =>
    (isSolid || (cell + 1) % columns === 0 || solid[cell + 1] ? EAST_WALL : 0) |
    (isSolid || (solid[cell + columns] ?? 1) ? SOUTH_WALL : 0)
  );
}

function countSigns({ signs, places }: BlockGrid): number[] {
  const counts = signs.map(() => 0);
  for (let cell = 0; cell < places.length; cell++) counts[places[cell]]++;
  return counts;
}

/** A grid with one choice of its walls. */
interface Candidate {
  grid: BlockGrid;
  wall: string;
  read: Reading;
  /** How much it looks like a maze. It is worked out only if there is a rival. */
  evidence(): number;
  isEnclosed: boolean;
  gaps: number[];
}

function readWith(grid: BlockGrid, counts: number[], wall: string): Candidate {
  const { places, signs } = grid;
  const wallSigns = [...grid.wallSigns ?? [wall], grid.alsoWall];
  const isWall = signs.map((sign) => Number(wallSigns.includes(sign)));
  const solid = places.map((index) => isWall[index]);
  const floors = [...signs.keys()].filter((index) => !isWall[index] && counts[index] > 0).sort((a, b) =>
    counts[b] - counts[a]
  );
  // The commonest is the floor itself, unless it comes only once.
  const others = grid.wallSigns
    ? []
    : floors.slice(Number(counts[floors[0]] > 1)).filter((at) => ![" ", DARK, LIGHT].includes(signs[at]));
  const found: EndSigns = { marks: new Map(), gaps: borderGaps(grid, solid) ?? [] };
  for (const index of others.filter((index) => counts[index] <= MOST_MARKS)) {
    for (let cell = places.indexOf(index); cell >= 0; cell = places.indexOf(index, cell + 1)) {
      addMark(found, signs[index], cell);
    }
  }

  function read(): Reading {
    if (floors.length === 0) return fail(message("mazeFile.blocks.allWall"));
    const given = grid.header ? headerEnds(grid, solid) : ok({ notices: [] });
    if (!given.ok) return given;
    const { notices: headerNotices, ...known } = given.value;
    const usual = { start: solid.indexOf(0), goals: [solid.lastIndexOf(0)] };
    const { maze, notices } = placeEnds({ ...grid, walls: wallsAround(grid, solid) }, findEnds(found, known), usual);
    const floorNotices = others
      .filter((index) =>
        !signs.includes(DARK) && signs[index] !== "." && index !== places[maze.start] && index !== places[maze.finish]
      )
      .map((index) => message("mazeFile.blocks.assumedFloor", { sign: excerpt(signs[index]) }));
    return ok({ maze, notices: [...grid.notices ?? [], ...headerNotices, ...floorNotices, ...notices] });
  }
  const evidence = (): number =>
    mazeEvidence(grid, solid, [...found.marks.values()].flat()) + Number(USUAL_WALLS.includes(wall));
  return { grid, wall, read: read(), evidence, isEnclosed: enclosure(grid, solid) === 1, gaps: found.gaps };
}

/** The readings of a grid, one for each sign that may be its wall. */
function candidatesOf(grid: BlockGrid, chosenWall?: string): Candidate[] {
  const counts = countSigns(grid);
  const walls = grid.wallSigns ? [grid.wallSigns[0]] : chosenWall ? [chosenWall] : wallCandidates(grid.signs, counts);
  return walls.map((wall) => readWith(grid, counts, wall));
}

function wallWords(code: "assumedWall" | "wallIs", wall: string): Message {
  return wall === DARK || wall === LIGHT
    ? message(`mazeFile.png.${code}`, { tone: wall })
    : message(`mazeFile.blocks.${code}`, { sign: excerpt(wall) });
}

type Readable = Candidate & { read: { value: NotedMaze } };

/** Refuses a grid that can be read as either of these. */
function inDoubt(cause: Message, both: Readable[], labels: Message[]): Reading {
  return fail({ ...cause, readings: both.map(({ read }, at): PossibleMaze => ({ ...read.value, label: labels[at] })) });
}

/** Whether the way through is as long with the floor round the grid as without. */
function makesNoDifference({ read, isEnclosed }: Readable, wider: NotedMaze, { left, top }: Surround): boolean {
  const { maze } = read.value;
  const [start, finish] = [maze.start, maze.finish].map((cell) =>
    cellIndex(wider.maze, cell % maze.columns + left, Math.floor(cell / maze.columns) + top)!
  );
  // With no outer wall to hold them, ends that are assumed move out with the edge.
  const rivals = [{ ...wider.maze, start, finish }, ...isEnclosed ? [] : [wider.maze]];
  return rivals.every((rival) => fewestMoves(rival) === fewestMoves(maze));
}

/** Takes the reading that looks most like a maze, and asks where another comes close. */
export function readBlocks(grid: BlockGrid, choices: ReadChoices, surround?: Surround): Reading {
  const { wall, margin } = choices;
  if (wall !== undefined && !grid.signs.includes(wall)) {
    return fail(
      message("mazeFile.chosen.noSuchWall", {
        sign: excerpt(wall),
        signs: wallCandidates(grid.signs, countSigns(grid)).join(", "),
      }),
    );
  }
  const inner = candidatesOf(grid, wall);
  const outer = surround ? candidatesOf(surround.grid, wall) : [];
  const isReadable = (candidate: Candidate): candidate is Readable => candidate.read.ok;
  // An outer wall with a way in and a way through to another is the maze's own, and what lies round it is not.
  const isComplete = outer.length > 0 &&
    inner.filter(isReadable).some(({ isEnclosed, gaps: [start, finish], read }) =>
      isEnclosed && finish !== undefined && fewestMoves({ ...read.value.maze, start, finish }) !== null
    );
  const rivals = [...inner, ...outer.filter(({ isEnclosed }) => isEnclosed && !isComplete)].filter(isReadable);
  if (rivals.length === 0) return (inner.find(({ wall }) => USUAL_WALLS.includes(wall)) ?? inner[0]).read;

  const ranked = rivals.map((rival) => ({ ...rival, score: rivals.length > 1 ? rival.evidence() : 0 })).sort((a, b) =>
    b.score - a.score
  );
  let [best]: Readable[] = ranked;
  // Any paper would make a closed wall round any drawing, so it proves nothing without a way in and a way out.
  const isOnlyPaper = best.grid !== grid && !surround!.fits && best.gaps.length !== 2 &&
    !USUAL_WALLS.includes(best.wall);
  const close = ranked.find((other) =>
    other.wall !== best.wall && (isOnlyPaper || ranked[0].score - other.score < CLEAR_LEAD)
  );
  if (close) {
    const doubt = grid.signs.includes(DARK)
      ? message("mazeFile.png.wallInDoubt")
      : message("mazeFile.blocks.wallInDoubt", { first: excerpt(best.wall), second: excerpt(close.wall) });
    return inDoubt(doubt, [best, close], [best, close].map(({ wall }) => wallWords("wallIs", wall)));
  }

  const wider = outer.filter(isReadable).find(({ wall }) => wall === best.wall);
  if (wider && best.grid === grid && margin === "floor") best = wider;
  else if (
    wider && best.grid === grid && !margin && surround!.mayBeFloor &&
    !makesNoDifference(best, wider.read.value, surround!)
  ) {
    return inDoubt(message("mazeFile.blocks.marginInDoubt"), [wider, best], [
      message("mazeFile.blocks.marginIsFloor"),
      message("mazeFile.blocks.marginIsOutside"),
    ]);
  }
  const isUnusual = !USUAL_WALLS.includes(best.wall) && inner.length > 1 &&
    (!best.isEnclosed || inner.some(({ wall }) => USUAL_WALLS.includes(wall)));
  const { maze, notices } = best.read.value;
  return ok({ maze, notices: isUnusual ? [wallWords("assumedWall", best.wall), ...notices] : notices });
}
