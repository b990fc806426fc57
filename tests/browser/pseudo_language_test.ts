import assert from "node:assert/strict";
import { browserTest, PHONE } from "../support/browser.ts";
import { assertAllTranslated, PSEUDO_SITE } from "../support/language.ts";
import { pseudo } from "../support/pseudo_language.ts";

browserTest("a word left in the code, and text that overflows, are found", async ({ open }) => {
  const page = await open("/backup", PHONE);
  await page.evaluate(() => document.querySelector("footer").remove());
  const button = page.getByRole("button", { name: pseudo("Download a backup") });
  await assertAllTranslated(page);
  await button.evaluate((button) => button.style = "width: 3rem; white-space: nowrap");
  await assert.rejects(assertAllTranslated(page), /text overflows/);
  await button.evaluate((button) => button.title = "Download");
  await assert.rejects(assertAllTranslated(page), /no catalogue/);
}, { command: PSEUDO_SITE });
