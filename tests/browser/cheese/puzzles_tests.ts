import assert from "node:assert/strict";
import { FIRST_PLAN, withFigure } from "../../../lib/cheese/editing.ts";
import { puzzleLevel } from "../../../lib/cheese/plan.ts";
import { PUZZLES } from "../../../lib/cheese/puzzles/campaign.ts";
import { DEMONSTRATIONS } from "../../../lib/cheese/puzzles/demonstrations.ts";
import { dailyPuzzle } from "../../../lib/cheese/puzzles/daily.ts";
import { solvePuzzle } from "../../../lib/cheese/puzzles/solver.ts";
import { PuzzleRound } from "../../../lib/cheese/puzzles/turns.ts";
import { makeLevelCode, parseLevelCode } from "../../../lib/cheese/sharing.ts";
import { arc, TURN } from "../../../lib/geometry.ts";
import sample from "../../fixtures/2/cheese-puzzles.json" with { type: "json" };
import {
  assertAccessible,
  assertNoScrolling,
  boxOf,
  browserTest,
  changeLanguage,
  flick,
  PHONE,
  PHONE_WIDE,
  pressInRussian,
} from "../../support/browser.ts";
import { putSaves } from "../../support/saves.ts";
import { CheesePage, havingWon } from "./cheese_page.ts";

const on = (page, plan) => new CheesePage(page, puzzleLevel(plan)).ready();

const focused = (page) => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.innerText);

async function play(cheese, moves) {
  for (const move of moves) {
    if (move.kind === "wait") await cheese.button("Wait").click();
    else await cheese.drag(move.slot);
    await cheese.pass(1);
  }
}

async function followHints(cheese, moves) {
  for (let move = 0; move < moves; move++) {
    await cheese.page.keyboard.press("h");
    await cheese.button("Show me").or(cheese.button("Take it")).waitFor();
    if (await cheese.button("Take it").count()) await cheese.page.keyboard.press("Enter");
    await cheese.button("Show me").waitFor();
    for (let press = 0; press < 3; press++) await cheese.page.keyboard.press("Enter");
    await cheese.pass(1);
  }
}

browserTest("a puzzle is demonstrated, then solved with an undo, a hint and a reload", async ({ open }) => {
  const puzzle = PUZZLES[1];
  const page = await CheesePage.page(open, `/cheese#puzzle/${puzzle.id}`, PHONE);
  const cheese = await on(page, puzzle);
  await cheese.pass(DEMONSTRATIONS[puzzle.id].losing.length * 2.4 + 1);
  assert.equal(await page.locator("[data-piece]").count(), 0, "the demonstration has reached its result");
  await cheese.button("My turn").click();
  await cheese.ready();
  while (await cheese.button("Wait").count()) await play(cheese, [{ kind: "wait" }]);
  await page.getByText(/^It was lost at move \d\.$/).waitFor();
  assert.ok(await cheese.button("Hint").isDisabled(), "no star is charged for what the result has told");
  await cheese.button("Undo").click();
  await cheese.button("Hint").click();
  await cheese.button("Take it").click();
  await page.getByText("This can no longer be won.").waitFor();
  await page.getByRole("button", { name: /^Undo \d/ }).click();
  await cheese.button("Hint").click();
  await cheese.button("Show me").click();
  await page.locator("[data-hinted]").waitFor();
  await assertNoScrolling(page);
  await cheese.withRealFrames(assertAccessible);
  await page.keyboard.press("r");
  const { moves } = solvePuzzle(new PuzzleRound(puzzle));
  await play(cheese, moves.slice(0, 1));
  await page.reload();
  await cheese.ready();
  await play(cheese, moves.slice(1));
  await page.getByRole("img", { name: "2 of 3 stars" }).waitFor();
  await page.reload();
  await page.getByRole("img", { name: "2 of 3 stars" }).waitFor();
});

