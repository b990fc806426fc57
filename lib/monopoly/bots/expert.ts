// The Expert judges by the win model. Where the model sees next to no difference, it plays as Hard does.
import type { Action } from "../actions.ts";
import { deedAt } from "../board.ts";
import { jailChances, LEAST_SWING, withDeedMove, withPurchase } from "../odds/choices.ts";
import { roundsLeft } from "../odds/features.ts";
import type { WinModel } from "../odds/model.ts";
import { sitesFor } from "../rules/buildings.ts";
import { isLastRound } from "../rules/turns.ts";
import { rivalsOf, type View } from "../state.ts";
import { CASH_STEP, lowestPayment } from "./evaluation.ts";
import { expertAnswer, expertProposal } from "./expert_trading.ts";
import { investor } from "./investor.ts";
import { type BotStrategy, HARD_PARAMS } from "./strategy.ts";

const HARD = investor(HARD_PARAMS);

/**
 * Whether a step of Hard's, with the further mortgages and the purchase that it leads to, clearly loses by the model.
 * Hard invests as if the game would never end. Where it never will, that wins more games than heeding the model.
 */
function isMistake(model: WinModel, view: View, seat: number, next: (view: View) => Action | null): boolean {
  if (roundsLeft(view) === Infinity) return false;
  let [beforeLast, after] = [view, view];
  for (let step = next(view); step; step = step.type === "mortgage" ? next(after) : null) {
    [beforeLast, after] = [after, withDeedMove(after, step)];
  }
  return model.oddsOf(after)[seat] + LEAST_SWING <= Math.max(model.oddsOf(view)[seat], model.oddsOf(beforeLast)[seat]);
}

function buy(model: WinModel, view: View, seat: number, square: number): Action | null {
  const next = (view: View): Action | null => HARD.buy(view, seat, square);
  // With the game all but won or lost the model sees no harm in a loan, but there is no time left for it to pay.
  if (isLastRound(view) && next(view)?.type === "mortgage") return null;
  return isMistake(model, view, seat, next) ? null : next(view);
}

/** The price at which it would as soon see the deed go to the rival who could do it most harm. */
function bidLimit(model: WinModel, view: View, seat: number, square: number): number {
  const usual = HARD.bidLimit(view, seat, square);
  if (view.owners[square] === seat) return usual;
  const { price, loan } = deedAt(square);
  const bidders = rivalsOf(view, seat).filter((rival) => view.players[rival].cash >= price);
  const chanceIf = (buyer: number, amount: number): number =>
    model.oddsOf(withPurchase(view, buyer, square, amount))[seat];
  const rival = bidders.map((rival) => ({ rival, chance: chanceIf(rival, price) })).sort((a, b) =>
    a.chance - b.chance
  )[0]?.rival;
  if (rival === undefined) return usual;
  const { cash } = view.players[seat];
  const tooMuch = lowestPayment(
    loan,
    cash,
    (amount) => chanceIf(seat, amount) < chanceIf(rival, Math.min(amount, view.players[rival].cash)),
  );
  return Math.max(loan, (usual + (tooMuch === null ? cash : tooMuch - CASH_STEP)) / 2);
}

/** Hard's next step, unless building elsewhere, or keeping the cash, is clearly better. */
function improve(model: WinModel, view: View, seat: number): Action | null {
  const usual = HARD.improve(view, seat);
  if (usual?.type === "mortgage" && isMistake(model, view, seat, (view) => HARD.improve(view, seat))) return null;
  if (usual?.type !== "build") return usual;
  const chanceAfter = (action: Action | null): number => model.oddsOf(action ? withDeedMove(view, action) : view)[seat];
  const elsewhere = sitesFor(view, seat, "house")
    .filter((square) =>
      deedAt(square).set !== deedAt(usual.square).set && deedAt(square).houseCost <= view.players[seat].cash
    )
    .map((square): Action => ({ type: "build", seat, square }));
  let best: Action | null = usual;
  let toBeat = chanceAfter(usual) + LEAST_SWING;
  for (const other of [...elsewhere, null]) {
    const chance = chanceAfter(other);
    if (chance > toBeat) [best, toBeat] = [other, chance];
  }
  return best;
}

function staysInJail(model: WinModel, view: View, seat: number): boolean {
  const { staying, leaving } = jailChances(model, view, seat);
  return Math.abs(staying - leaving) > LEAST_SWING ? staying > leaving : HARD.staysInJail(view, seat);
}

export function expert(model: WinModel): BotStrategy {
  return {
    ...HARD,
    buy: (view, seat, square) => buy(model, view, seat, square),
    bidLimit: (view, seat, square) => bidLimit(model, view, seat, square),
    staysInJail: (view, seat) => staysInJail(model, view, seat),
    improve: (view, seat) => improve(model, view, seat),
    propose: (view, seat) => expertProposal(model, view, seat),
    answer: (view, offer) => expertAnswer(model, view, offer),
  };
}
