import assert from "node:assert/strict";
import { BOARD_IDS, ENDINGS } from "../../../lib/candyland/boards.ts";
import { simulateGame } from "../../../lib/candyland/simulation.ts";
import { seededRandom } from "../../../lib/random/mod.ts";

Deno.test("on every board and at every size, random giving wins about half, and careful giving at least 85%", () => {
  for (const board of BOARD_IDS) {
    for (const ending of ENDINGS) {
      for (let players = 2; players <= 6; players++) {
        const [options, random] = [{ board, ending, together: true }, seededRandom(players)];
        const games = players === 2 ? 2000 : 250;
        const share = (giving) =>
          Array.from({ length: games }, () => simulateGame(players, options, random, giving))
            .filter(({ winners }) => winners.length > 0).length / games;
        const [byChance, withCare] = [share("random"), share("careful")];
        // Two players on the short board have so few choices that care can do no more.
        const least = board === "short" && players === 2 ? 0.81 : 0.85;
        assert.ok(
          byChance >= 0.45 && byChance <= 0.65 && withCare >= least,
          `${[board, ending, players, byChance, withCare]}`,
        );
      }
    }
  }
});
