import assert from "node:assert/strict";
import { layOutTrack } from "../../../components/candyland/board/layout.ts";
import {
  assertAccessible,
  assertNoScrolling,
  boxOf,
  browserTest,
  LAPTOP,
  PHONE,
  PHONE_WIDE,
  TABLET,
} from "../../support/browser.ts";
import { until } from "../../support/environment.ts";
import { button, caption, openGame, spoken, squareOnScreen, standings } from "./page.ts";

/** Moves a held clock on until something appears. */
function runUntil(page, locator) {
  return until(async () => {
    await page.clock.runFor(700);
    return locator.count();
  }, String(locator));
}

browserTest("a whole game is played by keyboard alone, then begun again with one key", async ({ open }) => {
  const page = await open("/candyland", { ...PHONE, seed: 1 });
  await page.locator("button:enabled", { hasText: "Little ones" }).press("Enter");
  await page.locator(".candy-go:focus").waitFor();
  const winner = page.getByRole("heading", { name: /^(Ginger|Pepper) wins!$/ });
  const playTurn = async () => {
    await page.keyboard.press("Enter");
    await page.keyboard.press("Escape");
    return winner.isVisible();
  };
  await until(playTurn, "someone to win", 120_000);
  assert.equal((await standings(page))[0], `Castle: ${(await winner.textContent()).split(" ")[0]}`);
  await assertAccessible(page);

  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await page.locator(".candy-go:focus").waitFor();
  assert.deepEqual(await standings(page), ["Square 1, orange triangle: Ginger and Pepper"]);
});

browserTest("the player, the card and the result are spoken and captioned, until muted", async ({ open }) => {
  const page = await openGame(open, { positions: [30, 0], cards: ["candy-cane", "red"] });
  await button(page, "Go").click();
  await caption(page, "Ben’s turn").waitFor();
  const lines = [
    "Ada’s turn",
    "Ada drew the candy cane.",
    "A train ride to the candy cane!",
    "I am so glad of your company!",
    "Ben’s turn",
  ];
  assert.deepEqual(await spoken(page), lines);
  assert.deepEqual(await page.getByRole("status").locator("p").allTextContents(), [lines[4], lines[1], lines[2]]);

  await button(page, "Turn sound off").click();
  await button(page, "Go").click();
  await caption(page, "Ben drew red.").waitFor();
  assert.deepEqual(await spoken(page), lines);
});

browserTest("hammering Go plays one turn", async ({ open }) => {
  const page = await openGame(open, { positions: [0, 0], cards: ["red", "blue", "blue"] });
  // With the clock held, every tap falls within the move however slow the machine is.
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await button(page, "Go").evaluate((go) => [go, go, go].forEach((again) => again.click()));
  const { x, y, width, height } = await boxOf(button(page, "Go"));
  for (let tap = 0; tap < 6; tap++) {
    await page.mouse.click(x + width / 2, y + height / 2);
    await page.keyboard.press("Space");
    await page.clock.runFor(200);
  }
  await page.clock.resume();
  await caption(page, "Ben’s turn").waitFor();
  assert.deepEqual(await standings(page), ["Square 3, red heart: Ada", "Square 1, orange triangle: Ben"]);
});

browserTest("going round is a balloon ride, and the computer then plays by itself", async ({ open }) => {
  const game = { positions: [34, 33], cards: ["orange", "purple"], bots: [1], reducedMotion: "no-preference" };
  const page = await openGame(open, game);
  // With the clock held, the balloon cannot land before it has been seen and tapped.
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await button(page, "Go").click();
  await runUntil(page, page.locator('.candy-pawn use[href$="#balloon"]'));
  await page.getByRole("group", { name: "The board" }).click();
  await runUntil(page, page.getByRole("heading", { name: "Ben wins!" }));
  await page.clock.resume();
  assert.deepEqual(await standings(page), ["Castle: Ben", "Square 1, orange triangle: Ada"]);
  assert.deepEqual((await spoken(page)).slice(2), [
    "Balloon ride! Round we go again!",
    "Ben drew purple.",
    "Off to the castle!",
    "Ben wins!",
  ]);
});

browserTest("six tokens on one square all show their faces, beside a large Go, on every screen", async ({ open }) => {
  for (const [board, square] of [["short", 0], ["classic", 59]]) {
    const page = await openGame(open, { positions: Array(6).fill(square), options: { board } });
    assert.match(
      (await standings(page)).join("\n"),
      new RegExp(`^Square ${square + 1}, [a-z ]+: Ada, Ben, Cy, Dee, Eli and Fay$`),
    );

    for (const { viewport } of [PHONE, PHONE_WIDE, TABLET, LAPTOP]) {
      await page.setViewportSize(viewport);
      await page.waitForFunction((height) => document.body.offsetHeight === height, viewport.height);
      await assertNoScrolling(page);
      const go = await boxOf(button(page, "Go"));
      const smallest = viewport.width >= TABLET.viewport.width ? 120 : 80;
      assert.ok(Math.min(go.width, go.height) >= smallest && go.y + go.height <= viewport.height - 44);

      const visibleFaces = () =>
        page.locator(".candy-pawn").evaluateAll((pawns) =>
          pawns.filter((pawn) => {
            const nose = new DOMPoint(0, -66).matrixTransform(pawn.querySelector("svg").getScreenCTM());
            return pawn.contains(document.elementFromPoint(nose.x, nose.y));
          }).length
        );
      await until(async () => await visibleFaces() === 6, `six faces on ${board} at ${viewport.width} px`);
    }
  }
});

