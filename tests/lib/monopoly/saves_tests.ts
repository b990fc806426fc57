import assert from "node:assert/strict";
import { monopoly } from "../../../lib/monopoly/mod.ts";
import { MONOPOLY_FORMAT } from "../../../lib/monopoly/saves.ts";
import { seededRandom } from "../../../lib/random/mod.ts";
import { advanceMatch } from "../../../lib/turns/match.ts";
import { position } from "./positions.ts";

const begun = { state: position(), players: [], log: [] };
const played = (game, type, now) =>
  advanceMatch(monopoly, game, { type, seat: 0 }, { random: seededRandom(1), now }).value;

function assertKeeps(kept, other) {
  assert.equal(MONOPOLY_FORMAT.merge(kept, other), kept);
  assert.equal(MONOPOLY_FORMAT.merge(other, kept), kept);
}

Deno.test("restoring keeps the copy of a game that goes further, even if its clock was behind", () => {
  const earlier = played(begun, "callTime", 9000);
  assertKeeps(played(earlier, "throw", 1000), earlier);
});

Deno.test("of two copies that went different ways, restoring keeps both", () => {
  assert.equal(MONOPOLY_FORMAT.merge(played(begun, "callTime", 9000), played(begun, "throw", 1000)), undefined);
});
