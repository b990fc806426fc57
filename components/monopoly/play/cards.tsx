import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { deedAt, refundFor } from "../../../lib/monopoly/board.ts";
import type { Card, DeckId } from "../../../lib/monopoly/cards.ts";
import type { EventOf } from "../../../lib/monopoly/events.ts";
import { currentRent, obtainableBy, type Rent, rentTable } from "../../../lib/monopoly/holdings.ts";
import type { View } from "../../../lib/monopoly/mod.ts";
import { deedPrice } from "../../../lib/monopoly/options.ts";
import { cardUnder } from "../../../lib/monopoly/rules/movement.ts";
import { totalOf } from "../../../lib/monopoly/rules/money.ts";
import { cheapestWayToHold } from "../../../lib/monopoly/rules/raising_cash.ts";
import { reversedTerms } from "../../../lib/monopoly/rules/trading.ts";
import type { Auction, Debt, Terms } from "../../../lib/monopoly/state.ts";
import { formatNumber, t } from "../../platform/messages.ts";
import { Icon, Picture, type PictureName } from "../../ui/Picture.tsx";
import { Coins, MonopolyToken, SetBadge } from "../board/pieces.tsx";
import { cardInstruction, rentReason, rentText, seatMark, squareMark } from "../narration.ts";
import type { AnyTheme } from "../../../lib/monopoly/themes/all_themes.ts";
import { GO_TO_JAIL, money, pictureOf, squareNameOf, squareOfDeck, storyOf, useTheme } from "../themes/theme.ts";
import { useGame } from "./controls.ts";
import { CardPicture } from "./JuniorPictures.tsx";
import { SentenceText } from "./log.tsx";

/** Printed things keep their colours in the dark. Their sizes follow the font size. */
export const PRINTED =
  "relative max-h-full max-w-full rounded-[0.6em] bg-[#fffdf6] leading-[1.28] text-[#1e1812] shadow-[0_0_0_1px_#0002,0_0.4em_1.4em_#0006] **:data-seat:[--mono-seat-ink:var(--mono-seat-dark)]";

function CardHeading({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <p class="flex items-center justify-center gap-[0.4em] font-display text-[1.35em] leading-none font-semibold">
      {children}
    </p>
  );
}

function rentLabel(theme: AnyTheme, { basis }: Rent, row: number): string {
  switch (basis.kind) {
    case "bare":
      return t("monopoly.deed.rent");
    case "set":
      return t("monopoly.deed.wholeSet");
    case "dice":
      return row === 0 ? t("monopoly.deed.oneUtility") : t("monopoly.deed.bothUtilities");
    default:
      return rentReason(theme, basis);
  }
}

function DeedRow({ label, value, current }: { label: string; value: string; current?: boolean }): JSX.Element {
  return (
    <div
      class="flex justify-between gap-[0.5em] rounded-[0.3em] px-[0.4em] aria-[current]:bg-[#ffe89a] aria-[current]:font-extrabold aria-[current]:ring"
      aria-current={current || undefined}
    >
      <dt>{label}</dt>
      <dd class="font-extrabold">{value}</dd>
    </div>
  );
}

export function DeedCard({ square, view, ribbon }: { square: number; view: View; ribbon?: string }): JSX.Element {
  const theme = useTheme();
  const { group, houseCost, loan } = deedAt(square);
  const { junior } = view.options;
  const current = currentRent(view, square);
  return (
    <div
      class={`${PRINTED} max-h-none! w-[14.5em] shrink-0 p-[0.65em] outline-[1.5px] -outline-offset-[0.35em] not-big:leading-[1.15] short:leading-[1.1]`}
      data-deed
      data-group={group}
    >
      <p class="mb-[0.35em] flex items-center gap-[0.4em] border-[1.5px] border-[#1e1812] bg-(--mono-group) p-[0.35em] text-center font-display text-[1.15em] leading-[1.05] font-semibold text-(--mono-on-group)">
        {!junior && <Picture name={pictureOf(theme, square)} class="size-[2.1em] rounded-full bg-white p-[0.25em]" />}
        <span class="min-w-0 flex-1 wrap-anywhere">
          <span class="block font-sans text-xs font-bold tracking-widest uppercase not-big:hidden">
            {t("monopoly.deed.heading")}
          </span>
          {squareNameOf(theme, square)}
        </span>
        <i class="mono-symbol w-[1.1em]" />
      </p>
      {junior && (
        <p class="flex flex-col items-center gap-[0.4em] py-[0.3em]">
          <Picture name={pictureOf(theme, square)} class="size-[6.5em] short:size-[4em]" />
          <Coins amount={current?.amount ?? deedPrice(view.options, square)} across={4} class="text-[2.6em]" />
        </p>
      )}
      <dl class={junior ? "sr-only" : ""}>
        {rentTable(view.options, square).map((rent, row) => (
          <DeedRow
            key={row}
            label={rentLabel(theme, rent, row)}
            value={rentText(theme, rent)}
            current={rent.amount === current?.amount}
          />
        ))}
      </dl>
      <dl
        class={junior
          ? "sr-only"
          : "mt-[0.3em] border-t pt-[0.25em] mono-low:in-[.mono-centre-card]:*:not-first:hidden"}
      >
        <DeedRow label={t("monopoly.deed.price")} value={money(theme, deedPrice(view.options, square))} />
        {houseCost > 0 && !junior && <DeedRow label={t("monopoly.deed.houseCost")} value={money(theme, houseCost)} />}
        {!junior && <DeedRow label={t("monopoly.deed.loan")} value={money(theme, loan)} />}
      </dl>
      {ribbon && (
        <p class="absolute top-full left-1/2 -translate-x-1/2 -translate-y-[0.45em] rounded-full bg-[#1e1812] px-[0.9em] font-extrabold whitespace-nowrap text-[#ffe89a]">
          {ribbon}
        </p>
      )}
      {view.mortgaged[square] && (
        <p class="absolute top-1/2 left-1/2 -translate-1/2 -rotate-16 rounded-md border-4 bg-inherit px-2 font-display text-[1.5em] font-bold text-(--mono-danger) uppercase">
          {t("monopoly.deed.mortgaged")}
        </p>
      )}
    </div>
  );
}

