import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { stillHeld, toggled } from "../../../client/monopoly/trade_draft.ts";
import { deedAt, GROUPS, SETS } from "../../../lib/monopoly/board.ts";
import type { Action, Bundle, Offer } from "../../../lib/monopoly/mod.ts";
import { rivalsOf, type Terms } from "../../../lib/monopoly/state.ts";
import { isEmpty, isTradeable, NOTHING, termsRefusal, turnedAround } from "../../../lib/monopoly/terms.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { AmountField } from "../play/AmountField.tsx";
import { seatsInHand, useTable } from "../play/table.ts";
import { Remark, SeatChoices, useActingSeat } from "./parts.tsx";
import { DeedLabel, TradeSide } from "./TradeSide.tsx";

const CASH_STEP = 25;
const DEEDS_BY_GROUP = GROUPS.flatMap((group) => SETS[group]);

function BundleFields({ terms, onChange }: { terms: Terms; onChange(bundle: Bundle): void }): JSX.Element {
  const { view, players } = useTable().frame;
  const { from: seat, give: bundle } = terms;
  const { cash, getOutCards } = view.players[seat];
  return (
    <TradeSide terms={terms}>
      <AmountField
        label={`Cash from ${players[seat].name}`}
        placeholder="Cash"
        value={bundle.cash}
        max={cash}
        step={CASH_STEP}
        onChange={(cash) => onChange({ ...bundle, cash })}
      />
      {DEEDS_BY_GROUP.filter((square) => view.owners[square] === seat && isTradeable(view, square)).map((square) => (
        <label key={square} class="mono-slip" data-group={deedAt(square).group}>
          <input
            type="checkbox"
            checked={bundle.deeds.includes(square)}
            onChange={() => onChange({ ...bundle, deeds: toggled(bundle.deeds, square) })}
          />
          <DeedLabel square={square} />
        </label>
      ))}
      {getOutCards.map((deck) => (
        <label key={deck} class="mono-slip">
          <input
            type="checkbox"
            checked={bundle.cards.includes(deck)}
            onChange={() => onChange({ ...bundle, cards: toggled(bundle.cards, deck) })}
          />
          Get-out card
        </label>
      ))}
    </TradeSide>
  );
}

interface TradeDialogProps {
  seat?: number;
  /** A deed to start by asking for. */
  wanted?: number;
  countering?: Offer;
}

/** Composes an offer or a counter-offer. The draft outlives other players' moves. */
export function TradeDialog({ seat: first, wanted, countering }: TradeDialogProps): JSX.Element {
  const { frame, finishWith, open } = useTable();
  const { view } = frame;
  const [from, setFrom] = useActingSeat(countering?.to ?? first);
  const [partner, setPartner] = useState(countering?.from ?? (wanted === undefined ? null : view.owners[wanted]));
  const [give, setGive] = useState(countering?.take ?? NOTHING);
  const [take, setTake] = useState(countering?.give ?? { ...NOTHING, deeds: wanted === undefined ? [] : [wanted] });

  const rivals = rivalsOf(view, from);
  const to = rivals.find((rival) => rival === partner) ?? rivals[0] ?? from;
  const terms: Terms = { from, to, give: stillHeld(view, from, give), take: stillHeld(view, to, take) };
  const incomplete = isEmpty(terms.give) || isEmpty(terms.take);
  const obstacle = incomplete
    ? "Choose something for each side to give."
    : view.winners
    ? null
    : termsRefusal(view, terms);

  const submit = (): void => {
    const bundles = { seat: from, give: terms.give, take: terms.take };
    const action: Action = countering && view.offer?.id === countering.id
      ? { type: "counter", offer: countering.id, ...bundles }
      : { type: "offer", to, ...bundles };
    if (!obstacle) finishWith(action);
  };
  const footer = (
    <>
      <Remark>{obstacle}</Remark>
      <Button kind="primary" icon="lucide:handshake" aria-disabled={obstacle !== null} onClick={submit}>
        Send the offer
      </Button>
    </>
  );
  return (
    <Dialog
      title={countering ? "Counter-offer" : "Make a trade"}
      onClose={() => open(countering ? { name: "offer" } : null)}
      actions={footer}
      wide
    >
      {!countering && (
        <div class="mb-3 grid gap-x-4 gap-y-2 empty:hidden sm:auto-cols-fr sm:grid-flow-col">
          <SeatChoices legend="Who is offering?" seats={seatsInHand(frame)} seat={from} onChange={setFrom} />
          <SeatChoices legend="To whom?" seats={rivals} seat={to} onChange={setPartner} />
        </div>
      )}
      <div class="mono-trade">
        <BundleFields terms={terms} onChange={setGive} />
        <BundleFields terms={turnedAround(terms)} onChange={setTake} />
      </div>
    </Dialog>
  );
}
