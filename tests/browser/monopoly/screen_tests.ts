import assert from "node:assert/strict";
import { card, DARK_BLUE } from "../../lib/monopoly/positions.ts";
import { assertAccessible, boxOf, browserTest, PHONE, TABLET } from "../../support/browser.ts";
import { until } from "../../support/environment.ts";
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
  throwDice,
} from "./page.ts";

browserTest("Play on is offered against a call of time, but not once the clock has run out", async ({ open }) => {
  const called = { seats: 2, options: { minuteLimit: 15 } };
  const early = await openGame(open, { ...called, state: { timeCalledBy: 1 } });
  await choose(early, "Play on after this round");
  await logLine(early, "Ada wants to play on, so the clock decides when the game ends.").waitFor();

  const late = await openGame(open, { ...called, state: { timeCalledBy: 1, playedMs: 15 * 60_000 } });
  await button(late, "Game menu").click();
  await late.getByRole("menuitem", { name: "Finish this round and count up" }).waitFor();
  assert.equal(await late.getByRole("menuitem", { name: /Play on/ }).count(), 0);
});

browserTest("with double salary the GO card says what it pays, and so does the help", async ({ open }) => {
  const page = await openGame(open, { seats: 2, at: [4], options: { doubleSalary: true } });
  await throwDice(page, [1, 2], card("chance", { effect: "advance", to: 0 }));
  await logLine(page, "Move on to GO and take $400.").waitFor();
  await ready(page, "End turn");
  assert.equal((await savedState(page)).players[0].cash, 1900);
  await choose(page, "How to play");
  await page.getByText("Landing on it pays $400.").waitFor();
  await page.getByText("it does not count towards the rent of the rest of its set").waitFor();
});

browserTest("with Animation off, no dice, card, token or banknote moves", async ({ open }) => {
  const page = await openGame(open, { seats: 2, at: [4, 4] }, { reducedMotion: "no-preference" });
  await page.evaluate(() =>
    addEventListener("animationstart", ({ animationName }) => globalThis.moved?.add(animationName))
  );
  const takeTurn = async (effect) => {
    await page.evaluate(() => void (globalThis.moved = new Set()));
    await throwDice(page, [1, 2], card("chance", { effect }));
    await ready(page, "End turn");
  };
  await takeTurn("collect");
  // Banknotes set off a few frames after the turn's end is shown.
  await until(() =>
    page.evaluate(() => ["mono-tumble", "mono-turn-over", "mono-fly"].every((name) => moved.has(name)))
  );
  await choose(page, "Animation");
  await press(page, "End turn");
  await takeTurn("pay");
  await page.evaluate(async () => {
    for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
  });
  assert.deepEqual(await page.evaluate(() => [...moved]), []);
});

browserTest("the board keeps its place as a headline or a button wraps, and a deed is bought", async ({ open }) => {
  for (const [screen, options] of [[PHONE, {}], [PHONE, { junior: true }], [TABLET, {}]]) {
    const page = await openGame(open, { seats: 2, at: [12], options }, { ...screen, locale: "de" });
    const stage = page.locator(".mono-stage");
    const place = await boxOf(stage);
    await loadDice(page, [1, 2]);
    await press(page, "Würfeln");
    await ready(page, "kaufen");
    assert.deepEqual(await boxOf(stage), place);
    await press(page, "kaufen");
    await ready(page, "Zug beenden");
    assert.deepEqual(await boxOf(stage), place);
  }
});

browserTest("the longest name leaves room for the sum in a phone's headline", async ({ open }) => {
  const fields = { seats: 2, at: [29], cash: [100], names: ["Maximiliane Wilhelmina W", "Ben"] };
  const page = await openGame(open, fields, { ...PHONE, locale: "tr" });
  await loadDice(page, [1, 2]);
  await press(page, "Zar");
  await boxOf(headline(page, "$300"));
  assert.ok(await headline(page, "$300").evaluate(({ scrollHeight, clientHeight }) => scrollHeight < clientHeight + 9));
});

