import assert from "node:assert/strict";
import { builtTo, DARK_BLUE, hoard, ORANGE } from "../../lib/monopoly/positions.ts";
import {
  assertAccessible,
  assertNoScrolling,
  boxOf,
  browserTest,
  LAPTOP,
  overlap,
  PHONE,
  PHONE_WIDE,
} from "../../support/browser.ts";
import { until } from "../../support/environment.ts";
import { button, choose, dialog, headline, loadDice, logLine, openGame, press, ready, throwDice } from "./page.ts";

/** The names of the squares that lie wholly within the stage, in order round the board. */
const namesInSight = (page) =>
  page.locator(".mono-name:visible").evaluateAll((names) => {
    const stage = document.querySelector(".mono-stage").getBoundingClientRect();
    return names.filter((name) => {
      const { left, right, top, bottom } = name.closest(".mono-square").getBoundingClientRect();
      return left >= stage.left && right <= stage.right && top >= stage.top && bottom <= stage.bottom;
    }).map((name) => name.textContent);
  });

browserTest(
  "a phone follows the token, warns of a ruinous rent, and shows the whole board at a tap",
  async ({ open }) => {
    const page = await openGame(
      open,
      { seats: 2, at: [12, 1], deeds: { 1: ORANGE }, levels: builtTo(ORANGE, 5) },
      PHONE,
    );
    const ahead = ["Electric Company", "States Avenue", "Virginia Avenue", "Pennsylvania Railroad", "St. James Place"];
    assert.deepEqual((await namesInSight(page)).filter((name) => ahead.includes(name)), ahead);
    await page.getByText("$1,000 on a throw of 7").waitFor();
    assert.equal(await page.locator(".mono-danger").count(), 3);
    assert.doesNotMatch(await page.locator("main").textContent(), /%/);

    await throwDice(page, [3, 4]);
    await page.locator("[data-moment=rent]").waitFor();
    await press(page, "End turn");
    await headline(page, "Ben’s turn").waitFor();
    await until(async () => (await namesInSight(page)).includes("Reading Railroad"), "the camera to reach Ben");
    await assertNoScrolling(page);

    await button(page, "See the whole board").tap();
    const { x, width } = await boxOf(page.locator(".mono-grid"));
    assert.ok(x >= 0 && x + width <= PHONE.viewport.width);

    const touch = await page.context().newCDPSession(page);
    const fingers = (apart) => [-1, 1].map((side, id) => ({ id, x: 180 + side * apart, y: 240 }));
    for (const [type, touchPoints] of [["touchStart", fingers(30)], ["touchMove", fingers(90)], ["touchEnd", []]]) {
      await touch.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await button(page, "See the whole board").waitFor();
  },
);

browserTest(
  "a zoom that is turned back halfway does not jump, and the dice take no tap meanwhile",
  async ({ open }) => {
    const page = await openGame(open, { seats: 2, at: [25, 0] }, { ...PHONE, reducedMotion: "no-preference" });
    await ready(page, "Throw the dice");
    const seen = await page.evaluate(async () => {
      const [map, sheet, dice] = [".mono-map", ".mono-sheet", ".mono-dice"].map((name) => document.querySelector(name));
      const zoomFor = async (milliseconds) => {
        await map.click();
        sheet.getAnimations()[0].currentTime = milliseconds;
        return sheet.getBoundingClientRect().width;
      };
      return { out: await zoomFor(200), back: await zoomFor(0), dice: getComputedStyle(dice).pointerEvents };
    });
    assert.ok(seen.out < 600 && Math.abs(seen.back - seen.out) < 1, JSON.stringify(seen));
    assert.equal(seen.dice, "none");
    await page.locator("[data-zooming]").waitFor({ state: "detached" });
    assert.equal((await boxOf(page.locator(".mono-sheet"))).width, 720);
  },
);

browserTest("Junior counts coins, speaks, and shows no chance of landing even with the odds on", async ({ open }) => {
  const before = (page) =>
    page.addInitScript(() => {
      globalThis.spoken = [];
      globalThis.SpeechSynthesisUtterance = function (text) {
        this.text = text;
      };
      speechSynthesis.getVoices = () => [{ name: "A", lang: "en-GB", localService: true }];
      speechSynthesis.speak = ({ text }) => text && spoken.push(text);
    });
  const page = await openGame(open, { seats: 2, at: [36, 36], options: { junior: true } }, { ...PHONE, before });
  await choose(page, "Live odds");
  assert.equal(await page.locator(".mono-chance").count(), 0);
  await throwDice(page, [1, 2]);
  await ready(page, "Buy for 4 coins");
  await page.locator("[data-deed]").waitFor();
  assert.equal(await page.locator("[data-deed] .mono-coin").count(), 4);
  await page.waitForFunction(() => spoken.includes("Ada, do you want Boardwalk for 4 coins?"));
  await press(page, "Buy");
  await press(page, "End turn");
  await throwDice(page, [1, 2]);
  await page.waitForFunction(() => spoken.at(-1) === "Ben pays Ada 4 coins.");
});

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

browserTest(
  "on a laptop, tokens stay on the board and hide no warning, and every chance is given",
  async ({ open }) => {
    const fields = { seats: 8, at: [9, 16, 18, 18], deeds: { 1: ORANGE }, levels: builtTo(ORANGE, 5) };
    const page = await openGame(open, fields, LAPTOP);
    await choose(page, "Live odds");
    // The pointer is left over a player, whose token would be enlarged.
    await page.mouse.move(0, 0);
    await page.locator(".mono-grid:not([data-highlight])").waitFor();
    const boxesOf = (selector) =>
      page.locator(selector).evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
    const [[board], tokens, warnings] = await Promise.all(
      [".mono-grid", ".mono-piece", ".mono-chance[data-danger]"].map(boxesOf),
    );
    const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    assert.equal(warnings.length, 3);
    assert.deepEqual(tokens.filter(({ right, bottom }) => right > board.right || bottom > board.bottom), []);
    assert.deepEqual(warnings.filter((warning) => tokens.some((token) => overlap(token, warning))), []);
    const figures = await boxesOf(".mono-figure");
    assert.deepEqual(figures.filter((figure) => tokens.some((token) => overlap(token, figure))), []);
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

browserTest(
  "a deed is whole and clear of the little map all round the board, on a low screen too",
  async ({ open }) => {
    for (const square of [1, 9, 11, 19, 21, 29, 31, 39]) {
      // Each side is seen in both directions of reading.
      const locale = square % 10 === 1 ? "ar" : "en";
      const page = await openGame(open, { seats: 2, at: [(square + 37) % 40] }, { ...PHONE, locale });
      await loadDice(page, [1, 2]);
      await page.locator('[data-main][aria-disabled="false"]').click();
      // A table's row of people and a switch's bar each take some of the height.
      for (const height of [640, 610, 550]) {
        await page.setViewportSize({ width: 360, height });
        const deed = await boxOf(page.locator("[data-deed]"));
        const [stage, map, token] = await Promise.all(
          [".mono-stage", ".mono-map", ".mono-piece[data-turn]"].map((part) => page.locator(part).boundingBox()),
        );
        assert.ok(deed.y >= stage.y && deed.y + deed.height <= stage.y + stage.height, `${square} is cut at ${height}`);
        assert.ok(!overlap(deed, map), `the map is on ${square} at ${height}`);
        // At the end of a side the camera has stopped, and the token walks on under the deed.
        if (square === 1 || square === 21) assert.ok(!overlap(deed, token), `${square} is hidden at ${height}`);
      }
      await page.context().close();
    }
  },
);
