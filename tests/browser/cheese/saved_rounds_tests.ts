import assert from "node:assert/strict";
import storage from "../../fixtures/2/cheese-storage.json" with { type: "json" };
import { assertNoScrolling, browserTest, PHONE } from "../../support/browser.ts";
import { savesOf, untilSaved } from "../../support/saves.ts";
import { addPlayer, describePlayer, openPlayers, switchPlayer } from "../site/players.ts";
import { CheesePage } from "./cheese_page.ts";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const heading = (page, name) => page.getByRole("heading", { name }).waitFor();
const placed = (page) => page.locator("[data-piece]:disabled").count();
const toFinish = (page) => page.getByRole("region", { name: "Rounds to finish" }).getByRole("button").allTextContents();

/** Zoë, now at Hard, has begun level 2 at Normal and an old daily puzzle. Ben has begun free play. */
function openSample(open, path) {
  return CheesePage.page(open, path, { ...PHONE, saves: storage });
}

async function placeByKeyboard(cheese) {
  await cheese.ready();
  await cheese.page.locator("[data-piece]:enabled").first().focus();
  await cheese.placeByKeyboard();
}

browserTest("saves of format 2 open whole, and a round keeps the settings that it began with", async ({ open }) => {
  const page = await openSample(open, "/cheese");
  await page.getByText("Zoë has a round to finish: 2. Apple.").waitFor();
  await assertNoScrolling(page);
  await button(page, "Continue").click();
  await page.getByText("This round began at Normal, and stays there. Start again to play at Hard.").waitFor();
  assert.equal(await placed(page), 2);

  await page.goto("/cheese#levels");
  await button(page, "1. House, 3 of 3 stars").waitFor();
  await button(page, "Level of 24 Dec").click();
  await heading(page, "Paused");
  assert.equal(await placed(page), 1);

  await page.goto("/cheese#levels");
  await switchPlayer(page, "Ben");
  await button(page.getByRole("region", { name: "Rounds to finish" }), "Free play").click();
  await page.getByText("This round keeps the settings that it began with.").waitFor();
  await page.locator("canvas[aria-label*='with 2 mice']").waitFor();
  assert.equal(await placed(page), 1);
});

browserTest("a round outlives another player's, another level, a new name and a new difficulty", async ({ open }) => {
  const cheese = await CheesePage.open(open, "apple", PHONE);
  const { page } = cheese;
  await cheese.drag(0);
  await page.goto("/cheese#levels");
  await addPlayer(page, { name: "Ben" });
  await page.goto("/cheese");
  await button(page, "Start").click();
  await (await CheesePage.on(page, "house")).drag(0);

  await page.goto("/cheese#levels");
  await switchPlayer(page, "Ada");
  await openPlayers(page);
  await button(page, "Change or remove Ada").click();
  await describePlayer(page, { name: "Addie" });
  await button(page, "Close").click();
  await page.getByRole("radio", { name: /Gentle/ }).check();
  await button(page, "1. House, 3 of 3 stars").click();
  await page.getByRole("timer").waitFor();
  assert.equal(await placed(page), 0, "Ben's round of this level is not hers");
  await button(page, "Exit").click();
  await button(page, "2. Apple").click();
  await heading(page, "Paused");
  assert.equal(await placed(page), 1);

  await page.goto("/cheese#levels");
  await switchPlayer(page, "Ben");
  assert.deepEqual(await toFinish(page), ["1. House"]);
});

browserTest("a daily puzzle can be finished the next morning, when there is a new one too", async ({ open }) => {
  // Playwright's clock would take over the frames as well.
  const setDate = () => {
    const RealDate = Date;
    globalThis.Date = class extends RealDate {
      constructor(...parts) {
        super(...parts.length > 0 ? parts : [localStorage.now ?? "2026-03-14T23:50"]);
      }
    };
  };
  const page = await CheesePage.page(open, "/cheese#play/daily", { before: (page) => page.addInitScript(setDate) });
  await placeByKeyboard(new CheesePage(page));
  await page.evaluate(() => localStorage.now = "2026-03-15T07:00");
  await page.reload();
  await heading(page, "Paused");
  assert.equal(await placed(page), 1);

  await page.goto("/cheese#play/daily");
  await page.getByRole("timer").waitFor();
  assert.equal(await placed(page), 0);
  await page.goto("/cheese");
  await button(page, "Continue").click();
  await page.getByText("You began this level on another day.").waitFor();
  assert.deepEqual([await page.locator("h1").textContent(), await placed(page)], ["Level of 14 Mar", 1]);
});

browserTest("Exit and Start again in the Paused dialog ask before a round is lost", async ({ open }) => {
  const page = await openSample(open, "/cheese#levels");
  const paused = page.getByRole("dialog", { name: "Paused" });
  await button(page, "2. Apple").click();
  await button(paused, "Start again").click();
  await button(page, "Cancel").click();
  await button(paused, "Exit").click();
  await button(page, "Keep for later").click();
  await button(page, "2. Apple").click();
  await button(paused, "Exit").click();
  assert.equal(await placed(page), 2);
  await button(page, "Throw away").click();
  await heading(page, "Levels");
  assert.deepEqual(await toFinish(page), ["Level of 24 Dec"]);
});

browserTest("a player chosen in a second tab takes neither the first tab's win nor its place", async ({ open }) => {
  const page = await openSample(open, "/cheese#play/apple");
  const cheese = await CheesePage.on(page, "apple");
  const second = await page.context().newPage();
  await second.goto("/cheese#levels");
  await switchPlayer(second, "Ben");

  await button(page, "Resume").click();
  await placeByKeyboard(cheese);
  await placeByKeyboard(cheese);
  await heading(page, "Cheese saved!");
  await second.getByText(/^0 of \d+$/).waitFor();
  await switchPlayer(second, "Zoë");
  await second.getByText(/^[456] of \d+$/).waitFor();
  await switchPlayer(second, "Ben");

  await page.goto("/cheese#levels");
  await page.reload();
  await page.getByTitle("Playing as Zoë").waitFor();
});

browserTest("removing a player removes their rounds, and nobody else's", async ({ open }) => {
  const page = await openSample(open, "/cheese#levels");
  await openPlayers(page);
  await button(page, "Change or remove Zoë").click();
  await button(page, "Remove player").click();
  await button(page.getByRole("dialog", { name: "Remove Zoë?" }), "Remove player").click();
  await button(page, "Close").click();
  assert.deepEqual(await toFinish(page), ["Free play"]);
  await untilSaved(page, "cheese-round", 1);
});

browserTest("a result outlives a reload and counts once, and a best time is its own difficulty's", async ({ open }) => {
  const cheese = await CheesePage.open(open, "house", { difficulty: "gentle" });
  const { page } = cheese;
  async function win(secondsIdle) {
    await (await cheese.ready()).countDown();
    await cheese.pass(secondsIdle);
    for (const piece of cheese.arena.slots.keys()) await cheese.drag(piece);
  }
  await win(0);
  await page.getByText("Your best yet at Gentle!").waitFor();
  await page.reload();
  await page.getByText("Your best yet at Gentle!").waitFor();

  await button(page, "Levels").click();
  await page.getByRole("radio", { name: /Hard/ }).check();
  await button(page, "1. House, 3 of 3 stars").click();
  await win(1);
  await page.getByText("Your best yet at Hard!").waitFor();

  await button(page, "Retry").click();
  await (await cheese.ready()).pass(60);
  await heading(page, "The mice got it!");
  await page.reload();
  await heading(page, "The mice got it!");
  assert.equal((await savesOf(page, "cheese-progress"))[0].scores.house.losses, 1);
});
