import assert from "node:assert/strict";
import { assertAccessible, assertNoScrolling, browserTest, PHONE } from "../../support/browser.ts";
import { installed, WITH_WORKER } from "./worker.ts";

browserTest("a private site is asked for its password once, and then plays offline too", async ({ open, server }) => {
  const page = await open("/candyland", { ...PHONE, ...WITH_WORKER });
  await assertAccessible(page);
  await assertNoScrolling(page);
  await page.getByLabel(/Type its password/).fill("puddle");
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "Play", exact: true }).waitFor();
  await installed(page);
  await server.stop();
  await page.goto("/monopoly");
  await page.getByRole("button", { name: "Play", exact: true, disabled: false }).waitFor();
}, { settings: { SITE_PASSWORD: "puddle" } });

browserTest("an open room asks for the password when it is needed again, and carries on", async ({ open }) => {
  const page = await open("/");
  const logIn = async () => {
    await page.getByLabel(/Type its password/).fill("puddle");
    await page.keyboard.press("Enter");
  };
  await logIn();
  await page.getByRole("button", { name: "Class or party" }).click();
  const code = await page.locator("[data-code]").innerText();
  // The code comes with the page. Its scripts need the password too, so they must have arrived.
  await page.getByRole("button", { name: "Players", disabled: false }).waitFor();
  await page.context().clearCookies({ name: "rainy_day_pass" });
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await logIn();
  assert.equal(await page.locator("[data-code]").innerText(), code);
}, { settings: { SITE_PASSWORD: "puddle" } });

browserTest("a link keeps its #part through a wrong password and a change of language", async ({ open, server }) => {
  const page = await open("/credits?from=a-friend#part");
  await page.getByLabel(/Type its password/).fill("muddle");
  await page.keyboard.press("Enter");
  await page.getByText("That is not the password").waitFor();
  await page.getByTitle("Language").click();
  await page.getByRole("button", { name: "Deutsch" }).click();
  await page.getByLabel(/Passwort/).fill("puddle");
  await page.keyboard.press("Enter");
  await page.locator("main a").first().waitFor();
  assert.equal(page.url(), `${server.url}/credits?from=a-friend#part`);
}, { settings: { SITE_PASSWORD: "puddle" } });
