import * as v from "valibot";
import type { Message } from "../messages/message.ts";
import { type Schema, wholeNumber } from "../parse.ts";
import { BRIDGE_ACROSS, BRIDGE_DOWN, hasWall, type Maze, type Piece, PIECES, type Wall } from "./maze.ts";
import { pieceFits, placedPieces, rulesRefusal, setPiece, slotCell, slotOf, slotSide } from "./rules/pieces.ts";
import { bridgeAt, canHoldBridge } from "./topology.ts";

export type Marker = "start" | "finish";

type Change =
  | { wall: Wall }
  | { marker: Marker; from: number; to: number }
  | { slot: number; from: Piece | null; to: Piece | null };
/** What one undo takes back: a click, a key press or a whole drag. */
type Stroke = Change[];

export interface EditHistory {
  done: Stroke[];
  undone: Stroke[];
  /** How many strokes lead to the saved maze. -1 if no number of them does. */
  savedAt: number;
}

const cell = wholeNumber(0);
const piece = v.nullable(v.picklist(PIECES));
const strokes = v.array(v.array(v.union([
  v.object({ wall: v.object({ cell, side: wholeNumber(1) }) }),
  v.object({ marker: v.picklist(["start", "finish"]), from: cell, to: cell }),
  v.object({ slot: cell, from: piece, to: piece }),
])));

export const editHistorySchema: Schema<EditHistory> = v.object({
  done: strokes,
  undone: strokes,
  savedAt: wholeNumber(-1),
});

/** Edits a maze in place and remembers only what changed, so that an edit costs the same in a maze of any size. */
export class Editor {
  #done: Stroke[] = [];
  #undone: Stroke[] = [];
  #drawing: Stroke | null = null;
  #touched: number[] = [];
  /** The last stroke that the saved maze includes. */
  #saved: Stroke | undefined;

  /** `unsaved` is for a maze that exists nowhere else, such as recovered edits. */
  constructor(readonly maze: Maze, { unsaved = false }: { unsaved?: boolean } = {}) {
    this.#saved = unsaved ? [] : undefined;
  }

  get unsaved(): boolean {
    return this.#done.at(-1) !== this.#saved;
  }

  /** How many strokes there are to undo. */
  get edits(): number {
    return this.#done.length;
  }

  get canUndo(): boolean {
    return this.#done.length > 0;
  }

  get canRedo(): boolean {
    return this.#undone.length > 0;
  }

  get history(): EditHistory {
    const ends = [undefined, ...this.#done, ...this.#undone.toReversed()];
    return { done: this.#done, undone: this.#undone, savedAt: ends.indexOf(this.#saved) };
  }

  /** Takes up the history of another editor, whose maze was as this one is. */
  resume({ done, undone, savedAt }: EditHistory): void {
    [this.#done, this.#undone] = [done, undone];
    this.#saved = savedAt < 0 ? [] : [undefined, ...done, ...undone.toReversed()][savedAt];
  }

  /** Each edit returns whether it changed the maze. */
  setWall(wall: Wall, present: boolean): boolean {
    if (hasWall(this.maze, wall) === present) return false;
    if (present && this.maze.pieces) this.putPiece(slotOf(wall.cell, wall.side), null);
    return this.#record({ wall });
  }

  /** Why the maze can't have this piece as well as its others. Null if it can. */
  pieceRefusal(slot: number, piece: Piece): Message | null {
    const trial = { ...this.maze };
    if (piece !== "cat") setPiece(trial, slot, piece);
    return rulesRefusal(trial);
  }

  /** Null empties the slot. A piece takes the place of any wall or piece that is there, and the cat moves. */
  putPiece(slot: number, piece: Piece | null): boolean {
    const from = this.maze.pieces?.get(slot) ?? null;
    if (from === piece || (piece && (!pieceFits(this.maze, slot, piece) || this.pieceRefusal(slot, piece)))) {
      return false;
    }
    if (piece === "cat") { for (const [old] of placedPieces(this.maze, ["cat"])) this.putPiece(old, null); }
    if (piece && slotSide(slot)) this.setWall({ cell: slotCell(slot), side: slotSide(slot) }, false);
    return this.#record({ slot, from, to: piece });
  }

  /** From no bridge to one that runs down, then one that runs across, then none again. */
  turnBridge(cell: number): boolean {
    const bridge = bridgeAt(this.maze, cell);
    const side = bridge === BRIDGE_DOWN ? BRIDGE_DOWN | BRIDGE_ACROSS : bridge || BRIDGE_DOWN;
    return canHoldBridge(this.maze, cell) && this.#record({ wall: { cell, side } });
  }

  place(marker: Marker, cell: number): boolean {
    return this.maze[marker] !== cell && this.#record({ marker, from: this.maze[marker], to: cell });
  }

  /** Edits since the last call are undone together. */
  endStroke(): void {
    this.#drawing = null;
  }

  undo(): boolean {
    this.endStroke();
    const stroke = this.#done.pop();
    if (!stroke) return false;
    for (const change of stroke.toReversed()) this.#apply(change, "from");
    this.#undone.push(stroke);
    return true;
  }

  redo(): boolean {
    const stroke = this.#undone.pop();
    if (!stroke) return false;
    for (const change of stroke) this.#apply(change, "to");
    this.#done.push(stroke);
    return true;
  }

  /** The cells that have changed since this was last called. */
  takeTouched(): number[] {
    return this.#touched.splice(0);
  }

  markSaved(): void {
    this.endStroke();
    this.#saved = this.#done.at(-1);
  }

  #record(change: Change): true {
    if (!this.#drawing) this.#done.push(this.#drawing = []);
    this.#drawing.push(change);
    this.#undone = [];
    this.#apply(change, "to");
    return true;
  }

  #apply(change: Change, end: "from" | "to"): void {
    if ("wall" in change) {
      this.#touched.push(change.wall.cell);
      this.maze.walls[change.wall.cell] ^= change.wall.side;
    } else if ("slot" in change) {
      this.#touched.push(slotCell(change.slot));
      setPiece(this.maze, change.slot, change[end]);
    } else {
      this.#touched.push(change.from, change.to);
      this.maze[change.marker] = change[end];
    }
  }
}
