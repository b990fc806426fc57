import assert from "node:assert/strict";
import { browserTest, doublePress, PHONE } from "../../support/browser.ts";
import { savesOf } from "../../support/saves.ts";
import { button, loadDice, openGame, press, ready, savedState, throwDice } from "../monopoly/page.ts";

const REAL = { realPresses: true };
const decision = async (page) => (await savedState(page)).tasks.at(-1);

/** Single presses by the keyboard, which leave the pointer's guard at rest. */
async function enter(control) {
  await (await control).press("Enter");
}

async function landOnBaltic(page) {
  await loadDice(page, [1, 2]);
  await enter(ready(page, /Throw/));
  await ready(page, /Buy/);
}

browserTest("a double click on Throw, Buy or End turn makes that decision alone", async ({ open }) => {
  const page = await openGame(open, { seats: 2 }, REAL);
  await loadDice(page, [1, 2]);
  await doublePress(await ready(page, /Throw/));
  assert.equal((await savedState(page)).owners[3], null);
  await doublePress(await ready(page, /Buy/));
  assert.deepEqual(await decision(page), { type: "endTurn", seat: 0 });
  await doublePress(await ready(page, "End turn"));
  assert.deepEqual(await decision(page), { type: "throw", seat: 1 });
});

browserTest("a double click on Bid or Pass does not answer for the next person", async ({ open }) => {
  const page = await openGame(open, { seats: 4, options: { auctions: true } }, REAL);
  const logged = async (type) => (await savesOf(page, "monopoly"))[0].log.filter((event) => event.type === type).length;
  await landOnBaltic(page);
  await enter(button(page, "Don’t buy"));
  await doublePress(await ready(page, /Bid/));
  assert.equal(await logged("bid"), 1);
  await ready(page, /Bid/);
  await doublePress(button(page, "Pass"));
  assert.equal(await logged("passed"), 1);
});

browserTest("a held key acts once, and presses after the double-press time all count", async ({ open }) => {
  const page = await openGame(open, { seats: 2 }, REAL);
  await loadDice(page, [1, 2]);
  await (await ready(page, /Throw/)).focus();
  await page.keyboard.down("Enter");
  const main = await ready(page, /Buy/);
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  assert.equal((await savedState(page)).owners[3], null);

  await main.click({ delay: 400 });
  await press(page, "End turn");
  assert.deepEqual(await decision(page), { type: "throw", seat: 1 });
});

browserTest("a double tap on End turn does not pause the bots", async ({ open }) => {
  const page = await openGame(open, { seats: 2, at: [17], bots: { 1: "normal" } }, { ...PHONE, ...REAL });
  await throwDice(page, [1, 2]);
  await doublePress(await ready(page, "End turn"));
  assert.equal(await button(page, "Go on").count(), 0);
  assert.notDeepEqual(await decision(page), { type: "endTurn", seat: 0 });
});

browserTest("a double tap on the last End turn leaves the standings open", async ({ open }) => {
  const fields = { seats: 2, at: [17, 17], options: { roundLimit: 1 } };
  const page = await openGame(open, fields, { ...PHONE, ...REAL });
  for (const last of [false, true]) {
    await loadDice(page, [1, 2]);
    await enter(ready(page, /Throw/));
    if (last) await doublePress(await ready(page, "End turn"));
    else await enter(ready(page, "End turn"));
  }
  await button(page.getByRole("dialog"), "Play again").waitFor();
  assert.ok((await savedState(page)).winners);
});

browserTest("a button that is meant for repeats takes both presses", async ({ open }) => {
  const page = await open("/candyland", REAL);
  await enter(button(page, /Change players/));
  await doublePress(button(page, /Player 1 has the bow/));
  await button(page, /Player 1 has the flower/).waitFor();
});

browserTest("Back closes a dialog and stays in the game, and then leaves in one step", async ({ open }) => {
  const page = await open("/");
  const dialogs = {
    "/candyland": () => button(page, /Change rules/).click(),
    "/monopoly": () => button(page, /games/i).click(),
    "/maze": async () => {
      await button(page, "Help").click();
      await page.getByRole("menuitem", { name: "About" }).click();
    },
  };
  const back = () => page.evaluate(() => history.back());
  for (const [path, openDialog] of Object.entries(dialogs)) {
    await page.locator(`a[href="${path}"]`).click();
    await openDialog();
    await page.getByRole("dialog").waitFor();
    await back();
    await page.getByRole("dialog").waitFor({ state: "detached" });
    assert.equal(new URL(page.url()).pathname, path);

    await openDialog();
    await button(page.getByRole("dialog"), "Close").first().click();
    await back();
    await page.waitForURL("/");
  }
});

browserTest("Back closes a dialog in Save My Cheese before it leaves the screen", async ({ open }) => {
  const page = await open("/cheese");
  await button(page, "Levels").click();
  await button(page, /Change player/).click();
  await page.getByRole("dialog").waitFor();
  await page.evaluate(() => history.back());
  await page.getByRole("dialog").waitFor({ state: "detached" });

  await button(page, /Change player/).click();
  await page.keyboard.press("Escape");
  await button(page, "Back").click();
  await button(page, "Levels").waitFor();
});
