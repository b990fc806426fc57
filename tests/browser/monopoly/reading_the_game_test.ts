import assert from "node:assert/strict";
import { builtTo, DARK_BLUE, hoard, ORANGE } from "../../lib/monopoly/positions.ts";
import {
  assertAccessible,
  assertNoScrolling,
  boxOf,
  browserTest,
  LAPTOP,
  PHONE,
  PHONE_WIDE,
} from "../../support/browser.ts";
import { button, choose, dialog, headline, logLine, openGame, press, ready, throwDice } from "./page.ts";

browserTest(
  "a phone lists the squares ahead, and a ruinous rent is announced without holding up play",
  async ({ open }) => {
    const page = await openGame(open, { seats: 2, at: [12], deeds: { 1: ORANGE }, levels: builtTo(ORANGE, 5) }, PHONE);
    const rows = page.getByRole("list", { name: "The squares ahead of Ada" }).getByRole("listitem");
    assert.equal(await rows.count(), 12);
    assert.equal(await rows.nth(6).textContent(), "7New York Avenueowned by Ben−1,00017%");
    assert.equal(await rows.and(page.locator("[data-danger]")).count(), 3);
    await throwDice(page, [3, 4]);
    await page.locator("[data-moment=rent]").waitFor();
    await press(page, "End turn");
    await page.getByRole("list", { name: "The squares ahead of Ben" }).waitFor();
  },
);

browserTest(
  "a trade is made by tapping deeds, shows the odds once they are on, and the Expert says why not",
  async ({ open }) => {
    const page = await openGame(open, { deeds: { 0: [16, 18, 1], 1: [5], 2: [19] }, bots: { 2: "expert" } }, PHONE);
    const odds = page.getByRole("img", { name: /^Chances of winning/ });
    assert.equal(await odds.count() + await button(page, "What would you do?").count(), 0);
    await choose(page, "Live odds");
    await odds.waitFor();

    await button(page, "Trade").tap();
    for (const deed of [/^Reading Railroad,/, /^New York Avenue,/, /^Mediterranean Avenue,/]) {
      await button(page, deed)
        .tap();
    }
    assert.equal(await page.locator('.mono-square > [aria-pressed="true"]').count(), 2);
    assert.match(await page.getByLabel("What changes for Ada").textContent(), /Rents\$30 → \$88Odds\d+% → \d+%/);
    await page.getByText("Ada gets New York Avenue.").waitFor();
    await assertNoScrolling(page);
    await button(page, "Send the offer").tap();
    await page.getByText(/That would (not improve my chances|help you more than me)/).first().waitFor();
  },
);

const SMALL_WINDOW = { viewport: { width: 760, height: 620 } };

/** The words of these elements that are cut short, or broken across lines. */
function brokenWords(elements) {
  return elements.flatMap((element) => {
    if (element.scrollWidth > element.clientWidth && element.clientWidth > 0) return [element.textContent];
    const range = document.createRange();
    const texts = [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE);
    return texts.flatMap((text) =>
      [...text.data.matchAll(/\S+/g)].filter(({ 0: word, index }) => {
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        return range.getClientRects().length > 1;
      }).map(([word]) => word)
    );
  });
}

browserTest("names stay whole on players' cards, on buttons and in a trade, on small screens too", async ({ open }) => {
  const names = ["Grandma", "Benjamin", "Charlotte", "Dee", "Elijah", "Fay", "Augustus", "Hal"];
  for (const [seats, screens] of [[4, [PHONE, PHONE_WIDE, SMALL_WINDOW]], [8, [SMALL_WINDOW]]]) {
    const page = await openGame(open, { seats, names, bots: { 1: "easy", 2: "easy" }, deeds: { 0: [1], 1: [9, 15] } });
    await choose(page, "Advice");
    for (const { viewport } of screens) {
      await page.setViewportSize(viewport);
      assert.deepEqual(await page.locator("[data-party] bdi, [data-side-moves] button").evaluateAll(brokenWords), []);
      await button(page, "Trade").click();
      await page.getByRole("checkbox", { name: /Mediterranean/ }).waitFor();
      assert.deepEqual(await page.locator("label[data-group] > span").evaluateAll(brokenWords), []);
      await button(page, "Close").click();
    }
  }
});

/** The sentences of the log that show, with "…" for one that shows only in part. */
function linesInSight(log) {
  const box = log.getBoundingClientRect();
  return [...log.children].flatMap((line) => {
    const { left, top, bottom } = line.getBoundingClientRect();
    return left >= box.right || bottom <= box.top ? [] : [top < box.top ? "…" : line.textContent];
  });
}

