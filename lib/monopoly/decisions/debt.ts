import { obtainableBy } from "../holdings.ts";
import { totalOf } from "../money.ts";
import { raiseCash } from "../raising.ts";
import { goBankrupt } from "../retirement.ts";
import type { Rule } from "../rule.ts";
import { type Debt, decisionOf, type State } from "../state.ts";

const debtIn = (state: State): Debt => decisionOf(state) as Debt;

export function isPayable(state: State, debt: Debt): boolean {
  return obtainableBy(state, debt.seat) >= totalOf(debt);
}

/** Raises the cash in the cheapest way. The debt then pays itself, as it does when the cash is raised by hand. */
export const raiseAndPayRule: Rule<"raiseAndPay"> = {
  answers: ["debt"],
  refusal: (state, { seat }) =>
    isPayable(state, debtIn(state))
      ? null
      : `You owe ${totalOf(debtIn(state))}, and can raise only ${obtainableBy(state, seat)}.`,
  perform: (play, { seat }) => raiseCash(play, seat, totalOf(debtIn(play.state))),
};

export const goBankruptRule: Rule<"goBankrupt"> = {
  answers: ["debt"],
  refusal: (state, { seat }) =>
    isPayable(state, debtIn(state))
      ? `You are not bankrupt: you owe ${totalOf(debtIn(state))}, and can raise ${obtainableBy(state, seat)}.`
      : null,
  perform: (play) => goBankrupt(play, debtIn(play.state)),
};