const DECK_STYLES: Record<DeckId | "arrest", string> = {
  chance: "data-deck:bg-[color-mix(in_srgb,var(--mono-chance)_70%,white)]",
  chest: "data-deck:bg-[color-mix(in_srgb,var(--mono-chest)_70%,white)]",
  arrest:
    "bg-[image:var(--bars),var(--bars)] bg-size-[0.9em_100%] bg-position-[0_0,100%_0] bg-no-repeat px-[1.6em] [--bars:repeating-linear-gradient(#2c303a_0_0.7em,#fff_0_1.4em)]",
};

interface NoticeCardProps {
  picture: PictureName;
  title: string;
  /** Gives it the look of that deck. */
  deck?: keyof typeof DECK_STYLES;
  children: ComponentChildren;
}

export function NoticeCard({ picture, title, deck, children }: NoticeCardProps): JSX.Element {
  return (
    <div
      class={`${PRINTED} flex w-[19em] flex-col gap-[0.5em] border-[0.3em] border-white p-[0.8em] text-center text-[1.08em] ${
        deck ? DECK_STYLES[deck] : ""
      }`}
      data-deck={deck}
    >
      <CardHeading>
        <Picture name={picture} class="size-[1.8em]" />
        {title}
      </CardHeading>
      {children}
    </div>
  );
}

/** A card from one of the decks, or the go-to-jail card that comes with an arrest. */
export function DeckCard({ event }: { event: EventOf<"drew" | "jailed"> }): JSX.Element {
  const theme = useTheme();
  const { options } = useGame().frame;
  const deck = event.type === "drew" ? event.deck : "arrest";
  const square = deck === "arrest" ? GO_TO_JAIL : squareOfDeck(deck);
  const card: Card = deck === "arrest" ? { effect: "jail" } : cardUnder(options, deck, event.card);
  return (
    <NoticeCard picture={pictureOf(theme, square)} title={squareNameOf(theme, square)} deck={deck}>
      {options.junior && <CardPicture card={card} />}
      <p class={options.junior ? "sr-only" : "wrap-anywhere italic"}>{storyOf(theme, deck, event.card)}</p>
      <p class="font-extrabold">{cardInstruction(theme, options, card)}</p>
    </NoticeCard>
  );
}

/** A rent just paid, and how it was worked out. */
export function RentReceipt(
  { payment: { from, to, amount, reason } }: { payment: EventOf<"paid"> },
): JSX.Element | null {
  const theme = useTheme();
  const { players, options: { junior } } = useGame().frame;
  if (reason.kind !== "rent" || typeof from !== "number" || typeof to !== "number") return null;
  return (
    <div
      class={`${PRINTED} flex min-w-[14em] flex-col gap-[0.5em] overflow-hidden pb-[0.6em] text-center *:px-[0.7em]`}
      data-group={deedAt(reason.square).group}
    >
      <p class="bg-(--mono-group) py-[0.3em] font-display text-[1.1em] font-semibold text-(--mono-on-group)">
        <i class="mono-symbol me-[0.4em] w-[0.85em]" />
        {t("monopoly.rent.receipt", { square: squareNameOf(theme, reason.square) })}
      </p>
      <CardHeading>
        <MonopolyToken id={players[from].token} seat={from} class="size-[2.5em]" />
        {junior
          ? <Coins amount={amount} across={4} class="text-[1.2em]" />
          : <span class="text-[1.25em]">{money(theme, amount)}</span>}
        <Icon name="lucide:arrow-right" class="size-[1em]" />
        <MonopolyToken id={players[to].token} seat={to} class="size-[2.5em]" />
      </CardHeading>
      {!junior && <p class="font-bold first-letter:uppercase">{rentReason(theme, reason.basis)}</p>}
    </div>
  );
}

