import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { deedAt, isDeed } from "../../../lib/monopoly/board.ts";
import type { GameEvent } from "../../../lib/monopoly/mod.ts";
import { t } from "../../platform/messages.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { type Phrase, phrasesOf, type Sentence, sentenceFor } from "../narration.ts";
import { squareNameOf, useTheme } from "../themes/theme.ts";
import { useGame } from "./controls.ts";

export function SeatName({ seat }: { seat: number }): JSX.Element {
  return <bdi class="font-extrabold text-(--mono-seat-ink)" data-seat={seat}>{useGame().frame.players[seat].name}</bdi>;
}

/** A deed's name never appears without its colour. */
export function SquareName({ square }: { square: number }): JSX.Element {
  return (
    <span class="font-bold">
      {/* An inline block would let a line end between the colour and the name. */}
      {isDeed(square) && (
        <span
          class="mr-[0.5em] rounded-xs bg-(--mono-group) pl-[1.4em] align-[0.25em] text-[0.55em] leading-none ring ring-current/40"
          data-group={deedAt(square).group}
        />
      )}
      {squareNameOf(useTheme(), square)}
    </span>
  );
}

export function SentenceText({ sentence }: { sentence: Sentence }): JSX.Element {
  const theme = useTheme();
  const phrases = phrasesOf(sentence);
  const exclaims = (phrase?: Phrase): boolean =>
    typeof phrase === "object" && "square" in phrase && squareNameOf(theme, phrase.square).endsWith("!");
  return (
    <>
      {phrases.map((phrase, index) => {
        if (typeof phrase === "string") return phrase === "." && exclaims(phrases[index - 1]) ? null : phrase;
        return "seat" in phrase ? <SeatName key={index} {...phrase} /> : <SquareName key={index} {...phrase} />;
      })}
    </>
  );
}

/** More than the tallest screen can show. */
const LINES_KEPT = 24;

/** The latest of the log, newest at the bottom, which is also read out to screen readers. */
export function RecentLog({ log }: { log: GameEvent[] }): JSX.Element {
  const theme = useTheme();
  const { frame } = useGame();
  const lines: { at: number; line: Sentence }[] = [];
  for (let at = log.length - 1; at >= 0 && lines.length < LINES_KEPT; at--) {
    const line = sentenceFor(theme, frame.options, log[at]);
    if (line) lines.unshift({ at, line });
  }
  return (
    <div class="mono-log relative min-h-0 flex-1 text-sm/4.5 wrap-anywhere big:text-base/6 mono-narrow:text-sm/5">
      {/* Where many lines fit, the oldest fade. Where few do, a sentence with no room wraps into a column out of sight. */}
      <div
        class="absolute inset-x-0 bottom-0 flex h-full flex-col justify-end overflow-hidden px-1 not-big:max-h-[round(down,100%,1lh)] not-big:flex-col-reverse not-big:flex-wrap not-big:justify-start not-big:gap-x-2 not-big:*:order-(--age) not-big:*:max-h-full not-big:*:w-full not-big:*:overflow-hidden big:px-2 big:[mask:linear-gradient(transparent,#000_min(3rem,25%))]"
        role="log"
        aria-label={t("monopoly.log.recent")}
      >
        {lines.map(({ at, line }) => (
          <p key={at} class={log[at - 1]?.type === "turnBegan" ? "big:mt-2" : ""} style={{ "--age": log.length - at }}>
            <SentenceText sentence={line} />
          </p>
        ))}
      </div>
    </div>
  );
}

const ROUNDS_AT_A_TIME = 25;

function roundsOf(log: GameEvent[]): { title: string; events: GameEvent[] }[] {
  const rounds = [{ title: t("monopoly.log.settingUp"), events: [] as GameEvent[] }];
  for (const event of log) {
    if (event.type === "roundBegan") rounds.push({ title: t("monopoly.round", { round: event.round }), events: [] });
    else rounds.at(-1)!.events.push(event);
  }
  return rounds;
}

/** Everything that has happened, the latest round first. */
export function LogDialog({ log }: { log: GameEvent[] }): JSX.Element {
  const theme = useTheme();
  const { frame, open } = useGame();
  const [shown, setShown] = useState(ROUNDS_AT_A_TIME);
  const rounds = roundsOf(log).reverse();
  return (
    <Dialog title={t("monopoly.log.title")} onClose={() => open(null)}>
      {rounds.slice(0, shown).map(({ title, events }) => (
        <div key={title} class="mb-3 text-sm wrap-anywhere">
          <h3 class="border-b-2 border-line text-lg">{title}</h3>
          {events.map((event, at) => {
            const line = sentenceFor(theme, frame.options, event);
            return line && (
              <p key={at} class={events[at - 1]?.type === "turnBegan" ? "mt-2" : ""}>
                <SentenceText sentence={line} />
              </p>
            );
          })}
        </div>
      ))}
      {shown < rounds.length && (
        <Button data-repeatable onClick={() => setShown(shown + ROUNDS_AT_A_TIME)}>{t("monopoly.log.earlier")}</Button>
      )}
    </Dialog>
  );
}
