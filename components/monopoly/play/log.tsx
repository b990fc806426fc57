import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { deedAt, isDeed } from "../../../lib/monopoly/board.ts";
import type { GameEvent } from "../../../lib/monopoly/mod.ts";
import { t } from "../../platform/messages.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Icon } from "../../ui/Picture.tsx";
import { type Phrase, phrasesOf, type Sentence, sentenceFor } from "../narration.ts";
import { squareNameOf, useTheme } from "../themes/theme.ts";
import type { MonopolyAnimation } from "./animation.ts";
import { useGame } from "./controls.ts";

export function SeatName({ seat }: { seat: number }): JSX.Element {
  return <bdi class="font-extrabold text-(--mono-seat-ink)" data-seat={seat}>{useGame().frame.players[seat].name}</bdi>;
}

/** A deed's name never appears without its set's badge. */
export function SquareName({ square }: { square: number }): JSX.Element {
  return (
    <span class="font-bold">
      {/* An inline block would let a line end between the badge and the name. */}
      {isDeed(square) && (
        <span
          class="relative me-[0.4em] rounded-[0.25em] bg-(--mono-group) ps-[1.35em] align-[0.08em] text-[0.75em] leading-none text-(--mono-on-group) ring ring-black/30"
          data-group={deedAt(square).group}
        >
          <i class="mono-symbol absolute top-1/2 inset-s-[0.2em] w-[0.95em] -translate-y-1/2" />
        </span>
      )}
      <bdi>{squareNameOf(useTheme(), square)}</bdi>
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

/** Most lines stay as they are when an event is added, so they are not drawn again. */
function LogLine({ sentence }: { sentence: Sentence }): JSX.Element {
  return <p>{useMemo(() => <SentenceText sentence={sentence} />, [sentence])}</p>;
}

/** Enough for all that one move can bring. */
const LINES_READ_OUT = 8;

/** The last event, which opens the whole log. Screen readers hear the ones before it too. */
export function LastEvent({ animation }: { animation: MonopolyAnimation }): JSX.Element {
  const { log } = animation.shown.value;
  const theme = useTheme();
  const { frame, open } = useGame();
  const lines = useMemo(() => {
    const lines: JSX.Element[] = [];
    for (let at = log.length - 1; at >= 0 && lines.length < LINES_READ_OUT; at--) {
      const sentence = sentenceFor(theme, frame.options, log[at]);
      if (sentence) lines.unshift(<LogLine key={at} sentence={sentence} />);
    }
    return lines;
  }, [theme, log.length, log.at(-1)]);
  return (
    <div class="relative flex h-11 min-w-0 flex-1 items-center gap-1 rounded-xl bg-sunken pe-1 ps-2 text-[0.8125rem]/4 wrap-anywhere big:h-14 big:px-3 big:text-base/5">
      <div class="min-w-0 flex-1 *:line-clamp-2 *:not-last:sr-only" role="log" aria-label={t("monopoly.log.recent")}>
        {lines}
      </div>
      {lines.length === 0 && <span aria-hidden="true" class="text-soft">{t("monopoly.side.log")}</span>}
      <Icon name="lucide:chevron-up" class="size-4 text-soft" />
      <button
        type="button"
        class="absolute inset-0 rounded-xl"
        aria-label={t("monopoly.side.log")}
        title={t("monopoly.side.log")}
        onClick={() => open({ name: "log" })}
      />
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
