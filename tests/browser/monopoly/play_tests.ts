import assert from "node:assert/strict";
import { card, DARK_BLUE, ORANGE } from "../../lib/monopoly/positions.ts";
import { assertAccessible, assertNoScrolling, browserTest, PHONE } from "../../support/browser.ts";
import { untilSaved } from "../../support/saves.ts";
import {
  button,
  choose,
  dialog,
  headline,
  loadDice,
  logLine,
  openGame,
  press,
  ready,
  savedState,
  square,
  throwDice,
} from "./page.ts";

browserTest(
  "a game goes through buying, rent, a trade, building, jail, a reload, a debt and bankruptcy to its winner",
  async ({ open }) => {
    const page = await openGame(open, {
      seats: 2,
      at: [13, 13],
      cash: [1500, 300],
      deeds: { 0: [18], 1: [19, 5, 15, 25, 35, 39] },
    }, PHONE);

    await throwDice(page, [1, 2]);
    await page.locator("[data-deed]", { hasText: "You hold 1 of 3" }).waitFor();
    await assertAccessible(page);
    await press(page, "Buy for $180");
    await press(page, "End turn");
    await throwDice(page, [1, 2]);
    await logLine(page, "Ben pays Ada $14 for St. James Place (basic rent).").waitFor();
    await press(page, "End turn");

    await button(page, "Trade").click();
    await page.getByLabel("Cash from Ada", { exact: true }).fill("100");
    await page.getByRole("checkbox", { name: "New York Avenue" }).check();
    await page.getByText("Completes orange").waitFor();
    await assertAccessible(page);
    await button(page, "Send the offer").click();
    await button(dialog(page, "An offer for Ben"), "Counter").click();
    await button(page, "Cash from Ada: more").click();
    await button(page, "Send the offer").click();
    await dialog(page, "Counter-offer for Ada").getByText("$125", { exact: true }).waitFor();
    await assertAccessible(page);
    await button(page, "Accept").click();

    await button(page, "Build").click();
    for (let house = 0; house < 9; house++) await button(page, /^Build on the orange set/).click();
    await page.getByText("3 houses: $550").first().waitFor();
    await assertAccessible(page);
    await button(page, "Done").click();
    assert.equal(await page.locator(".mono-square .mono-house").count(), 9);

    await throwDice(page, [2, 4], card("chance", { effect: "jail" }));
    await page.locator("[data-deck=arrest]").waitFor();
    await ready(page, "End turn");
    const before = await savedState(page);
    await page.reload();
    await ready(page, "End turn");
    assert.deepEqual(await savedState(page), before);
    assert.equal(await page.locator(".mono-piece [data-jailed], ul[aria-label=Players] [data-jailed]").count(), 2);
    await press(page, "End turn");

    await throwDice(page, [1, 1]);
    await headline(page, "Ben owes $550").waitFor();
    await page.getByRole("region", { name: "The bill" }).getByText("Mortgage Boardwalk").waitFor();
    await assertAccessible(page);
    await assertNoScrolling(page);
    await press(page, "Raise it and pay");
    await logLine(page, /\$550 for .* \(3 houses\)/).waitFor();

    await throwDice(page, [1, 1]);
    await throwDice(page, [6, 6]);
    await press(page, "End turn");
    await throwDice(page, [1, 2]);
    await press(page, "End turn");
    await button(page, "Pay $50").click();
    await throwDice(page, [4, 5]);
    await press(page, "Go bankrupt");
    await button(dialog(page, "Go bankrupt?"), "Go bankrupt").click();

    const results = dialog(page, "Ada wins!");
    await results.getByText("Out in round 3").waitFor();
    assert.equal(await results.locator("polyline").count(), 2);
    assert.match(await results.getByRole("listitem").last().textContent(), /^Ben/, "nobody is numbered as last");
    await assertAccessible(page);
    await button(page, "Play again").click();
    await ready(page, "Throw the dice");
    assert.deepEqual(await page.locator("[data-cash]").allTextContents(), ["1500", "1500"]);
  },
);

