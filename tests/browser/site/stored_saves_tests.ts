import assert from "node:assert/strict";
import { join } from "node:path";
import storage from "../../fixtures/1/browser-storage.json" with { type: "json" };
import exported from "../../fixtures/1/monopoly-game.json" with { type: "json" };
import { browserTest } from "../../support/browser.ts";
import { ROOT } from "../../support/environment.ts";
import { putSaves, savesOf } from "../../support/saves.ts";
import { seeMoves } from "../maze/board.ts";

const button = (page, name) => page.getByRole("button", { name, exact: true });

async function seeTheMonopolyGame(page) {
  await button(page, "Throw the dice").waitFor();
  const shown = (await page.locator("main").textContent()).replaceAll(",", "");
  for (const { cash } of exported.data.state.players) assert.ok(shown.includes(cash), `${cash}`);
  assert.ok(shown.includes(`Round ${exported.data.state.round}`));
}

browserTest("browser saves of format 1 open whole in every game", async ({ open }) => {
  const page = await open("/credits", { saves: storage });
  const nothingWasUnreadable = async () => assert.equal(await page.getByText("could not be opened").count(), 0);
  await page.goto("/");
  await page.getByRole("link", { name: /Save My Cheese.*Continue/ }).waitFor();
  assert.equal(await page.getByRole("link", { name: /Continue$/ }).count(), 4);

  await page.goto("/candyland");
  await page.getByText(/Zoë.s turn/).waitFor();
  await button(page, "Turn sound on").waitFor();
  await nothingWasUnreadable();

  await page.goto("/monopoly");
  await seeTheMonopolyGame(page);
  await nothingWasUnreadable();

  await page.goto("/maze");
  await page.getByText("You have unsaved edits to First Steps").waitFor();
  await nothingWasUnreadable();
  await page.goto("/maze/the-long-way-round");
  await seeMoves(page, 3);
  await nothingWasUnreadable();

  await page.goto("/cheese");
  await button(page, "Continue").click();
  await button(page, "Resume").waitFor();
  assert.equal(await page.locator("[data-piece]:disabled").count(), 1);
  await nothingWasUnreadable();
  await page.goto("/cheese#levels");
  await page.getByRole("button", { name: /1\. House, [123] of 3 stars/ }).waitFor();
});

browserTest("an exported game of format 1 is imported whole", async ({ open }) => {
  const page = await open("/monopoly");
  await page.getByRole("button", { name: /games/i }).click();
  await page.getByLabel("Import a file").setInputFiles(join(ROOT, "tests", "fixtures", "1", "monopoly-game.json"));
  await seeTheMonopolyGame(page);
});

browserTest("what a tab of the last release writes after the move is added, and replaces nothing", async ({ open }) => {
  const stars = (data) => ({ "rainy-day:maze-stars": JSON.stringify({ format: "maze-stars", version: 1, data }) });
  const page = await open("/maze", { saves: stars({ "level=1": 3 }) });
  await putSaves(page, stars({ "level=1": 1, "level=2": 2 }));
  await page.reload();
  assert.deepEqual(await savesOf(page, "maze-stars"), [{ "level=1": 3, "level=2": 2 }]);
});
