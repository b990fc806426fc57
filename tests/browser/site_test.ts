import assert from "node:assert/strict";
import { assertAccessible, browserTest, PHONE } from "../support/browser.ts";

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
