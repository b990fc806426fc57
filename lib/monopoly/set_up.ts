import { shuffled } from "../random/mod.ts";
import type { World } from "../turns/mod.ts";
import { DEEDS, GO, SQUARES, STARTING_CASH } from "./board.ts";
import { beginRound, beginTurn } from "./decisions/end_turn.ts";
import type { EventOf } from "./events.ts";
import type { Options } from "./options.ts";
import { type Play, throwDice } from "./rule.ts";
import type { PlayerState, State } from "./state.ts";

/** Only a broken source of randomness ties this often. */
const MOST_TIE_BREAKS = 20;

function newPlayer(): PlayerState {
  return {
    cash: STARTING_CASH,
    square: GO,
    jailTries: null,
    getOutCards: [],
    outInRound: null,
    offersMade: 0,
    objected: false,
    overruledInRound: null,
  };
}

/** The highest throw starts, and those who tie throw again. */
function throwForFirstTurn({ state, events, random }: Play): number {
  const throws: EventOf<"opened">["throws"] = [];
  let seats = [...state.players.keys()];
  for (let tries = 0; seats.length > 1 && tries < MOST_TIE_BREAKS; tries++) {
    const thrown = seats.map((seat) => ({ seat, dice: throwDice(random) }));
    const totals = thrown.map(({ dice }) => dice[0] + dice[1]);
    throws.push(...thrown);
    seats = seats.filter((_, index) => totals[index] === Math.max(...totals));
  }
  events.push({ type: "opened", throws, seat: seats[0] });
  return seats[0];
}

function deedsDealtEach(seatCount: number): number {
  return Math.max(3, Math.floor(16 / seatCount));
}

function dealDeeds({ state, events, random }: Play): void {
  const pile = shuffled(random, DEEDS.map(({ square }) => square));
  for (const seat of state.players.keys()) {
    const squares = pile.splice(0, deedsDealtEach(state.players.length)).sort((a, b) => a - b);
    for (const square of squares) state.owners[square] = seat;
    events.push({ type: "dealt", seat, squares });
  }
}

export function setUp(seatCount: number, options: Options, { random, now }: World): Play {
  const state: State = {
    options,
    players: Array.from({ length: seatCount }, newPlayer),
    owners: SQUARES.map(() => null),
    levels: SQUARES.map(() => 0),
    mortgaged: SQUARES.map(() => false),
    usedCards: { chance: [], chest: [] },
    pot: 0,
    firstSeat: 0,
    round: 0,
    turn: 0,
    doubles: 0,
    dice: null,
    tasks: [],
    decisionsMade: 0,
    offer: null,
    rebuffs: [],
    lastId: 0,
    timeCalledBy: null,
    playedMs: 0,
    lastActionAt: now,
    winners: null,
  };
  const play: Play = { state, events: [], random };
  state.firstSeat = throwForFirstTurn(play);
  if (options.dealDeeds) dealDeeds(play);
  beginRound(play);
  beginTurn(play, state.firstSeat);
  return play;
}
