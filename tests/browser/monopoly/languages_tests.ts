import assert from "node:assert/strict";
import { ALL_THEMES } from "../../../lib/monopoly/themes/all_themes.ts";
import { readCatalogues } from "../../../server/catalogue_files.ts";
import { browserTest, PHONE } from "../../support/browser.ts";
import { assertAllTranslated, PSEUDO_SITE } from "../../support/language.ts";
import { pseudo } from "../../support/pseudo_language.ts";
import { visitEveryScreen } from "./every_screen.ts";
import { button, headline, loadDice, logLine, NAMES, openGame, press, savedState } from "./page.ts";

const ENGLISH = readCatalogues("en");

/** The board prints a name a word at a time. */
const PROPER_NAMES = Object.values(ALL_THEMES)
  .flatMap(({ title, squares }) => [title, ...squares.map(([name]) => name)])
  .filter((name) => typeof name === "string")
  .flatMap((name) => [name, ...name.split(" ").map((word) => new RegExp(`^${RegExp.escape(word)} ?$`))]);

/** The camera leaves part of the board out of sight, so the board's words are checked but not their fit. */
const showBoard = (page, shown) =>
  page.locator(".mono-camera").evaluateAll((boards, shown) => {
    for (const board of boards) board.style.visibility = shown ? "" : "hidden";
  }, shown);

browserTest("every screen is translated, and 40% longer text fits a phone", async ({ open }) => {
  await visitEveryScreen(open, PHONE, (code) => pseudo(ENGLISH[code]), async (page, name) => {
    await showBoard(page, false);
    await assertAllTranslated(page, [...NAMES, ...PROPER_NAMES]).catch((cause) => {
      throw new Error(`At "${name}"`, { cause });
    });
    await showBoard(page, true);
  });
}, { command: PSEUDO_SITE });

browserTest("a saved game is played on in German, with its edition's words and German sums", async ({ open }) => {
  const fields = { seats: 2, at: [33], cash: [2500, 2500], options: { theme: "world", auctions: true } };
  const page = await openGame(open, fields, { ...PHONE, locale: "de" });
  await loadDice(page, [2, 4]);
  await press(page, "Würfeln");
  await headline(page, "Ada darf Tokio kaufen").waitFor();
  await page.getByText("hat 2.500 €").waitFor();
  await button(page, "Nicht kaufen").click();
  const bid = page.getByLabel("Dein Gebot", { exact: true });
  await bid.fill("1.250");
  await bid.press("Enter");
  await button(page, "Passen").click();
  await logLine(page, "Ben kauft Tokio für 1.250 €.").waitFor();
  assert.equal((await savedState(page)).players[1].cash, 1250);
});

browserTest("a page fetches the words of its own language only", async ({ open }) => {
  const fetched = [];
  const before = (page) => page.on("request", (request) => fetched.push(new URL(request.url()).pathname));
  const page = await open("/monopoly", { locale: "tr", before });
  await page.getByRole("radio", { name: "Yeni Zelanda" }).check();
  await button(page, /Kivi Kuşu/).waitFor();
  assert.deepEqual(fetched.filter((path) => path.startsWith("/messages/")).sort(), [
    "/messages/tr/monopoly.js",
    "/messages/tr/site.js",
  ]);
});
