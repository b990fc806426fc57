import type { Box, Point } from "../../../lib/geometry.ts";
import { type ClassSet, sheetMazeSize } from "../../../lib/maze/class_set.ts";
import type { Layer } from "../art/shape.ts";

// Where things go on a class set's printed pages. Every measure is in points.

export interface Sheet {
  answers: boolean;
  /** Where each maze goes, and its place in the set from 0. */
  blocks: { index: number; box: Box }[];
  /** How many blocks it has, across and down. */
  grid: readonly [number, number];
}

export interface SheetText extends Point {
  text: string;
  /** It is set smaller where it would be wider than `room`. */
  size: number;
  room: number;
  /** How much of the text lies to the left of `x`, from 0 to 1. `y` is its baseline. */
  anchor?: number;
  light?: boolean;
}

export interface SheetDrawing {
  layers: Layer[];
  texts: SheetText[];
}

export const [BLACK, GREY] = ["#000", "#999"];

/** A little shorter than the paper, so that rounding never spills a sheet on to a second page. */
export const SHEET_SIZES = { a4: { width: 595, height: 836 }, letter: { width: 612, height: 786 } };
/** Clear of what any printer can't reach. */
export const SHEET_MARGIN = 40;
const [ANSWERS_HEADING, FOOTER] = [44, 48];

const MAZE_GRIDS = { 1: [1, 1], 2: [1, 2], 4: [2, 2] } as const;
const GUTTER = { mazes: 44, answers: 16 };

/** Answers are as small as can be read, to save paper. */
function answerGrid(set: ClassSet): Sheet["grid"] {
  const { columns, rows } = sheetMazeSize(set);
  // A route by the rules doubles back, and letters and numbers must be read.
  return columns > rows || set.kind !== "walls" ? [2, 3] : columns > 15 ? [2, 2] : [3, 3];
}

function fill(set: ClassSet, answers: boolean): Sheet[] {
  const grid = answers ? answerGrid(set) : MAZE_GRIDS[set.perPage];
  const [across, down] = grid;
  const paper = SHEET_SIZES[set.paper];
  const gutter = answers ? GUTTER.answers : GUTTER.mazes;
  const top = SHEET_MARGIN + (answers ? ANSWERS_HEADING : 0);
  const width = (paper.width - SHEET_MARGIN * 2 - gutter * (across - 1)) / across;
  const height = (paper.height - top - FOOTER - gutter * (down - 1)) / down;
  const perSheet = across * down;
  return Array.from({ length: Math.ceil(set.count / perSheet) }, (_, sheet) => ({
    answers,
    grid,
    blocks: Array.from({ length: Math.min(perSheet, set.count - sheet * perSheet) }, (_, block) => {
      const x = SHEET_MARGIN + (block % across) * (width + gutter);
      const y = top + Math.floor(block / across) * (height + gutter);
      return { index: sheet * perSheet + block, box: { x, y, width, height } };
    }),
  }));
}

/** A class set's printed pages, with the answers last. */
export function planSheets(set: ClassSet): Sheet[] {
  return [...fill(set, false), ...set.answers ? fill(set, true) : []];
}
