import { deedAt, interestOn } from "../board.ts";
import { charge } from "../money.ts";
import { cashRefusal, type Play, type Rule } from "../rule.ts";
import { decisionOf, type State, type Takeover } from "../state.ts";
import { liftMortgage } from "../side_moves/mortgage.ts";

/** What a new owner must pay at once on these deeds. */
export function interestDue({ mortgaged }: State, squares: readonly number[]): number {
  return squares.reduce((total, square) => mortgaged[square] ? total + interestOn(square) : total, 0);
}

/** Hands deeds to a new owner, who owes interest on the mortgaged ones and may then clear them. */
export function takeOver(play: Play, seat: number, squares: readonly number[]): void {
  const { state } = play;
  for (const square of squares) state.owners[square] = seat;
  const mortgaged = squares.filter((square) => state.mortgaged[square]);
  if (mortgaged.length === 0) return;
  state.tasks.push({ type: "takeover", seat, squares: mortgaged });
  charge(play, seat, [], interestDue(state, mortgaged), { kind: "interest" });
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
      : "That is not a mortgaged deed that you have just received.",
  perform(play, { seat, square }) {
    const takeover = decisionOf(play.state) as Takeover;
    takeover.squares = takeover.squares.filter((other) => other !== square);
    liftMortgage(play, seat, square, deedAt(square).loan);
  },
};

export const keepMortgagesRule: Rule<"keepMortgages"> = {
  answers: ["takeover"],
  perform: ({ state }) => void state.tasks.pop(),
};
