// Junior says aloud what happens and what to do, for a child who cannot read yet.
import { useEffect } from "preact/hooks";
import type { GameEvent, MonopolyTypes } from "../../../lib/monopoly/mod.ts";
import { deedPrice } from "../../../lib/monopoly/options.ts";
import { formatNumber, t } from "../../platform/messages.ts";
import { speak, stopSpeaking } from "../../platform/speech.ts";
import type { Frame, Session } from "../../turns/session.ts";
import { phrasesOf, seatMark, type Sentence, sentenceFor, squareMark } from "../narration.ts";
import type { AnyTheme } from "../../../lib/monopoly/themes/all_themes.ts";
import { money, squareNameOf, useTheme } from "../themes/theme.ts";
import { promptFor } from "./prompt.ts";

const TOLD: GameEvent["type"][] = ["drew", "paid", "bought", "jailed", "stayedInJail", "freed", "retired", "ended"];

/** Shorter than the log's, so that the voice keeps up with the game. */
function lineFor(theme: AnyTheme, { options }: Frame<MonopolyTypes>, event: GameEvent): Sentence | null {
  if (event.type === "threw") return formatNumber(event.dice[0] + event.dice[1]);
  if (event.type === "paid" && event.reason.kind === "rent") {
    return sentenceFor(theme, options, { ...event, reason: { kind: "card" } });
  }
  // The card has said it.
  if (event.type === "paid" && event.reason.kind === "card") return null;
  return TOLD.includes(event.type) ? sentenceFor(theme, options, event) : null;
}

/** What a person is asked, if they are asked anything new. */
function questionIn(theme: AnyTheme, frame: Frame<MonopolyTypes>): Sentence | null {
  const task = frame.view.tasks.at(-1);
  if (frame.outcome || !task || !("seat" in task) || task.type === "endTurn" || frame.players[task.seat].bot) {
    return null;
  }
  if (task.type === "purchase") {
    const price = deedPrice(frame.options, task.square);
    const params = { who: seatMark(task.seat), square: squareMark(task.square), sum: money(theme, price) };
    if (price <= frame.view.players[task.seat].cash) return t("monopoly.junior.buy", params);
  }
  return promptFor(theme, frame).headline;
}

/** Asks each question as it comes up, and returns the function that tells an event. */
export function useJuniorVoice(session: Session<MonopolyTypes>): (event: GameEvent) => void {
  const theme = useTheme();
  const { options: { junior }, view } = session.frame.value;
  const say = (sentence: Sentence | null): void => {
    if (!sentence) return;
    const { players } = session.frame.peek();
    const words = phrasesOf(sentence).map((phrase) =>
      typeof phrase === "string"
        ? phrase
        : "seat" in phrase
        ? players[phrase.seat].name
        : squareNameOf(theme, phrase.square)
    );
    speak(words.join(""));
  };
  useEffect(() => void (junior && say(questionIn(theme, session.frame.peek()))), [view.decisionsMade]);
  useEffect(() => stopSpeaking, []);
  return (event) => {
    if (!junior) return;
    if (event.type === "threw") stopSpeaking();
    say(lineFor(theme, session.frame.peek(), event));
  };
}