browserTest("a game is set up and finished by keyboard alone", async ({ open }) => {
  const page = await open("/monopoly", { seed: 4 });
  const tabTo = async (target) => {
    await target.waitFor();
    for (let presses = 0; !await target.evaluate((element) => element === document.activeElement); presses++) {
      assert.ok(presses < 40, "The tab key never got there.");
      await page.keyboard.press("Tab");
    }
  };
  const activate = async (target) => {
    await tabTo(target);
    await page.keyboard.press("Enter");
  };

  await activate(button(page, /Change players/).and(page.locator(":enabled")));
  for (let removed = 0; removed < 2; removed++) await activate(button(page, "Remove player 2"));
  await tabTo(page.getByLabel("Who plays player 2"));
  await page.keyboard.press("Home");
  await page.keyboard.press("Escape");
  await activate(button(page, "Play"));

  await activate(button(page, /^GO,/));
  await dialog(page, "GO").waitFor();
  await page.keyboard.press("Escape");
  await page.keyboard.press("ArrowRight");
  assert.match(await page.locator(":focus").getAttribute("aria-label"), /Mediterranean Avenue, for sale at \$60/);

  await activate(button(page, "Game menu"));
  await activate(page.getByRole("menuitem", { name: "Finish this round and count up" }));
  await activate(button(page, "Finish this round"));
  await tabTo(page.locator("[data-main]"));
  const results = dialog(page, /wins|share the win/);
  for (let presses = 0; presses < 30; presses++) {
    if (await (await ready(page, "")).textContent() === "See the results") break;
    await page.keyboard.press("Enter");
  }
  await results.waitFor();
  assert.equal(await results.getByRole("listitem").count(), 2);
  await untilSaved(page, "stickers", 1);
});

browserTest("bots play their own turns, wait while a person trades, and say what they would take", async ({ open }) => {
  const page = await openGame(open, { bots: { 1: "normal", 2: "hard" }, deeds: { 0: [16, 18], 1: [19] } });
  await throwDice(page, [4, 6, 4, 6, 4, 6]);
  await press(page, "End turn");
  await button(page, "Pause").click();
  await button(page, /^New York Avenue, owned by Ben/).click();
  await button(page, "Make an offer").click();
  await page.getByLabel("Cash from Ada", { exact: true }).fill("200");
  await button(page, "Send the offer").click();
  await dialog(page, "Counter-offer for Ada").getByText("Ben says no to that, but would take this.").waitFor();
  await button(page, "Accept").click();
  await button(page, /^New York Avenue, owned by Ada/).waitFor();
  assert.notEqual((await savedState(page)).turn, 0);

  await button(page, "Speed: Steady").click();
  await button(page, "Go on").click();
  await ready(page, "Throw the dice");
  assert.equal((await savedState(page)).round, 2);
});

browserTest("an auction is bid and won", async ({ open }) => {
  const page = await openGame(open, { seats: 2, options: { auctions: true } }, PHONE);
  await throwDice(page, [1, 2]);
  await button(page, "Don’t buy").click();
  await page.getByLabel("Your bid", { exact: true }).fill("35");
  await assertAccessible(page);
  await press(page, "Bid");
  await headline(page, "Ada to beat Ben’s $35").waitFor();
  await button(page, "Pass").click();
  await logLine(page, "Ben buys Baltic Avenue for $35.").waitFor();
});

browserTest("hovering over, focusing or tapping a token picks out that player's deeds", async ({ open }) => {
  const fields = { at: [0, 7], deeds: { 0: ORANGE, 1: DARK_BLUE } };
  const lit = (page, count) =>
    page.waitForFunction(
      (count) => document.querySelectorAll(".mono-square[data-highlighted]").length === count,
      count,
    );
  const laptop = await openGame(open, fields);
  await laptop.locator('.mono-piece[data-seat="1"]').hover();
  await lit(laptop, 2);
  await square(laptop, 39).and(laptop.locator("[data-highlighted]")).waitFor();
  await laptop.mouse.move(0, 0);
  await lit(laptop, 0);
  await button(laptop, /^Ada/).focus();
  await lit(laptop, 3);

  const phone = await openGame(open, fields, PHONE);
  await button(phone, "See the whole board").tap();
  for (const count of [2, 0]) {
    await phone.locator('.mono-piece[data-seat="1"]').tap();
    await lit(phone, count);
  }
});

browserTest("a token travels square by square, unless that is switched off", async ({ open }) => {
  const page = await openGame(open, { seats: 2, at: [16, 16] }, { reducedMotion: "no-preference" });
  const squaresVisited = async (seat) => {
    await page.locator(`.mono-piece[data-seat="${seat}"]`).evaluate((pawn) => {
      const visited = globalThis.visited = [];
      new MutationObserver(() => visited.push(Number(pawn.dataset.square))).observe(pawn, {
        attributeFilter: ["data-square"],
      });
    });
    await loadDice(page, [1, 3]);
    await press(page, "Throw the dice");
    await press(page, "End turn");
    return page.evaluate(() => globalThis.visited);
  };
  assert.deepEqual(await squaresVisited(0), [17, 18, 19, 20]);
  await choose(page, "Animation");
  assert.deepEqual(await squaresVisited(1), [20]);
});
