import { setTimeout as delay } from "node:timers/promises";
import { mazeFromText } from "../../lib/maze/pack.ts";
import { shortestRoute } from "../../lib/maze/solve.ts";
import { apiClient, readEvents } from "./tables.ts";

export const SMALL_MAZE = { game: "maze", recipe: { columns: 5, rows: 5, seed: 22 } };

/** The cells still to be walked, from an answer of `/board`. */
export function routeFrom({ board, run }) {
  return [...shortestRoute({ ...mazeFromText(board.maze).value, start: run.state })].slice(1);
}

/** Calls the rooms interface as a program would, through `send(path, init)`. */
export function roomsClient(send) {
  const { call, expect } = apiClient(send, "/api/rooms");

  function room({ id, code, token: host }) {
    const post = (path, token, body) => call(`/${id}/${path}`, { token, body });
    const board = (token, task) => expect(200, `/${id}/board${task === undefined ? "" : `?task=${task}`}`, { token });
    const move = (token, round, from, cells) => post("moves", token, { round, from, cells });
    return {
      id,
      code,
      host,
      post,
      board,
      move,
      look: (token = host) => expect(200, `/${id}`, { token }),
      join: async (name, rest) => (await expect(200, "/join", { body: { code, name, ...rest } })).token,
      ask: (type, rest, token = host) => expect(200, `/${id}/requests`, { token, body: { type, ...rest } }),
      start: (body = SMALL_MAZE) => expect(201, `/${id}/rounds`, { token: host, body }),
      setLesson: (body) => expect(201, `/${id}/lesson`, { token: host, body }),
      grid: (token = host) => expect(200, `/${id}/lesson`, { token }),
      /** Walks that share of the way that is left, in the round or at a task. */
      async walk(token, share = 1, task) {
        const standing = await board(token, task);
        const route = routeFrom(standing);
        const cells = route.slice(0, route.length * share);
        const body = { round: standing.round, task, from: standing.run.moves, cells };
        return (await expect(200, `/${id}/moves`, { token, body })).moves;
      },
      async listen(token = host, onEvent) {
        const headers = { Authorization: `Bearer ${token}` };
        return readEvents(await send(`/api/rooms/${id}/events`, { headers }), onEvent);
      },
    };
  }
  return { call, expect, room, create: async () => room(await expect(201, "", { body: {} })) };
}

export const roomsOn = (server) => roomsClient((path, init) => fetch(new URL(path, server.url), init));

/** Fills a room on a real server, and waits out the countdown. */
export async function startRace(room, racers) {
  const tokens = await Promise.all(Array.from({ length: racers }, () => room.join()));
  const { startsAt } = await room.start({ game: "maze", recipe: { columns: 20, rows: 20, seed: 1 } });
  await delay(startsAt + 10 - Date.now());
  return { tokens, route: routeFrom(await room.board(tokens[0])) };
}
