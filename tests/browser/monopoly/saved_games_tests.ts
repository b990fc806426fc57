import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { LANGUAGE_IDS } from "../../../lib/messages/languages.ts";
import { THEME_IDS } from "../../../lib/monopoly/mod.ts";
import { readCatalogues } from "../../../server/catalogue_files.ts";
import { builtTo, ORANGE } from "../../lib/monopoly/positions.ts";
import {
  assertAccessible,
  assertNoScrolling,
  browserTest,
  LAPTOP,
  PHONE,
  PHONE_WIDE,
  TABLET,
} from "../../support/browser.ts";
import { button, choose, dialog, gameText, openGame, ready, savedState, throwDice } from "./page.ts";

const importText = (page, text) =>
  page.locator("dialog input[type=file]").setInputFiles({
    name: "game.json",
    mimeType: "application/json",
    buffer: Buffer.from(text),
  });

browserTest("games are kept side by side, exported and imported, and a bad file changes nothing", async ({ open }) => {
  const page = await openGame(open, { options: { theme: "nz" } });
  await throwDice(page, [1, 2]);
  await ready(page, "Buy for NZ$60");
  const before = await savedState(page);

  await button(page, "Games").click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Export the New Zealand game").click(),
  ]);
  const exported = await Deno.readTextFile(await download.path());
  await importText(page, exported.replace('"cash":1500', '"cash":-5'));
  await page.getByRole("alert").getByText(/“game.json” was not opened. It is damaged. The entry “state.players.0.cash”/)
    .waitFor();
  await assertAccessible(page);
  assert.deepEqual(await savedState(page), before);

  await button(page, "New game").click();
  await page.getByRole("radio", { name: "James Bond" }).check();
  await button(page, "Play").click();
  await button(page, /^Fort Knox/).waitFor();
  await button(page, "Games").click();
  await importText(page, exported);
  await ready(page, "Buy for NZ$60");
  await button(page, "Games").click();
  assert.equal(await dialog(page, "Your games").getByRole("listitem").count(), 3);
  await button(page, "Delete the James Bond game").click();
  await button(page, "Delete").click();
  await button(page, "Delete the James Bond game").waitFor({ state: "detached" });
});

browserTest("a token changed in mid-game is that seat's in the next game", async ({ open }) => {
  const page = await openGame(open, { seats: 2 });
  await choose(page, "Change token");
  await page.getByRole("radio", { name: "Dinosaur" }).check();
  await page.locator('.mono-piece[data-seat="0"] use[href*="t-rex"]').waitFor();
  await button(page, "Done").click();
  await button(page, "Games").click();
  await button(page, "New game").click();
  await page.reload();
  await button(page, /Change players: Dinosaur/).waitFor();
});

browserTest("the set-up screen and the remaining dialogs are accessible", async ({ open }) => {
  const setup = await open("/monopoly", PHONE);
  await assertAccessible(setup);
  for (const opener of [/Change players/, /Change rules/]) {
    await button(setup, opener).click();
    await assertAccessible(setup);
    await button(setup, "Done").click();
  }

  const page = await openGame(open, {
    seats: 8,
    deeds: { 0: ORANGE, 4: [5], 5: [12], 7: [39] },
    mortgaged: [39],
    options: { theme: "bond" },
  });
  await assertAccessible(page);
  for (
    const show of [
      () => button(page, /^Fort Knox/).click(),
      () => button(page, "Log").click(),
      () => choose(page, "How to play"),
      () => choose(page, "Change token"),
      () => choose(page, "Finish this round and count up"),
      () => choose(page, "Leave the game"),
    ]
  ) {
    await show();
    await assertAccessible(page);
    await button(page, "Close").click();
  }
  await button(page, "Game menu").click();
  await assertAccessible(page);
});

/** What is cut off, off the screen or set in type under 12 px. */
function layoutRefusals() {
  const faults = [];
  for (
    const element of document.querySelectorAll(
      ".mono-stage, [data-deed], [data-main], [data-side-moves], ul[aria-label=Players]",
    )
  ) {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight) {
      faults.push(`${element.className} is off the screen`);
    }
  }
  for (const face of document.querySelectorAll(".mono-face")) {
    const name = face.querySelector(".mono-name");
    // A long word is narrowed, so it is the letters as drawn that must fit.
    const widthOf = (word) => {
      const range = document.createRange();
      range.selectNodeContents(word);
      return range.getBoundingClientRect().width;
    };
    const tooWide = [...name.childNodes].some((word) => widthOf(word) > face.clientWidth + 1);
    if (tooWide || name.offsetHeight > face.clientHeight - 10) {
      faults.push(`${name.textContent} does not fit`);
    }
  }
  for (const element of document.querySelectorAll("main *")) {
    const hasText = [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
    if (hasText && parseFloat(getComputedStyle(element).fontSize) < 12) {
      faults.push(`${element.textContent} is too small`);
    }
  }
  return faults;
}

const CROWDED = { seats: 8, at: [36], deeds: { 1: ORANGE }, levels: builtTo(ORANGE, 4) };

browserTest("the board and the decision are in view at every size", async ({ open }) => {
  const page = await openGame(open, CROWDED);
  await throwDice(page, [1, 2]);
  await ready(page, "Buy");
  for (const { viewport } of [PHONE, PHONE_WIDE, TABLET, LAPTOP]) {
    await page.setViewportSize(viewport);
    await assertNoScrolling(page);
    assert.deepEqual(await page.evaluate(layoutRefusals), []);
  }
});

browserTest("every theme's names fit their squares, in every language", async ({ open }) => {
  const faults = [];
  for (const locale of LANGUAGE_IDS) {
    const page = await openGame(open, CROWDED, { locale });
    for (const theme of THEME_IDS) {
      if (theme !== "standard") {
        await button(page, readCatalogues(locale)["monopoly.games.open"]).click();
        await importText(page, gameText({ ...CROWDED, options: { theme } }));
      }
      await page.locator(`.mono-board[data-theme="${theme}"]`).waitFor();
      await page.evaluate(() => document.fonts.ready);
      faults.push(...await page.evaluate(layoutRefusals));
    }
    await page.context().close();
  }
  assert.deepEqual(faults, []);
});

browserTest("Play again keeps every finished game", async ({ open }) => {
  const page = await openGame(open, { seats: 2 });
  for (let game = 0; game < 4; game++) {
    await choose(page, "Leave the game");
    await button(page, "Leave for good").click();
    await button(page, "Play again").click();
    await ready(page, "Throw the dice");
  }
  await page.reload();
  await button(page, "Games").click();
  await page.getByText("Playing now").waitFor();
  assert.equal(await dialog(page, "Your games").getByText(/^Finished/).count(), 4);
});

browserTest("a reload goes back to the tab's own game, whatever another tab has opened", async ({ open }) => {
  const page = await openGame(open, { options: { theme: "nz" } });
  const second = await page.context().newPage();
  await second.goto("/monopoly");
  await button(second, "Games").click();
  await importText(second, gameText({ options: { theme: "bond" } }));
  await second.locator('.mono-board[data-theme="bond"]').waitFor();
  await page.reload();
  await page.locator("[data-main]").waitFor();
  assert.equal(await page.locator(".mono-board").getAttribute("data-theme"), "nz");
});