browserTest("12.50 is no bid and no offer, and Enter makes a bid", async ({ open }) => {
  const page = await openGame(open, { seats: 2, deeds: { 1: [39] }, options: { auctions: true } }, PHONE);
  await button(page, "Trade").click();
  await page.getByRole("checkbox", { name: "Boardwalk" }).check();
  await page.getByLabel("Cash from Ada", { exact: true }).pressSequentially("12.50");
  await page.getByText("The cash must be a whole number that its giver has.").waitFor();
  assert.ok(await button(page, "Send the offer").isDisabled());
  await button(page, "Close").click();

  await throwDice(page, [1, 2]);
  await button(page, "Don’t buy").click();
  const bid = page.getByLabel("Your bid", { exact: true });
  await bid.clear();
  await bid.pressSequentially("12.50");
  await bid.press("Enter");
  await page.getByRole("alert").getByText("Type a whole number.").waitFor();
  assert.equal(await bid.inputValue(), "12.50");
  assert.ok(await button(page, "Bid").isDisabled());
  await assertAccessible(page);
  await bid.fill("2000");
  await bid.press("Enter");
  await page.getByRole("alert").getByText("The most is $1,500.").waitFor();
  assert.equal(await bid.inputValue(), "2000");
  await bid.clear();
  await bid.pressSequentially("1,250");
  await bid.press("Enter");
  await headline(page, "Ada to beat Ben’s $1,250").waitFor();
});

browserTest("with eight players on a phone, a refusal is in full view", async ({ open }) => {
  const page = await openGame(open, { seats: 8, options: { auctions: true } }, PHONE);
  await throwDice(page, [1, 2]);
  await button(page, "Don’t buy").click();
  await press(page, "Bid");
  await page.getByLabel("Your bid", { exact: true }).fill("3");
  await press(page, "Bid");
  const refusal = page.getByRole("alert").filter({ hasText: "The lowest bid now is 11." });
  const box = await boxOf(refusal);
  assert.ok(box.y > 0 && box.y + box.height < 640 && box.height >= 20);
  assert.ok(await refusal.evaluate(({ scrollHeight, clientHeight }) => scrollHeight <= clientHeight));
});

browserTest("a bot whose token is taken goes by its new token's name", async ({ open }) => {
  const page = await openGame(open, { seats: 2, bots: { 1: "easy" }, names: ["Ada", "Racer"] });
  await choose(page, "Change token");
  await page.getByRole("radio", { name: "Racer" }).check();
  await page.locator("ul[aria-label=Players] bdi", { hasText: "Top Hat" }).waitFor();
  assert.deepEqual(await page.locator("ul[aria-label=Players] bdi").allTextContents(), ["Ada", "Top Hat"]);
});

browserTest("a square opens while a player is highlighted", async ({ open }) => {
  const page = await openGame(open, { deeds: { 1: DARK_BLUE } }, PHONE);
  await button(page, /^Ben/).tap();
  for (const name of ["Boardwalk", "Baltic Avenue"]) {
    await page.locator(".mono-grid[data-highlight]").waitFor();
    await button(page, new RegExp(`^${name},`)).tap();
    await button(dialog(page, name), "Close").tap();
  }
});

browserTest("set-up refuses two players of one name, in any letter case", async ({ open }) => {
  const page = await open("/monopoly", PHONE);
  await button(page, /Change players/).click();
  await page.getByLabel("Player 1’s name").fill("Ada");
  await page.getByLabel("Player 2’s name").fill("ada ");
  assert.ok(await button(page, "Done").isDisabled());
  await button(page, "Close").click();
  await button(page, "Play").click();
  await dialog(page, "Players").getByText("Someone else has that name.").waitFor();
  await page.getByLabel("Player 2’s name").fill("Ben");
  await button(page, "Done").click();
  await button(page, "Play").click();
  await page.locator("[data-main]").waitFor();
});

browserTest("tokens stay on their squares when the board changes size", async ({ open }) => {
  const page = await openGame(open, { seats: 2, at: [5, 4] }, { ...PHONE, reducedMotion: "no-preference" });
  await page.evaluate(() => {
    globalThis.glides = 0;
    addEventListener("transitionrun", ({ target }) => target.matches(".mono-piece") && glides++);
  });
  await page.locator(".mono-map").tap();
  await page.locator(".mono-sheet[data-whole]").waitFor();
  await boxOf(page.locator(".mono-piece").first());
  assert.equal(await page.evaluate(() => glides), 0);
});