/** What is being sold, the bid to beat, and who is still in. */
export function AuctionCard(
  { auction: { square, high, bidders }, view }: { auction: Auction; view: View },
): JSX.Element {
  const theme = useTheme();
  const { players } = useGame().frame;
  const { group } = deedAt(square);
  return (
    <div
      class={`${PRINTED} flex w-[17em] flex-col gap-[0.5em] overflow-hidden pb-[0.7em] text-center *:px-[0.7em]`}
      data-group={group}
      data-auction
    >
      <p class="flex items-center gap-[0.4em] bg-(--mono-group) py-[0.4em] font-display text-[1.2em]/[1.1] font-semibold text-(--mono-on-group)">
        <Picture name={pictureOf(theme, square)} class="size-[2em] rounded-full bg-white p-[0.2em]" />
        <span class="min-w-0 flex-1 wrap-anywhere">{squareNameOf(theme, square)}</span>
        <i class="mono-symbol w-[1.1em]" />
      </p>
      <CardHeading>
        <Icon name="lucide:gavel" class="size-[1.6em]" />
        {high
          ? (
            <span key={high.amount} class="animate-[mono-pop_300ms_ease-out] text-[1.7em]">
              {money(theme, high.amount)}
            </span>
          )
          : t("monopoly.board.noBids")}
        {high && <MonopolyToken id={players[high.seat].token} seat={high.seat} class="size-[2.2em]" />}
      </CardHeading>
      <p class="flex flex-wrap items-center justify-center gap-[0.3em]">
        {bidders.map((seat, place) => (
          <MonopolyToken
            key={seat}
            id={players[seat].token}
            seat={seat}
            class={place === 0 ? "size-[2.4em]" : "size-[1.7em]"}
          />
        ))}
      </p>
      <dl>
        <DeedRow label={t("monopoly.deed.price")} value={money(theme, deedPrice(view.options, square))} />
      </dl>
    </div>
  );
}

/** An open offer, for those who look on. */
export function OfferCard({ offer }: { offer: Terms }): JSX.Element {
  const theme = useTheme();
  const { players } = useGame().frame;
  return (
    <div
      class={`${PRINTED} grid w-[23em] grid-cols-[1fr_auto_1fr] gap-[0.4em] overflow-hidden p-[0.7em] font-bold`}
      data-offer
    >
      {[offer, reversedTerms(offer)].map(({ from, give }, side) => (
        <div
          key={from}
          class={`flex min-w-0 flex-col items-center gap-[0.3em] text-center wrap-anywhere ${side ? "order-last" : ""}`}
        >
          <MonopolyToken id={players[from].token} seat={from} class="size-[3em]" />
          <p>
            <SentenceText sentence={t("monopoly.trade.gives", { who: seatMark(from) })} />
          </p>
          {give.deeds.map((square) => (
            <p key={square} class="leading-[1.1]">
              <SetBadge group={deedAt(square).group} /> {squareNameOf(theme, square)}
            </p>
          ))}
          {give.cards.map((deck) => <p key={deck}>{t("monopoly.trade.getOutCard")}</p>)}
          {give.cash > 0 && <p class="font-display text-[1.6em] font-semibold">{money(theme, give.cash)}</p>}
        </div>
      ))}
      <Picture name="emoji:handshake" class="size-[3em]" />
    </div>
  );
}

/** A debt, and the cheapest way to pay it. */
export function BillCard({ debt, view }: { debt: Debt; view: View }): JSX.Element {
  const theme = useTheme();
  const owed = totalOf(debt);
  const plan = useMemo(() => cheapestWayToHold(view, debt.seat, owed), [view, debt]);
  const steps = plan?.flatMap(({ set, sold, mortgages }) => [
    ...sold > 0
      ? [{
        what: t("monopoly.bill.sell", { count: sold, square: squareMark(set[0]) }),
        raises: refundFor(set[0], sold),
      }]
      : [],
    ...mortgages.map((square) => ({
      what: t("monopoly.bill.mortgage", { square: squareMark(square) }),
      raises: deedAt(square).loan,
    })),
  ]);
  return (
    <section
      class={`${PRINTED} flex w-[20em] flex-col gap-[0.4em] overflow-y-auto border-t-[0.5em] border-(--mono-danger) p-[0.8em]`}
      aria-label={t("monopoly.bill.title")}
      tabIndex={0}
    >
      <CardHeading>{t("monopoly.bill.short", { sum: money(theme, owed - view.players[debt.seat].cash) })}</CardHeading>
      <p class="font-bold">
        {steps
          ? t("monopoly.bill.cheapest")
          : view.options.junior
          ? t("monopoly.bill.endsJunior")
          : t("monopoly.bill.onlyATrade", {
            obtainable: money(theme, obtainableBy(view, debt.seat)),
            owed: money(theme, owed),
          })}
      </p>
      <ul>
        {steps?.map(({ what, raises }, index) => (
          <li key={index} class="flex justify-between gap-[0.6em] border-t border-dashed border-black/25 py-[0.15em]">
            <span>
              <SentenceText sentence={what} />
            </span>
            <b>+{formatNumber(raises)}</b>
          </li>
        ))}
      </ul>
    </section>
  );
}
