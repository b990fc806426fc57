import assert from "node:assert/strict";
import { monopoly } from "../../../lib/monopoly/mod.ts";
import { position } from "./positions.ts";

const WORLD = { random: () => 0, now: 0 };

Deno.test("the released rules refuse in English, with the code beside it", () => {
  const state = position({ deeds: { 1: [39] } });
  assert.deepEqual(monopoly.apply(state, { type: "endTurn", seat: 0 }, WORLD), {
    ok: false,
    error: "It is time to throw the dice.",
    code: "monopoly.refusal.awaiting.throw",
  });

  const [give, take] = [{ cash: 2000, deeds: [], cards: [] }, { cash: 0, deeds: [39], cards: [] }];
  const offer = { type: "offer", seat: 0, to: 1, give, take };
  const refusal = { code: "monopoly.refusal.offerTooDear", params: { amount: 2000, cash: 1500 } };
  assert.deepEqual(monopoly.apply(state, offer, WORLD), {
    ok: false,
    error: "The offer has 2000 paid by a player who holds 1500.",
    ...refusal,
  });
});
