import assert from "node:assert/strict";
import { assertAccessible, browserTest } from "../../support/browser.ts";

const [A4, LETTER] = [[595, 842], [612, 792]];

async function assertPrints(page, pages, [width, height]) {
  await page.getByRole("button", { name: `Print ${pages} pages`, disabled: false }).waitFor();
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
  const boxes = [...pdf.matchAll(/\/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/g)];
  assert.equal(boxes.length, pages);
  for (const [, across, down] of boxes) assert.ok(Math.abs(across - width) < 1.5 && Math.abs(down - height) < 1.5);
}

const wallsOf = (page) =>
  page.locator(".maze-sheet g[transform] > g > g:nth-child(2) > path").evaluateAll((paths) =>
    paths.map((path) => path.getAttribute("d"))
  );

browserTest("a class set prints on the pages that it promises, and its link gives the same mazes", async ({ open }) => {
  const page = await open("/mazes/print", { locale: "en-GB" });
  await assertPrints(page, 34, A4);
  const walls = await wallsOf(page);
  assert.equal(new Set(walls).size, 30);
  assert.deepEqual(walls.slice(30), walls.slice(0, 30));

  await page.getByRole("radio", { name: "Letter" }).check();
  await page.getByRole("radio", { name: "4", exact: true }).check();
  await page.getByLabel("Title").fill("<b>Class 4B</b>");
  // Playwright hears of a replaced address a moment after the page has it.
  const again = await open(await page.evaluate(() => location.href));
  await assertPrints(again, 12, LETTER);
  assert.deepEqual(await wallsOf(again), walls);
  assert.equal(await again.getByText("<b>Class 4B</b>").count(), 30);
});

browserTest("a damaged class set link says so, and the form still makes a set", async ({ open }) => {
  const page = await open("/mazes/print?count=1000", { locale: "en-US" });
  await page.getByRole("alert").getByText("from 1 to 100").waitFor();
  await page.getByLabel("Mazes", { exact: true }).fill("3");
  await page.getByRole("radio", { name: "2", exact: true }).check();
  await page.getByLabel("Answers", { exact: true }).uncheck();
  await assertPrints(page, 2, LETTER);
  await assertAccessible(page);
});
