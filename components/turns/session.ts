import { batch, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { type Context, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { ScreenRole } from "../../lib/tables/answer.ts";
import type { GameTypes, Outcome, Player } from "../../lib/turns/mod.ts";
import { pause } from "../platform/motion.ts";

/** One moment of a game, as this device may see it. */
export interface Frame<T extends GameTypes> {
  options: T["options"];
  players: Player[];
  view: T["view"];
  /** The seats played from this device. Empty for an onlooker. */
  held: number[];
  /** The legal actions of those seats. */
  actions: T["action"][];
  awaited: number[];
  outcome: Outcome | null;
}

/** The milliseconds for which each moment of an animation stays on show. */
export type Pauses = Iterable<number>;

/**
 * Shows `events`, which lead to `next`. Once `hurry` has fired its pauses are skipped. It is not async, because the
 * screen would then be drawn at each `await`, for moments that nobody sees.
 */
export type Animator<T extends GameTypes> = (events: T["event"][], next: Frame<T>, hurry: AbortSignal) => Pauses;

/** All that a board knows of its game, whether that runs on this device or at an online table. */
export interface Session<T extends GameTypes> {
  /** Moves on once the events that lead to it have been shown. */
  frame: ReadonlySignal<Frame<T>>;
  /** Every event up to `frame`. */
  log: ReadonlySignal<T["event"][]>;
  /** An action is on its way, or events are being shown. */
  busy: ReadonlySignal<boolean>;
  /** An action is waiting for the connection, so no other can be taken. Present at an online table. */
  isHeldUp?: ReadonlySignal<boolean>;
  /** Resolves to the reason if the action was refused. */
  send(action: T["action"]): Promise<string | null>;
  /** Resolves to the reason if the token was refused. */
  changeToken(seat: number, token: string): Promise<string | null>;
  /** Sets the board's animator, and returns the function that removes it. */
  animateWith(animator: Animator<T>): () => void;
  /** Cuts short what is being shown, for a quick player. */
  hurry(): void;
  /** Starts a new game with the same players and options. */
  playAgain(): void;
  /** Present where this device runs the bots. */
  bots?: { delayMs: Signal<number>; paused: Signal<boolean> };
}

interface Change<T extends GameTypes> {
  frame: Frame<T>;
  events: T["event"][];
  /** Replaces the log, where the change is a jump and not the next step. */
  log?: T["event"][];
}

/** With more changes than this waiting, the board skips its animations to catch up. */
const LONGEST_BACKLOG = 4;

/** Shows a game's changes in order, each once the board has animated the one before. */
export class Playback<T extends GameTypes> {
  readonly frame: Signal<Frame<T>>;
  readonly log: Signal<T["event"][]>;
  readonly playing: Signal<boolean> = signal(false);
  #waiting: Change<T>[] = [];
  #animator: Animator<T> | undefined;
  #hurry = new AbortController();

  constructor(frame: Frame<T>, log: T["event"][]) {
    this.frame = signal(frame);
    this.log = signal(log);
  }

  animateWith(animator: Animator<T>): () => void {
    this.#animator = animator;
    return () => {
      if (this.#animator !== animator) return;
      this.#animator = undefined;
      this.hurry();
    };
  }

  hurry(): void {
    this.#hurry.abort();
  }

  show(frame: Frame<T>, events: T["event"][]): void {
    this.#enqueue({ frame, events });
  }

  jumpTo(frame: Frame<T>, log: T["event"][]): void {
    this.#waiting = [];
    this.hurry();
    this.#enqueue({ frame, events: [], log });
  }

  #enqueue(change: Change<T>): void {
    this.#waiting.push(change);
    if (!this.playing.peek()) this.#play();
  }

  async #play(): Promise<void> {
    this.playing.value = true;
    while (this.#waiting.length > 0) {
      const { frame, events, log } = this.#waiting.shift()!;
      if (events.length > 0 && this.#animator) {
        this.#hurry = new AbortController();
        if (document.hidden || this.#waiting.length > LONGEST_BACKLOG) this.hurry();
        const hurry = this.#hurry.signal;
        try {
          for (const ms of this.#animator(events, frame, hurry)) if (!hurry.aborted) await pause(ms, hurry);
        } catch (error) {
          // A broken animation must not stop the game.
          reportError(error);
        }
      }
      batch(() => {
        this.frame.value = frame;
        this.log.value = log ?? [...this.log.peek(), ...events];
        if (this.#waiting.length === 0) this.playing.value = false;
      });
      if (!this.playing.peek()) return;
    }
  }
}

/** A table says what this screen is for, and the game lays itself out to suit. */
export const ScreenRoleContext: Context<ScreenRole> = createContext<ScreenRole>("whole");

export function useScreenRole(): ScreenRole {
  return useContext(ScreenRoleContext);
}
