import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { MonopolyTypes } from "../../../lib/monopoly/mod.ts";
import { BOT_SPEED_IDS } from "../../../lib/monopoly/saves.ts";
import { t } from "../../platform/messages.ts";
import { unlockSpeech } from "../../platform/speech.ts";
import { type Session, useScreenRole } from "../../turns/session.ts";
import { Button } from "../../ui/Button.tsx";
import { MonopolyToken } from "../board/pieces.tsx";
import { money, squareNameOf, useTheme } from "../themes/theme.ts";
import { emptyDraft } from "../trade/draft.ts";
import { AmountField } from "./AmountField.tsx";
import { actionsOf, playableSeats, useGame } from "./controls.ts";
import { AnswerPicture } from "./JuniorPictures.tsx";
import { SentenceText } from "./log.tsx";
import { botSpeed } from "./preferences.ts";
import { type PromptButton, promptFor } from "./prompt.ts";

const BID_STEP = 10;
const ANSWER =
  "min-w-min px-2.5 big:min-h-14 big:px-4 big:text-lg mono-narrow:min-h-11 mono-narrow:px-2.5 mono-narrow:text-base";
const BOT_CONTROL = `${ANSWER} not-big:gap-1 not-big:px-1.5`;

interface Draft {
  decision: number;
  square: number;
  /** Null while what is typed is not a whole sum, when there is no bid to make. */
  amount: number | null;
}

/** The bid being composed, which starts again at a round figure each time the bidding comes round. */
function useBid(onEnter: () => void): { fields: JSX.Element; choice: PromptButton | null } | null {
  const theme = useTheme();
  const { frame } = useGame();
  const [draft, setDraft] = useState<Draft>({ decision: -1, square: 0, amount: 0 });
  const bids = actionsOf(frame, "bid");
  if (bids.length === 0) return null;

  const decision = frame.view.decisionsMade;
  const fresh = draft.decision !== decision;
  const lowest = bids.find(({ square }) => !fresh && square === draft.square) ?? bids[0];
  const { square } = lowest;
  const { cash } = frame.view.players[lowest.seat];
  const amount = fresh ? Math.min(cash, Math.ceil(lowest.amount / BID_STEP) * BID_STEP) : draft.amount;
  const fields = (
    <>
      {bids.length > 1 && (
        <select
          class="field order-first w-full px-1"
          aria-label={t("monopoly.answer.whereToBuild")}
          value={square}
          onChange={({ currentTarget }) => setDraft({ decision, amount, square: Number(currentTarget.value) })}
        >
          {bids.map(({ square }) => <option key={square} value={square}>{squareNameOf(theme, square)}</option>)}
        </select>
      )}
      <AmountField
        class="w-40 min-w-35! big:w-44 mono-narrow:w-35"
        label={t("monopoly.answer.yourBid")}
        placeholder={t("monopoly.answer.bid")}
        value={amount}
        min={lowest.amount}
        max={cash}
        step={BID_STEP}
        onChange={(amount) => setDraft({ decision, square, amount })}
        onEnter={onEnter}
      />
    </>
  );
  return {
    fields,
    choice: amount === null ? null : { label: t("monopoly.answer.bid"), action: { ...lowest, amount } },
  };
}

interface Pause {
  paused: boolean;
  toggle(): void;
}

/** Offered in place of answers while this device's bots are playing. */
function BotControls({ pause }: { pause: Pause }): JSX.Element {
  const next = BOT_SPEED_IDS[(BOT_SPEED_IDS.indexOf(botSpeed.value) + 1) % BOT_SPEED_IDS.length];
  return (
    <>
      <Button class={BOT_CONTROL} icon="lucide:gauge" data-aside data-repeatable onClick={() => botSpeed.value = next}>
        <span class="sr-only">{t("monopoly.speed.label")}</span> {t(`monopoly.speed.${botSpeed.value}`)}
      </Button>
      <Button
        class={BOT_CONTROL}
        data-aside
        icon={pause.paused ? "lucide:play" : "lucide:pause"}
        onClick={pause.toggle}
      >
        {pause.paused ? t("monopoly.answer.goOn") : t("monopoly.answer.pause")}
      </Button>
    </>
  );
}

interface DecisionPanelProps {
  session: Session<MonopolyTypes>;
  pause: Pause;
}

