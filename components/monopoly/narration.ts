import { deedAt, GO, HOTEL, JAIL, JAIL_TRIES, kindOf, SALARY, TAXES } from "../../lib/monopoly/board.ts";
import type { Card } from "../../lib/monopoly/cards.ts";
import type { EventOf } from "../../lib/monopoly/events.ts";
import type { Rent } from "../../lib/monopoly/holdings.ts";
import type { Bundle, GameEvent, View } from "../../lib/monopoly/mod.ts";
import { type Rules, sumUnder } from "../../lib/monopoly/options.ts";
import { cardUnder, salaryOnGo } from "../../lib/monopoly/rules/movement.ts";
import { jailFine } from "../../lib/monopoly/rules/throwing.ts";
import type { RentBasis } from "../../lib/monopoly/state.ts";
import { formatList, t } from "../platform/messages.ts";
import type { AnyTheme } from "../../lib/monopoly/themes/all_themes.ts";
import { buildingsAt, money, squareNameOf, squareOfDeck, storyOf } from "./themes/theme.ts";
import { sentences } from "./wording.ts";

/**
 * Text in which each player and square is one private-use character, so that `SentenceText` can draw it with its colour
 * wherever the language has put it.
 */
export type Sentence = string;

const FIRST_SEAT_MARK = 0xe000;
const FIRST_SQUARE_MARK = 0xe100;
const MARK = /([\ue000-\ue1ff])/;

export const seatMark = (seat: number): Sentence => String.fromCharCode(FIRST_SEAT_MARK + seat);
export const squareMark = (square: number): Sentence => String.fromCharCode(FIRST_SQUARE_MARK + square);

export type Phrase = string | { seat: number } | { square: number };

export function phrasesOf(sentence: Sentence): Phrase[] {
  return sentence.split(MARK).filter(Boolean).map((part) => {
    if (!MARK.test(part)) return part;
    const mark = part.charCodeAt(0);
    return mark < FIRST_SQUARE_MARK ? { seat: mark - FIRST_SEAT_MARK } : { square: mark - FIRST_SQUARE_MARK };
  });
}

/** A rent before the dice are thrown: "$50", "4 × the dice". */
export function rentText(theme: AnyTheme, { amount, basis }: Rent): string {
  return basis.kind === "dice" ? t("monopoly.rent.timesDice", { multiple: basis.multiple }) : money(theme, amount);
}

/** Why a rent is what it is: "3 houses", "10 × a throw of 7". */
export function rentReason(theme: AnyTheme, basis: RentBasis): string {
  switch (basis.kind) {
    case "bare":
      return t("monopoly.rent.bare");
    case "set":
      return t("monopoly.rent.set");
    case "buildings":
      return buildingsAt(theme, basis.level);
    case "stations": {
      const stations = t(`${theme.id}Edition.stations`, { count: basis.count });
      return basis.doubled ? t("monopoly.rent.doubled", { stations }) : stations;
    }
    case "dice":
      return t("monopoly.rent.timesThrow", { multiple: basis.multiple, total: basis.total });
  }
}

/** What a card does. Its sums and squares come from the rules, so no theme can misstate them. */
export function cardInstruction(theme: AnyTheme, rules: Rules, card: Card): string {
  switch (card.effect) {
    case "advance": {
      const square = squareNameOf(theme, card.to);
      return card.to === GO
        ? t("monopoly.card.advanceToGo", { square, sum: money(theme, salaryOnGo(rules)) })
        : t("monopoly.card.advance", { square });
    }
    case "nearest":
      return card.group === "station"
        ? sentences(t(`${theme.id}Edition.nextStation`), !rules.junior && t("monopoly.card.stationRent"))
        : sentences(t("monopoly.card.nextUtility"), !rules.junior && t("monopoly.card.utilityRent"));
    case "back":
      return t("monopoly.card.back", { steps: card.steps });
    case "jail":
      return t("monopoly.card.jail");
    case "getOut":
      return t(rules.junior ? "monopoly.card.getOutJunior" : "monopoly.card.getOut");
    case "repairs":
      return t(`${theme.id}Edition.repairs`, {
        perHouse: money(theme, card.perHouse),
        perHotel: money(theme, card.perHotel),
      });
    default:
      return t(`monopoly.card.${card.effect}`, { sum: money(theme, card.amount) });
  }
}

/** What happens on a square that has no deed. */
export function squareRule(theme: AnyTheme, { options, pot }: View, square: number): string {
  switch (kindOf(square)) {
    case "go":
      return sentences(
        t("monopoly.square.go", { sum: money(theme, sumUnder(options, SALARY)) }),
        options.doubleSalary && t("monopoly.square.goDouble"),
      );
    case "tax":
      return t("monopoly.card.pay", { sum: money(theme, sumUnder(options, TAXES[square])) });
    case "jail":
      return t("monopoly.square.jail", { sum: money(theme, jailFine(options)) });
    case "parking":
      return options.parkingPot ? t("monopoly.square.pot", { sum: money(theme, pot) }) : t("monopoly.square.parking");
    case "goToJail":
      return t("monopoly.square.goToJail", { square: squareNameOf(theme, JAIL) });
    default:
      return t("monopoly.square.draw");
  }
}

