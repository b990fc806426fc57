// The rules of a puzzle. A turn is one move, after which the round takes a stride's worth of steps.
import * as v from "valibot";
import { TURN } from "../../geometry.ts";
import { type Message, message } from "../../messages/message.ts";
import { type Schema, wholeNumber } from "../../parse.ts";
import { fail, ok, type Result } from "../../result.ts";
import { cellCentre } from "../arena.ts";
import { PLATE_RADIUS } from "../figures/figure.ts";
import { ITEM_IDS, type ItemId } from "../level.ts";
import { affect, dropPiece, mouseIn, throwItem } from "../moves.ts";
import { type LevelPlan, puzzleLevel } from "../plan.ts";
import { Round, type RoundOutcome } from "../round.ts";
import { type FencePlace, findFencePlaces } from "./fences.ts";

export type PuzzleMove =
  | { kind: "piece"; slot: number }
  /** An index of the round's `fencePlaces`. */
  | { kind: "fence"; place: number }
  /** It lands on that mouse, and catches all within its reach. */
  | { kind: "bomb"; item: ItemId; mouse: number }
  | { kind: "wait" };

/** All that changes in a puzzle, between two turns. Times are turns. */
export interface PuzzlePosition {
  turn: number;
  /** One bit for each slot. */
  filled: number;
  fences: number[];
  charges: Partial<Record<ItemId, number>>;
  /** A direction is in eighths of a circle. */
  mice: { cell: number; direction: number; restsUntil: number; hit?: { item: ItemId; until: number } }[];
  catsRestUntil: number[];
  outcome: RoundOutcome | null;
}

const count = wholeNumber(0);
const item = v.picklist(ITEM_IDS);

export const puzzleMoveSchema: Schema<PuzzleMove> = v.variant("kind", [
  v.object({ kind: v.literal("piece"), slot: count }),
  v.object({ kind: v.literal("fence"), place: count }),
  v.object({ kind: v.literal("bomb"), item, mouse: count }),
  v.object({ kind: v.literal("wait") }),
]);

export const puzzlePositionSchema: Schema<PuzzlePosition> = v.object({
  turn: count,
  filled: count,
  fences: v.array(count),
  charges: v.record(item, count),
  mice: v.array(
    v.object({
      cell: count,
      direction: wholeNumber(0, 7),
      restsUntil: count,
      hit: v.optional(v.object({ item, until: count })),
    }),
  ),
  catsRestUntil: v.array(count),
  outcome: v.nullable(v.picklist(["won", "lost"])),
});

/** At about 9 kB each. */
const MOST_FIELDS_KEPT = 6000;

/** A round whose clock counts turns, and which can be put in any position. */
export class PuzzleRound extends Round {
  readonly start: PuzzlePosition;
  readonly fencePlaces: FencePlace[];
  fences: number[] = [];
  protected override biteDistance = PLATE_RADIUS;
  #turn = 0;
  #fields = new Map<string, ArrayLike<number>>();

  constructor(plan: LevelPlan, private readonly mostFieldsKept: number = MOST_FIELDS_KEPT) {
    super(puzzleLevel(plan), 0);
    this.fencePlaces = plan.fences ? findFencePlaces(this) : [];
    this.start = this.position;
  }

  // The scent asks while `Round` is being constructed, before there is a turn.
  override get seconds(): number {
    return #turn in this ? this.#turn : 0;
  }

  get fencesLeft(): number {
    return (this.level.fences ?? 0) - this.fences.length;
  }