browserTest(
  "a phone fits the longest names in its list, and shows no end of a sentence alone",
  async ({ open }) => {
    const fields = { seats: 2, at: [36, 29], deeds: { 0: [1, 31, 32, 34, 39] } };
    // As short as at an online table, where a row of players takes some of the height.
    const page = await openGame(open, fields, { ...PHONE, viewport: { width: 360, height: 612 } });
    await choose(page, "Live odds");
    await throwDice(page, [1, 2]);
    await press(page, "End turn");
    await page.getByRole("list", { name: "The squares ahead of Ben" }).getByText("North Carolina Avenue").waitFor();
    assert.deepEqual(await page.locator(".mono-ahead [data-name]").evaluateAll(brokenWords), []);

    assert.deepEqual(await page.getByRole("log").evaluate(linesInSight), [
      "Ada throws 1 and 2.",
      "Ada lands on Boardwalk.",
    ]);
    await throwDice(page, [1, 2]);
    await ready(page, "End turn");
    assert.deepEqual(await page.getByRole("log").evaluate(linesInSight), [
      "Ben pays Ada $52 for North Carolina Avenue (whole set, so double).",
    ]);
  },
);

browserTest(
  "on a laptop, tokens stay on the board and hide no warning, and every chance is given",
  async ({ open }) => {
    const fields = { seats: 8, at: [9, 16, 18, 18], deeds: { 1: ORANGE }, levels: builtTo(ORANGE, 5) };
    const page = await openGame(open, fields, LAPTOP);
    const boxesOf = (selector) =>
      page.locator(selector).evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
    const [[board], tokens, warnings] = await Promise.all(
      [".mono-grid", ".mono-piece", ".mono-chance[data-danger]"].map(boxesOf),
    );
    const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    assert.equal(warnings.length, 3);
    assert.deepEqual(tokens.filter(({ right, bottom }) => right > board.right || bottom > board.bottom), []);
    assert.deepEqual(warnings.filter((warning) => tokens.some((token) => overlap(token, warning))), []);
    await choose(page, "Live odds");
    assert.match(await page.getByRole("img", { name: /^Chances of winning/ }).textContent(), /^([1-9]\d?%){8}$/);
  },
);

browserTest("Back closes a trade, and a shortage auction closes the dialog that would hide it", async ({ open }) => {
  const { deeds, levels } = hoard(2, 31);
  const page = await openGame(open, {
    options: { auctions: true },
    deeds: { ...deeds, 0: ORANGE, 1: DARK_BLUE },
    levels,
  }, PHONE);
  await button(page, "Trade").tap();
  await dialog(page, "Make a trade").waitFor();
  await page.goBack();
  await button(page, "Build").tap();
  await button(page, /^Build on the orange set/).tap();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await headline(page, "Ben to beat").waitFor();
  await page.getByText("List price on New York Avenue: $100").waitFor();
  assert.ok((await boxOf(page.getByLabel("Where to build"))).width > 300);
  await assertNoScrolling(page);
});

browserTest("an auction among eight, with the odds on, leaves every button in a small window", async ({ open }) => {
  const page = await openGame(open, { seats: 8, at: [36], options: { auctions: true } }, SMALL_WINDOW);
  await choose(page, "Live odds");
  await throwDice(page, [1, 2]);
  await button(page, "Don’t buy").click();
  await button(page, "Pass").waitFor();
  const { y, height } = await boxOf(button(page, "Log"));
  assert.ok(y + height <= SMALL_WINDOW.viewport.height);
});

browserTest("Junior is played with advice, then reviewed, and its win is recorded once", async ({ open }) => {
  const page = await open("/monopoly", { ...PHONE, seed: 3, saves: twoPeople() });
  await button(page, /Change rules/).tap();
  await page.getByRole("radio", { name: /Junior/ }).check();
  await button(page, "Done").tap();
  await button(page, "Play").tap();
  await ready(page, "Throw the dice");
  assert.equal(await button(page, "Trade").count(), 0);
  await choose(page, "Advice");
  await button(page, "What would you do?").tap();
  await button(page, "Do that").tap();
  await logLine(page, /throws \d and \d/).waitFor({ state: "attached" });
  await choose(page, "Leave the game");
  await button(page, "Leave for good").tap();
  await button(page, "Review").waitFor();
  await page.reload();
  await button(page, "Review").tap();
  await page.getByRole("img", { name: /chance of winning/ }).waitFor();
  const counts = await page.getByRole("table", { name: "Wins on this device" }).getByRole("cell").allTextContents();
  assert.deepEqual(counts, ["1", "1", "0", "1"]);
  await assertAccessible(page);
});

/** A set-up of version 1. */
function twoPeople() {
  const data = {
    entrants: ["Ada", "Ben"].map((name) => ({ name, bot: null })),
    tokens: [0, 1, 2, 3, 4, 5, 6, 7],
    options: {},
  };
  return { "rainy-day:monopoly-setup": JSON.stringify({ format: "monopoly-setup", version: 1, data }) };
}

browserTest("the screen is kept awake until the game is over", async ({ open }) => {
  const page = await openGame(open, { seats: 2 });
  await page.addInitScript(() => {
    globalThis.locks = 0;
    navigator.wakeLock.request = () => Promise.resolve({ number: ++locks, release: () => locks-- });
  });
  await page.reload();
  await choose(page, "Leave the game");
  assert.equal(await page.evaluate(() => locks), 1);
  await button(page, "Leave for good").click();
  await page.waitForFunction(() => locks === 0);
});
