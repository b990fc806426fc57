import { PDFDocument, PDFName } from "@cantoo/pdf-lib";
import assert from "node:assert/strict";
import { readCatalogues } from "../../../server/catalogue_files.ts";
import { boxOf, browserTest, PHONE } from "../../support/browser.ts";
import { caption, openGame, spoken } from "../candyland/page.ts";
import { choose, press } from "../maze/board.ts";

const ARABIC = readCatalogues("ar");

/** Where some words of an element begin, from the left. */
const placesOf = (locator, ...words) =>
  locator.evaluate((element, words) =>
    words.map((word) => {
      const [range, at] = [new Range(), element.firstChild.data.indexOf(word)];
      range.setStart(element.firstChild, at);
      range.setEnd(element.firstChild, at + word.length);
      return range.getBoundingClientRect().x;
    }), words);

browserTest("an Arabic page mirrors, but not its board, and a name in any script makes a maze", async ({ open }) => {
  const page = await open("/maze?columns=3&rows=1&seed=1", { ...PHONE, locale: "ar" });
  assert.ok((await boxOf(page.locator("[data-language-switch] summary"))).x < 20);
  // The finish is at one end and the start at the other, so only one of the arrows can move.
  const english = await open(page.url());
  const movesAfterRight = async (one) => {
    await one.locator("canvas").press("ArrowRight");
    return (await one.locator("[data-moves]").textContent()).match(/\d/)[0];
  };
  assert.deepEqual([await movesAfterRight(page), await movesAfterRight(english)], ["1", "1"]);

  await choose(page, ARABIC["maze.menu.file"], ARABIC["maze.menu.new"]);
  await page.getByRole("combobox").selectOption("text");
  await page.getByLabel(ARABIC["mazeMaker.outline.letters"], { exact: true }).fill("سلمى");
  await press(page, ARABIC["mazeMaker.make"]);
  await page.getByRole("heading", { name: "سلمى" }).waitFor();
  await english.goto(page.url());
  await english.getByRole("heading", { name: "سلمى" }).waitFor();
  assert.match(new URL(page.url()).searchParams.get("outline"), /^writing:\d\dx\d\d:/);
  const fonts = (one) => one.evaluate(() => performance.getEntries().filter(({ name }) => /only-ar/.test(name)).length);
  assert.deepEqual([await fonts(page), await fonts(english)], [1, 0]);
});

browserTest("a name keeps its own direction in a sentence, and an Arabic voice says it plainly", async ({ open }) => {
  const voices = [{ name: "Daniel", lang: "en-GB", localService: true }, { lang: "ar-001", localService: true }];
  const page = await openGame(open, { positions: [0, 0], cards: ["red"], voices, locale: "ar" });
  await page.locator(".candy-go").click();
  await caption(page, "دور \u2068Ben\u2069").waitFor();
  assert.equal((await spoken(page))[0], "دور Ada");
  assert.equal(await page.evaluate(() => spoken[0].lang), "ar-001");

  await page.goto("/mazes/print?count=1&answers=no&seed=123456");
  await page.locator("textarea").last().fill("Ann B.");
  const [ann, stop] = await placesOf(page.locator(".maze-sheet text", { hasText: "Ann" }), "Ann", ".");
  assert.ok(ann < stop);
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByLabel("PDF").click()]);
  const [sheet] = (await PDFDocument.load(await Deno.readFile(await download.path()))).getPages();
  assert.deepEqual(sheet.node.Resources().lookup(PDFName.of("XObject")).keys(), [], "the Arabic is text");
});

browserTest("Candy Land's caption is not set small in Arabic where it fits", async ({ open }) => {
  const page = await openGame(open, { positions: [0, 0], cards: ["red"], locale: "ar" });
  await page.locator(".candy-go").click();
  const headline = caption(page, "دور \u2068Ben\u2069");
  await boxOf(headline);
  assert.equal(await headline.evaluate((line) => getComputedStyle(line).fontSize), "30px");
});
