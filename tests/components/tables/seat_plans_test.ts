import assert from "node:assert/strict";
import { planSeats } from "../../../components/tables/PlayOnlineButton.tsx";

function planned(bots, mostSeats) {
  const players = bots.map((bot, seat) => ({ name: `Player ${seat}`, token: `token ${seat}`, bot }));
  return planSeats(players, players, mostSeats).map(({ kind, forHost }) => forHost ? "host" : kind);
}

Deno.test("Play online keeps the bots, and always leaves a seat to invite someone to", () => {
  assert.deepEqual(planned(["easy", null, null], 6), ["easy", "host", "human"]);
  assert.deepEqual(planned([null, "hard"], 6), ["host", "hard", "human"]);
  assert.deepEqual(planned([null, "hard", "easy"], 3), ["host", "hard", "human"]);
  assert.deepEqual(planned(["hard", "easy"], 6), ["hard", "easy", "host", "human"]);
});

Deno.test("Play online waits for one guest, unless more have been named", () => {
  const seatsFor = (...names) =>
    planSeats(names.map((name) => ({ name, token: name, bot: null })), names.map((name) => ({ name })), 6).length;
  assert.deepEqual([seatsFor("", "", "", ""), seatsFor("Ann", "", "", ""), seatsFor("", "Gran", "")], [2, 2, 3]);
});
