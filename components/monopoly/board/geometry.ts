import type { Point } from "../../../lib/geometry.ts";
import { SQUARE_COUNT } from "../../../lib/monopoly/board.ts";

type Side = "bottom" | "left" | "top" | "right";

const SIDES: Side[] = ["bottom", "left", "top", "right"];
const PER_SIDE = SQUARE_COUNT / SIDES.length;

/** The depth of a square, which is the width of a corner. The stylesheet is given the same figure. */
export const DEPTH = 13.2;
const WIDTH = (100 - 2 * DEPTH) / (PER_SIDE - 1);

export function sideOf(square: number): Side {
  return SIDES[Math.floor(square / PER_SIDE)];
}

export function isCorner(square: number): boolean {
  return square % PER_SIDE === 0;
}

/** Counted from 0 at the top left. GO is at the bottom right, and play runs clockwise. */
function cellOf(square: number): { column: number; row: number } {
  const along = square % PER_SIDE;
  const back = PER_SIDE - along;
  const [column, row] =
    { bottom: [back, PER_SIDE], left: [0, back], top: [along, 0], right: [PER_SIDE, along] }[sideOf(square)];
  return { column, row };
}

export function gridAreaOf(square: number): string {
  const { column, row } = cellOf(square);
  return `${row + 1} / ${column + 1}`;
}

function middleOf(track: number): number {
  if (track === 0) return DEPTH / 2;
  return track === PER_SIDE ? 100 - DEPTH / 2 : DEPTH + (track - 0.5) * WIDTH;
}

export function squareCentre(square: number): Point {
  const { column, row } = cellOf(square);
  return { x: middleOf(column), y: middleOf(row) };
}

/** Where the `place`th of `count` things in a row lies: `step` apart, or closer if they would span more than `span`. */
function offsetInRow(place: number, count: number, step: number, span: number): number {
  return (place - (count - 1) / 2) * Math.min(step, span / (count - 1));
}

/** More tokens than this on one corner are drawn smaller, in two rows. */
export const MOST_ABREAST = 2;

/** Below the corner's name, and within the board. */
export function cornerPlace(square: number, place: number, count: number): Point {
  const { x, y } = squareCentre(square);
  if (count <= MOST_ABREAST) return { x: x + offsetInRow(place, count, 5.2, 5.2), y: y + 2.2 };
  const perRow = Math.ceil(count / 2);
  return { x: x + offsetInRow(place % perRow, perRow, 5, 7.4), y: y + (place < perRow ? -0.4 : 3.6) };
}

function queueStep(count: number): number {
  return Math.min(4.6, 14 / count);
}

/** Where a label touches a square from the inside, or the last of the tokens there. On a corner it lies at the foot. */
export function placeAtEdge(square: number, tokens: number): Point {
  const { x, y } = squareCentre(square);
  if (isCorner(square)) return { x, y: y + DEPTH / 2 - 1.6 };
  const edge = DEPTH + (tokens === 0 ? 0 : 6.8 + (tokens - 1) * queueStep(tokens));
  const clear = Math.max(DEPTH + 5, Math.min(100 - DEPTH - 5, y));
  return {
    bottom: { x, y: 100 - edge - 1.9 },
    top: { x, y: edge + 1.9 },
    left: { x: edge + 3.1, y: clear },
    right: { x: 100 - edge - 3.1, y: clear },
  }[sideOf(square)];
}

/** A token stands just inside its square, where it hides nothing, and any others queue behind it. */
export function placeBeside(square: number, place: number, count: number): Point {
  const { x, y } = squareCentre(square);
  const inward = DEPTH / 2 + 3.6 + place * queueStep(count);
  // Next to a corner it keeps clear of the square round the bend.
  const clear = (along: number): number => Math.max(DEPTH + 6.6, Math.min(100 - DEPTH - 6.6, along));
  return {
    bottom: { x: clear(x), y: y - inward },
    top: { x: clear(x), y: y + inward },
    left: { x: x + inward, y: clear(y) },
    right: { x: x - inward, y: clear(y) },
  }[sideOf(square)];
}

/** The cell is the inner part of the jail's corner, and visitors stand round its outside. */
export function jailPlace(jailed: boolean, place: number, count: number): Point {
  const spread = count === 1 ? 0.5 : place / (count - 1);
  if (jailed) return { x: 6.6 + 4 * spread, y: 92.6 + 1.4 * spread };
  const along = count === 1 ? 0 : (spread - 0.5) * Math.min(14, 7 * (count - 1));
  return { x: 3.4 + Math.max(0, along), y: 96.6 + Math.min(0, along) };
}
