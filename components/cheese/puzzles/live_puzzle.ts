import { type Signal, signal } from "@preact/signals";
import { cellCentre } from "../../../lib/cheese/arena.ts";
import { slotInReach } from "../../../lib/cheese/moves.ts";
import type { LevelPlan } from "../../../lib/cheese/plan.ts";
import { type Forecast, forecastOf } from "../../../lib/cheese/puzzles/forecast.ts";
import { type PuzzleMove, type PuzzlePosition, PuzzleRound } from "../../../lib/cheese/puzzles/turns.ts";
import { angleBetween, between, distance, lowest, type Point } from "../../../lib/geometry.ts";
import type { Message } from "../../../lib/messages/message.ts";
import { type Draggable, isItem, LiveGame } from "../play/live_game.ts";

const SECONDS_A_STEP = 0.085;
/** Per second. */
const TURNING_RATE = 18;

/** A move in pencil, where on the board it would be made, and the position that it would lead to. */
interface SketchedMove {
  move: PuzzleMove;
  at: Point | null;
  after: PuzzlePosition;
}

/** A puzzle on the screen. Its position changes at once, and `round`, which is what is drawn, walks after it. */
export class LivePuzzle extends LiveGame {
  readonly round: PuzzleRound;
  /** From the start to the present position. */
  readonly history: Signal<PuzzlePosition[]>;
  /** The move that a hint is pointing at. */
  readonly hinted: Signal<PuzzleMove | null> = signal(null);
  /** In a lost puzzle, the move after which it could no longer be won, and how many came before that. */
  mistake: { turn: number; move: PuzzleMove } | null = null;
  /** The move whose button has the focus. */
  considered: PuzzleMove | null = null;
  /** While the player plans in pencil, the moves so far. The mice stay where they are. */
  readonly sketch: Signal<SketchedMove[] | null> = signal(null);
  /** What is left of a sketch that is being played. */
  #queue: PuzzleMove[] = [];
  #rules: PuzzleRound;
  #walk: { stepsLeft: number; share: number; from: Point[]; to: Point[] } | null = null;
  #forecasts = new Map<string, Forecast>();

  constructor(readonly plan: LevelPlan, saved: PuzzlePosition[] = []) {
    super();
    this.round = new PuzzleRound(plan);
    this.#rules = new PuzzleRound(plan);
    const fits = saved.length > 0 && saved.every((position) => this.round.fits(position));
    this.history = signal(fits ? saved : [this.round.start]);
    this.#showPosition();
  }

  get position(): PuzzlePosition {
    return this.history.value.at(-1)!;
  }

  get canUndo(): boolean {
    return this.sketch.value !== null || this.position.turn > 0 && this.position.outcome !== "won";
  }

  /** The position on the board, which in a lost puzzle goes back to the mistake. */
  get shownPosition(): PuzzlePosition {
    return this.mistake ? this.history.value[this.mistake.turn] : this.position;
  }

  /** The position in which the next move is made, in ink or in pencil. */
  get nextPosition(): PuzzlePosition {
    return this.sketch.value?.at(-1)?.after ?? this.shownPosition;
  }

  get legalMoves(): PuzzleMove[] {
    return this.#rules.load(this.nextPosition).legalMoves();
  }

  get isWalking(): boolean {
    return this.#walk !== null;
  }

  /** With no place yet, a piece means its own slot. Fences and bombs snap to the nearest post or mouse. */
  moveFor(draggable: Draggable, at: Point | null, tolerance: number): PuzzleMove | undefined {
    const rules = this.#rules.load(this.nextPosition);
    if (typeof draggable === "number") {
      const slot = at ? slotInReach(rules, draggable, at, tolerance) : draggable;
      return slot === undefined ? undefined : { kind: "piece", slot };
    }
    const { arena, mice, fencePlaces } = rules;
    if (!at || at.x < 0 || at.y < 0 || at.x > arena.width || at.y > arena.height) return undefined;
    if (isItem(draggable)) {
      // In a sketch a mouse can be aimed at where it is, or where it will be.
      const away = (mouse: number): number => Math.min(distance(mice[mouse], at), distance(this.round.mice[mouse], at));
      const mouse = lowest(mice.keys(), (mouse) => mice[mouse].isOut ? away(mouse) : Infinity);
      return mouse === undefined ? undefined : { kind: "bomb", item: draggable, mouse };
    }
    const place = lowest(fencePlaces.keys(), (place) => {
      const { post, upright } = fencePlaces[place];
      const suits = upright === (draggable === "upright") && !rules.fences.includes(place);
      return suits ? distance(cellCentre(arena, post), at) : Infinity;
    });
    return place === undefined ? undefined : { kind: "fence", place };
  }

  /** Where on the board a move is made. */
  placeOf(move: Exclude<PuzzleMove, { kind: "wait" }>): Point {
    const { arena, fencePlaces } = this.round;
    if (move.kind === "piece") return arena.slots[move.slot].centre;
    return cellCentre(
      arena,
      move.kind === "bomb" ? this.nextPosition.mice[move.mouse].cell : fencePlaces[move.place].post,
    );
  }

  override get hintedToolPlace(): Point | undefined {
    const hint = this.hinted.value;
    return hint?.kind === "bomb" || hint?.kind === "fence" ? this.placeOf(hint) : undefined;
  }

  override aimOf(draggable: Draggable, at: Point | null, tolerance: number): string {
    return JSON.stringify(this.moveFor(draggable, at, tolerance) ?? null);
  }

