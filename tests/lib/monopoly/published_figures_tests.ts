import assert from "node:assert/strict";
import { deedAt, DEEDS, isDeed, kindOf, TAXES } from "../../../lib/monopoly/board.ts";
import { DECKS } from "../../../lib/monopoly/cards.ts";
import { sharedData, sharedDataTest } from "../../support/environment.ts";

const read = (name) => JSON.parse(Deno.readTextFileSync(sharedData("monopoly", name)));
const sum = (values) => values.reduce((total, value) => total + value, 0);

Deno.test("prices, loans and street rents add up to the printed totals", () => {
  const streetRents = DEEDS.filter(({ houseCost }) => houseCost > 0).flatMap(({ rents }) => rents);
  assert.deepEqual([sum(DEEDS.map(({ price }) => price)), sum(DEEDS.map(({ loan }) => loan)), sum(streetRents)], [
    5690,
    2845,
    61916,
  ]);
});

sharedDataTest("every square and card matches the reference board", () => {
  const { squares, chance, communityChest } = read("board.json");
  for (const { index, kind, group, price, mortgage, rents, houseCost = 0, tax } of squares) {
    assert.equal(TAXES[index], tax);
    if (!isDeed(index)) assert.equal(kindOf(index), kind.replace("freeParking", "parking"));
    if (!isDeed(index)) continue;
    const deed = deedAt(index);
    assert.deepEqual([deed.group, deed.price, deed.loan, deed.houseCost], [
      group.replace("railroad", "station"),
      price,
      mortgage,
      houseCost,
    ]);
    if (rents) assert.deepEqual(deed.rents, rents);
  }
  const EFFECTS = {
    advanceTo: "advance",
    advanceToNearest: "nearest",
    moveBack: "back",
    goToJail: "jail",
    keepJailCard: "getOut",
    payEachPlayer: "payEach",
    collectFromEachPlayer: "collectFromEach",
  };
  const gist = (
    { effect, to, amount, perHouse, perHotel, spaces, steps = spaces },
  ) => [EFFECTS[effect] ?? effect, to, amount, perHouse, perHotel, steps];
  assert.deepEqual([...DECKS.chance, ...DECKS.chest].map(gist), [...chance, ...communityChest].map(gist));
});
