import assert from "node:assert/strict";
import { resultsFormat, seatResults, winCounts } from "../../../lib/players/wins.ts";

const ADA = { id: "a", animal: "Fox", name: "Ada", age: null };
const game = (winner, ...players) => seatResults(players, [winner], [ADA]);

Deno.test("wins follow a person through a new name, guests go by name, and a game counts once", () => {
  const first = { 1: game(0, { name: "Ada", profile: "a" }, { name: "Ben" }) };
  const second = { 2: game(0, { name: "ADA" }, { name: "BEN" }), 3: game(0, { name: "Ada", bot: "easy" }) };
  const renamed = { ...ADA, name: "Addie" };
  assert.deepEqual(winCounts(resultsFormat("monopoly").merge({ ...first, ...second }, first), [renamed]), [
    { name: "Ada", profile: renamed, wins: 2, games: 2 },
    { name: "Ada", wins: 1, games: 1 },
    { name: "Ben", wins: 0, games: 2 },
  ]);
});
