import { type Context, createContext } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ActionType } from "../../../lib/monopoly/actions.ts";
import type { Action, MonopolyTypes } from "../../../lib/monopoly/mod.ts";
import type { Coaching } from "../../../lib/monopoly/saves.ts";
import { isIn } from "../../../lib/monopoly/state.ts";
import type { Frame, Session } from "../../turns/session.ts";
import { useTheme } from "../themes/theme.ts";
import type { TradeDraft } from "../trade/draft.ts";
import { chosenCoaching } from "./preferences.ts";
import { buildingRefusal } from "./refusals.ts";

export type GameDialog =
  | { name: "deeds" | "offer" | "log" | "token" | "help" | "leave" | "callTime" | "bankruptcy" | "results" }
  | { name: "advice" | "review" | "wins" }
  | { name: "square"; square: number }
  | { name: "trade" } & TradeDraft;

/** What every part of the playing screen can reach. */
interface GameControls {
  frame: Frame<MonopolyTypes>;
  /** At an online table these are its options, the same for all. On one device they are chosen in the menu. */
  coaching: Coaching;
  /** Resolves to whether the action was taken. */
  send(action: Action): Promise<boolean>;
  /** Sends the open dialog's action, and closes the dialog if it was taken. */
  finishWith(action: Action): Promise<void>;
  /** Why the last action was not. */
  refusal: string | null;
  /** The last action is waiting for the connection, and `send` takes no other. */
  isHeldUp: boolean;
  open(dialog: GameDialog | null): void;
}

export const GameContext: Context<GameControls | null> = createContext<GameControls | null>(null);

export function useGame(): GameControls {
  return useContext(GameContext)!;
}

/** The seats that this device plays and that are still in, starting with any that play is waiting for. */
export function playableSeats({ held, awaited, view }: Frame<MonopolyTypes>): number[] {
  const urgency = (seat: number): number => awaited.includes(seat) ? 2 : seat === view.turn ? 1 : 0;
  return view.winners ? [] : held.filter((seat) => isIn(view, seat)).sort((a, b) => urgency(b) - urgency(a));
}

export function actionsOf<Type extends ActionType>(
  { actions }: Frame<MonopolyTypes>,
  type: Type,
): (Action & { type: Type })[] {
  return actions.filter((action): action is Action & { type: Type } => action.type === type);
}

/** Sends the screen's actions, and keeps track of which dialog is open. */
export function useGameControls(session: Session<MonopolyTypes>): [GameControls, GameDialog | null] {
  const theme = useTheme();
  const frame = session.frame.value;
  const [dialog, setDialog] = useState<GameDialog | null>(null);
  const [refusal, setRefusal] = useState<string | null>(null);
  const sending = useRef(false);
  const isHeldUp = session.isHeldUp?.value ?? false;

  const send = async (action: Action): Promise<boolean> => {
    // A second tap can arrive before the first has been answered.
    if (sending.current || isHeldUp) return false;
    sending.current = true;
    const reason = await session.send(action).finally(() => sending.current = false);
    setRefusal(reason && (buildingRefusal(theme, session.frame.peek().view, action) ?? reason));
    return reason === null;
  };
  const finishWith = async (action: Action): Promise<void> => {
    // By the time that the answer comes, the results may have taken the dialog's place.
    if (await send(action)) setDialog((current) => current === dialog ? null : current);
  };
  const open = (next: GameDialog | null): void => {
    if (next) session.hurry();
    setRefusal(null);
    setDialog(next);
  };

  // An offer or the result comes up by itself, once, but never over a dialog that is in use.
  const { offer, winners } = frame.view;
  const prompted = winners ? "results" : offer && frame.held.includes(offer.to) ? offer.id : null;
  const lastPrompted = useRef<typeof prompted>(null);
  useLayoutEffect(() => {
    const outdated = dialog?.name === "offer" ? !offer : dialog?.name === "results" && !winners;
    if (outdated) setDialog(null);
    if (dialog?.name === "offer" && offer) lastPrompted.current = prompted;
    if (prompted === lastPrompted.current || dialog && prompted !== "results" && prompted !== null) return;
    lastPrompted.current = prompted;
    if (prompted !== null) setDialog({ name: prompted === "results" ? "results" : "offer" });
  }, [prompted, dialog, offer]);

  // An auction for a building comes with no warning, often from a press in a dialog that would then hide it.
  const task = frame.view.tasks.at(-1);
  const isBidding = task?.type === "auction" && task.lot !== "deed" &&
    task.bidders.some((seat) => frame.held.includes(seat));
  const shortage = isBidding ? task.id : null;
  useLayoutEffect(() => void (shortage !== null && setDialog(null)), [shortage]);

  const decision = frame.view.decisionsMade;
  useLayoutEffect(() => void (dialog || setRefusal(null)), [decision]);

  const { liveOdds = false, advice = false } = frame.options;
  const coaching = session.bots ? chosenCoaching.value : { odds: liveOdds, advice };
  return [{ frame, coaching, send, finishWith, refusal, isHeldUp, open }, dialog];
}

/** How many parts of the screen are holding each game's bots. */
const holds = new WeakMap<object, number>();

/** Keeps the bots waiting for as long as `holding` is true, where this device runs them. */
export function usePausedBots({ bots }: Session<MonopolyTypes>, holding: boolean): void {
  useLayoutEffect(() => {
    if (!bots || !holding) return;
    const count = (change: number): void => {
      holds.set(bots, (holds.get(bots) ?? 0) + change);
      bots.paused.value = holds.get(bots)! > 0;
    };
    count(1);
    return () => count(-1);
  }, [bots, holding]);
}
