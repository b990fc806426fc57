import { deedAt } from "../board.ts";
import { cashRefusal, type Play, type Rule } from "../rule.ts";
import type { State } from "../state.ts";

export function sellDeed({ state, events }: Play, seat: number, square: number, amount: number): void {
  state.players[seat].cash -= amount;
  state.owners[square] = seat;
  events.push({ type: "bought", seat, square, amount });
}

function squareRefusal({ players }: State, seat: number, square: number): string | null {
  return players[seat].square === square ? null : "That is not the square that you landed on.";
}

export const buyRule: Rule<"buy"> = {
  answers: ["purchase"],
  refusal: (state, { seat, square }) =>
    squareRefusal(state, seat, square) ?? cashRefusal(state, seat, deedAt(square).price),
  perform(play, { seat, square }) {
    play.state.tasks.pop();
    sellDeed(play, seat, square, deedAt(square).price);
  },
};

export const declineRule: Rule<"decline"> = {
  answers: ["purchase"],
  refusal: (state, { seat, square }) => squareRefusal(state, seat, square),
  perform({ state, events }, { seat, square }) {
    state.tasks.pop();
    events.push({ type: "declined", seat, square });
    if (state.options.auctions) state.tasks.push({ type: "sale", square });
  },
};
