// The one model of a maze with rules: a position, its legal moves, and the position after a move.
import { DIRECTIONS, type Maze, type Piece } from "../maze.ts";
import { exitBy, NO_CELL, topologyOf } from "../topology.ts";
import { DOORS, KEYS, MOST_LOCKS, placedPieces, slotBetween, slotCell, slotOf } from "./pieces.ts";

export interface MazePosition {
  cell: number;
  /** `NO_CELL` in a maze without one. */
  cat: number;
  /** A bit for each key that was picked up and each door that was opened, in the order of their slots. */
  used: number;
  /** Whether the switches have been pressed an odd number of times. */
  flipped: boolean;
}

/** A direction's place in `DIRECTIONS`, or `WAIT`. */
export type RuleMove = number;
export const WAIT: RuleMove = DIRECTIONS.length;
const [NORTH, EAST, SOUTH, WEST] = [0, 1, 2, 3];

const CAT_STEPS = 2;

function bitCount(bits: number): number {
  let count = 0;
  for (; bits; bits &= bits - 1) count++;
  return count;
}

export function isCaught({ cell, cat }: MazePosition): boolean {
  return cell === cat;
}

/** The rules of one maze, as it stood when they were made. */
export class MazeRules {
  readonly start: MazePosition;
  /** Waiting is a move only where there is a cat. */
  readonly moves: RuleMove[] = [NORTH, EAST, SOUTH, WEST];
  /** By cell and direction: the next cell, unless a wall or an arrow forbids it. */
  #next: Int16Array;
  /** By slot. */
  #pieces: (Piece | undefined)[];
  #bits: Int32Array;
  /** The bits of each kind of key and door. */
  #bitsOf = new Map<Piece, number>();

  constructor(readonly maze: Maze) {
    const [topology, cells] = [topologyOf(maze), maze.walls.length];
    this.#pieces = new Array(slotOf(cells));
    this.#bits = new Int32Array(slotOf(cells));
    let cat = NO_CELL;
    for (const [slot, piece] of maze.pieces ?? []) {
      this.#pieces[slot] = piece;
      if (piece === "cat") cat = slotCell(slot);
    }
    placedPieces(maze, [...KEYS, ...DOORS]).forEach(([slot, piece], index) => {
      this.#bits[slot] = 1 << index;
      this.#bitsOf.set(piece, (this.#bitsOf.get(piece) ?? 0) | 1 << index);
    });
    this.#next = new Int16Array(cells * 4);
    for (let way = 0; way < cells * 4; way++) {
      const [cell, next] = [way >> 2, exitBy(maze, topology, way >> 2, way & 3)];
      const against = next > cell ? "back-arrow" : "arrow";
      this.#next[way] = next !== NO_CELL && this.#pieces[slotBetween(maze, cell, next)] === against ? NO_CELL : next;
    }
    this.start = { cell: maze.start, cat, used: this.#bits[slotOf(maze.start)], flipped: false };
    if (cat !== NO_CELL) this.moves.push(WAIT);
  }

  isWon(position: MazePosition): boolean {
    return position.cell === this.maze.finish && !isCaught(position);
  }

  /** A different whole number for each position. */
  codeOf({ cell, cat, used, flipped }: MazePosition): number {
    const cells = this.maze.walls.length;
    return ((used * 2 + Number(flipped)) * (cells + 1) + cat + 1) * cells + cell;
  }

  /** Whether a stored position could be one of this maze's. */
  fits({ cell, cat, used }: MazePosition): boolean {
    const cells = this.maze.walls.length;
    return cell < cells && cat < cells && (cat === NO_CELL) === (this.start.cat === NO_CELL) && used < 4 ** MOST_LOCKS;
  }

  /** Whether the key in this slot has been picked up, or the door opened. */
  isUsed({ used }: MazePosition, slot: number): boolean {
    return (used & this.#bits[slot]) !== 0;
  }

  /** `shape` is a place in `KEYS`. */
  keysHeld({ used }: MazePosition, shape: number): number {
    return bitCount(used & (this.#bitsOf.get(KEYS[shape]) ?? 0)) -
      bitCount(used & (this.#bitsOf.get(DOORS[shape]) ?? 0));
  }

  /** Whether a door or a gate bars this passage. */
  isShut(position: MazePosition, slot: number): boolean {
    const piece = this.#pieces[slot];
    if (this.#bits[slot]) return !this.isUsed(position, slot);
    return piece === (position.flipped ? "open-gate" : "shut-gate");
  }

  /** Null if the move is not legal. The cells that the cat steps on are added to `catSteps`. */
  after(from: MazePosition, move: RuleMove, catSteps?: number[]): MazePosition | null {
    if (from.cell === this.maze.finish || isCaught(from)) return null;
    const position = { cell: from.cell, cat: from.cat, used: from.used, flipped: from.flipped };
    if (move === WAIT ? from.cat === NO_CELL : !this.#step(position, move)) return null;
    while (move !== WAIT && this.#isSliding(position) && this.#step(position, move));
    if (position.cat === NO_CELL || position.cell === this.maze.finish) return position;
    for (let step = 0; step < CAT_STEPS && this.#stepCat(position); step++) catSteps?.push(position.cat);
    return position;
  }

  /** The position after the move that ends on `cell`, which is the player's own for waiting. Null if none does. */
  afterMoveTo(from: MazePosition, cell: number): MazePosition | null {
    return this.moves.map((move) => this.after(from, move)).find((next) => next?.cell === cell) ?? null;
  }

  #isSliding(position: MazePosition): boolean {
    return this.#pieces[slotOf(position.cell)] === "ice" && position.cell !== this.maze.finish && !isCaught(position);
  }

  /** Takes the player one cell on, if nothing stops them. */
  #step(position: MazePosition, direction: number): boolean {
    const next = this.#next[position.cell * 4 + direction];
    if (next === NO_CELL) return false;
    const passage = slotBetween(this.maze, position.cell, next);
    if (this.isShut(position, passage)) {
      const shape = DOORS.indexOf(this.#pieces[passage]!);
      if (shape < 0 || this.keysHeld(position, shape) === 0) return false;
    }
    position.cell = next;
    position.used |= this.#bits[passage] | this.#bits[slotOf(next)];
    if (this.#pieces[slotOf(next)] === "switch") position.flipped = !position.flipped;
    return true;
  }

  /** The cat steps only nearer, and sideways if it can. It doesn't slide, open doors or press switches. */
  #stepCat(position: MazePosition): boolean {
    const { columns } = this.maze;
    const across = position.cell % columns - position.cat % columns;
    const down = position.cell - across - position.cat;
    return (across !== 0 && this.#moveCat(position, across > 0 ? EAST : WEST)) ||
      (down !== 0 && this.#moveCat(position, down > 0 ? SOUTH : NORTH));
  }

  #moveCat(position: MazePosition, direction: number): boolean {
    const next = this.#next[position.cat * 4 + direction];
    if (next === NO_CELL || this.isShut(position, slotBetween(this.maze, position.cat, next))) return false;
    position.cat = next;
    return true;
  }
}
