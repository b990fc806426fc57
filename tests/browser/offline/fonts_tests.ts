import assert from "node:assert/strict";
import { GAME_IDS } from "../../../lib/games.ts";
import { browserTest } from "../../support/browser.ts";
import { installed, WITH_WORKER } from "./worker.ts";

/** Runs in the page. */
function noteFontsAsScriptsEnd() {
  const note = () => globalThis.firstFonts = getComputedStyle(document.body).fontFamily;
  document.addEventListener("DOMContentLoaded", note);
}

/** Comes from another site, and tells whether our own fonts were held back. They must be in use in the end. */
async function holdsFonts(page, path) {
  await page.goto(path, { referer: "https://example.org/" });
  await page.waitForFunction(() =>
    [...document.fonts].some(({ family, status }) => family === "Fredoka" && status === "loaded")
  );
  return !await page.evaluate(() => firstFonts.startsWith("Nunito,"));
}

const before = (page) => page.addInitScript(noteFontsAsScriptsEnd);

browserTest("on a first visit to each game, the fonts come after the scripts", async ({ open }) => {
  const page = await open("/healthz", { before });
  for (const game of GAME_IDS) assert.ok(await holdsFonts(page, `/${game}`), game);
});

browserTest("fonts that are kept for offline play are not held back", async ({ open }) => {
  const page = await open("/", { ...WITH_WORKER, before });
  await installed(page);
  assert.equal(await holdsFonts(page, "/maze"), false);
});
