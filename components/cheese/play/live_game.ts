import { type Signal, signal } from "@preact/signals";
import type { RoundEvent } from "../../../lib/cheese/creatures/creature.ts";
import { ITEM_IDS, type ItemId } from "../../../lib/cheese/level.ts";
import type { Round, RoundOutcome } from "../../../lib/cheese/round.ts";
import type { Point } from "../../../lib/geometry.ts";

type Phase = "countdown" | "playing" | "paused" | RoundOutcome;

export type LiveEvent =
  | RoundEvent
  | { kind: "count"; number: number }
  | { kind: "go" | "lifted" | "returned" | "paused" | RoundOutcome };

export const FENCE_WAYS = ["across", "upright"] as const;
export type FenceWay = typeof FENCE_WAYS[number];

/** A piece's number, an item, or a fence lying one way. */
export type Draggable = number | ItemId | FenceWay;

export function isItem(draggable: unknown): draggable is ItemId {
  return ITEM_IDS.includes(draggable as ItemId);
}

/** A round on the screen, against the clock or in turns, as the input, the canvas and the sound know it. */
export abstract class LiveGame {
  abstract readonly round: Round;
  readonly phase: Signal<Phase> = signal("countdown");
  /** Changes when what the tray shows does. */
  readonly moves: Signal<number> = signal(0);
  #listeners = new Set<(event: LiveEvent) => void>();

  get isLive(): boolean {
    return this.phase.value === "countdown" || this.phase.value === "playing";
  }

  /** Returns the function that stops it. */
  listen(listener: (event: LiveEvent) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  tell(event: LiveEvent): void {
    for (const listener of this.#listeners) listener(event);
  }

  /** Only a game with a clock has anything to pause. */
  pause(): void {}

  /** The move that letting go would make, in a game that shows each move before it is made. */
  aimOf(_draggable: Draggable, _at: Point | null, _tolerance: number): string | undefined {
    return undefined;
  }

  /** Where a hint says that a bomb or fence should go. */
  get hintedToolPlace(): Point | undefined {
    return undefined;
  }

  abstract advance(seconds: number): void;

  /** Lets go of something. False if it had no target, and goes back to the tray. */
  abstract drop(draggable: Draggable, at: Point, tolerance: number): boolean;

  protected report(): void {
    const { events, outcome } = this.round;
    for (const event of events.splice(0)) this.tell(event);
    if (!outcome) return;
    this.tell({ kind: outcome });
    this.phase.value = outcome;
  }
}
