import { move, sendToJail } from "../movement.ts";
import { type Rule, throwDice } from "../rule.ts";
import { tryForDouble } from "./jail.ts";

const DOUBLES_TO_JAIL = 3;

export const throwRule: Rule<"throw"> = {
  answers: ["throw", "jail"],
  perform(play, { seat }) {
    const { state, events, random } = play;
    const dice = state.dice = throwDice(random);
    events.push({ type: "threw", seat, dice, forRent: false });
    if (state.players[seat].jailTries !== null) return tryForDouble(play, seat, dice);

    const double = dice[0] === dice[1];
    state.doubles = double ? state.doubles + 1 : 0;
    if (state.doubles === DOUBLES_TO_JAIL) return sendToJail(play, seat, "doubles");
    state.tasks[0] = { type: double ? "throw" : "endTurn", seat };
    move(play, seat, dice[0] + dice[1]);
  },
};
