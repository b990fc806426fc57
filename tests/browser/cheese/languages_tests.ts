import assert from "node:assert/strict";
import { FIRST_PLAN } from "../../../lib/cheese/editing.ts";
import { levelCalled } from "../../../lib/cheese/levels/campaign.ts";
import { puzzleLevel } from "../../../lib/cheese/plan.ts";
import { PUZZLES } from "../../../lib/cheese/puzzles/campaign.ts";
import { dailyPuzzle } from "../../../lib/cheese/puzzles/daily.ts";
import { solvePuzzle } from "../../../lib/cheese/puzzles/solver.ts";
import { PuzzleRound } from "../../../lib/cheese/puzzles/turns.ts";
import { makeLevelCode } from "../../../lib/cheese/sharing.ts";
import { browserTest, PHONE } from "../../support/browser.ts";
import { assertAllTranslated, PSEUDO_SITE } from "../../support/language.ts";
import { pseudo } from "../../support/pseudo_language.ts";
import { CheesePage, havingWon } from "./cheese_page.ts";

const check = (page) => assertAllTranslated(page, ["Ada"]);
const button = (page, label) => page.getByRole("button", { name: pseudo(label), exact: true }).last();

/** Presses each button in turn, and checks each screen that it leads to. */
async function visit(page, ...labels) {
  for (const label of labels) {
    await button(page, label).click();
    await page.getByText(pseudo("Putting out the cheese…")).waitFor({ state: "detached" });
    await check(page);
  }
}

async function solve(page, plan) {
  const cheese = await new CheesePage(page, puzzleLevel(plan)).ready();
  for (const move of solvePuzzle(new PuzzleRound(plan)).moves) {
    if (move.kind === "wait") await page.keyboard.press("w");
    else await cheese.drag(move.slot);
    await cheese.pass(1);
  }
}

async function menus(open) {
  const page = await CheesePage.page(open, "/cheese", PHONE);
  await check(page);
  for (const screen of ["Start", "Help", "Settings", "About", "Puzzles"]) {
    await visit(page, screen);
    await button(page, "Back").click();
  }
  await visit(page, "Levels");
  await page.locator("header > button").last().click();
  await visit(page, "Add a player");
}

async function rounds(open) {
  const page = await CheesePage.page(open, "/cheese#play/cat", { ...PHONE, before: (page) => havingWon(page, 23) });
  const cheese = await new CheesePage(page, levelCalled("cat")).ready();
  await check(page);
  await cheese.drag(0);
  await cheese.pass(1);
  await check(page);
  await visit(page, "Pause", "Start again", "Cancel", "Exit", "Keep for later", "Levels");

  await page.goto("/cheese#play/house");
  const house = await new CheesePage(page, levelCalled("house")).ready();
  await house.countDown();
  while (await house.piecesLeft()) await house.pass(5, 10);
  await check(page);
  await button(page, "Retry").click();
  await house.ready();
  for (const piece of house.arena.slots.keys()) await house.drag(piece);
  await button(page, "Next level").waitFor();
  await check(page);
}

async function puzzles(open) {
  const before = (page) => page.clock.setFixedTime(new Date(2027, 0, 7, 12));
  const page = await CheesePage.page(open, `/cheese#puzzle/${PUZZLES[1].id}`, { ...PHONE, before });
  const cheese = await new CheesePage(page).ready();
  await check(page);
  await visit(page, "My turn", "Hint", "Take it");
  await button(page, "Show me").waitFor();
  await check(page);
  await visit(page, "Show me");
  while (await cheese.piecesLeft()) {
    await page.keyboard.press("w");
    await cheese.pass(1);
  }
  await check(page);
  await page.keyboard.press("r");
  await solve(page, PUZZLES[1]);
  await check(page);

  await page.goto("/cheese#puzzle/daily");
  await page.reload();
  await solve(page, dailyPuzzle("2027-01-07"));
  await check(page);
  assert.doesNotMatch(await page.getByLabel(pseudo("Your result")).inputValue(), /move|hint|Cheese/);

  const everyTool = { ...FIRST_PLAN, mice: [9], fences: 1, charges: { flash: 1, blind: 1, stun: 1 } };
  await page.goto(`/cheese#puzzle/shared-${makeLevelCode(everyTool)}`);
  await button(page, "Wait").waitFor();
  await cheese.ready();
  await page.keyboard.press("Enter");
  await check(page);
}

