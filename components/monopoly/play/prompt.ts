import type { ActionType } from "../../../lib/monopoly/actions.ts";
import { JAIL_TRIES } from "../../../lib/monopoly/board.ts";
import type { Action, Decision, MonopolyTypes } from "../../../lib/monopoly/mod.ts";
import { deedPrice } from "../../../lib/monopoly/options.ts";
import { jailFine } from "../../../lib/monopoly/rules/throwing.ts";
import { totalOf } from "../../../lib/monopoly/rules/money.ts";
import { deciderOf, decisionOf } from "../../../lib/monopoly/state.ts";
import { t } from "../../platform/messages.ts";
import type { Frame } from "../../turns/session.ts";
import { seatMark, type Sentence, squareMark, winnersSentence } from "../narration.ts";
import type { AnyTheme } from "../../../lib/monopoly/themes/all_themes.ts";
import { money } from "../themes/theme.ts";

/** A button: it sends an action, or opens a dialog. */
export type PromptButton =
  & { label: string }
  & ({ action: Action } | { opens: "offer" | "deeds" | "bankruptcy" | "results" });

/** What play is waiting for, and the answers that this device can give. */
interface Prompt {
  seat: number;
  headline: Sentence;
  main: PromptButton | null;
  others: PromptButton[];
}

function headlineFor(theme: AnyTheme, { view }: Frame<MonopolyTypes>, decision: Decision): Sentence {
  const seat = deciderOf(decision);
  const who = seatMark(seat);
  switch (decision.type) {
    case "throw":
      return t(view.doubles > 0 ? "monopoly.prompt.throwsAgain" : "monopoly.prompt.turn", { who });
    case "jail":
      return t("monopoly.prompt.inJail", { who, attempt: view.players[seat].jailTries! + 1, attempts: JAIL_TRIES });
    case "purchase": {
      const square = squareMark(decision.square);
      const price = deedPrice(view.options, decision.square);
      return price > view.players[seat].cash
        ? t("monopoly.prompt.needs", { who, square, sum: money(theme, price) })
        : t("monopoly.prompt.mayBuy", { who, square });
    }
    case "auction": {
      const { high } = decision;
      return high
        ? t("monopoly.prompt.toBeat", { who, rival: seatMark(high.seat), sum: money(theme, high.amount) })
        : t("monopoly.prompt.toOpen", { who });
    }
    case "debt":
      return t("monopoly.prompt.owes", { who, sum: money(theme, totalOf(decision)) });
    case "takeover":
      return t("monopoly.prompt.takeover", { who });
    case "endTurn":
      return t("monopoly.prompt.turn", { who });
  }
}

/** The main answer first, with null for any that is not open to the player. */
function buttonsFor(
  theme: AnyTheme,
  { actions, view: { options } }: Frame<MonopolyTypes>,
  decision: Decision,
): (PromptButton | null)[] {
  const sending = (type: ActionType, label: string): PromptButton | null => {
    const action = actions.find((action) => action.type === type && action.seat === deciderOf(decision));
    return action ? { label, action } : null;
  };
  switch (decision.type) {
    case "throw":
      return [sending("throw", t("monopoly.answer.throw"))];
    case "jail":
      return [
        sending("throw", t("monopoly.answer.tryForDouble")),
        sending("payFine", t("monopoly.answer.payFine", { sum: money(theme, jailFine(options)) })),
        sending("useCard", t("monopoly.answer.useCard")),
      ];
    case "purchase": {
      const sum = money(theme, deedPrice(options, decision.square));
      const buy = sending("buy", t("monopoly.answer.buy", { sum }));
      const decline = sending("decline", t("monopoly.answer.decline"));
      return buy
        ? [buy, decline]
        : [decline, options.junior ? null : { label: t("monopoly.answer.raiseCash"), opens: "deeds" }];
    }
    case "auction":
      return [sending("bid", t("monopoly.answer.bid")), sending("pass", t("monopoly.answer.pass"))];
    case "debt": {
      const pay = sending("raiseAndPay", t("monopoly.answer.raiseAndPay"));
      return pay
        ? [pay, { label: t("monopoly.answer.chooseMyself"), opens: "deeds" }]
        : [{ label: t("monopoly.answer.goBankrupt"), opens: "bankruptcy" }];
    }
    case "takeover":
      return [sending("keepMortgages", t("monopoly.answer.keepMortgages")), {
        label: t("monopoly.answer.clearMortgages"),
        opens: "deeds",
      }];
    case "endTurn":
      return [sending("endTurn", t("monopoly.answer.endTurn"))];
  }
}

export function promptFor(theme: AnyTheme, frame: Frame<MonopolyTypes>): Prompt {
  const { view, held, actions, outcome } = frame;
  if (outcome) {
    const main: PromptButton = { label: t("monopoly.answer.seeResults"), opens: "results" };
    return { seat: outcome.winners[0], headline: winnersSentence(outcome.winners.map(seatMark)), main, others: [] };
  }

  const { offer } = view;
  const decision = decisionOf(view);
  const seat = deciderOf(decision);
  const mustDecide = held.includes(seat) && frame.awaited.includes(seat);
  if (offer && (held.includes(offer.to) || !mustDecide)) {
    const withdraw = actions.find(({ type }) => type === "withdraw");
    return {
      seat: offer.to,
      headline: t("monopoly.prompt.offer", { to: seatMark(offer.to), from: seatMark(offer.from) }),
      main: held.includes(offer.to) ? { label: t("monopoly.answer.seeOffer"), opens: "offer" } : null,
      others: withdraw ? [{ label: t("monopoly.answer.withdraw"), action: withdraw }] : [],
    };
  }

  const [main = null, ...others] = mustDecide
    ? buttonsFor(theme, frame, decision).filter((choice) => choice !== null)
    : [];
  return { seat, headline: headlineFor(theme, frame, decision), main, others };
}