  drop(draggable: Draggable, at: Point, tolerance: number): boolean {
    const move = this.moveFor(draggable, at, tolerance);
    return move !== undefined && this.play(move);
  }

  refusal(move: PuzzleMove): Message | undefined {
    return this.#rules.load(this.nextPosition).refusal(move);
  }

  play(move: PuzzleMove): boolean {
    if (this.sketch.value) return this.#pencilIn(move);
    if (this.position.outcome) return false;
    while (this.#walk) this.#step();
    if (this.refusal(move)) {
      if (move.kind !== "piece") return false;
      // The round refuses it too, and says which mouse is to blame.
      this.round.beginTurn(move);
      this.report();
      return true;
    }
    this.#setHistory([...this.history.value, this.#rules.play(this.position, move)]);
    this.round.beginTurn(move);
    this.round.scent?.settle();
    this.#walk = { stepsLeft: this.plan.stride, share: 0, from: this.#places(), to: this.#places() };
    this.moves.value++;
    this.report();
    return true;
  }

  /** Takes up the pencil. A reload brings back the moves that were sketched before it. */
  startSketch(moves: PuzzleMove[] = []): void {
    this.#setSketch([]);
    for (const move of moves) this.#pencilIn(move);
  }

  playSketch(): void {
    const moves = this.sketch.value!.map(({ move }) => move);
    this.#setSketch(null);
    this.#queue = moves;
  }

  /** With nothing left to rub out, it puts the pencil down. */
  undo(moves = 1): void {
    const sketch = this.sketch.value;
    if (sketch) return this.#setSketch(sketch.length < moves ? null : sketch.slice(0, -moves));
    this.#setHistory(this.history.value.slice(0, Math.max(1, this.history.value.length - moves)));
    this.#showPosition();
  }

  /** Puts the board back as it was before that turn's move, while the puzzle stays lost. */
  showMistake(turn: number): void {
    const [before, after] = this.history.value.slice(turn);
    const move = this.#rules.load(before).legalMoves()
      .find((move) => JSON.stringify(this.#rules.play(before, move)) === JSON.stringify(after));
    this.#forecasts.clear();
    this.mistake = move ? { turn, move } : null;
    this.#showPosition();
  }

  restart(): void {
    this.undo(Infinity);
  }

  /** What the mice would do after any sketch, and then a legal move. */
  forecast(move: PuzzleMove): Forecast {
    const key = JSON.stringify(move);
    if (!this.#forecasts.has(key)) {
      const sketched = this.sketch.value?.map(({ move }) => move) ?? [];
      this.#forecasts.set(key, forecastOf(this.#rules, this.shownPosition, ...sketched, move));
    }
    return this.#forecasts.get(key)!;
  }

  advance(seconds: number): void {
    if (!this.#walk && this.#queue.length > 0) {
      const [move, ...rest] = this.#queue;
      this.play(move);
      this.#queue = rest;
    }
    if (this.#walk) this.#walk.share += seconds / SECONDS_A_STEP;
    while (this.#walk && this.#walk.share >= 1) this.#step();
    const walk = this.#walk;
    this.round.mice.forEach((mouse, index) => {
      if (walk && mouse.isOut) Object.assign(mouse, between(walk.from[index], walk.to[index], walk.share));
      mouse.heading += angleBetween(mouse.heading, mouse.course) * Math.min(1, seconds * TURNING_RATE);
    });
  }

  #pencilIn(move: PuzzleMove): boolean {
    if (this.refusal(move)) {
      if (move.kind !== "piece" || this.nextPosition.outcome) return false;
      // The rules refuse it too, and say which mouse would be to blame.
      this.#rules.beginTurn(move);
      for (const event of this.#rules.events.splice(0)) this.tell(event);
      return true;
    }
    const at = move.kind === "wait" ? null : this.placeOf(move);
    this.#setSketch([...this.sketch.value!, { move, at, after: this.#rules.play(this.nextPosition, move) }]);
    return true;
  }

  #setSketch(sketch: SketchedMove[] | null): void {
    this.#forecasts.clear();
    this.hinted.value = null;
    this.considered = null;
    this.sketch.value = sketch;
    this.#showPosition();
  }

  #places(): Point[] {
    return this.round.mice.map(({ x, y }) => ({ x, y }));
  }

  #step(): void {
    const { to: from, stepsLeft, share } = this.#walk!;
    this.round.mice.forEach((mouse, index) => Object.assign(mouse, from[index]));
    if (this.round.outcome === "lost") this.report();
    if (stepsLeft === 0 || this.round.outcome) return this.#showPosition();
    this.round.step();
    this.#walk = { stepsLeft: stepsLeft - 1, share: Math.max(0, share - 1), from, to: this.#places() };
    // A loss is told once the mouse has been seen to arrive.
    if (!this.round.outcome) this.report();
  }

  #setHistory(history: PuzzlePosition[]): void {
    this.#forecasts.clear();
    this.hinted.value = null;
    this.mistake = this.considered = null;
    // A move of the player's own ends the playing of a sketch.
    this.#queue = [];
    this.history.value = history;
  }

  #showPosition(): void {
    this.#walk = null;
    const { filled, fences, charges } = this.nextPosition;
    this.round.load({ ...this.shownPosition, filled, fences, charges }).scent?.settle();
    for (const mouse of this.round.mice) mouse.replan();
    this.phase.value = this.position.outcome ?? "playing";
    this.moves.value++;
  }
}
