import { type Message, message } from "../messages/message.ts";
import type { Action, ActionType, Rule, RuleContext } from "./actions.ts";
import { deedAt } from "./board.ts";
import { buildingsOn, deedsOf } from "./holdings.ts";
import { canBreakHotel, housesAvailableTo, sellDownRule, sellRule } from "./rules/buildings.ts";
import {
  auctionDeed,
  bidRule,
  buildRule,
  buyRule,
  closeAuction,
  declineRule,
  isDecided,
  minimumBid,
  passRule,
  squaresToBidFor,
} from "./rules/buying.ts";
import { goBankruptRule, leaveRule, raiseAndPayRule } from "./rules/debt.ts";
import { payDebt, totalOf } from "./rules/money.ts";
import { clearable, clearMortgageRule, keepMortgagesRule, mortgageRule, redeemRule } from "./rules/mortgages.ts";
import { leaveJail, payFineRule, throwRule, useCardRule } from "./rules/throwing.ts";
import { acceptRule, counterRule, endOffer, hasLapsed, offerRule, refuseRule, withdrawRule } from "./rules/trading.ts";
import { callTimeRule, endTurnRule, passTurn, playOnRule } from "./rules/turns.ts";
import { deciderOf, decisionOf, isIn, type State, type Task } from "./state.ts";

const RULES: { [Type in ActionType]: Rule<Type> } = {
  throw: throwRule,
  payFine: payFineRule,
  useCard: useCardRule,
  buy: buyRule,
  decline: declineRule,
  bid: bidRule,
  pass: passRule,
  raiseAndPay: raiseAndPayRule,
  goBankrupt: goBankruptRule,
  clearMortgage: clearMortgageRule,
  keepMortgages: keepMortgagesRule,
  endTurn: endTurnRule,
  build: buildRule,
  sell: sellRule,
  sellDown: sellDownRule,
  mortgage: mortgageRule,
  redeem: redeemRule,
  offer: offerRule,
  counter: counterRule,
  accept: acceptRule,
  refuse: refuseRule,
  withdraw: withdrawRule,
  callTime: callTimeRule,
  playOn: playOnRule,
  leave: leaveRule,
};

const NOT_IN_JUNIOR: ActionType[] = ["offer", "build", "mortgage"];

function ruleFor(action: Action): Rule<ActionType> {
  return RULES[action.type] as Rule<ActionType>;
}

export function isSideMove(action: Action): boolean {
  return ruleFor(action).answers === undefined;
}

/** Why an action may not be taken, or null if it may. */
export function refusalOf(state: State, action: Action): Message | null {
  if (state.winners) return message("monopoly.refusal.gameOver");
  if (action.seat >= state.players.length) return message("monopoly.refusal.noSuchSeat");
  // Someone who is out may still be waiting to go to bed.
  if (!isIn(state, action.seat) && action.type !== "callTime") return message("monopoly.refusal.outOfGame");
  if (state.options.junior && NOT_IN_JUNIOR.includes(action.type)) {
    return message("monopoly.refusal.notInJunior");
  }
  const rule = ruleFor(action);
  if (rule.answers) {
    const decision = decisionOf(state);
    if (deciderOf(decision) !== action.seat) return message("monopoly.refusal.notYourDecision");
    if (!rule.answers.includes(decision.type)) return message(`monopoly.refusal.awaiting.${decision.type}`);
  }
  return rule.refusal?.(state, action) ?? null;
}

/** Whether play must stop at this task until someone answers it. */
export function needsAnswer(state: State, task: Task): boolean {
  switch (task.type) {
    case "leaveJail":
    case "sale":
      return false;
    case "debt":
      return state.players[task.seat].cash < totalOf(task);
    case "auction":
      return !isDecided(task);
    case "takeover":
      return clearable(state, task).some((square) => deedAt(square).loan <= state.players[task.seat].cash);
    default:
      return isIn(state, task.seat);
  }
}

