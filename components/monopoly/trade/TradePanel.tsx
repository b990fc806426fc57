import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { deedAt, type Group, GROUPS, SETS } from "../../../lib/monopoly/board.ts";
import { refusalOf } from "../../../lib/monopoly/engine.ts";
import type { Action, MonopolyTypes } from "../../../lib/monopoly/mod.ts";
import { isEmptyBundle, isTradeable, reversedTerms } from "../../../lib/monopoly/rules/trading.ts";
import { rivalsOf, type Terms } from "../../../lib/monopoly/state.ts";
import { closeOnBack } from "../../platform/history.ts";
import { t } from "../../platform/messages.ts";
import type { Frame } from "../../turns/session.ts";
import { Button } from "../../ui/Button.tsx";
import { StatusText } from "../dialogs/parts.tsx";
import { AmountField } from "../play/AmountField.tsx";
import { playableSeats, useGame } from "../play/controls.ts";
import { type BundleDraft, termsOf, toggled, type TradeDraft } from "./draft.ts";
import { DeedLabel, TRADE_ITEM } from "./OfferDialog.tsx";

interface ItemCheckboxProps {
  group?: Group;
  checked: boolean;
  onToggle(): void;
  children: ComponentChildren;
}

function ItemCheckbox({ group, checked, onToggle, children }: ItemCheckboxProps): JSX.Element {
  return (
    <label
      class={`${TRADE_ITEM} @max-xs/trade:gap-1 @max-xs/trade:px-0.5 @max-xs/trade:text-xs/3.5 has-checked:border-y-accent has-checked:border-e-accent has-checked:bg-accent-tint`}
      data-group={group}
    >
      <input type="checkbox" class="size-4 shrink-0 accent-accent" checked={checked} onChange={onToggle} />
      {children}
    </label>
  );
}

const CASH_STEP = 25;
const DEEDS_BY_GROUP = GROUPS.flatMap((group) => SETS[group]);

function BundleFields(
  { terms, draft, onChange }: { terms: Terms; draft: BundleDraft; onChange(draft: BundleDraft): void },
): JSX.Element {
  const { view, players } = useGame().frame;
  const seat = terms.from;
  const bundle: BundleDraft = draft.cash === null ? { ...terms.give, cash: null } : terms.give;
  const { cash, getOutCards } = view.players[seat];
  return (
    <div class="flex min-w-0 flex-col gap-1">
      <AmountField
        class="@max-[18rem]/trade:*:[button]:hidden"
        label={t("monopoly.trade.cashFrom", { name: players[seat].name })}
        placeholder={t("monopoly.trade.cash")}
        value={bundle.cash}
        max={cash}
        step={CASH_STEP}
        onChange={(cash) => onChange({ ...bundle, cash })}
      />
      {DEEDS_BY_GROUP.filter((square) => view.owners[square] === seat && isTradeable(view, square)).map((square) => (
        <ItemCheckbox
          key={square}
          group={deedAt(square).group}
          checked={bundle.deeds.includes(square)}
          onToggle={() => onChange({ ...bundle, deeds: toggled(bundle.deeds, square) })}
        >
          <DeedLabel square={square} />
        </ItemCheckbox>
      ))}
      {getOutCards.map((deck) => (
        <ItemCheckbox
          key={deck}
          checked={bundle.cards.includes(deck)}
          onToggle={() => onChange({ ...bundle, cards: toggled(bundle.cards, deck) })}
        >
          {t("monopoly.trade.getOutCard")}
        </ItemCheckbox>
      ))}
    </div>
  );
}

interface PartyProps {
  label: string;
  seats: number[];
  seat: number;
  onChange(seat: number): void;
}

/** The heading of one side, which is a menu where there is a choice. */
function Party({ label, seats, seat, onChange }: PartyProps): JSX.Element {
  const { players } = useGame().frame;
  const heading = (seat: number): string => t("monopoly.trade.gives", { who: players[seat].name });
  const look =
    "min-h-11 w-full min-w-0 truncate rounded-xl bg-(--mono-seat) px-2 font-display font-semibold text-(--mono-on-seat) ring ring-line @max-xs/trade:px-1 @max-xs/trade:text-sm/11";
  if (seats.length < 2) return <h2 class={`${look} leading-11`} data-seat={seat}>{heading(seat)}</h2>;
  return (
    <select
      class={look}
      aria-label={label}
      data-seat={seat}
      value={seat}
      onChange={({ currentTarget }) => onChange(Number(currentTarget.value))}
    >
      {seats.toSorted().map((seat) => <option key={seat} value={seat}>{heading(seat)}</option>)}
    </select>
  );
}

