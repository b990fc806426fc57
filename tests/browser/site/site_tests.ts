import assert from "node:assert/strict";
import { assertAccessible, browserTest, PHONE, PHONE_WIDE } from "../../support/browser.ts";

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
  assert.equal(await page.getByRole("link", { name: /Continue$/ }).count(), 1);
});

browserTest(
  "until the script comes, a newcomer sees the page, and a returning player no wrong one",
  async ({ open }) => {
    const heading = (page) => page.getByRole("heading", { name: "Pick a maze" });
    const withoutScripts = (page) => page.route("**/_fresh/**", (route) => route.abort());
    const fresh = await open("/credits", { before: withoutScripts });
    await fresh.goto("/maze", { waitUntil: "load" });
    assert.ok(await heading(fresh).isVisible());

    const page = await open("/maze/first-steps");
    await page.getByRole("button", { name: "One rat" }).click();
    await withoutScripts(page);
    await page.goto("/maze", { waitUntil: "load" });
    const visibleAt = (milliseconds) =>
      page.locator("main").evaluate((main, milliseconds) => {
        const frame = main.parentElement;
        // Drawn afresh, so that the time is ours to set however slow this machine is.
        frame.parentElement.append(frame);
        frame.getAnimations()[0].currentTime = milliseconds;
        return main.checkVisibility({ visibilityProperty: true });
      }, milliseconds);
    assert.deepEqual([await visibleAt(0), await visibleAt(4000)], [false, true]);

    await page.unrouteAll();
    await page.reload();
    await page.getByRole("button", { name: "Daily maze", disabled: false }).waitFor();
    assert.equal(await page.locator("[data-from-server]").count(), 0);
  },
);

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
