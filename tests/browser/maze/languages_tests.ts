import { PDFDocument, PDFName } from "@cantoo/pdf-lib";
import assert from "node:assert/strict";
import { APP_AUTHOR } from "../../../lib/games.ts";
import { EXAMPLE } from "../../lib/maze/examples.ts";
import { assertNoScrolling, boxOf, browserTest, PHONE } from "../../support/browser.ts";
import { assertAllTranslated, assertTextFits, PSEUDO_SITE } from "../../support/language.ts";
import { pseudo } from "../../support/pseudo_language.ts";
import { untilSaved } from "../../support/saves.ts";
import { answer, choose, clickAt, loadFile, press, SPIRAL, textFile, walk } from "./board.ts";

const NAMES = [APP_AUTHOR, /\b(PNG|SVG|PDF|Mine)\b/, ".txt"];
const TWO_CELLS = "2 1\n0 0 1 0\n1 11";

/** Steps that find their controls by the English words. */
function inPseudo(page) {
  const check = () => assertAllTranslated(page, NAMES);
  const dialog = (title) => page.getByRole("dialog", { name: pseudo(title) });
  const menu = (name, item) => choose(page, pseudo(name), pseudo(item));
  return {
    check,
    menu,
    button: (name) => press(page, pseudo(name)),
    load: (text) => loadFile(page, textFile("Mine.txt", text), () => menu("File", "Load")),
    async checkDialog(title, button = "Close") {
      await dialog(title).waitFor();
      await check();
      if (button) await press(dialog(title), pseudo(button));
    },
  };
}

browserTest("the screens of mazes with rules are translated, and fit a phone", async ({ open }) => {
  const page = await open("/maze", PHONE);
  const { check, menu, button, checkDialog } = inPseudo(page);
  await page.getByRole("button", { name: pseudo("Switches") }).click();
  await checkDialog("Switches");
  await page.goto("/maze?puzzle=mixed-8");
  for (const name of ["Hint", "Take it"]) await button(name);
  await page.getByText(pseudo("Show me")).waitFor();
  await check();
  await assertNoScrolling(page);
  await menu("File", "Edit");
  await button("Rules");
  await checkDialog("Rules");
  await menu("File", "New");
  await page.getByRole("checkbox", { name: pseudo("Ice") }).check();
  await checkDialog("New maze");
}, { command: PSEUDO_SITE });

browserTest("the menus leave room for the language switch on a phone, in every language", async ({ open }) => {
  for (const locale of ["en", "es", "fr", "de", "tr", "ar"]) {
    const page = await open("/maze", { ...PHONE, locale });
    const { x, width } = await boxOf(page.locator("[data-language-switch] summary"));
    assert.ok(x >= 0 && x + width <= PHONE.viewport.width, `${locale}: it is from ${x} to ${x + width}`);
  }
});

browserTest("every screen of play is translated, and fits a phone", async ({ open }) => {
  const page = await open(SPIRAL, PHONE);
  const { check, menu, button, load, checkDialog } = inPseudo(page);
  for (const name of ["File", "Options", "Help"]) {
    await button(name);
    await check();
    await page.keyboard.press("Escape");
  }
  await menu("Help", "Help");
  await checkDialog("How to play");
  await menu("Help", "About");
  await checkDialog("About");
  await clickAt(page, 4.5, 3.5);
  await checkDialog("Illegal move! Try again.");
  await clickAt(page, 1.5, 0.5);
  await checkDialog("Move blocked by wall!");
  await walk(page, "Down", "Down");
  await button("Hint");
  await button("More");
  await checkDialog("More", "Start again");
  await checkDialog("Start again?");

  await page.goto("/maze");
  await page.getByRole("list", { name: pseudo("Walks under way") }).getByRole("button").first().click();
  await checkDialog("Forget this walk?");
  await check();
  await load("6 5\n0 0 3 2\n10 00");
  await checkDialog("That file can't be loaded");
  await load(TWO_CELLS);
  await page.getByRole("alert").waitFor();
  await check();
  await walk(page, "Right");
  await checkDialog("You found the treasure!");
  await check();
  await page.goto("/maze?daily=2027-01-31");
  await page.locator("canvas").waitFor();
  await check();
  await page.goto("/maze?columns=5");
  await checkDialog("That link makes no maze");
}, { command: PSEUDO_SITE });

