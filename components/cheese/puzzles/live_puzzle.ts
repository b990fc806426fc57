import { type Signal, signal } from "@preact/signals";
import { cellCentre } from "../../../lib/cheese/arena.ts";
import { slotInReach } from "../../../lib/cheese/moves.ts";
import type { LevelPlan } from "../../../lib/cheese/plan.ts";
import { type PuzzleMove, type PuzzlePosition, PuzzleRound } from "../../../lib/cheese/puzzles/turns.ts";
import { angleBetween, between, distance, lowest, type Point } from "../../../lib/geometry.ts";
import type { Message } from "../../../lib/messages/message.ts";
import { type Draggable, isItem, LiveGame } from "../play/live_game.ts";

/** What one mouse would do in a turn. */
export interface MouseForecast {
  /** Where it is now, and then each cell that it steps to. */
  track: Point[];
  course: number;
  fate: "walks" | "eats" | "caught" | "shut-out";
  /** The rest of its way to the cheese. */
  onward: Point[];
}

const SECONDS_A_STEP = 0.085;
/** Per second. */
const TURNING_RATE = 18;

/** A puzzle on the screen. Its position changes at once, and `round`, which is what is drawn, walks after it. */
export class LivePuzzle extends LiveGame {
  readonly round: PuzzleRound;
  /** From the start to the present position. */
  readonly history: Signal<PuzzlePosition[]>;
  /** The move that a hint is pointing at. */
  readonly hinted: Signal<PuzzleMove | null> = signal(null);
  #rules: PuzzleRound;
  #walk: { stepsLeft: number; share: number; from: Point[]; to: Point[] } | null = null;
  #forecasts = new Map<string, MouseForecast[]>();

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

  get isWalking(): boolean {
    return this.#walk !== null;
  }

  /** With no place yet, a piece means its own slot. Fences and bombs snap to the nearest post or mouse. */
  moveFor(draggable: Draggable, at: Point | null, tolerance: number): PuzzleMove | undefined {
    const rules = this.#rules.load(this.position);
    if (typeof draggable === "number") {
      const slot = at ? slotInReach(rules, draggable, at, tolerance) : draggable;
      return slot === undefined ? undefined : { kind: "piece", slot };
    }
    const { arena, mice, fencePlaces } = rules;
    if (!at || at.x < 0 || at.y < 0 || at.x > arena.width || at.y > arena.height) return undefined;
    if (isItem(draggable)) {
      const mouse = lowest(mice.keys(), (mouse) => mice[mouse].isOut ? distance(mice[mouse], at) : Infinity);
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
    return cellCentre(arena, move.kind === "bomb" ? this.position.mice[move.mouse].cell : fencePlaces[move.place].post);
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
    return this.#rules.load(this.position).refusal(move);
  }

  play(move: PuzzleMove): boolean {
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
    this.moves.value++;
    this.#walk = { stepsLeft: this.plan.stride, share: 0, from: this.#places(), to: this.#places() };
    this.report();
    return true;
  }

  undo(moves = 1): void {
    this.#setHistory(this.history.value.slice(0, Math.max(1, this.history.value.length - moves)));
    this.#showPosition();
  }

  restart(): void {
    this.undo(Infinity);
  }

  /** What each mouse would do after a legal move. */
  forecast(move: PuzzleMove): MouseForecast[] {
    const key = JSON.stringify(move);
    if (!this.#forecasts.has(key)) this.#forecasts.set(key, this.#lookAhead(move));
    return this.#forecasts.get(key)!;
  }

  advance(seconds: number): void {
    if (this.#walk) this.#walk.share += seconds / SECONDS_A_STEP;
    while (this.#walk && this.#walk.share >= 1) this.#step();
    const walk = this.#walk;
    this.round.mice.forEach((mouse, index) => {
      if (walk && mouse.isOut) Object.assign(mouse, between(walk.from[index], walk.to[index], walk.share));
      mouse.heading += angleBetween(mouse.heading, mouse.course) * Math.min(1, seconds * TURNING_RATE);
    });
  }

  #lookAhead(move: PuzzleMove): MouseForecast[] {
    const rules = this.#rules.load(this.position);
    const tracks = rules.mice.map(({ x, y, isOut }) => isOut ? [{ x, y }] : []);
    const caught = new Set<number>();
    const after = rules.play(this.position, move, () => {
      const catches = rules.events.splice(0).flatMap((event) => event.kind === "caught" ? [event.mouse] : []);
      rules.mice.forEach(({ x, y, isOut }, index) => {
        const last = tracks[index].at(-1);
        if (last && isOut && distance(last, { x, y }) > 0) tracks[index].push({ x, y });
        if (last && !isOut && catches.some((at) => distance(at, last) === 0)) caught.add(index);
      });
    });
    return rules.load(after).mice.map((mouse, index) => {
      mouse.replan();
      const eats = after.outcome === "lost" && rules.isBiting(mouse);
      return {
        track: tracks[index],
        course: mouse.course,
        fate: eats ? "eats" : caught.has(index) ? "caught" : mouse.hasWayIn ? "walks" : "shut-out",
        onward: mouse.override || caught.has(index) ? [] : mouse.route.map((cell) => cellCentre(rules.arena, cell)),
      };
    });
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
    this.history.value = history;
  }

  #showPosition(): void {
    this.#walk = null;
    this.round.load(this.position).scent?.settle();
    for (const mouse of this.round.mice) mouse.replan();
    this.phase.value = this.position.outcome ?? "playing";
    this.moves.value++;
  }
}
