import assert from "node:assert/strict";
import { BOARDS } from "../../../lib/candyland/mod.ts";
import { TOKENS } from "../../../lib/candyland/state.ts";
import { readCatalogues } from "../../../server/catalogue_files.ts";
import { browserTest, PHONE } from "../../support/browser.ts";
import { assertAllTranslated, PSEUDO_SITE } from "../../support/language.ts";
import { pseudo } from "../../support/pseudo_language.ts";
import { button, caption, NAMES, openGame, spoken } from "./page.ts";

const press = (page, label) => page.getByRole("button", { name: pseudo(label) }).first().click();

browserTest("every screen of Candy Land is translated, and longer text fits a phone", async ({ open }) => {
  const setup = await open("/candyland", PHONE);
  await assertAllTranslated(setup);
  await press(setup, "Change players:");
  await assertAllTranslated(setup);
  await press(setup, "Done");
  await press(setup, "Change rules:");
  await setup.getByRole("radio", { name: pseudo("Classic") }).check();
  await setup.getByRole("switch").check();
  await assertAllTranslated(setup);
  await press(setup, "Done");
  await assertAllTranslated(setup);

  const options = { board: "classic", findSquare: true };
  const finding = await openGame(open, { ...PHONE, positions: [0, 9, 48], cards: ["orange"], options });
  await press(finding, "Go");
  await finding.getByRole("slider").waitFor();
  await assertAllTranslated(finding, NAMES);
  await finding.keyboard.press("Enter");
  await caption(finding, pseudo("Not that one. Try again!")).waitFor();
  await assertAllTranslated(finding, NAMES);
  await press(finding, "New game");
  await assertAllTranslated(finding, NAMES);

  const ending = await openGame(open, { ...PHONE, positions: [34, 34], cards: ["red", "purple"] });
  await press(ending, "Go");
  await ending.locator(".candy-go[aria-disabled=false]").waitFor();
  await assertAllTranslated(ending, NAMES);
  await press(ending, "Go");
  await button(ending, pseudo("Play again")).waitFor();
  await assertAllTranslated(ending, NAMES);
}, { command: PSEUDO_SITE });

browserTest("a German game is spoken by a German voice on the device, and goes on in Turkish", async ({ open }) => {
  const voices = [
    { name: "Daniel", lang: "en-GB", localService: true, default: true },
    { name: "Remote", lang: "de-DE", localService: false },
    { name: "Remote", lang: "tr-TR", localService: false },
    { name: "Anna", lang: "de_DE", localService: true },
  ];
  const page = await openGame(open, { positions: [0, 0], cards: ["candy-cane"], voices, locale: "de" });
  await button(page, "Los").click();
  await caption(page, "Ben ist dran").waitFor();
  assert.deepEqual(await spoken(page), [
    "Ada ist dran",
    "Ada zieht die Zuckerstange.",
    "Vor zur Zuckerstange!",
    "Hu-hurra! Du fliegst ja wie ich!",
    "Ben ist dran",
  ]);
  assert.equal(await page.evaluate(() => `${spoken[0].voice.name} ${spoken[0].lang}`), "Anna de-DE");

  await page.evaluate(() => void (speechSynthesis.cancel = () => sessionStorage.silenced = true));
  await page.getByTitle("Sprache").click();
  await page.getByText("Türkçe").click();
  await caption(page, "Ada baston şeker çekti.").waitFor();
  assert.equal(await page.evaluate(() => sessionStorage.silenced), "true");
  await button(page, "Çek").click();
  await caption(page, "Sıra: Ada").waitFor();
  assert.deepEqual(await spoken(page), []);
});

browserTest("players who gave no name get names in the page's language in the next game", async ({ open }) => {
  const finished = { positions: [BOARDS.short.squares.length - 1, 0], unnamed: true };
  const page = await openGame(open, { ...finished, names: ["Ginger", "Pepper"], locale: "de" });
  await page.getByRole("button", { name: readCatalogues("de")["candyland.play.again"] }).click();
  await page.getByText(readCatalogues("de")[`candyland.token.${TOKENS[0]}`]).first().waitFor({ state: "attached" });
  assert.equal(await page.getByText("Ginger").count(), 0);
});
