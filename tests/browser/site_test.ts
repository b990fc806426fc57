import assert from "node:assert/strict";
import { assertAccessible, browserTest, PHONE, PHONE_WIDE } from "../support/browser.ts";

browserTest("an unknown address shows a friendly page that leads home", async ({ open }) => {
  const page = await open("/no-such-page", PHONE);
  await assertAccessible(page);
  await page.getByRole("link", { name: "Back to the games" }).click();
  await page.getByRole("heading", { name: "What shall we play?" }).waitFor();
  assert.equal(new URL(page.url()).pathname, "/");
});

browserTest("the home page offers to continue a game that is under way, and only that one", async ({ open }) => {
  const page = await open("/", PHONE);
  await assertAccessible(page);
  await page.getByRole("link", { name: /Candy Land.*Play/ }).click();
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await page.getByRole("button", { name: /^Go/ }).waitFor();
  await page.getByRole("link", { name: "Rainy Day home" }).click();
  await page.getByRole("link", { name: /Candy Land.*Continue/ }).waitFor();
  assert.equal(await page.getByRole("link", { name: /Continue/ }).count(), 1);
});

browserTest("a phone held either way shows all four games' Play buttons at once", async ({ open }) => {
  for (const screen of [PHONE, PHONE_WIDE]) {
    const page = await open("/", screen);
    const bottoms = await page.locator("[data-play-label]").evaluateAll((labels) =>
      labels.map((label) => label.getBoundingClientRect().bottom)
    );
    assert.equal(bottoms.filter((bottom) => bottom <= screen.viewport.height).length, 4);
  }
});

browserTest("the credits and the offline page pass axe", async ({ open }) => {
  for (const path of ["/credits", "/offline"]) await assertAccessible(await open(path, PHONE));
});
