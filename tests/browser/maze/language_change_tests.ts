import assert from "node:assert/strict";
import { EXAMPLE } from "../../lib/maze/examples.ts";
import { browserTest, changeLanguage, pressInRussian } from "../../support/browser.ts";
import { cutAWall, loadFile, press, seeMoves, SPIRAL, textFile, walk } from "./board.ts";

browserTest("a maze from a file stays open through a change of language, and no longer", async ({ open }) => {
  const page = await open("/maze");
  await loadFile(page, textFile("Mine.txt", EXAMPLE));
  await seeMoves(page, 0);
  await changeLanguage(page, "Deutsch");
  await page.getByRole("heading", { name: "Mine" }).waitFor();
  await walk(page, "Down");
  await changeLanguage(page, "Türkçe");
  await page.getByText("Konumun: sütun 1, sıra 2. Açık yollar: kuzey, güney.").waitFor();
  await page.goto("/maze");
  await page.getByText("Mine: 1 hamle yaptın.").waitFor();
});

browserTest("saved walks and drafts are named in the page's language, unless someone named them", async ({ open }) => {
  const page = await open("/maze");
  const seed = "/maze?columns=5&rows=5&seed=";
  for (const address of [`${seed}7`, `${seed}8&name=Mine`, "/maze?level=1", SPIRAL]) {
    await page.goto(address);
    await seeMoves(page, 0);
    await walk(page, "Down", "Right", "Left");
  }
  await cutAWall(page);
  await changeLanguage(page, "Deutsch");
  await page.getByRole("heading", { name: "Der lange Umweg" }).waitFor();
  page.on("dialog", (leaving) => leaving.accept());
  await page.reload();
  await page.getByText("Deine Änderungen an „Der lange Umweg“").waitFor();
  await page.goto("/maze");
  await press(page, "Alle 4 Spiele zeigen");
  const walks = page.getByRole("list", { name: "Angefangene Spiele" });
  await walks.getByText("Kurvig 7").waitFor();
  const names = await walks.locator("b, strong").allInnerTexts();
  assert.deepEqual(names, ["Der lange Umweg", "Labyrinth 1", "Mine", "Kurvig 7"]);
  await walks.getByRole("button", { name: "Weiter" }).first().click();
  await page.getByRole("heading", { name: "Der lange Umweg" }).waitFor();
});

browserTest(
  "the editor keeps its history through a change of language, and undoes on a Cyrillic layout",
  async ({ open }) => {
    const page = await open(SPIRAL);
    await cutAWall(page);
    await changeLanguage(page, "Deutsch");
    await page.getByRole("button", { name: "Rückgängig", disabled: false }).waitFor();
    await pressInRussian(page, "я", "KeyZ");
    await page.getByRole("button", { name: "Rückgängig", disabled: true }).waitFor();
    await changeLanguage(page, "English");
    await page.getByRole("button", { name: "Redo", disabled: false }).waitFor();
    assert.equal(await page.getByText(/Not saved|unsaved edits/).count(), 0);
    await press(page, "Redo");
    await page.getByText("Not saved").waitFor();
  },
);

browserTest("a class set keeps its names through a change of language, a reload and Back", async ({ open }) => {
  const page = await open("/mazes/print?mixed=yes&seed=123456");
  await page.getByRole("button", { name: /^Print \d+/, disabled: false }).waitFor();
  await page.getByLabel("Names").fill("Quentin +\nŞule");
  const goBack = () => page.goto("/maze").then(() => page.goBack());
  for (const interrupt of [() => changeLanguage(page, "Türkçe"), () => page.reload(), goBack]) {
    await interrupt();
    await page.locator(".maze-sheet", { hasText: /Hazineyi bul!.*Şule/ }).waitFor();
    assert.equal(await page.getByLabel("Her satıra bir ad").inputValue(), "Quentin +\nŞule");
  }
  await page.getByLabel("Her satıra bir ad").fill("");
  assert.doesNotMatch(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage])), /Quentin/);
});

browserTest("the library asks for a file in the page's language, with no script", async ({ open }) => {
  const page = await open("/mazes", { locale: "de", javaScriptEnabled: false });
  const control = page.getByLabel("Datei wählen");
  const opacity = () => control.evaluate((input) => getComputedStyle(input).opacity);
  assert.equal(await opacity(), "0");
  await loadFile(page, textFile("Meins.txt", EXAMPLE), () => page.getByText("Datei wählen").click());
  assert.equal(await opacity(), "1");
  await press(page, "Hochladen");
  await page.waitForURL(/\/maze\/./);
});
