import { batch, type ReadonlySignal, signal } from "@preact/signals";
import { SQUARE_COUNT } from "../../../lib/monopoly/board.ts";
import { type EventOf, type Transfer, transfersIn } from "../../../lib/monopoly/events.ts";
import type { GameEvent, MonopolyTypes, View } from "../../../lib/monopoly/mod.ts";
import { type BigMoment, momentsIn } from "../../../lib/monopoly/moments.ts";
import { viewAfter } from "../../../lib/monopoly/replay.ts";
import { prefersReducedMotion } from "../../platform/motion.ts";
import { ShownState } from "../../turns/animation.ts";
import type { Animator, Pauses, Session } from "../../turns/session.ts";
import type { Walker } from "../board/Board.tsx";
import { animated, BOT_SPEEDS, botSpeed } from "./preferences.ts";
import { playHop, playMoment, playSoundOf } from "./sounds.ts";

/** What is on show, which is part of the way to the next frame while events are being played. */
export interface ShownGame {
  view: View;
  log: GameEvent[];
  /** The view is between two frames, so its pending decision is out of date. */
  playing: boolean;
}

/** Money on its way across the screen. */
export interface ShownTransfer extends Transfer {
  id: number;
  /** The deed that it buys, which flies the other way. */
  deed?: number;
}

export interface MonopolyAnimation {
  walker: ReadonlySignal<Walker>;
  shown: ReadonlySignal<ShownGame>;
  transfers: ReadonlySignal<ShownTransfer[]>;
  /** Shown over the board for a while, as play goes on beneath. */
  moments: ReadonlySignal<BigMoment[]>;
  /** Counts throws as they are shown, so that the dice tumble for each and lie still on a reload. */
  throws: ReadonlySignal<number>;
  animate: Animator<MonopolyTypes>;
}

const TRANSFER_MS = 1400;
const MOMENT_MS = 2800;
const HOP_MS = 170;
/** A long way is covered at a run. */
const LONGEST_WALK_MS = 1800;

/** How long an event is shown for when another follows it. The last one stays on show anyway. */
const HOLD_MS: Partial<Record<GameEvent["type"], number>> = {
  threw: 700,
  moved: 250,
  drew: 1900,
  jailed: 700,
  paid: 450,
  sold: 250,
  mortgaged: 250,
  retired: 1200,
};

/** `onShown` is told of each event as it appears, unless the player is in a hurry. */
export function createMonopolyAnimation(
  session: Session<MonopolyTypes>,
  onShown?: (event: GameEvent) => void,
): MonopolyAnimation {
  const shown = new ShownState(session, ({ view }, log): ShownGame => ({ view, log, playing: false }));
  const transfers = signal<ShownTransfer[]>([]);
  const moments = signal<BigMoment[]>([]);
  const throws = signal(0);
  const walker = signal<Walker>(null);
  let lastTransferId = 0;

  const show = (change: Partial<ShownGame>): void => shown.update({ ...change, playing: true });

  function showTransfer(moved: Transfer, deed?: number): void {
    const transfer = { ...moved, deed, id: ++lastTransferId };
    transfers.value = [...transfers.peek(), transfer];
    setTimeout(() => transfers.value = transfers.peek().filter((other) => other !== transfer), TRANSFER_MS);
  }

  function showMoments(latest: BigMoment[]): void {
    if (latest.length === 0) return;
    moments.value = latest;
    playMoment(latest[0]);
    setTimeout(() => moments.peek() === latest && (moments.value = []), MOMENT_MS);
  }

  function* walk({ seat, from, steps }: EventOf<"moved">, pace: number, hurry: AbortSignal): Pauses {
    const hops = Math.abs(steps);
    for (let hop = 1; hop <= hops && !hurry.aborted; hop++) {
      const square = (from + hop * Math.sign(steps) + SQUARE_COUNT) % SQUARE_COUNT;
      walker.value = { seat, square };
      playHop();
      yield pace * Math.min(HOP_MS, LONGEST_WALK_MS / hops);
    }
  }

  const animate: Animator<MonopolyTypes> = function* (events, _next, hurry) {
    const { players, awaited } = session.frame.peek();
    const pace = session.bots && players[awaited[0]]?.bot ? BOT_SPEEDS[botSpeed.peek()].pace : 1;
    const still = !animated.peek() || prefersReducedMotion();
    for (const event of events) {
      if (event.type === "moved" && !still) yield* walk(event, pace, hurry);
      const { view, log } = shown.current.peek();
      const next = viewAfter(view, event);
      batch(() => {
        show({ view: next, log: [...log, event] });
        walker.value = null;
      });
      showMoments(momentsIn(view, event, next));
      if (hurry.aborted) continue;

      playSoundOf(event);
      onShown?.(event);
      if (event.type === "threw") throws.value++;
      for (const moved of transfersIn(event)) showTransfer(moved, event.type === "bought" ? event.square : undefined);
      // Without motion there is nothing to wait for, but a card still has to be read.
      const hold = event === events.at(-1) || still && event.type !== "drew" ? 0 : HOLD_MS[event.type];
      if (hold) yield hold * pace;
    }
  };

  return { shown: shown.current, walker, transfers, moments, throws, animate };
}
