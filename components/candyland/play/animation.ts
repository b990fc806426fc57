import type { ReadonlySignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { BOARDS, type Card } from "../../../lib/candyland/boards.ts";
import type { CandyLandTypes, GameEvent } from "../../../lib/candyland/state.ts";
import { pause, prefersReducedMotion } from "../../platform/motion.ts";
import { muted } from "../../platform/sound.ts";
import { ShownState } from "../../turns/animation.ts";
import type { Animator, Frame, Session } from "../../turns/session.ts";
import { type Movement, movementsFor } from "../board/movement.ts";
import { eventLine, latestTurn, promptLine, turnLine } from "./narration.ts";
import { playFlip, playMovement } from "./sound.ts";
import { speak, stopSpeaking } from "./speech.ts";

/** What the screen shows at one instant: the session's frame, or a moment on the way to the next one. */
export interface ShownRace {
  positions: number[];
  /** The seat that is moving, or due to. */
  seat: number;
  movement: Movement | null;
  card: Card | null;
  cardsDrawn: number;
  headline: string;
  /** The latest turn, as far as it has been shown. */
  latest: GameEvent[];
}

interface RaceAnimation {
  race: ReadonlySignal<ShownRace>;
  animate: Animator<CandyLandTypes>;
}

const CARD_MS = 800;
const SETTLE_MS = 300;
/** How much faster earlier turns are shown when several arrive together. */
const CATCH_UP_SPEED = 4;

function raceAtRest(frame: Frame<CandyLandTypes>, log: GameEvent[]): ShownRace {
  const { positions, turn, card, cardsDrawn } = frame.view;
  const latest = latestTurn(log).filter(({ type }) => type !== "won");
  return { positions, seat: turn, movement: null, card, cardsDrawn, headline: promptLine(frame), latest };
}

/** Animates a session's events, with their sounds and spoken lines. */
export function animateRace(session: Session<CandyLandTypes>): RaceAnimation {
  const shown = new ShownState(session, raceAtRest);
  const race = shown.current;

  async function showCard(speed: number, hurry: AbortSignal): Promise<void> {
    playFlip();
    await pause(CARD_MS / speed, hurry);
  }

  async function showMovements(movements: Movement[], speed: number, hurry: AbortSignal): Promise<void> {
    for (const [count, movement] of (prefersReducedMotion() ? movements.slice(-1) : movements).entries()) {
      if (hurry.aborted) return;
      const { positions, seat } = race.peek();
      const ms = movement.ms / speed;
      shown.update({ positions: positions.with(seat, movement.square), movement: { ...movement, ms } });
      playMovement(movement.kind, count);
      await pause(ms, hurry);
    }
    shown.update({ movement: null });
    await pause(SETTLE_MS / speed, hurry);
  }

  const animate: Animator<CandyLandTypes> = async (events, { players, options }, hurry) => {
    const board = BOARDS[options.board];
    const lastTurn = latestTurn(events);
    // The win is told by the frame that follows.
    for (const event of events.filter(({ type }) => type !== "won")) {
      if (hurry.aborted) return;
      const latest = latestTurn([...race.peek().latest, event]);
      const card = event.type === "drew" ? { card: event.card, cardsDrawn: race.peek().cardsDrawn + 1 } : {};
      shown.update({ seat: event.seat, headline: turnLine(players[event.seat]), latest, ...card });

      // Whatever is still being said is out of date once a new step begins.
      if (event === lastTurn[0]) stopSpeaking();
      const speed = lastTurn.includes(event) ? 1 : CATCH_UP_SPEED;
      if (speed === 1) speak(eventLine(event, players, board));

      if (event.type === "drew") await showCard(speed, hurry);
      else await showMovements(movementsFor(event, board), speed, hurry);
    }
  };

  return { race, animate };
}

/** Shows and tells a session's game for as long as the component is mounted, and gives the race to draw. */
export function useRaceAnimation(session: Session<CandyLandTypes>): ShownRace {
  const animation = useMemo(() => animateRace(session), [session]);
  useLayoutEffect(() => session.animateWith(animation.animate), [animation]);

  useEffect(() => {
    const skipOnEscape = ({ key }: KeyboardEvent): void => {
      if (key === "Escape") session.hurry();
    };
    addEventListener("keydown", skipOnEscape);
    return () => removeEventListener("keydown", skipOnEscape);
  }, [session]);

  const frame = session.frame.value;
  const prompt = promptLine(frame);
  useLayoutEffect(() => {
    // The computer needs no prompting, and would cut the line short.
    if (frame.outcome || !frame.players[frame.view.turn].bot) speak(prompt);
  }, [prompt, frame.view.cardsDrawn]);
  useEffect(() => stopSpeaking, [muted.value]);

  return animation.race.value;
}
