import { computed, signal } from "@preact/signals";
import type { EditHistory, Editor, Marker } from "../../../lib/maze/editor.ts";
import {
  type Direction,
  EAST_WALL,
  hasWall,
  neighbour,
  type Piece,
  SOUTH_WALL,
  type Wall,
} from "../../../lib/maze/maze.ts";
import { isInPassage, slotBetween, slotOnCell } from "../../../lib/maze/rules/pieces.ts";
import { bridgeAt, neighboursOf, topologyOf, wallBetween } from "../../../lib/maze/topology.ts";
import { t } from "../../platform/messages.ts";
import { ArrowKeys } from "../board/arrow_keys.ts";
import type { PlacedWall } from "../board/hit_testing.ts";
import { placeName, waysOpen } from "../play/play_mode.ts";
import { piecesAround } from "../rules/description.ts";

export type EditTool = "walls" | Marker | "bridge" | "pieces" | "pan";

/** Edit mode: the tools and the maze's history, as signals. */
export class EditMode {
  readonly tool = signal<EditTool>("walls");
  /** What the `pieces` tool places. */
  readonly piece = signal<Piece>("circle-key");
  /** Why the last piece could not be placed. */
  readonly refusal = signal<string | null>(null);
  /** The cell that the keyboard works on. Null until a key is used. */
  readonly cursor = signal<number | null>(null);
  /** The wall that a click would change. */
  readonly hovered = signal<PlacedWall | null>(null);
  readonly arrows = new ArrowKeys();
  /** The maze changes in place, so this is how its watchers hear. */
  readonly change = signal<{ cells: number[] } | null>(null);
  readonly unsaved = signal(false);
  readonly canUndo = signal(false);
  readonly canRedo = signal(false);

  /** For those who can't see the board. */
  readonly description = computed(() => {
    void this.change.value;
    const { maze } = this.editor;
    const cell = this.cursor.value;
    if (cell === null) return t("maze.say.editing");
    if (this.arrows.question) return this.arrows.question;
    const marker = cell === maze.start
      ? (cell === maze.finish ? "both" : "start")
      : cell === maze.finish
      ? "finish"
      : "none";
    const pieces = maze.pieces ? ` ${piecesAround(maze, cell)}` : "";
    return `${t("maze.say.cursor", { place: placeName(maze, cell), marker })} ${waysOpen(maze, cell)}${pieces}`;
  });

  constructor(private readonly editor: Editor) {
    this.unsaved.value = editor.unsaved;
  }

  /** How many edits there are to undo. */
  get count(): number {
    return this.editor.edits;
  }

  get history(): EditHistory {
    return this.editor.history;
  }

  resume(history: EditHistory): void {
    this.editor.resume(history);
    this.#showHistory();
  }

  setWall(wall: Wall, present: boolean): void {
    if (this.editor.setWall(wall, present)) this.#changed();
  }

  place(marker: Marker, cell: number): void {
    if (this.editor.place(marker, cell)) this.#changed();
  }

  choosePiece(piece: Piece): void {
    this.piece.value = piece;
    this.tool.value = "pieces";
    this.refusal.value = null;
  }

  /** What a press on `slot` leaves there. It takes away a piece like the tool's, but first turns an arrow round. */
  pieceAfterPress(slot: number): Piece | null {
    const [there, piece] = [this.editor.maze.pieces?.get(slot), this.piece.value];
    if (piece === "arrow" && there === "arrow") return "back-arrow";
    return there === piece || (piece === "arrow" && there === "back-arrow") ? null : piece;
  }

  putPiece(slot: number, piece: Piece | null): void {
    const refusal = piece && this.editor.pieceRefusal(slot, piece);
    if (refusal) this.refusal.value = t(refusal);
    else if (this.editor.putPiece(slot, piece)) this.#changed();
  }

  /** On the cursor's cell, or with a `direction` in its passage that way, where an arrow points that way too. */
  togglePieceAtCursor(direction?: Direction): void {
    const [{ maze }, cell, chosen] = [this.editor, this.#showCursor(), this.piece.value];
    const other = direction ? neighbour(maze, cell, direction) : cell;
    if (other === null || isInPassage(chosen) === (other === cell)) return;
    const slot = direction ? slotBetween(maze, cell, other) : slotOnCell(chosen, cell);
    const piece = chosen === "arrow" && other < cell ? "back-arrow" : chosen;
    this.putPiece(slot, maze.pieces?.get(slot) === piece ? null : piece);
    this.endStroke();
  }

  endStroke(): void {
    this.editor.endStroke();
  }

  undo(): void {
    if (this.editor.undo()) this.#changed();
  }

  redo(): void {
    if (this.editor.redo()) this.#changed();
  }

  markSaved(): void {
    this.editor.markSaved();
    this.unsaved.value = false;
  }

  turnBridge(cell: number = this.#showCursor()): void {
    if (this.editor.turnBridge(cell)) this.#changed();
    this.endStroke();
  }

  moveCursor(direction: Direction): void {
    const [{ maze }, cell] = [this.editor, this.#showCursor()];
    this.cursor.value = this.arrows.choose(maze, cell, neighboursOf(maze, cell), direction) ?? cell;
  }

  toggleAtCursor(direction: Direction): void {
    const [{ maze }, cell] = [this.editor, this.#showCursor()];
    const other = this.arrows.choose(maze, cell, neighboursOf(maze, cell), direction);
    if (other === undefined || bridgeAt(maze, cell) || bridgeAt(maze, other ?? cell)) return;
    // A plain maze's east and south edges can have gaps.
    const edge = maze.grid ? 0 : direction === "east" ? EAST_WALL : direction === "south" ? SOUTH_WALL : 0;
    const wall = other === null ? { cell, side: edge } : wallBetween(topologyOf(maze), cell, other);
    if (wall.side) this.setWall(wall, !hasWall(maze, wall));
    this.endStroke();
  }

  placeAtCursor(marker: Marker): void {
    this.place(marker, this.#showCursor());
    this.endStroke();
  }

  #showCursor(): number {
    return this.cursor.value ??= this.editor.maze.start;
  }

  #showHistory(): void {
    this.unsaved.value = this.editor.unsaved;
    this.canUndo.value = this.editor.canUndo;
    this.canRedo.value = this.editor.canRedo;
  }

  #changed(): void {
    this.refusal.value = null;
    this.#showHistory();
    this.change.value = { cells: this.editor.takeTouched() };
  }
}
