// What a maze with rules has on it besides walls, and where each piece may go.
import { type Message, message } from "../../messages/message.ts";
import { EAST_WALL, type Maze, neighbour, OUTSIDE, type Piece, SOUTH_WALL } from "../maze.ts";

export const RULE_NAMES = ["keys", "arrows", "ice", "switches", "cat"] as const;
export type RuleName = typeof RULE_NAMES[number];

/** Each key opens the doors at the same place in the other list. */
export const KEYS: readonly Piece[] = ["circle-key", "triangle-key", "square-key"];
export const DOORS: readonly Piece[] = ["circle-door", "triangle-door", "square-door"];

export const PIECES_OF_RULE: Record<RuleName, readonly Piece[]> = {
  keys: [...KEYS, ...DOORS],
  arrows: ["arrow", "back-arrow"],
  ice: ["ice"],
  switches: ["switch", "open-gate", "shut-gate"],
  cat: ["cat"],
};

const MOST_RULE_CELLS = 10_000;
/** Of keys, and of doors. A position has a bit for each. */
export const MOST_LOCKS = 12;

// A cell has four slots: its floor, its south and east passages, numbered as their walls are, and one for the cat.
const [SLOTS, FLOOR, CAT] = [4, 0, 3];

export function slotOf(cell: number, side: number = FLOOR): number {
  return cell * SLOTS + side;
}

export function slotCell(slot: number): number {
  return Math.floor(slot / SLOTS);
}

/** `EAST_WALL` or `SOUTH_WALL` for a passage, and otherwise 0. */
export function slotSide(slot: number): number {
  return slot % SLOTS === CAT ? 0 : slot % SLOTS;
}

export function isInPassage(piece: Piece): boolean {
  return !KEYS.includes(piece) && piece !== "ice" && piece !== "switch" && piece !== "cat";
}

/** For a piece that is not in a passage. */
export function slotOnCell(piece: Piece, cell: number): number {
  return slotOf(cell, piece === "cat" ? CAT : FLOOR);
}

/** The passage between two neighbours. */
export function slotBetween({ columns }: Maze, cell: number, other: number): number {
  return slotOf(Math.min(cell, other), Math.abs(cell - other) === columns ? SOUTH_WALL : EAST_WALL);
}

/** The cell beyond a passage. Null at the edge of the grid. */
export function cellBeyond(maze: Maze, slot: number): number | null {
  return neighbour(maze, slotCell(slot), slotSide(slot) === EAST_WALL ? "east" : "south");
}

export function pieceFits(maze: Maze, slot: number, piece: Piece): boolean {
  const isInside = (cell: number | null): boolean => cell !== null && (maze.walls[cell] ?? OUTSIDE) !== OUTSIDE;
  if (!isInside(slotCell(slot))) return false;
  return isInPassage(piece)
    ? slotSide(slot) !== 0 && isInside(cellBeyond(maze, slot))
    : slot === slotOnCell(piece, slotCell(slot));
}

/** In order, so that the same pieces always give the same file and the same positions. */
export function placedPieces({ pieces }: Maze, kinds?: readonly Piece[]): [slot: number, piece: Piece][] {
  return [...pieces ?? []].filter(([, piece]) => kinds?.includes(piece) ?? true).sort(([a], [b]) => a - b);
}

export function rulesIn(maze: Maze): RuleName[] {
  return RULE_NAMES.filter((rule) => placedPieces(maze, PIECES_OF_RULE[rule]).length > 0);
}

/** Replaces the maze's pieces, so that any copy of it keeps its own. Null empties the slot. */
export function setPiece(maze: Maze, slot: number, piece: Piece | null): void {
  const pieces = new Map(maze.pieces);
  if (piece) pieces.set(slot, piece);
  else pieces.delete(slot);
  if (pieces.size > 0) maze.pieces = pieces;
  else delete maze.pieces;
}

/** Why a maze can't have rules, or the ones that it has. Null if it can. */
export function rulesRefusal(maze: Maze): Message | null {
  if ((maze.grid ?? "square") !== "square" || maze.walls.length > MOST_RULE_CELLS) {
    return message("maze.rules.needSquares", { most: MOST_RULE_CELLS });
  }
  const count = (kinds: readonly Piece[]): number => placedPieces(maze, kinds).length;
  const tooMany = Math.max(count(KEYS), count(DOORS)) > MOST_LOCKS || count(["cat"]) > 1;
  return tooMany ? message("maze.rules.tooManyPieces", { most: MOST_LOCKS }) : null;
}