browserTest("making, editing, saving and printing are translated, and fit a phone", async ({ open }) => {
  const page = await open("/maze", PHONE);
  const { check, menu, button, checkDialog } = inPseudo(page);
  await page.locator("#more-mazes summary").click();
  await button("New maze");
  await page.getByRole("radio", { name: pseudo("Bridges") }).check();
  await page.getByRole("slider").fill("50");
  await page.getByLabel(pseudo("Watch it grow")).check();
  for (const outline of ["text", "picture", "heart"]) {
    await page.getByRole("combobox").selectOption(outline);
    await check();
  }
  await button("Make it");
  await page.getByRole("progressbar").waitFor();
  await check();
  await page.locator("[data-moves]").waitFor();
  await menu("File", "Export");
  await checkDialog("Export");
  await menu("File", "Edit");
  await page.getByRole("group", { name: pseudo("Tool") }).waitFor();
  await check();
  await page.locator("canvas").press("f");
  await check();
  await untilSaved(page, "maze-draft");
  await menu("File", "Exit");
  await checkDialog("You have unsaved edits", "Save As");
  await checkDialog("Save As");
  page.on("dialog", (leaving) => leaving.accept());
  await page.goto("/maze");
  await button("Discard");
  await checkDialog("Discard these edits?");
  await check();
  await button("Recover");
  await menu("File", "Save As");
  await button("Get a link");
  await checkDialog("Your maze has a link", "Done");

  await page.goto("/mazes");
  await page.locator("[type=file]").setInputFiles(textFile("Mine.txt", "6 5"));
  await button("Upload");
  await page.getByRole("alert").waitFor();
  await page.getByTitle(pseudo("Delete")).click();
  await check();
  await page.locator("[type=file]").setInputFiles(textFile("Mine.txt", TWO_CELLS));
  await page.getByTitle(pseudo("Delete")).click();
  await button("Upload");
  await page.locator("[data-moves]").waitFor();
  await check();

  await page.goto("/mazes/print?count=2&grid=weave&outline=cat&mixed=yes&perPage=2&seed=123");
  await page.getByLabel(pseudo("Download PDF")).and(page.locator(":enabled")).waitFor();
  await check();
}, { command: PSEUDO_SITE });

browserTest("a maze is loaded and played in German", async ({ open }) => {
  const page = await open("/maze", { ...PHONE, locale: "de" });
  await page.getByText("Mehr Labyrinthe").click();
  await page.getByRole("link", { name: "Erste Schritte" }).waitFor();
  const load = (text) => loadFile(page, textFile("Meins.txt", text), () => choose(page, "Datei", "Öffnen"));
  await load(EXAMPLE.replace("01 01 01 10", "01 01 10"));
  await page.getByText("Zeile 3 hat 5 Paare statt 6.").waitFor();
  await answer(page, "Diese Datei lässt sich nicht öffnen", "OK");
  await load(TWO_CELLS);
  await page.getByRole("alert").getByText("fehlte die führende Null").waitFor();
  await assertTextFits(page);
  await assertNoScrolling(page);
  await walk(page, "Right");
  await page.getByRole("dialog").getByText("Du hast das Ziel in 1 Zug erreicht.").waitFor();
});

browserTest("the five tools of a maze with bridges fit a laptop's panel in Turkish", async ({ open }) => {
  const page = await open("/maze?columns=8&rows=8&grid=weave&seed=1", { locale: "tr" });
  await press(page, "Düzenle");
  await page.getByRole("button", { name: "Köprü" }).waitFor();
  await assertTextFits(page);
});

browserTest("a Turkish class set's PDF has its letters as text, on the paper of the region", async ({ open }) => {
  const page = await open("/mazes/print?count=1&theme=farm&seed=123456", { locale: "tr-US" });
  await page.getByLabel("Her satıra bir ad").fill("Şule İpek Çağrı");
  await page.getByText("Tavşanı havuca ulaştır!").waitFor();
  assert.doesNotMatch(await page.evaluate(() => location.search), /title/);
  await page.getByLabel("Başlık").fill("Ğ œß’ 1\u202f000\u00a0!");
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByLabel("PDF indir").click()]);
  assert.equal(download.suggestedFilename(), "Labirentler 123456.pdf");
  const pdf = await PDFDocument.load(await Deno.readFile(await download.path()));
  const picturesOn = (sheet) => sheet.node.Resources().lookup(PDFName.of("XObject")).keys().length;
  assert.deepEqual(pdf.getPages().map((sheet) => [sheet.getHeight(), picturesOn(sheet)]), [[792, 0], [792, 0]]);
});

browserTest(
  "Help opens, and edits can be downloaded, after the connection is lost",
  async ({ open }) => {
    const page = await open(SPIRAL);
    await press(page, "Edit");
    await page.waitForLoadState("networkidle");
    await page.context().setOffline(true);
    await choose(page, "Help", "Help");
    await press(page.getByRole("dialog"), "Close");
    await choose(page, "File", "Save As");
    const [download] = await Promise.all([page.waitForEvent("download"), answer(page, "Save As", "Download")]);
    assert.equal(await Deno.readTextFile(await download.path()), EXAMPLE);
  },
);

browserTest("the searches are translated, and fit a phone", async ({ open }) => {
  const page = await open("/maze/search?ready=bfs", PHONE);
  const { check, button, checkDialog } = inPseudo(page);
  await page.getByRole("application").first().tap();
  await check();
  await assertNoScrolling(page);
  await button("Mazes");
  await checkDialog("Choose a maze");
}, { command: PSEUDO_SITE });
