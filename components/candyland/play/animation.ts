import type { ReadonlySignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { BOARDS, type Card } from "../../../lib/candyland/boards.ts";
import type { CandyLandTypes, GameEvent } from "../../../lib/candyland/state.ts";
import { prefersReducedMotion } from "../../platform/motion.ts";
import { muted } from "../../platform/sound.ts";
import { ShownState } from "../../turns/animation.ts";
import type { Animator, Frame, Pauses, Session } from "../../turns/session.ts";
import { LANDS, type Remark, remarkOn } from "../board/lands.ts";
import { type Movement, movementsFor } from "../board/movement.ts";
import { eventLine, latestTurn, promptLine, remarkLine, turnLine } from "./narration.ts";
import { playFlip, playMovement } from "./sound.ts";
import { speak, stopSpeaking } from "../../platform/speech.ts";

/** What the screen shows at one instant: the session's frame, or a moment on the way to the next one. */
export interface ShownRace {
  positions: number[];
  /** The seat that is moving, or due to. */
  seat: number;
  movement: Movement | null;
  card: Card | null;
  /** Two cards of which one is to be kept. */
  hand?: Card[];
  isTurningCard: boolean;
  cardsDrawn: number;
  remark: Remark | null;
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

/** The end of a game is told by the frame that follows it. */
const isActedOut = ({ type }: GameEvent): boolean => !["won", "beatRain", "rained"].includes(type);

function raceAtRest(frame: Frame<CandyLandTypes>, log: GameEvent[]): ShownRace {
  const { positions, turn, card, hand, cardsDrawn, options } = frame.view;
  const latest = latestTurn(log).filter(isActedOut);
  return {
    ...{ positions, seat: turn, movement: null, card, hand, isTurningCard: false, cardsDrawn, latest },
    remark: frame.outcome ? null : remarkOn(latest, BOARDS[options.board]),
    headline: promptLine(frame),
  };
}

/** Each host has a voice of their own. */
const HOST_PITCHES = [1.6, 0.8, 0.5, 1.3, 1.9, 1.45];

export function speakRemark(remark: Remark): void {
  speak(remarkLine(remark), HOST_PITCHES[LANDS.indexOf(remark.land)]);
}

/** Animates a session's events, with their sounds and spoken lines. */
export function animateRace(session: Session<CandyLandTypes>): RaceAnimation {
  const shown = new ShownState(session, raceAtRest);
  const race = shown.current;

  function* showCard(speed: number): Pauses {
    playFlip();
    shown.update({ isTurningCard: true, cardsDrawn: race.peek().cardsDrawn + 1, remark: null });
    yield CARD_MS / speed;
    shown.update({ isTurningCard: false });
  }

  function* showMovements(movements: Movement[], speed: number, hurry: AbortSignal): Pauses {
    for (const [count, movement] of (prefersReducedMotion() ? movements.slice(-1) : movements).entries()) {
      if (hurry.aborted) return;
      const { positions, seat } = race.peek();
      const ms = movement.ms / speed;
      shown.update({ positions: positions.with(seat, movement.square), movement: { ...movement, ms } });
      playMovement(movement.kind, count);
      yield ms;
    }
    shown.update({ movement: null });
    yield SETTLE_MS / speed;
  }

  const animate: Animator<CandyLandTypes> = function* (events, { players, options }, hurry) {
    const board = BOARDS[options.board];
    const lastTurn = latestTurn(events);
    for (const event of events.filter(isActedOut)) {
      if (hurry.aborted) return;
      const latest = latestTurn([...race.peek().latest, event]);
      shown.update({
        seat: event.seat,
        // A card that was given moves a friend, in the giver's turn.
        headline: turnLine(players[latest[0].seat]),
        latest,
        ..."card" in event && { card: event.card, hand: undefined },
        ..."cards" in event && { card: null, hand: event.cards },
      });

      // Whatever is still being said is out of date once a new step begins.
      if (event === lastTurn[0]) stopSpeaking();
      const speed = lastTurn.includes(event) ? 1 : CATCH_UP_SPEED;
      if (speed === 1) speak(eventLine(event, players, board));

      if (event.type === "drew" || event.type === "drewTwo") yield* showCard(speed);
      else if (event.type === "moved" || event.type === "stayed") {
        yield* showMovements(movementsFor(event, board), speed, hurry);
      }
    }
    const remark = remarkOn(lastTurn, board);
    if (remark && !hurry.aborted) speakRemark(remark);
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
