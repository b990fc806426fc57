// Throwing the dice, in jail or out, and the other ways out of jail.
import { message } from "../../messages/message.ts";
import { cashRefusal, type Rule, type RuleContext, throwDice } from "../actions.ts";
import { DOUBLES_TO_JAIL, JAIL_FINE, JAIL_TRIES } from "../board.ts";
import type { EventOf } from "../events.ts";
import { type Rules, sumUnder } from "../options.ts";
import type { Dice } from "../state.ts";
import { charge, collectorOf, pay } from "./money.ts";
import { moveToken, returnGetOutCard, sendToJail } from "./movement.ts";

export function jailFine(rules: Rules): number {
  return sumUnder(rules, JAIL_FINE);
}

export const throwRule: Rule<"throw"> = {
  answers: ["throw", "jail"],
  perform(context, { seat }) {
    const { state, events, random } = context;
    const dice = state.dice = throwDice(random);
    events.push({ type: "threw", seat, dice, forRent: false });
    if (state.players[seat].jailTries !== null) return tryForDouble(context, seat, dice);

    const double = dice[0] === dice[1];
    state.doubles = double ? state.doubles + 1 : 0;
    if (state.doubles === DOUBLES_TO_JAIL) return sendToJail(context, seat, "doubles");
    state.tasks[0] = { type: double ? "throw" : "endTurn", seat };
    moveToken(context, seat, dice[0] + dice[1]);
  },
};

function free({ state, events }: RuleContext, seat: number, by: EventOf<"freed">["by"]): void {
  state.players[seat].jailTries = null;
  events.push({ type: "freed", seat, by });
}

/** A throw made in jail. It never earns another. */
function tryForDouble(context: RuleContext, seat: number, [first, second]: Dice): void {
  const { state, events } = context;
  const steps = first + second;
  state.tasks[0] = { type: "endTurn", seat };
  if (first === second) {
    free(context, seat, "double");
    return moveToken(context, seat, steps);
  }

  const player = state.players[seat];
  const tries = player.jailTries! + 1;
  events.push({ type: "stayedInJail", seat, tries });
  if (tries < JAIL_TRIES) {
    player.jailTries = tries;
  } else if (player.getOutCards.length > 0) {
    returnGetOutCard(state, player.getOutCards.shift()!);
    free(context, seat, "card");
    moveToken(context, seat, steps);
  } else {
    state.tasks.push({ type: "leaveJail", seat, steps });
    charge(context, seat, [], jailFine(state.options), { kind: "fine" });
  }
}

/** Follows the forced fine. */
export function leaveJail(context: RuleContext, seat: number, steps: number): void {
  free(context, seat, "fine");
  moveToken(context, seat, steps);
}

export const payFineRule: Rule<"payFine"> = {
  answers: ["jail"],
  refusal: (state, { seat }) =>
    state.players[seat].jailTries === JAIL_TRIES - 1
      ? message("monopoly.refusal.throwBeforeFine")
      : cashRefusal(state, seat, jailFine(state.options)),
  perform(context, { seat }) {
    pay(context, seat, collectorOf(context.state, { kind: "fine" }), jailFine(context.state.options), { kind: "fine" });
    free(context, seat, "fine");
    context.state.tasks[0] = { type: "throw", seat };
  },
};

export const useCardRule: Rule<"useCard"> = {
  answers: ["jail"],
  refusal: ({ players }, { seat }) =>
    players[seat].getOutCards.length === 0 ? message("monopoly.refusal.noGetOutCard") : null,
  perform(context, { seat }) {
    returnGetOutCard(context.state, context.state.players[seat].getOutCards.shift()!);
    free(context, seat, "card");
    context.state.tasks[0] = { type: "throw", seat };
  },
};