/** Why the draft cannot be sent as `action`, or null if it can. */
function obstacleTo({ view, players }: Frame<MonopolyTypes>, draft: TradeDraft, action: Action): string | null {
  // The panel hides the button that would show the offer.
  if (action.type === "offer" && view.offer?.to === action.seat) {
    return t("monopoly.trade.offerWaits", { name: players[view.offer.from].name });
  }
  if (draft.give.cash === null || draft.take.cash === null) return t("monopoly.trade.cashNotWhole");
  const { give, take } = termsOf(view, draft);
  if (isEmptyBundle(give) || isEmptyBundle(take)) return t("monopoly.trade.chooseBoth");
  const refusal = refusalOf(view, action);
  return refusal && t(refusal);
}

/** Composes an offer or a counter-offer beside the board, whose deeds can be pressed meanwhile. */
export function TradePanel({ draft }: { draft: TradeDraft }): JSX.Element {
  const { frame, finishWith, isHeldUp, open } = useGame();
  const { view } = frame;
  const terms = termsOf(view, draft);
  const { from, to, give, take } = terms;
  const isCounter = draft.countering !== undefined;
  const change = (fields: Partial<TradeDraft>): void => open({ name: "trade", ...draft, ...fields });
  const close = (): void => open(isCounter ? { name: "offer" } : null);

  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const onKeyDown = ({ key }: KeyboardEvent): void =>
      void (key === "Escape" && !document.querySelector("dialog[open]") && close());
    const stopBack = closeOnBack(close);
    addEventListener("keydown", onKeyDown);
    panel.current!.focus();
    return () => {
      stopBack();
      removeEventListener("keydown", onKeyDown);
      queueMicrotask(() => document.querySelector<HTMLElement>("[data-main]")?.focus({ preventScroll: true }));
    };
  }, []);

  const action: Action = view.offer && view.offer.id === draft.countering
    ? { type: "counter", offer: view.offer.id, seat: from, give, take }
    : { type: "offer", to, seat: from, give, take };
  const obstacle = obstacleTo(frame, draft, action);
  const hasLapsed = isCounter && action.type === "offer";
  // Until the panel closes, the offer just sent would be called an obstacle to itself.
  const sent = useRef<TradeDraft>();
  const submit = (): void => {
    if (obstacle) return;
    sent.current = draft;
    finishWith(action);
  };
  return (
    <section
      ref={panel}
      role="dialog"
      aria-label={isCounter ? t("monopoly.trade.counterTitle") : t("monopoly.trade.title")}
      tabIndex={-1}
      class="@container/trade flex min-h-0 min-w-0 flex-col gap-1 px-1 pb-1.5 outline-none [grid-area:panel] big:gap-3 big:rounded-card big:bg-card big:p-3 big:pb-4 big:shadow-card"
    >
      <div class="grid grid-cols-2 gap-2">
        <Party
          label={t("monopoly.trade.from")}
          seats={isCounter ? [] : playableSeats(frame)}
          seat={from}
          onChange={(from) => change({ from })}
        />
        <Party
          label={t("monopoly.trade.to")}
          seats={isCounter ? [] : rivalsOf(view, from)}
          seat={to}
          onChange={(to) => change({ to })}
        />
      </div>
      <div class="scroll-shadows grid min-h-0 flex-1 grid-cols-2 content-start gap-2 overflow-y-auto not-big:[--ground:var(--color-paper)]">
        <BundleFields terms={terms} draft={draft.give} onChange={(give) => change({ give })} />
        <BundleFields terms={reversedTerms(terms)} draft={draft.take} onChange={(take) => change({ to, take })} />
      </div>
      <div class="*:text-xs big:*:text-sm">
        <StatusText>
          {sent.current === draft && view.offer?.from === from
            ? null
            : obstacle ?? (hasLapsed ? t("monopoly.trade.lapsed") : null)}
        </StatusText>
      </div>
      <div class="flex gap-2">
        <Button onClick={close}>{t("ui.close")}</Button>
        <Button
          kind="primary"
          icon="lucide:handshake"
          class="flex-1 px-2"
          aria-disabled={obstacle !== null || isHeldUp}
          onClick={submit}
        >
          {t("monopoly.trade.send")}
        </Button>
      </div>
    </section>
  );
}
