// Settling a debt, and going out of the game by bankruptcy or by choice.
import { message } from "../../messages/message.ts";
import type { Rule, RuleContext } from "../actions.ts";
import { COLOURS, SETS } from "../board.ts";
import { deedsOf, levelsOn, obtainableBy } from "../holdings.ts";
import { type Debt, decisionOf, isIn, playersLeft, type State, type Task } from "../state.ts";
import { sellBuildings } from "./buildings.ts";
import { debtsOf, pay, payDebt, totalOf } from "./money.ts";
import { takeMortgage, takeOver } from "./mortgages.ts";
import { returnGetOutCard } from "./movement.ts";
import { raiseCash } from "./raising_cash.ts";
import { endGame } from "./turns.ts";

const debtIn = (state: State): Debt => decisionOf(state) as Debt;

export function isPayable(state: State, debt: Debt): boolean {
  return obtainableBy(state, debt.seat) >= totalOf(debt);
}

function sumsIn(state: State): { owed: number; obtainable: number } {
  const debt = debtIn(state);
  return { owed: totalOf(debt), obtainable: obtainableBy(state, debt.seat) };
}

/** Raises the cash in the cheapest way. The debt then pays itself, as it does when the cash is raised by hand. */
export const raiseAndPayRule: Rule<"raiseAndPay"> = {
  answers: ["debt"],
  refusal: (state) => isPayable(state, debtIn(state)) ? null : message("monopoly.refusal.cannotRaise", sumsIn(state)),
  perform: (context, { seat }) => raiseCash(context, seat, totalOf(debtIn(context.state))),
};

export const goBankruptRule: Rule<"goBankrupt"> = {
  answers: ["debt"],
  refusal: (state) => isPayable(state, debtIn(state)) ? message("monopoly.refusal.notBankrupt", sumsIn(state)) : null,
  perform: (context) => goBankrupt(context, debtIn(context.state)),
};

function sellEveryBuilding(context: RuleContext, seat: number): void {
  for (const set of COLOURS.map((colour) => SETS[colour])) {
    if (context.state.owners[set[0]] !== seat || levelsOn(context.state, set) === 0) continue;
    sellBuildings(context, seat, set[0], set.map(() => 0));
  }
}

/** A task as it stands once `seat` has gone, or nothing if it went with them. */
function without(task: Task, seat: number): Task[] {
  if (task.type === "sale") return [task];
  if (task.type === "auction") {
    const high = task.high?.seat === seat ? null : task.high;
    return [{ ...task, high, bidders: task.bidders.filter((bidder) => bidder !== seat) }];
  }
  if (task.seat === seat) return [];
  if (task.type !== "debt" || !task.creditors.includes(seat)) return [task];
  const creditors = task.creditors.filter((creditor) => creditor !== seat);
  return creditors.length > 0 ? [{ ...task, creditors }] : [];
}

function dropTasks(state: State, seat: number): void {
  const [turnStep, ...others] = state.tasks;
  state.tasks = [
    state.turn === seat ? { type: "endTurn", seat } : turnStep,
    ...others.flatMap((task) => without(task, seat)),
  ];
}

function returnToBank(state: State, squares: number[]): void {
  for (const square of squares) {
    state.owners[square] = null;
    state.mortgaged[square] = false;
    state.levels[square] = 0;
    // Beneath whatever is being settled, so that a standing bid stays payable.
    if (state.options.auctions) state.tasks.splice(1, 0, { type: "sale", square });
  }
}

/** Takes a seat out of the game. What they hold goes to `heir`, or else to the bank. */
function retire(
  context: RuleContext,
  seat: number,
  { bankrupt, heir }: { bankrupt: boolean; heir: number | null },
): void {
  const { state, events } = context;
  const player = state.players[seat];
  const squares = deedsOf(state, seat);
  pay(context, seat, heir ?? "bank", player.cash, { kind: "estate" });
  for (const deck of player.getOutCards.splice(0)) {
    if (heir === null) returnGetOutCard(state, deck);
    else state.players[heir].getOutCards.push(deck);
  }
  player.outInRound = state.round;
  player.jailTries = null;
  events.push({ type: "retired", seat, bankrupt, heir, squares });

  dropTasks(state, seat);
  if (heir === null) returnToBank(state, squares);
  else takeOver(context, heir, squares);
  if (playersLeft(state) === 1) endGame(context, false);
  else if (bankrupt && state.options.junior) endGame(context, true);
}

function goBankrupt(context: RuleContext, { seat, creditors }: Debt): void {
  const { state } = context;
  // Junior is counted up at once, and inheriting the deeds would all but hand it to one creditor.
  const hasHeir = creditors.length === 1 && !state.options.junior;
  if (creditors.length > 0) sellEveryBuilding(context, seat);
  if (creditors.length > 0 && !hasHeir) {
    // The rulebook names no heir among several creditors, so everything is turned into cash and shared.
    for (const square of state.options.junior ? [] : deedsOf(state, seat)) {
      if (!state.mortgaged[square]) takeMortgage(context, seat, square);
    }
    const share = Math.floor(state.players[seat].cash / creditors.length);
    for (const creditor of creditors) pay(context, seat, creditor, share, { kind: "estate" });
  }
  retire(context, seat, { bankrupt: true, heir: hasHeir ? creditors[0] : null });
}

/** Pays it, raising the cash if need be, or else goes bankrupt. */
export function settleDebt(context: RuleContext, debt: Debt): void {
  if (!isPayable(context.state, debt)) return goBankrupt(context, debt);
  raiseCash(context, debt.seat, totalOf(debt));
  payDebt(context, debt);
}

/** Debts are settled first, so that leaving neither cheats a creditor nor makes them a gift. */
export const leaveRule: Rule<"leave"> = {
  perform(context, { seat }) {
    for (const debt of debtsOf(context.state, seat)) {
      settleDebt(context, debt);
      if (!isIn(context.state, seat)) return;
    }
    retire(context, seat, { bankrupt: false, heir: null });
  },
};