  get #filled(): number {
    return this.filledBy.reduce<number>((bits, piece, slot) => piece === null ? bits : bits | 1 << slot, 0);
  }

  get position(): PuzzlePosition {
    const turn = this.#turn;
    return {
      turn,
      filled: this.#filled,
      fences: this.fences,
      charges: { ...this.charges },
      mice: this.mice.map(({ cell, course, restsUntil, override }) => {
        const mouse = { cell, direction: Math.round(course / TURN * 8) & 7, restsUntil };
        return override?.cause && override.until > turn
          ? { ...mouse, hit: { item: override.cause.item, until: override.until } }
          : mouse;
      }),
      catsRestUntil: this.creatures.map(({ restsUntil }) => restsUntil),
      outcome: this.outcome,
    };
  }

  /** Whether a stored position is one of this board, which may have been edited since. */
  fits({ filled, fences, mice, catsRestUntil }: PuzzlePosition): boolean {
    return filled < 2 ** this.filledBy.length && fences.every((place) => place in this.fencePlaces) &&
      catsRestUntil.length === this.creatures.length && mice.length === this.mice.length &&
      mice.every(({ cell }) => this.arena.blocked[cell] === 0);
  }

  load({ turn, filled, fences, charges, mice, catsRestUntil, outcome }: PuzzlePosition): this {
    const { arena, grid: { blocked } } = this;
    this.#turn = turn;
    this.fences = fences;
    this.outcome = outcome;
    this.events.length = 0;
    Object.assign(this.charges, charges);
    blocked.set(arena.blocked);
    arena.slots.forEach(({ cells }, slot) => {
      this.filledBy[slot] = filled & 1 << slot ? slot : null;
      if (filled & 1 << slot) { for (const cell of cells) blocked[cell] = 1; }
    });
    for (const place of fences) for (const cell of this.fencePlaces[place].cells) blocked[cell] = 1;
    this.toCheese = this.fieldToCheese();
    this.creatures.forEach((cat, index) => cat.restsUntil = catsRestUntil[index]);
    this.mice.forEach((mouse, index) => {
      const { cell, direction, restsUntil, hit } = mice[index];
      const at = cellCentre(arena, cell);
      mouse.x = at.x;
      mouse.y = at.y;
      mouse.course = direction / 8 * TURN;
      mouse.restsUntil = restsUntil;
      mouse.override = mouse.behaviour = null;
      mouse.route = [];
      if (hit) affect(mouse, hit.item, at, hit.until);
    });
    return this;
  }

  /** Why a move cannot be made now, if there is a reason. */
  refusal(move: PuzzleMove): Message | undefined {
    if (this.outcome) return message("cheesePuzzles.refused.over");
    switch (move.kind) {
      case "piece":
        if (this.filledBy[move.slot] !== null) return message("cheesePuzzles.refused.noSuchPiece");
        return mouseIn(this, move.slot) && message("cheese.refused.mouseInTheWay");
      case "fence": {
        const cells = this.fencePlaces[move.place]?.cells;
        if (this.fencesLeft === 0) return message("cheesePuzzles.refused.noFenceLeft");
        if (!cells || this.fences.includes(move.place)) return message("cheesePuzzles.refused.badFencePlace");
        return this.mice.some(({ cell }) => cells.includes(cell)) ? message("cheese.refused.mouseInTheWay") : undefined;
      }
      case "bomb":
        if (!this.charges[move.item]) return message("cheesePuzzles.refused.noSuchBomb");
        return this.mice[move.mouse]?.isOut ? undefined : message("cheesePuzzles.refused.mouseNotOut");
    }
  }

  legalMoves(): PuzzleMove[] {
    const moves: PuzzleMove[] = this.filledBy.map((_, slot) => ({ kind: "piece", slot }));
    moves.push({ kind: "wait" });
    if (this.fencesLeft > 0) this.fencePlaces.forEach((_, place) => moves.push({ kind: "fence", place }));
    for (const item of ITEM_IDS) this.mice.forEach((_, mouse) => moves.push({ kind: "bomb", item, mouse }));
    return moves.filter((move) => !this.refusal(move));
  }

  /** The player's half of a turn. The move must be legal. */
  beginTurn(move: PuzzleMove): void {
    if (move.kind === "piece") dropPiece(this, move.slot, this.arena.slots[move.slot].centre);
    if (move.kind === "bomb") throwItem(this, move.item, cellCentre(this.arena, this.mice[move.mouse].cell));
    if (move.kind === "fence") {
      this.fences = [...this.fences, move.place].sort((a, b) => a - b);
      this.block(this.fencePlaces[move.place].cells);
      this.events.push({ kind: "fenced" });
    }
  }

  /** The position after a legal move. `afterStep` can watch the mice on their way. */
  play(from: PuzzlePosition, move: PuzzleMove, afterStep?: () => void): PuzzlePosition {
    this.load(from).beginTurn(move);
    for (let step = 0; step < this.level.stride! && !this.outcome; step++) {
      this.step();
      afterStep?.();
    }
    this.#turn++;
    return this.position;
  }

  /** A search meets the same pieces and fences again and again. */
  protected override fieldToCheese(): ArrayLike<number> {
    const key = `${this.#filled} ${this.fences}`;
    const known = this.#fields.get(key);
    if (known) return known;
    if (this.#fields.size === this.mostFieldsKept) this.#fields.clear();
    const field = super.fieldToCheese();
    this.#fields.set(key, field);
    return field;
  }
}

/** One checked move. The position is not changed. A round can serve any number of players, since it keeps nothing. */
export function applyPuzzleMove(
  round: PuzzleRound,
  position: PuzzlePosition,
  move: PuzzleMove,
): Result<PuzzlePosition> {
  const refusal = round.load(position).refusal(move);
  return refusal ? fail(refusal) : ok(round.play(position, move));
}
