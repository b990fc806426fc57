import assert from "node:assert/strict";
import { assertAccessible, assertNoScrolling, browserTest, PHONE } from "../../support/browser.ts";
import { blockStorage, putSaves, readSaves, untilSaved } from "../../support/saves.ts";
import { button, caption, openGame, standings } from "./page.ts";

browserTest(
  "a tab left at set-up offers a game begun in another, and starting its own ends neither",
  async ({ open }) => {
    const waiting = await open("/candyland");
    const playing = await waiting.context().newPage();
    await playing.goto("/candyland");
    await button(playing, "Play").click();
    await button(playing, "Go").click();
    await button(waiting, "Games under way").click();
    await waiting.getByRole("button", { name: /1 card drawn/ }).waitFor();
    await button(waiting, "Close").click();
    await button(waiting, "Play").click();
    await untilSaved(waiting, "candyland", 2);
    await playing.reload();
    await caption(playing, "Pepper’s turn").waitFor();
  },
);

browserTest("a page brought back by the back button catches up with the saved game", async ({ open }) => {
  const page = await openGame(open, { positions: [0, 0] });
  // A page hears of no writes while the browser keeps it frozen, just as it hears of none of its own.
  const save = JSON.parse((await readSaves(page))["candyland/test"]);
  Object.assign(save.data.state, { positions: [2, 0], turn: 1 });
  await putSaves(page, { "candyland/test": JSON.stringify(save) });
  await page.evaluate(() => dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true })));
  await caption(page, "Ben’s turn").waitFor();
  assert.equal((await standings(page))[0], "Square 3, red heart: Ada");
});

browserTest("with storage blocked, the game is played and says that it won't be saved", async ({ open }) => {
  const page = await open("/candyland", { ...PHONE, before: (page) => page.addInitScript(blockStorage) });
  await page.getByRole("alert").getByText(/won't be saved/).waitFor();
  await assertAccessible(page);
  await button(page, "Play").click();
  await button(page, "Go").click();
  await caption(page, "Pepper’s turn").waitFor();
  await assertNoScrolling(page);
  await button(page, "New game").click();
  await assertAccessible(page);
});

browserTest("a reload during the winning move, or on the winner's screen, keeps the result", async ({ open }) => {
  const game = { positions: [34, 0], cards: ["red"], options: { ending: "any" }, reducedMotion: "no-preference" };
  const page = await openGame(open, game);
  await button(page, "Go").click();
  for (let reloads = 0; reloads < 2; reloads++) {
    await page.reload();
    await page.getByRole("heading", { name: "Ada wins!" }).waitFor();
  }
});