export function contentsOf(theme: AnyTheme, { cash, deeds, cards }: Bundle): Sentence {
  return formatList([
    ...deeds.map(squareMark),
    ...cards.map(() => t("monopoly.trade.aGetOutCard")),
    ...cash > 0 ? [money(theme, cash)] : [],
  ]);
}

/** The two sides of a trade, as the `give` and `take` of a message. */
export function sidesOf(theme: AnyTheme, terms: { give: Bundle; take: Bundle }): { give: Sentence; take: Sentence } {
  return { give: contentsOf(theme, terms.give), take: contentsOf(theme, terms.take) };
}

function paymentSentence(theme: AnyTheme, { from, to, amount, reason }: EventOf<"paid">): Sentence {
  // The bank and the pot go by their ids, which the messages select on.
  const [payer, payee] = [from, to].map((party) => typeof party === "number" ? seatMark(party) : party);
  const payment = { payer, payee, sum: money(theme, amount) };
  switch (reason.kind) {
    case "rent":
      return t("monopoly.paid.rent", {
        ...payment,
        square: squareMark(reason.square),
        reason: rentReason(theme, reason.basis),
      });
    case "tax":
      return t("monopoly.paid.tax", { ...payment, square: squareNameOf(theme, reason.square) });
    case "card":
      return t(from === "bank" ? "monopoly.paid.byBank" : "monopoly.paid.card", payment);
    default:
      return t(`monopoly.paid.${reason.kind}`, payment);
  }
}

function tradeSentence(theme: AnyTheme, event: EventOf<"offered" | "traded" | "offerEnded">): Sentence {
  const { offer } = event;
  const trade = { from: seatMark(offer.from), to: seatMark(offer.to), ...sidesOf(theme, offer) };
  if (event.type === "traded") return t("monopoly.log.traded", trade);
  if (event.type === "offered") return t(offer.counter ? "monopoly.log.countered" : "monopoly.log.offered", trade);
  return event.objection
    ? t("monopoly.log.objected", { ...trade, objection: t(`monopoly.objection.${event.objection}`) })
    : t(`monopoly.log.offerEnded.${event.how}`, trade);
}

/** `winners` are names or marks. */
export function winnersSentence(winners: string[]): Sentence {
  return t("monopoly.log.won", { winners, count: winners.length });
}

/** An event as a sentence, or null for one that needs none. */
export function sentenceFor(theme: AnyTheme, rules: Rules, event: GameEvent): Sentence | null {
  const who = "seat" in event ? seatMark(event.seat) : "";
  const square = "square" in event ? squareMark(event.square) : "";
  const sum = "amount" in event ? money(theme, event.amount) : "";
  switch (event.type) {
    case "roundBegan":
    case "turnBegan":
      return null;
    case "dealt":
      return t("monopoly.log.dealt", { who, deeds: event.squares.map(squareMark) });
    case "threw": {
      const [first, second] = event.dice;
      const kind = event.forRent ? "forRent" : first === second ? "double" : "plain";
      return t(`monopoly.log.threw.${kind}`, { who, first, second });
    }
    case "moved": {
      const kind = event.steps < 0 ? "back" : event.to === JAIL ? "visiting" : "on";
      return t(`monopoly.log.moved.${kind}`, { who, square: squareMark(event.to) });
    }
    case "drew":
      return t("monopoly.log.drew", {
        deck: squareNameOf(theme, squareOfDeck(event.deck)),
        story: storyOf(theme, event.deck, event.card),
        instruction: cardInstruction(theme, rules, cardUnder(rules, event.deck, event.card)),
      });
    case "jailed":
      return t(event.cause === "doubles" ? "monopoly.log.jailedForDoubles" : "monopoly.log.jailed", { who });
    case "stayedInJail":
      return event.tries < JAIL_TRIES ? t("monopoly.log.stayedInJail", { who }) : t("monopoly.log.noTriesLeft");
    case "freed":
      return t(`monopoly.log.freed.${event.by}`, { who });
    case "paid":
      return paymentSentence(theme, event);
    case "fellShort":
      return event.reason.kind === "rent"
        ? t("monopoly.log.fellShortOfRent", {
          who,
          sum,
          square: squareMark(event.reason.square),
          reason: rentReason(theme, event.reason.basis),
        })
        : t("monopoly.log.fellShort", { who, sum });
    case "auctionBegan":
      return event.lot === "deed"
        ? t("monopoly.log.auctionBegan", { square })
        : t(`${theme.id}Edition.shortage.${event.lot}`);
    case "built":
      return t(event.level === HOTEL ? "monopoly.log.builtHotel" : "monopoly.log.built", {
        who,
        square,
        sum,
        buildings: buildingsAt(theme, event.level),
      });
    case "sold":
      return t("monopoly.log.sold", { who, sum, colour: deedAt(event.square).group });
    case "offered":
    case "traded":
    case "offerEnded":
      return tradeSentence(theme, event);
    case "retired":
      return sentences(
        t(event.bankrupt ? "monopoly.log.bankrupt" : "monopoly.log.left", { who }),
        t("monopoly.log.estate", { heir: event.heir === null ? "bank" : seatMark(event.heir) }),
      );
    case "playedOn":
      return t(rules.minuteLimit === null ? "monopoly.log.playedOn" : "monopoly.log.playedOnByClock", { who });
    case "ended":
      return winnersSentence(event.winners.map(seatMark));
    default:
      return t(`monopoly.log.${event.type}`, { who, square, sum });
  }
}