browserTest("a level is built, shared and won in another browser", async ({ open }) => {
  const page = await open("/cheese#editor", PHONE);
  const button = (name) => page.getByRole("button", { name, exact: true });
  await button("New level").tap();
  await page.getByRole("application").tap({ position: { x: 20, y: 20 } });
  await button("Wall").tap();
  await page.getByRole("application").press("Enter");
  await page.getByText("Walls leave a mouse no way").waitFor();
  await button("Undo").tap();
  await page.getByText(/It can be won in/).waitFor();
  await assertNoScrolling(page);
  await assertAccessible(page);
  await button("Share").tap();
  await page.getByLabel("Title").fill("<b>Şamil");
  const link = await page.getByLabel("Link to this level").inputValue();

  const other = await CheesePage.page(open, link.slice(0, -9));
  await other.getByText("The link was cut short.").waitFor();
  await other.goto(link);
  await other.getByRole("heading", { name: "<b>Şamil" }).waitFor();
  await other.getByRole("button", { name: "Play as a puzzle" }).click();
  const plan = parseLevelCode(link.split("#level/")[1]).value;
  await play(await on(other, plan), solvePuzzle(new PuzzleRound(plan)).moves);
  await other.getByRole("heading", { name: "Cheese saved!" }).waitFor();
});

browserTest("the keyboard alone goes through a puzzle's moves, takes hints and wins", async ({ open }) => {
  const puzzle = PUZZLES[2];
  const page = await CheesePage.page(open, `/cheese#puzzle/${puzzle.id}`, { viewport: { width: 760, height: 620 } });
  const cheese = await on(page, puzzle);
  const { x, width } = await boxOf(cheese.button("Hint"));
  assert.ok(x + width <= 760, "The buttons fit beside the board.");

  const shown = new Set();
  for (const key of ["Enter", "Tab", "Tab", "Tab"]) {
    await page.keyboard.press(key);
    const [, side] = (await focused(page)).split(", ");
    await page.getByRole("status").getByText(`Place the piece at the ${side}.`).waitFor();
    shown.add(side);
  }
  assert.equal(shown.size, 4);
  await page.keyboard.press("Escape");

  await followHints(cheese, puzzle.par);
  await page.getByText("Now try it with no hint.").waitFor();
});

browserTest("the keyboard picks up a hinted fence or bomb where the hint points", async ({ open }) => {
  for (const puzzle of ["fence-2", "bomb-5"].map((id) => PUZZLES.find((puzzle) => puzzle.id === id))) {
    const page = await CheesePage.page(open, `/cheese#puzzle/shared-${makeLevelCode(puzzle)}`);
    await followHints(await on(page, puzzle), puzzle.par);
    await page.getByRole("heading", { name: "Cheese saved!" }).waitFor();
  }
});

browserTest("the daily puzzle's result tells no move, and outlives a reload", async ({ open }) => {
  const before = (page) => page.clock.setFixedTime(new Date(2027, 0, 7, 12));
  const page = await CheesePage.page(open, "/cheese#puzzle/daily", { before });
  const puzzle = dailyPuzzle("2027-01-07");
  await play(await on(page, puzzle), solvePuzzle(new PuzzleRound(puzzle)).moves);
  await page.reload();
  assert.equal(
    await page.getByLabel("Your result").inputValue(),
    `Save My Cheese, 7 Jan: ★★★ ${puzzle.par} moves (par ${puzzle.par}), 0 hints. ${
      page.url().replace("-2027-01-07", "")
    }`,
  );
});

browserTest("a move in one shared level leaves the attempt at another", async ({ open }) => {
  const [first, second] = [9, 3].map((hole) => ({ ...FIRST_PLAN, title: `Hole ${hole}`, stride: 2, mice: [hole] }));
  const page = await CheesePage.page(open, `/cheese#puzzle/shared-${makeLevelCode(first)}`);
  await play(await on(page, first), [{ kind: "wait" }]);
  for (const [plan, moves] of [[second, 0], [first, 1], [second, 1], [first, 2]]) {
    await page.goto(`/cheese#puzzle/shared-${makeLevelCode(plan)}`);
    await page.getByRole("heading", { name: plan.title }).waitFor();
    await page.getByText(`Moves: ${moves}`).waitFor();
    await page.keyboard.press("w");
    await page.getByText(`Moves: ${moves + 1}`).waitFor();
  }
});

