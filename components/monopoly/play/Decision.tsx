import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Choice, promptFor } from "../../../client/monopoly/prompt.ts";
import { money, nameOf } from "../../../client/monopoly/theme.ts";
import type { Session } from "../../../client/turns/session.ts";
import type { MonopolyTypes } from "../../../lib/monopoly/mod.ts";
import { Button } from "../../ui/Button.tsx";
import { useTheme } from "../look.ts";
import { Token } from "../Token.tsx";
import { AmountField } from "./AmountField.tsx";
import { actionsOf, useTable } from "./table.ts";
import { Words } from "./Words.tsx";

const BID_STEP = 10;

/** The bid being composed, which starts again at a round figure each time the bidding comes round. */
function useBid(): { fields: JSX.Element; choice: Choice } | null {
  const theme = useTheme();
  const { frame } = useTable();
  const [draft, setDraft] = useState({ decision: -1, square: 0, amount: 0 });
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
          class="field w-0 flex-1 px-1"
          aria-label="Where to build"
          value={square}
          onChange={({ currentTarget }) => setDraft({ decision, amount, square: Number(currentTarget.value) })}
        >
          {bids.map(({ square }) => <option key={square} value={square}>{nameOf(theme, square)}</option>)}
        </select>
      )}
      <AmountField
        label="Your bid"
        value={amount}
        min={lowest.amount}
        max={cash}
        step={BID_STEP}
        onChange={(amount) => setDraft({ decision, square, amount })}
      />
    </>
  );
  return { fields, choice: { label: "Bid", action: { ...lowest, amount } } };
}

interface DecisionProps {
  session: Session<MonopolyTypes>;
  /** Offered in place of an answer while this device's bots are playing. */
  pause: { paused: boolean; toggle(): void };
}

/** Whose move it is, and their answers. The main button is always the same element, so it keeps the focus. */
export function Decision({ session, pause }: DecisionProps): JSX.Element {
  const theme = useTheme();
  const { frame, send, open } = useTable();
  const prompt = promptFor(theme, frame);
  const bid = useBid();
  const bidding = bid && prompt.main && "action" in prompt.main && prompt.main.action.type === "bid";
  const main = bidding ? bid.choice : prompt.main;
  const busy = session.busy.value;
  const { token, bot } = frame.players[prompt.seat];
  const { cash, jailTries } = frame.view.players[prompt.seat];

  const choose = (choice: Choice | null): void => {
    if (session.busy.peek()) session.hurry();
    else if (choice && "opens" in choice) open({ name: choice.opens });
    else if (choice) send(choice.action);
    // The button that was pressed may be about to go.
    if (choice !== main) document.querySelector<HTMLElement>(".mono-main")?.focus({ preventScroll: true });
  };
  return (
    <section class="mono-decision" aria-label="The next step" data-seat={prompt.seat}>
      <div class="mono-headline">
        <Token id={token} seat={prompt.seat} jailed={jailTries !== null} class="" />
        <p role="status">
          <Words line={prompt.headline} />
        </p>
        {main && !frame.outcome && !busy && <span class="mono-in-hand">has {money(theme, cash)}</span>}
      </div>
      <div class="mono-answers">
        <Button key="main" kind="primary" class="mono-main" aria-disabled={!main || busy} onClick={() => choose(main)}>
          {main?.label ?? (pause.paused && bot ? "Paused" : bot ? "Playing…" : "Waiting…")}
        </Button>
        {bidding && bid.fields}
        {prompt.others.map((choice) => (
          <Button key={choice.label} aria-disabled={busy} onClick={() => choose(choice)}>{choice.label}</Button>
        ))}
        {session.bots && bot && !frame.outcome && (
          <Button icon={pause.paused ? "lucide:play" : "lucide:pause"} onClick={pause.toggle}>
            {pause.paused ? "Carry on" : "Pause"}
          </Button>
        )}
      </div>
    </section>
  );
}
