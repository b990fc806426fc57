import assert from "node:assert/strict";
import { MONOPOLY_SAVES } from "../../../lib/monopoly/saves.ts";
import { monopoly } from "../../../lib/monopoly/mod.ts";
import { seededRandom } from "../../../lib/random/mod.ts";
import { parseSave } from "../../../lib/saves.ts";
import { REACTIONS_MUTED_FORMAT } from "../../../lib/tables/stored.ts";
import storage from "../../fixtures/2/monopoly-storage.json" with { type: "json" };

Deno.test("every sample of version 2 opens whole, and its games play on to their end", () => {
  const world = { random: seededRandom(1), now: 0 };
  for (const text of Object.values(storage)) {
    const { format, data } = JSON.parse(text);
    const { value } = parseSave([...MONOPOLY_SAVES, REACTIONS_MUTED_FORMAT].find(({ name }) => name === format), text);
    assert.deepEqual(value, data);
    for (let { state } = value; state && !state.winners;) {
      const [seat] = monopoly.awaited(state);
      state = monopoly.apply(state, monopoly.botAction(state, seat, { level: "expert" }), world).value.state;
    }
  }
});
