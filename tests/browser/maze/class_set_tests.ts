import { PDFDocument, PDFName } from "@cantoo/pdf-lib";
import assert from "node:assert/strict";
import { assertAccessible, boxOf, browserTest, PHONE } from "../../support/browser.ts";
import { readSaves } from "../../support/saves.ts";

const [A4, LETTER] = [[595, 842], [612, 792]];

async function assertPrints(page, pages, [width, height]) {
  await page.getByRole("button", { name: `Print ${pages} pages`, disabled: false }).waitFor();
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
  const boxes = [...pdf.matchAll(/\/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/g)];
  assert.equal(boxes.length, pages);
  for (const [, across, down] of boxes) assert.ok(Math.abs(across - width) < 1.5 && Math.abs(down - height) < 1.5);
}

/** Only walls are long paths of whole numbers. */
const wallsOf = (page) =>
  page.locator(".maze-sheet path").evaluateAll((paths) =>
    paths.map((path) => path.getAttribute("d")).filter((path) => /^[ML\d ]{100,}$/.test(path))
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

browserTest("Print waits while a number is wrong, and a printed set number gives its mazes again", async ({ open }) => {
  const page = await open("/mazes/print?age=3-5&count=2&answers=no&seed=123456");
  const canPrint = () => page.getByRole("button", { name: "Print 2 pages", disabled: false }).waitFor();
  await canPrint();
  const walls = await wallsOf(page);
  for (const [label, wrong, right] of [["Mazes", "101", "2"], ["Set number", "12x", "123456"]]) {
    await page.getByLabel(label, { exact: true }).fill(wrong);
    await page.getByLabel("Title").fill(label);
    await page.getByRole("alert").getByText("should be a whole number").waitFor();
    await page.getByRole("button", { name: "Print", disabled: true }).waitFor();
    await page.getByLabel(label, { exact: true }).fill(right);
    await canPrint();
  }

  await page.goto("/mazes/print?age=3-5&count=2&answers=no&seed=123");
  await page.getByRole("alert").getByText("cut short").waitFor();
  await canPrint();
  assert.notDeepEqual(await wallsOf(page), walls);
  await page.getByLabel("Set number").fill("123456");
  await page.getByText("Set 123456").first().waitFor();
  await canPrint();
  assert.deepEqual(await wallsOf(page), walls);
  assert.equal(await page.getByText("cut short").count(), 0);
});

browserTest("names get a sheet each in a PDF, and go into no request, link or lasting storage", async ({ open }) => {
  const page = await open("/mazes/print?grid=hexagon&mixed=yes&paper=a4&seed=123456");
  const sent = [];
  page.on("request", (request) => sent.push(request.url(), request.postData()));
  await page.getByLabel("Theme").selectOption("hive");
  await page.getByLabel("Names").fill("Quentin +\n\nŞule 李 -\nỌlọ́run");
  await page.getByRole("button", { name: "Print 4 pages", disabled: false }).waitFor();
  const sheet = await page.locator(".maze-sheet").first().textContent();
  assert.match(sheet, /Help the bee.*Quentin/);
  assert.doesNotMatch(sheet, /\+|mixed|Ages/);
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByLabel("Download PDF").click()]);
  const pdf = await PDFDocument.load(await Deno.readFile(await download.path()));
  assert.deepEqual(pdf.getPages().map((page) => Math.round(page.getHeight())), [842, 842, 842, 842]);
  const pictures = pdf.getPages().map((page) => page.node.Resources().lookup(PDFName.of("XObject")).keys().length);
  assert.deepEqual(pictures, [0, 1, 0, 1], "only the Chinese is drawn by the browser");
  const kept = JSON.stringify([page.url(), await readSaves(page)]);
  assert.doesNotMatch(sent.join() + kept, /Quentin/);
});

browserTest("names set the count while they last, and letters that can't be printed are named", async ({ open }) => {
  const page = await open("/mazes/print?theme=sea&outline=fish&count=5&answers=no&seed=123456", PHONE);
  const canPrint = (pages) => page.getByRole("button", { name: `Print ${pages} pages`, disabled: false }).waitFor();
  await canPrint(5);
  assert.match(await page.locator(".maze-sheet").first().textContent(), /Help the fish.*Fish · Set 123456/);
  const { y, height } = await boxOf(page.getByLabel("Download PDF"));
  assert.ok(y + height <= PHONE.viewport.height);

  // Unicode has no such letter, so no device has a font for it.
  await page.getByLabel("Names").fill("Şule\nZoë\nA\u0378\nB\u0378");
  await page.getByRole("alert").getByText("no font for some letters in the names for mazes 3 and 4").waitFor();
  await page.getByLabel("Names").fill("Al\n".repeat(101));
  await page.getByRole("button", { name: "Shuffle" }).click();
  await page.getByRole("alert").getByText("up to 100 names, and there are 101").waitFor();
  await page.getByLabel("Names").fill("Şule\nZoë");
  await canPrint(2);
  assert.equal(await page.getByRole("alert").count(), 0);
  await page.getByLabel("Names").fill("");
  await canPrint(5);
});

browserTest("a set with marked names comes again from its link, and from the number at its foot", async ({ open }) => {
  const wallsAt = async (page, number) => {
    await page.getByText(`Set ${number}`).first().waitFor();
    await page.getByRole("button", { name: "Print 5 pages", disabled: false }).waitFor();
    return wallsOf(page);
  };
  const page = await open("/mazes/print?mixed=yes&count=4&seed=123456");
  await wallsAt(page, "123456");
  await page.getByLabel("Names").fill("Al +\nBo\nCy -\nDi");
  const walls = await wallsAt(page, "Z-123456");
  const again = await open(await page.evaluate(() => location.href));
  assert.deepEqual(await wallsAt(again, "Z-123456"), walls);
  await again.getByLabel("Names").fill("Al\nBo\nCy\nDi");
  assert.deepEqual(await wallsAt(again, "Z-123456"), walls);
  await again.goto("/mazes/print?count=4&seed=654321");
  await wallsAt(again, "654321");
  await again.getByLabel("Set number").fill("z-123456");
  assert.deepEqual(await wallsAt(again, "Z-123456"), walls);
});