function carryOut(context: RuleContext, task: Task): void {
  switch (task.type) {
    case "leaveJail":
      return leaveJail(context, task.seat, task.steps);
    case "sale":
      return context.state.owners[task.square] === null ? auctionDeed(context, task.square) : undefined;
    case "debt":
      return payDebt(context, task);
    case "auction":
      return closeAuction(context, task);
    case "endTurn":
      return passTurn(context);
  }
}

/** Carries out a legal action and all that follows from it, changing `context.state` in place. */
export function perform(context: RuleContext, action: Action): void {
  const { state } = context;
  const rule = ruleFor(action);
  const before = decisionOf(state);
  const decider = deciderOf(before);
  rule.perform(context, action);
  while (!state.winners && !needsAnswer(state, decisionOf(state))) carryOut(context, state.tasks.pop()!);

  const after = state.winners ? null : decisionOf(state);
  if (rule.answers || after !== before || deciderOf(after) !== decider) state.decisionsMade++;
  if (after?.type === "debt" && after !== before) {
    context.events.push({ type: "fellShort", seat: after.seat, amount: totalOf(after), reason: after.reason });
  }
  if (state.offer && hasLapsed(context, state.offer)) endOffer(context, "lapsed");
}

/** An open offer awaits its answer, but holds up nobody except the player who made it. */
export function awaitedSeats(state: State): number[] {
  if (state.winners) return [];
  const { offer } = state;
  const decider = deciderOf(decisionOf(state));
  if (!offer) return [decider];
  return decider === offer.from || decider === offer.to ? [offer.to] : [offer.to, decider];
}

function answersToOffer({ offer }: State, seat: number): Action[] {
  return offer ? (["refuse", "accept", "withdraw"] as const).map((type) => ({ type, seat, offer: offer.id })) : [];
}

function answersToDecision(state: State, seat: number): Action[] {
  const decision = decisionOf(state);
  switch (decision.type) {
    case "throw":
    case "endTurn":
      return [{ type: decision.type, seat }];
    case "jail":
      return [{ type: "throw", seat }, { type: "payFine", seat }, { type: "useCard", seat }];
    case "purchase":
      return [{ type: "buy", seat, square: decision.square }, { type: "decline", seat, square: decision.square }];
    case "auction":
      return [
        { type: "pass", seat, auction: decision.id },
        ...squaresToBidFor(state, decision, seat).map((square): Action => (
          { type: "bid", seat, auction: decision.id, amount: minimumBid(decision, square), square }
        )),
      ];
    case "debt":
      return [{ type: "raiseAndPay", seat }, { type: "goBankrupt", seat }];
    case "takeover":
      return [
        { type: "keepMortgages", seat },
        ...decision.squares.map((square): Action => ({ type: "clearMortgage", seat, square })),
      ];
  }
}

function movesWithDeed(state: State, seat: number, square: number): Action[] {
  const moves: Action[] = (["build", "sell", "mortgage", "redeem"] as const).map((type) => ({ type, seat, square }));
  const { set } = deedAt(square);
  if (square !== set[0]) return moves;
  const stuckWithHotels = buildingsOn(state, set).hotels > 0 && !canBreakHotel(state);
  const keeps = new Set(stuckWithHotels ? [housesAvailableTo(state, set), 0] : [0]);
  return [...moves, ...Array.from(keeps, (keep): Action => ({ type: "sellDown", seat, square, keep }))];
}

/** Answers come first, and leaving last. Offers and counter-offers are too many to list. */
export function legalActions(state: State, seat: number): Action[] {
  if (state.winners) return [];
  const candidates: Action[] = [
    ...answersToOffer(state, seat),
    ...answersToDecision(state, seat),
    ...deedsOf(state, seat).flatMap((square) => movesWithDeed(state, seat, square)),
    { type: "playOn", seat },
    { type: "callTime", seat },
    { type: "leave", seat },
  ];
  return candidates.filter((action) => refusalOf(state, action) === null);
}
