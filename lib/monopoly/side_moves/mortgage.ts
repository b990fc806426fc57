import { deedAt, redemptionCost } from "../board.ts";
import { levelsOn } from "../holdings.ts";
import { cashRefusal, isBetweenMoves, type Play, type Rule } from "../rule.ts";
import { decisionOf } from "../state.ts";

export function takeMortgage({ state, events }: Play, seat: number, square: number): void {
  const amount = deedAt(square).loan;
  state.mortgaged[square] = true;
  state.players[seat].cash += amount;
  events.push({ type: "mortgaged", seat, square, amount });
}

export function liftMortgage({ state, events }: Play, seat: number, square: number, amount: number): void {
  state.mortgaged[square] = false;
  state.players[seat].cash -= amount;
  events.push({ type: "redeemed", seat, square, amount });
}

export const mortgageRule: Rule<"mortgage"> = {
  refusal(state, { seat, square }) {
    if (state.owners[square] !== seat) return "That deed is not yours.";
    if (state.mortgaged[square]) return "That deed is already mortgaged.";
    const { set } = deedAt(square);
    if (levelsOn(state, set) > 0) return "Sell the set's buildings before mortgaging.";
    const decision = decisionOf(state);
    return decision.type === "auction" && decision.high && set.includes(decision.high.square) && decision.lot !== "deed"
      ? "You have bid for a building on that set."
      : null;
  },
  perform: (play, { seat, square }) => takeMortgage(play, seat, square),
};

export const redeemRule: Rule<"redeem"> = {
  refusal(state, { seat, square }) {
    if (state.owners[square] !== seat) return "That deed is not yours.";
    if (!state.mortgaged[square]) return "That deed is not mortgaged.";
    if (!isBetweenMoves(state)) return "No mortgage can be paid off until this payment or auction is settled.";
    return cashRefusal(state, seat, redemptionCost(square));
  },
  perform: (play, { seat, square }) => liftMortgage(play, seat, square, redemptionCost(square)),
};
