// What can be said of a round from its players' stored moves.
import type { Referee } from "./referee.ts";

export interface RetracedRoute {
  /** Where the player stood: at the start, and after each move. */
  cells: number[];
  /** The places in `cells` from which they took a wrong turn. */
  wrongTurns: number[];
}

/**
 * A wrong turn leads away from the finish, from as near to it as the player had been. So a dead end counts once, however
 * long they wander in it. The referee must have `cellOf`.
 */
export function retrace(referee: Referee, route: readonly unknown[]): RetracedRoute {
  let { start: state } = referee;
  let [share, best] = [0, 0];
  const [cells, wrongTurns]: number[][] = [[referee.cellOf!(state)], []];
  for (const move of route) {
    const next = referee.apply(state, move);
    if (!next.ok) break;
    const wasOnTheWay = share === best;
    state = next.value;
    share = referee.shareDone(state);
    if (wasOnTheWay && share < best) wrongTurns.push(cells.length - 1);
    best = Math.max(best, share);
    cells.push(referee.cellOf!(state));
  }
  return { cells, wrongTurns };
}

export interface Tallied<Value> {
  value: Value;
  players: number;
}

/** How many players did each thing, the commonest first. Doing it again counts for no more. */
function tally<Value>(byPlayer: Value[][]): Tallied<Value>[] {
  const counts = new Map<string, Tallied<Value>>();
  for (const values of byPlayer) {
    for (const [key, value] of new Map(values.map((value) => [JSON.stringify(value), value]))) {
      counts.set(key, { value, players: (counts.get(key)?.players ?? 0) + 1 });
    }
  }
  return [...counts.values()].sort((a, b) => b.players - a.players);
}

/** The cells at which players went wrong. */
export function commonWrongTurns(routes: readonly RetracedRoute[]): Tallied<number>[] {
  return tally(routes.map(({ cells, wrongTurns }) => wrongTurns.map((at) => cells[at])));
}

export function commonFirstMoves<Move>(routes: readonly Move[][]): Tallied<Move>[] {
  return tally(routes.map((route) => route.slice(0, 1)));
}