async function editor(open) {
  const page = await open("/cheese", PHONE);
  await visit(page, "Editor");
  await page.locator("[type=file]").setInputFiles({ name: "a.json", mimeType: "text/plain", buffer: Buffer.from("a") });
  await page.getByRole("alert").waitFor();
  await check(page);
  await visit(page, "New level");
  await page.getByRole("application").press("Enter");
  await page.getByText(pseudo("Solving…")).waitFor({ state: "detached" });
  await visit(page, "Share");
  const link = await page.getByLabel(pseudo("Link to this level")).inputValue();
  await visit(page, "Close", "Picture", "Draw your own", "Cut", "Rules", "Done", "Exit");
  await page.getByRole("listitem").getByRole("button").last().click();
  await visit(page, "Cancel");
  await page.goto(link.slice(0, -9));
  await page.getByText(pseudo("The link was cut short. Copy the whole of it.")).waitFor();
  await check(page);
  await page.goto(link);
  await button(page, "Play as a puzzle").waitFor();
  await check(page);
}

browserTest("every screen of Save My Cheese is translated, and longer text fits a phone", async ({ open }) => {
  for (const walk of [menus, rounds, puzzles, editor]) await walk(open);
}, { command: PSEUDO_SITE });

browserTest("a level is won in German, and its first player keeps the stars in Turkish", async ({ open }) => {
  const page = await CheesePage.page(open, "/cheese#play/house", { ...PHONE, locale: "de" });
  const cheese = await CheesePage.on(page, "house");
  await page.getByRole("heading", { name: "1. Haus" }).waitFor();
  for (const piece of cheese.arena.slots.keys()) await cheese.drag(piece);
  await page.getByText("0,0 Sekunden. Neue Bestzeit auf Stufe Normal!").waitFor();
  await cheese.button("Level").click();
  await page.getByText("3 von 72").waitFor();

  await page.getByTitle("Sprache").click();
  await page.getByText("Türkçe").click();
  await page.getByText("3 / 72").waitFor();
});

browserTest("the mice wait while a language is chosen, and the round goes on in it", async ({ open }) => {
  const cheese = await CheesePage.open(open, "fish", PHONE);
  const { page } = cheese;
  await cheese.drag(0);
  await page.getByTitle("Language").click();
  await cheese.pass(5);
  assert.equal(await cheese.clock(), 0);
  await page.keyboard.press("Escape");
  await cheese.pass(1.5);
  assert.equal(await cheese.clock(), 1);

  await page.getByTitle("Language").click();
  await cheese.button("Deutsch").click();
  await cheese.button("Weiter").click();
  assert.deepEqual([await cheese.clock(), await cheese.piecesLeft()], [1, cheese.arena.slots.length - 1]);
});

browserTest("in Turkish the board's badges and remarks are in the page's own font", async ({ open }) => {
  function recordFonts() {
    const { fillText } = CanvasRenderingContext2D.prototype;
    globalThis.fontOf = {};
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      fontOf[text.startsWith("×") ? "badge" : "remark"] = this.font.match(/px "?(\w+)/)[1];
      fillText.call(this, text, ...place);
    };
  }
  const cheese = await CheesePage.open(open, "crab", {
    locale: "tr",
    before: (page) => page.addInitScript(recordFonts),
  });
  await cheese.countDown();
  await cheese.pass(1);
  for (const piece of cheese.arena.slots.keys()) await cheese.drag(piece);
  await cheese.pass(1);
  assert.deepEqual(await cheese.page.evaluate(() => fontOf), { badge: "Nunito", remark: "Nunito" });
});
