import assert from "node:assert/strict";
import { assertAccessible, browserTest, PHONE } from "../support/browser.ts";

browserTest("an unknown address shows a friendly page that leads home", async ({ open }) => {
  const page = await open("/no-such-page", PHONE);
  await assertAccessible(page);
  await page.getByRole("link", { name: "Back to the games" }).click();
  await page.getByRole("heading", { name: "What shall we play?" }).waitFor();
  assert.equal(new URL(page.url()).pathname, "/");
});
