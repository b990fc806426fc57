// Mortgaging a deed, paying it off, and receiving one that is mortgaged.
import { message } from "../../messages/message.ts";
import { cashRefusal, isBetweenMoves, type Rule, type RuleContext } from "../actions.ts";
import { deedAt, interestOn, redemptionCost } from "../board.ts";
import { levelsOn } from "../holdings.ts";
import { decisionOf, type State, type Takeover } from "../state.ts";
import { charge } from "./money.ts";

export function takeMortgage({ state, events }: RuleContext, seat: number, square: number): void {
  const amount = deedAt(square).loan;
  state.mortgaged[square] = true;
  state.players[seat].cash += amount;
  events.push({ type: "mortgaged", seat, square, amount });
}

function liftMortgage({ state, events }: RuleContext, seat: number, square: number, amount: number): void {
  state.mortgaged[square] = false;
  state.players[seat].cash -= amount;
  events.push({ type: "redeemed", seat, square, amount });
}

export const mortgageRule: Rule<"mortgage"> = {
  refusal(state, { seat, square }) {
    if (state.owners[square] !== seat) return message("monopoly.refusal.notYourDeed");
    if (state.mortgaged[square]) return message("monopoly.refusal.alreadyMortgaged");
    const { set } = deedAt(square);
    if (levelsOn(state, set) > 0) return message("monopoly.refusal.sellBeforeMortgaging");
    const decision = decisionOf(state);
    return decision.type === "auction" && decision.high && set.includes(decision.high.square) && decision.lot !== "deed"
      ? message("monopoly.refusal.biddingOnSet")
      : null;
  },
  perform: (context, { seat, square }) => takeMortgage(context, seat, square),
};

export const redeemRule: Rule<"redeem"> = {
  refusal(state, { seat, square }) {
    if (state.owners[square] !== seat) return message("monopoly.refusal.notYourDeed");
    if (!state.mortgaged[square]) return message("monopoly.refusal.notMortgaged");
    if (!isBetweenMoves(state)) return message("monopoly.refusal.redeemingMustWait");
    return cashRefusal(state, seat, redemptionCost(square));
  },
  perform: (context, { seat, square }) => liftMortgage(context, seat, square, redemptionCost(square)),
};

/** What a new owner must pay at once on these deeds. */
export function interestDue({ mortgaged }: State, squares: readonly number[]): number {
  return squares.reduce((total, square) => mortgaged[square] ? total + interestOn(square) : total, 0);
}

/** Hands deeds to a new owner, who owes interest on the mortgaged ones and may then clear them. */
export function takeOver(context: RuleContext, seat: number, squares: readonly number[]): void {
  const { state } = context;
  for (const square of squares) state.owners[square] = seat;
  const mortgaged = squares.filter((square) => state.mortgaged[square]);
  if (mortgaged.length === 0) return;
  state.tasks.push({ type: "takeover", seat, squares: mortgaged });
  charge(context, seat, [], interestDue(state, mortgaged), { kind: "interest" });
}

/** Those that the new owner still holds under mortgage. */
export function clearable({ owners, mortgaged }: State, { seat, squares }: Takeover): number[] {
  return squares.filter((square) => owners[square] === seat && mortgaged[square]);
}

export const clearMortgageRule: Rule<"clearMortgage"> = {
  answers: ["takeover"],
  refusal: (state, { seat, square }) =>
    clearable(state, decisionOf(state) as Takeover).includes(square)
      ? cashRefusal(state, seat, deedAt(square).loan)
      : message("monopoly.refusal.notJustReceived"),
  perform(context, { seat, square }) {
    const takeover = decisionOf(context.state) as Takeover;
    takeover.squares = takeover.squares.filter((other) => other !== square);
    liftMortgage(context, seat, square, deedAt(square).loan);
  },
};

export const keepMortgagesRule: Rule<"keepMortgages"> = {
  answers: ["takeover"],
  perform: ({ state }) => void state.tasks.pop(),
};
