import { isLastRound } from "../decisions/end_turn.ts";
import type { Rule } from "../rule.ts";
import { isIn } from "../state.ts";

// Anyone may call for the round to be finished and counted up. Each player may object once in a game, so one seat can
// neither end a game over the others' heads nor keep it going for ever.

export const callTimeRule: Rule<"callTime"> = {
  refusal(state, { seat }) {
    if (isLastRound(state)) return "This is already the last round.";
    const { overruledInRound } = state.players[seat];
    if (overruledInRound === null) return null;
    if (!isIn(state, seat)) return "The others have chosen to play on.";
    return overruledInRound === state.round ? "The others have chosen to play on. Ask again next round." : null;
  },
  perform({ state, events }, { seat }) {
    state.timeCalledBy = seat;
    events.push({ type: "timeCalled", seat });
  },
};

export const playOnRule: Rule<"playOn"> = {
  refusal({ timeCalledBy, players }, { seat }) {
    if (timeCalledBy === null) return "Nobody has asked to count up.";
    return players[seat].objected ? "You have already asked to play on once." : null;
  },
  perform({ state, events }, { seat }) {
    if (state.timeCalledBy !== seat) state.players[state.timeCalledBy!].overruledInRound = state.round;
    state.players[seat].objected = true;
    state.timeCalledBy = null;
    events.push({ type: "playedOn", seat });
  },
};