browserTest("in find the square, a miss costs nothing and a near tap on the right square moves", async ({ open }) => {
  const options = { board: "classic", findSquare: true };
  const page = await openGame(open, { ...PHONE, positions: [60, 0], cards: ["yellow"], options });
  const layout = layOutTrack("classic", "portrait");
  await button(page, "Go").tap();
  await caption(page, "Find the next yellow star!").waitFor();

  const wrong = await squareOnScreen(page, layout, 63);
  await page.touchscreen.tap(wrong.x, wrong.y);
  await caption(page, "Not that one. Try again!").waitFor();
  await page.locator(".candy-hint").waitFor();
  assert.match((await standings(page))[0], /^Square 61, .*Ada$/);
  await assertAccessible(page);

  await button(page, "See the whole board").tap();
  await button(page, "Follow the players").waitFor();
  const right = await squareOnScreen(page, layout, 66);
  await page.touchscreen.tap(right.x + 21, right.y);
  await caption(page, "Ben’s turn").waitFor();
  assert.equal((await standings(page))[0], "Square 67, yellow star: Ada");
});

browserTest("the square is still sought after a reload, hinted after a pause and found by keys", async ({ open }) => {
  const page = await openGame(open, { positions: [0, 0], cards: ["red"], options: { findSquare: true } });
  await button(page, "Go").click();
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await page.reload();
  await page.locator("[role=slider]:focus").waitFor();
  assert.equal(await page.locator(".candy-hint").count(), 0);
  await runUntil(page, page.locator(".candy-hint"));
  await page.clock.resume();

  for (const key of ["ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await page.locator(".candy-go:focus").waitFor();
  assert.equal((await standings(page))[0], "Square 3, red heart: Ada");
});

browserTest("the longest captions fit their box, whatever the names and the screen", async ({ open }) => {
  for (const [name, pixels] of [["Ginger", "14px"], ["Grandma Wilhelmina Maude", "12px"]]) {
    const page = await openGame(open, { ...PHONE, positions: [0, 0], cards: ["candy-cane"], names: [name, name] });
    await button(page, "Go").click();
    const line = caption(page, "Ahead to the candy cane!");
    await until(async () => await line.evaluate((text) => getComputedStyle(text).fontSize) === pixels, pixels);
    for (const { viewport } of [PHONE, PHONE_WIDE, TABLET, LAPTOP]) {
      await page.setViewportSize(viewport);
      const fits = (box, height) =>
        document.body.offsetHeight === height &&
        // Letters may stand a little proud of their line. A hidden line is far more.
        [box, ...box.children].every(({ scrollHeight, clientHeight }) => scrollHeight <= clientHeight + 3);
      await until(
        () => page.locator("main [role=status]").evaluate(fits, viewport.height),
        `${name}'s caption to fit at ${viewport.width} px`,
      );
    }
  }
});

browserTest("in find the square, a winning card names the castle, and no token hides the square", async ({ open }) => {
  const options = { ending: "any", findSquare: true };
  const page = await openGame(open, { ...PHONE, positions: [34, 0], cards: ["green"], options });
  await button(page, "Go").tap();
  await caption(page, "Find the castle!").waitFor();
  const gate = await squareOnScreen(page, layOutTrack("short", "portrait"), 35);
  await page.touchscreen.tap(gate.x, gate.y - 70);
  await page.getByRole("heading", { name: "Ada wins!" }).waitFor();

  const crowded = await openGame(open, { ...PHONE, positions: [1, 2, 2, 2], cards: ["red"], options });
  await button(crowded, "Go").tap();
  await caption(crowded, "Find the next red heart!").waitFor();
  const { x, y } = await squareOnScreen(crowded, layOutTrack("short", "portrait"), 2);
  const opacities = await crowded.locator(".candy-pawn").evaluateAll((pawns, { x, y }) =>
    pawns.filter((pawn) => {
      const { left, right, top, bottom } = pawn.querySelector("use").getBoundingClientRect();
      return left < x && x < right && top < y && y < bottom;
    }).map((pawn) => Number(getComputedStyle(pawn).opacity)), { x, y });
  assert.ok(opacities.length > 0 && opacities.every((opacity) => opacity < 0.5), String(opacities));
});
