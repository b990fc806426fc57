import assert from "node:assert/strict";
import { assertAccessible, assertNoScrolling, browserTest, PHONE } from "../../support/browser.ts";
import { readSaves } from "../../support/saves.ts";
import { button, caption, openGame, standings } from "./page.ts";

browserTest("names, tokens and rules are chosen, played with and remembered", async ({ open }) => {
  const page = await open("/candyland", PHONE);
  await assertNoScrolling(page);
  await assertAccessible(page);
  await page.getByRole("button", { name: /^Change players/ }).click();
  await page.getByLabel("Player 1’s name").fill("<b>Şule</b>");
  await button(page, "Player 2 has the cap. Change token").click();
  await button(page, "Player 3 is the computer").click();
  await button(page, "Remove player 4").click();
  await assertAccessible(page);
  await button(page, "Done").click();

  await page.getByRole("button", { name: /^Change rules/ }).click();
  await page.getByRole("radio", { name: /^Classic/ }).check();
  await page.getByRole("switch", { name: /^Find the square/ }).check();
  await assertAccessible(page);
  await button(page, "Done").click();

  await page.reload();
  await page.getByText("Classic board · Any colour · Find the square").waitFor();
  await button(page, "Play").click();
  await caption(page, "<b>Şule</b>’s turn").waitFor();
  assert.deepEqual(await standings(page), ["Square 1, start: <b>Şule</b>, Nutmeg and Honey"]);
  assert.match(await page.getByRole("list", { name: "Players" }).textContent(), /Honey\(computer\)$/);
});

browserTest("a reload in mid-move loses nothing, and a new game asks first", async ({ open }) => {
  const page = await openGame(open, { positions: [0, 0], cards: ["gumdrop"] });
  await button(page, "Go").click();
  await page.reload();
  await caption(page, "Ben’s turn").waitFor();
  assert.equal((await standings(page))[0], "Square 24, gumdrop: Ada");

  await button(page, "New game").click();
  await button(page, "Keep playing").click();
  await button(page, "New game").click();
  await button(page.getByRole("dialog"), "New game").click();
  await button(page, "Play").click();
  await caption(page, "Ginger’s turn").waitFor();
  assert.deepEqual(await standings(page), ["Square 1, orange triangle: Ginger, Pepper, Honey and Clove"]);
});

browserTest("a save that cannot be read is reported and kept, and a new game starts", async ({ open }) => {
  const damaged = '{"format":"candyland","version":1,"data":{"players":[]}}';
  const page = await open("/candyland", { saves: { "rainy-day:candyland": damaged } });
  await page.getByRole("alert").getByText(/could not be opened/).waitFor();
  await button(page, "Play").click();
  await caption(page, "Ginger’s turn").waitFor();
  assert.ok(Object.values(await readSaves(page)).includes(damaged));
});

browserTest("two players cannot take the same name, in any letter case", async ({ open }) => {
  const page = await open("/candyland");
  await button(page, /Change players/).click();
  await page.getByLabel("Player 2’s name").fill("Ada");
  await page.getByLabel("Player 1’s name").fill("ADA");
  await page.getByText("Someone else has that name.").waitFor();
  await page.keyboard.press("Escape");
  await button(page, "Play").click();
  await page.getByLabel("Player 1’s name").fill("Pip");
  await button(page, "Done").click();
  await button(page, "Play").click();
  await page.getByText("Pip’s turn").waitFor();
});
