import assert from "node:assert/strict";
import { browserTest, changeLanguage } from "../../support/browser.ts";

browserTest("a half-typed name stays in its field through two changes of language", async ({ open }) => {
  const host = await open("/");
  await host.getByRole("button", { name: "Class or party" }).click();
  const code = await host.locator("[data-code]").innerText();
  const page = await open("/");
  await page.getByLabel("Six-digit code").fill(code);
  await page.getByRole("button", { name: "Join", exact: true }).click();
  await page.getByLabel("Name", { exact: true }).fill("Quen");
  for (const language of ["Deutsch", "Türkçe"]) {
    await changeLanguage(page, language);
    await page.waitForFunction(() => document.querySelector("[data-name-field]")?.value === "Quen");
  }
  assert.doesNotMatch(await page.evaluate(() => JSON.stringify(sessionStorage)), /Quen/);
});
