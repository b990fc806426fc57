import assert from "node:assert/strict";
import { assertAccessible, assertNoScrolling, browserTest, PHONE, TABLET } from "../../support/browser.ts";
import { button, caption, openGame, spoken, standings } from "./page.ts";

browserTest("a chooser taps a sign, rides the train back, and is consoled by the land's host", async ({ open }) => {
  const page = await openGame(open, {
    positions: [20, 0],
    options: { choosers: [0] },
    cards: ["candy-cane", "red"],
    ...PHONE,
  });
  await button(page, "Go").click();
  await caption(page, "Choose a card, Ada!").waitFor();
  assert.equal(await page.locator(".candy-destination").count(), 2);
  await assertNoScrolling(page);
  await assertAccessible(page);
  await page.locator(".candy-sign").first().tap();
  await caption(page, "Ben’s turn").waitFor();
  assert.match((await standings(page))[0], /candy cane: Ada/);
  assert.deepEqual((await spoken(page)).slice(-3, -1), [
    "A train ride to the candy cane!",
    "I am so glad of your company!",
  ]);
  await page.locator("[data-host=wood] .candy-bubble").waitFor();
});

browserTest("a phone pulls back for a train ride, and does not chase it", async ({ open }) => {
  const context = { ...PHONE, reducedMotion: "no-preference" };
  const game = { options: { board: "classic" }, positions: [101, 0], cards: ["candy-cane"] };
  const page = await openGame(open, { ...game, ...context });
  await page.evaluate(() => {
    const camera = document.querySelector(".candy-figures");
    globalThis.aims = new Set();
    new MutationObserver(() => aims.add(camera.style.transform)).observe(camera, { attributes: true });
  });
  await button(page, "Go").click();
  await caption(page, "Ben’s turn").waitFor();
  // The whole board, the host's greeting and the next player.
  assert.ok(await page.evaluate(() => aims.size) <= 4);
});

browserTest("scenery and hosts answer a touch, which neither makes a choice nor blocks one", async ({ open }) => {
  const context = { ...TABLET, reducedMotion: "no-preference" };
  const page = await openGame(open, { positions: [3, 8], options: { together: true }, cards: ["blue"], ...context });
  await button(page, "Go").click();
  await caption(page, "Who gets it, Ada?").waitFor();
  for (
    const thing of [page.locator("use[href$='#castle'][data-touch]"), page.locator("[data-host=snow] [data-touch]")]
  ) {
    await thing.evaluate((element) => element.animate = () => element.dataset.answered = "yes");
    await thing.tap({ force: true });
    assert.equal(await thing.getAttribute("data-answered"), "yes");
  }
  assert.equal((await spoken(page)).at(-1), "Brrr! Welcome to Ice Cream Snows!");
  await button(page, "Give the card to Ben").tap();
  await caption(page, "Ben’s turn").waitFor();
  assert.deepEqual((await standings(page)).map((line) => line.match(/\d+|Ada|Ben/g).join()), ["13,Ben", "4,Ada"]);
  await page.getByRole("img", { name: "The rain comes after 70 more turns." }).waitFor();
});

browserTest("the others play on to the party, by keyboard and through a reload", async ({ open }) => {
  const page = await openGame(open, { positions: [35, 34], options: { ending: "any", choosers: [1] }, ...PHONE });
  await button(page, "Play on").click();
  await caption(page, "Ben’s turn").waitFor();
  await page.reload();
  await page.evaluate(() => void (Math.random = () => 0));
  await button(page, "Go").press("Enter");
  await page.locator(".candy-choice:focus").press("Enter");
  await page.getByRole("heading", { name: "Everyone is at the party!" }).waitFor();
  assert.equal(await button(page, "Play on").count(), 0);
  await assertAccessible(page);
});
