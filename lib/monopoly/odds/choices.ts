// What a choice would do to a player's chance of winning.
import type { Action } from "../actions.ts";
import { deedAt, isDeed, JAIL_TRIES, redemptionCost } from "../board.ts";
import { chanceOfMoving, chargeAhead, HIGHEST_THROW, squareAhead } from "../landing.ts";
import { deedPrice } from "../options.ts";
import { jailFine } from "../rules/throwing.ts";
import { type State, withPlayer } from "../state.ts";
import type { WinModel } from "./model.ts";

/** The model cannot be trusted on a smaller change of chance. The Expert ignores it, and so does the review. */
export const LEAST_SWING = 0.005;

function withCashAdded(state: State, seat: number, amount: number): State {
  return withPlayer(state, seat, { cash: state.players[seat].cash + amount });
}

/** The seat has bought a deed, or one more building for a lot of their own. */
export function withPurchase(state: State, seat: number, square: number, amount: number): State {
  const paid = withCashAdded(state, seat, -amount);
  return state.owners[square] === seat
    ? { ...paid, levels: state.levels.with(square, state.levels[square] + 1) }
    : { ...paid, owners: state.owners.with(square, seat) };
}

/** The position after a move with a deed. Any other move leaves it as it is. */
export function withDeedMove(state: State, action: Action): State {
  const { seat } = action;
  switch (action.type) {
    case "buy":
      return withPurchase(state, seat, action.square, deedPrice(state.options, action.square));
    case "build":
      return withPurchase(state, seat, action.square, deedAt(action.square).houseCost);
    case "mortgage":
    case "redeem": {
      const { square, type } = action;
      const amount = type === "mortgage" ? deedAt(square).loan : -redemptionCost(square);
      return { ...withCashAdded(state, seat, amount), mortgaged: state.mortgaged.with(square, type === "mortgage") };
    }
    default:
      return state;
  }
}

/** After a throw of `steps`: the rent is paid, or a free deed bought. Cards are left out. */
function chanceAfterThrow(model: WinModel, state: State, seat: number, steps: number): number {
  const square = squareAhead(state, seat, steps);
  const { cash } = state.players[seat];
  const charge = chargeAhead(state, seat, steps);
  const owner = state.owners[square];
  let next = withPlayer(state, seat, { square, jailTries: null, cash: cash - charge });
  if (owner !== null) next = withCashAdded(next, owner, charge);
  else if (isDeed(square) && cash >= deedPrice(state.options, square)) {
    next = withDeedMove(next, { type: "buy", seat, square });
  }
  return model.oddsOf(next)[seat];
}

/** A jailed player's chance if they try for a double, and if they pay or use a card and then throw. */
export function jailChances(model: WinModel, state: State, seat: number): { staying: number; leaving: number } {
  const { getOutCards, jailTries } = state.players[seat];
  const freed = getOutCards.length > 0
    ? withPlayer(state, seat, { getOutCards: getOutCards.slice(1) })
    : withCashAdded(state, seat, -jailFine(state.options));
  let leaving = 0, withDouble = 0;
  for (let steps = 2; steps <= HIGHEST_THROW; steps++) {
    leaving += chanceOfMoving(steps) * chanceAfterThrow(model, freed, seat, steps);
    if (steps % 2 === 0) withDouble += chanceOfMoving(steps, true) * chanceAfterThrow(model, state, seat, steps);
  }
  const withoutDouble = jailTries === JAIL_TRIES - 1 ? leaving : model.oddsOf(state)[seat];
  return { staying: withDouble + withoutDouble * 5 / 6, leaving };
}
