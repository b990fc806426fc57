import { COLOURS, SETS } from "./board.ts";
import { sellBuildings } from "./buildings.ts";
import { endGame } from "./decisions/end_turn.ts";
import { takeOver } from "./decisions/takeover.ts";
import { returnGetOutCard } from "./decks.ts";
import { deedsOf, levelsOn } from "./holdings.ts";
import { pay } from "./money.ts";
import type { Play } from "./rule.ts";
import { takeMortgage } from "./side_moves/mortgage.ts";
import { type Debt, seatsAfter, type State, type Task } from "./state.ts";

function sellEveryBuilding(play: Play, seat: number): void {
  for (const set of COLOURS.map((colour) => SETS[colour])) {
    if (play.state.owners[set[0]] !== seat || levelsOn(play.state, set) === 0) continue;
    sellBuildings(play, seat, set[0], set.map(() => 0));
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
export function retire(play: Play, seat: number, { bankrupt, heir }: { bankrupt: boolean; heir: number | null }): void {
  const { state, events } = play;
  const player = state.players[seat];
  const squares = deedsOf(state, seat);
  pay(play, seat, heir ?? "bank", player.cash, { kind: "estate" });
  for (const deck of player.getOutCards.splice(0)) {
    if (heir === null) returnGetOutCard(state, deck);
    else state.players[heir].getOutCards.push(deck);
  }
  player.outInRound = state.round;
  player.jailTries = null;
  events.push({ type: "retired", seat, bankrupt, heir, squares });

  dropTasks(state, seat);
  if (heir === null) returnToBank(state, squares);
  else takeOver(play, heir, squares);
  if (seatsAfter(state, seat).length === 1) endGame(play, false);
}

export function goBankrupt(play: Play, { seat, creditors }: Debt): void {
  const { state } = play;
  if (creditors.length > 0) sellEveryBuilding(play, seat);
  if (creditors.length > 1) {
    // The rulebook names no heir here, so everything is turned into cash and shared.
    for (const square of deedsOf(state, seat)) if (!state.mortgaged[square]) takeMortgage(play, seat, square);
    const share = Math.floor(state.players[seat].cash / creditors.length);
    for (const creditor of creditors) pay(play, seat, creditor, share, { kind: "estate" });
  }
  retire(play, seat, { bankrupt: true, heir: creditors.length === 1 ? creditors[0] : null });
}