browserTest("a level tried against the clock shows its whole result, and leads back", async ({ open }) => {
  const plan = { ...FIRST_PLAN, stride: 8, mice: [9] };
  const page = await CheesePage.page(open, `/cheese#level/${makeLevelCode(plan)}`, PHONE);
  await page.getByRole("button", { name: "Play against the clock" }).tap();
  const cheese = await on(page, plan);
  await cheese.pass(12);
  for (const { viewport } of [PHONE, PHONE_WIDE]) {
    await page.setViewportSize(viewport);
    assert.equal(await page.getByLabel("Result").evaluate((panel) => panel.scrollHeight - panel.clientHeight), 0);
  }
  await cheese.button("Back").tap();
  await cheese.button("Keep a copy to edit").waitFor();
});

browserTest("the editor works by keyboard, and undo leaves the title whole", async ({ open }) => {
  const page = await open("/cheese#editor");
  const button = (name) => page.getByRole("button", { name, exact: true });
  await button("New level").press("Enter");
  await page.getByRole("application").press("Enter");
  await page.getByText(/It can be won in/).waitFor();
  await button("Share").press("Enter");
  await page.getByLabel("Title").pressSequentially("Larder");
  await page.keyboard.press("Escape");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await button("Exit").press("Control+z");
  await page.getByText("There are no mice yet.").waitFor();
  await page.reload();
  await page.getByRole("heading", { name: "Larder" }).waitFor();
});

browserTest("a long search shows its progress, and can be stopped", async ({ open }) => {
  const plan = { ...withFigure(FIRST_PLAN, "penguin"), stride: 4, mice: [12, 1.5, 3, 4.5, 6, 7.5, 9, 10.5], fences: 3 };
  const page = await open(`/cheese#level/${makeLevelCode(plan)}`);
  await page.getByText(/moves tried/).waitFor();
  await Promise.all([page.workers()[0].waitForEvent("close"), page.getByRole("button", { name: "Stop" }).click()]);
  await page.getByText("The search was stopped.").waitFor();
});

browserTest("a tap after a flick counts, and the map shows the stars of puzzles", async ({ open }) => {
  const [puzzle] = PUZZLES;
  const page = await CheesePage.page(open, `/cheese#puzzle/${puzzle.id}`, PHONE);
  const cheese = await on(page, puzzle);
  await flick(page, await cheese.middleOf(cheese.tile(0)), await cheese.fingerFor(0));
  await cheese.button("Undo").tap();
  await page.getByText("Moves: 0").waitFor();
  await cheese.button("Hint").tap();
  await page.getByText("A hint costs one star.").waitFor();
  await cheese.button("Close the hint").tap();
  await play(cheese, solvePuzzle(new PuzzleRound(puzzle)).moves);
  await cheese.button("Puzzles").tap();
  await page.getByText(/^3 of \d+$/).waitFor();
});

browserTest("a blank level is used again, and a tool is chosen straight after a flick", async ({ open }) => {
  const page = await open("/cheese#editor", PHONE);
  const cheese = new CheesePage(page);
  for (const name of ["New level", "Exit", "New level", "Wall"]) await cheese.button(name).tap();
  await flick(page, { x: 30, y: 350 }, { x: 30, y: 120 });
  await cheese.button("Cat").tap();
  await page.getByText("Tap where the cat should sit.").waitFor();
  await cheese.button("Exit").tap();
  await cheese.button("New level").waitFor();
  assert.equal(await page.getByRole("listitem").count(), 1);
});