/** Whose move it is, and their answers. The main button is always the same element, so it keeps the focus. */
export function DecisionPanel({ session, pause }: DecisionPanelProps): JSX.Element {
  const theme = useTheme();
  const { frame, send, open, refusal } = useGame();
  const role = useScreenRole();
  const prompt = promptFor(theme, frame);
  const bid = useBid(() => choose(main));
  const bidding = bid && prompt.main && "action" in prompt.main && prompt.main.action.type === "bid";
  const main: PromptButton | null = bidding ? bid.choice : prompt.main;
  const busy = session.busy.value;
  // Across a room, a button that does nothing is only in the way.
  const isWatched = role === "tv" && !prompt.main;
  const { junior } = frame.options;
  const { token, bot } = frame.players[prompt.seat];
  const { cash, jailTries } = frame.view.players[prompt.seat];

  const choose = (choice: PromptButton | null): void => {
    if (junior) unlockSpeech();
    if (session.busy.peek()) session.hurry();
    else if (choice && "opens" in choice) open({ name: choice.opens });
    else if (choice) send(choice.action);
    // The button that was pressed may be about to go.
    if (choice !== main) document.querySelector<HTMLElement>("[data-main]")?.focus({ preventScroll: true });
  };
  return (
    <section
      class="relative flex min-w-0 flex-col gap-0.5 bg-paper [grid-area:decision] border-(--mono-seat) pb-1 big:gap-3 big:rounded-card big:border-t-6 big:bg-card big:p-3 big:pb-4 big:shadow-card mono-narrow:gap-1.5 mono-narrow:pt-1.5 mono-narrow:pb-2.5"
      aria-label={t("monopoly.prompt.title")}
      data-seat={prompt.seat}
      data-choices
    >
      {refusal && (
        <p
          role="alert"
          class="pointer-events-none absolute inset-x-0 bottom-full z-10 mb-1 rounded-xl bg-card px-2 py-1 text-sm font-bold text-bad shadow-card big:mb-3 big:text-base"
        >
          {refusal}
        </p>
      )}
      {/* Above a board, it has room for two lines, or the board would be laid out again whenever it wrapped. */}
      <div class="flex items-center gap-2 px-1 portrait:min-h-9 big:px-0">
        <MonopolyToken
          id={token}
          seat={prompt.seat}
          jailed={jailTries !== null}
          class="size-11 not-big:hidden mono-narrow:hidden"
        />
        <p
          role="status"
          class="mono-headline z-1 line-clamp-2 min-w-0 flex-1 font-display text-base/4.5 font-medium wrap-anywhere [&_bdi]:font-semibold big:text-2xl/7 mono-narrow:text-lg/6"
        >
          <SentenceText sentence={prompt.headline} />
        </p>
        {prompt.main && !frame.outcome && !busy && !junior && (
          <span class="shrink-0 text-xs font-bold text-soft big:text-base mono-narrow:text-sm">
            {t("monopoly.prompt.has", { sum: money(theme, cash) })}
          </span>
        )}
      </div>
      <div
        hidden={isWatched && prompt.others.length === 0}
        class="flex gap-1.5 has-[select]:flex-wrap not-big:*:py-0 big:flex-wrap big:gap-3 mono-narrow:gap-1.5"
      >
        <Button
          key="main"
          kind="primary"
          class="min-w-min flex-auto px-2.5 text-lg/5 big:min-h-14 big:px-4 big:text-2xl/6 mono-narrow:min-h-11 mono-narrow:text-xl/6"
          data-main
          aria-disabled={!main || busy}
          onClick={() => choose(main)}
        >
          {junior && <AnswerPicture choice={main} />}
          {(main ?? prompt.main)?.label ?? (pause.paused && bot
            ? t("monopoly.prompt.paused")
            : bot
            ? t("monopoly.prompt.playing")
            : t("monopoly.prompt.waiting"))}
        </Button>
        {bidding && bid.fields}
        {prompt.others.map((choice) => (
          <Button
            key={choice.label}
            class={ANSWER}
            aria-disabled={busy}
            onClick={() => choose(choice)}
          >
            {junior && <AnswerPicture choice={choice} />}
            {choice.label}
          </Button>
        ))}
        {session.bots && bot && !frame.outcome && <BotControls pause={pause} />}
      </div>
    </section>
  );
}

/** The side moves, which can be made in anyone's turn. */
export function SideMoveButtons(): JSX.Element | null {
  const { frame, coaching, open } = useGame();
  const { junior } = frame.options;
  const [seat] = playableSeats(frame);
  const canBuild = actionsOf(frame, "build").some((action) => action.seat === seat);
  if (seat === undefined) return null;
  return (
    <div
      class="flex shrink-0 gap-1 *:flex-col *:gap-0 *:px-1.5 *:py-0 *:text-xs big:gap-2 big:*:px-3 big:*:text-sm"
      data-side-moves
      data-choices={frame.awaited.includes(seat) || undefined}
    >
      <Button
        icon={canBuild ? "lucide:hammer" : "lucide:wallet-cards"}
        class={canBuild ? "[--edge:#2a9552] [--face:color-mix(in_srgb,#2db45f_22%,var(--color-card))]" : ""}
        onClick={() => open({ name: "deeds" })}
      >
        {canBuild ? t("monopoly.side.build") : t("monopoly.side.deeds")}
      </Button>
      {!junior && (
        <Button
          icon="lucide:handshake"
          onClick={() => open({ name: "trade", ...emptyDraft(seat) })}
        >
          {t("monopoly.side.trade")}
        </Button>
      )}
      {coaching.advice && (
        <Button
          icon="lucide:lightbulb"
          aria-label={t("monopoly.side.advice")}
          title={t("monopoly.side.advice")}
          disabled={!frame.awaited.includes(seat)}
          onClick={() => open({ name: "advice" })}
        />
      )}
    </div>
  );
}