browserTest("My levels shows a level that another tab has made", async ({ open }) => {
  const page = await open("/cheese#editor");
  await page.getByText("Make a level, try it").waitFor();
  const second = await page.context().newPage();
  await second.goto("/cheese#editor");
  await second.getByRole("button", { name: "New level" }).click();
  await page.getByRole("button", { name: "Delete Untitled level" }).waitFor();
});

browserTest("the one attempt that shared levels used to have between them still opens", async ({ open }) => {
  async function before(page) {
    await havingWon(page, 0);
    await putSaves(page, { "rainy-day:cheese-attempt/ada/shared": sample.attempt });
  }
  const page = await open(`/cheese#puzzle/${JSON.parse(sample.attempt).data.puzzle}`, { before });
  await page.getByText("Moves: 1").waitFor();
});

browserTest(
  "a traced drawing is replaced only when asked, and comes back after a reload and another language",
  async ({ open }) => {
    const page = await open("/cheese#editor", PHONE);
    const cheese = new CheesePage(page);
    for (const name of ["New level", "Picture", "Draw your own"]) await cheese.button(name).tap();
    await page.getByRole("button", { name: "Outline", pressed: true }).waitFor();
    const middle = await cheese.middleOf(page.getByRole("application"));
    const circle = arc(middle, 110, 0, TURN * 1.05);
    for (const [index, at] of circle.entries()) await cheese.touch(index ? "touchMove" : "touchStart", at);
    await cheese.touch("touchEnd");
    await cheese.button("Cut").tap();
    for (const from of [circle[0], circle[12]]) await flick(page, from, middle);
    await page.getByText("There are no mice yet.").waitFor();

    for (const name of ["Picture", "Draw your own", "Keep it", "Picture", "Draw your own", "Replace it"]) {
      await cheese.button(name).tap();
    }
    await page.getByText("Put at least three corners").waitFor();
    await page.reload();
    await changeLanguage(page, "Deutsch");
    await page.getByRole("button", { name: "Rückgängig", disabled: false }).waitFor();
    await pressInRussian(page, "я", "KeyZ");
    await changeLanguage(page, "English");
    await page.getByText("There are no mice yet.").waitFor();
  },
);

browserTest("a try against the clock outlives a reload, and leaves no round to finish", async ({ open }) => {
  const page = await CheesePage.page(open, `/cheese#level/${makeLevelCode({ ...FIRST_PLAN, mice: [9] })}`);
  const cheese = new CheesePage(page, puzzleLevel(FIRST_PLAN));
  for (const name of ["Keep a copy to edit", "Try timed"]) await cheese.button(name).click();
  await (await cheese.ready()).drag(0);
  await page.reload();
  await cheese.button("Resume").click();
  assert.equal(await page.locator("[data-piece]:disabled").count(), 1);
  await page.goBack();
  await cheese.button("Try timed").click();
  await page.getByRole("timer").waitFor();
  assert.equal(await page.locator("[data-piece]:disabled").count(), 0);
  await page.goto("/cheese");
  await page.getByText("Finish the picture before they reach the cheese.").waitFor();
});

browserTest("a puzzle is sketched in pencil, through an undo and a reload, and the plan wins it", async ({ open }) => {
  const date = "2027-03-01";
  const puzzle = dailyPuzzle(date, "medium");
  const before = (page) => page.clock.setFixedTime(new Date(`${date}T12:00`));
  const page = await CheesePage.page(open, "/cheese#puzzle/daily-medium", { ...PHONE, before });
  const cheese = await on(page, puzzle);
  const { moves } = solvePuzzle(new PuzzleRound(puzzle));
  await cheese.button("Plan in pencil").click();
  await play(cheese, [moves[0], { kind: "wait" }]);
  await cheese.button("Undo").click();
  await page.reload();
  await cheese.ready();
  await play(cheese, moves.slice(1));
  assert.equal(await page.locator("[data-moves]").textContent(), `Plan: ${moves.length}`);
  await cheese.button("Play the plan").click();
  await cheese.pass(moves.length);
  await page.getByRole("img", { name: "3 of 3 stars" }).waitFor();
});
