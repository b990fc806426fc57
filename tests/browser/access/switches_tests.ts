// Every game is played with nothing but one key, or two.
import assert from "node:assert/strict";
import { PUZZLES } from "../../../lib/cheese/puzzles/campaign.ts";
import { solvePuzzle } from "../../../lib/cheese/puzzles/solver.ts";
import { PuzzleRound } from "../../../lib/cheese/puzzles/turns.ts";
import { compassName } from "../../../lib/maze/geometry.ts";
import { shortestRoute } from "../../../lib/maze/mod.ts";
import { mazeFromText } from "../../../lib/maze/pack.ts";
import { makeRuleMaze } from "../../../lib/maze/rules/book.ts";
import { assertAccessible, assertNoScrolling, boxOf, browserTest, PHONE } from "../../support/browser.ts";
import { until } from "../../support/environment.ts";
import { roomsOn, SMALL_MAZE } from "../../support/rooms.ts";
import { playersSave } from "../../support/saves.ts";
import { clientOf } from "../../support/tables.ts";
import { gameText } from "../monopoly/page.ts";
import { openPlayers } from "../site/players.ts";
import { button, rewriteTable, sitDown } from "../tables/guests.ts";

const playing = (switches) => ({
  saves: playersSave({ id: "ada", name: "Ada", animal: "Fox", switches }, { id: "ben", name: "Ben", animal: "Owl" }),
});
const TWO = playing({ count: 2, seconds: 2 });
/** Waits until something is lit, and gives the names. */
const lit = (page) =>
  until(
    () =>
      page.locator("[data-lit]").evaluateAll((all) =>
        all.length > 0 && all.map((one) => one.ariaLabel ?? one.textContent)
      ),
    "a choice to be lit",
  );

/** Runs in the page, to look and press at one instant: other choices may be lit between the two. */
function stepOrPick(name) {
  const names = [...document.querySelectorAll("[data-lit]")].map((one) => one.ariaLabel ?? one.textContent);
  const found = names.find((one) => name.test(one));
  if (names.length > 0) dispatchEvent(new KeyboardEvent("keydown", { key: found ? "Enter" : " " }));
  return names.length === 1 && found;
}

/** Steps to a control with Space, and picks it with Enter, through any run that it is in. Gives its name. */
const pick = (page, name) => until(() => page.evaluate(stepOrPick, name), `${name} to be lit`);

/** Steps through what is offered, and gives the names. */
async function offeredUpTo(page, last) {
  const offered = [];
  while (!offered.includes(last)) {
    offered.push(...await lit(page));
    await page.keyboard.press("Space");
  }
  return offered;
}

/** Gives how many picks it took. */
async function walkTheRoute(page, maze) {
  const route = shortestRoute(maze);
  let picks = 0;
  for (let at = 0; at < route.length - 1; picks++) {
    const name = await pick(page, new RegExp(`^Go ${compassName(maze, route[at], route[at + 1])},`));
    at += Number(name.match(/(\d+) step/)[1]);
  }
  return picks;
}

browserTest("a grown-up turns on one switch, and a tap anywhere then plays Candy Land", async ({ open }) => {
  const page = await open("/candyland", { ...PHONE, ...playing() });
  await openPlayers(page);
  await page.getByRole("button", { name: "Change or remove Ada" }).click();
  await page.getByText("Play with a switch").first().click();
  await page.getByRole("radio", { name: "One switch" }).check();
  await page.getByRole("radio", { name: "1 s" }).check();
  await page.getByRole("button", { name: "Done" }).click();
  await page.locator("[data-lit]").first().waitFor();
  await page.reload();
  const hand = page.getByRole("button", { name: "Hold to use the page by hand" });
  const { x, y } = await boxOf(hand);
  // Both on the link home and on the helper's hand, a tap only picks.
  const tapWhenLit = async (name) => {
    const lit = await page.locator("[data-lit]", { hasText: name }).textContent();
    await page.touchscreen.tap(...lit === "Play" ? [20, 20] : [x + 20, y + 20]);
  };
  await until(async () => {
    await tapWhenLit(/^(Play|Go)$/);
    return await page.getByRole("img", { name: /card|red|green|blue|yellow|orange|purple/i }).count() > 0 &&
      await page.locator(".candy-card").count() > 0;
  }, "a card to be drawn");
  await page.getByRole("button", { name: "Everything else" }).and(page.locator("[data-lit]")).waitFor();
  await assertNoScrolling(page);
  await assertAccessible(page);

  const touch = await page.context().newCDPSession(page);
  const finger = (type, ...touchPoints) => touch.send("Input.dispatchTouchEvent", { type, touchPoints });
  // A finger that slides off the hand is no helper's.
  await finger("touchStart", { x: x + 20, y: y + 20 });
  await finger("touchMove", { x: 180, y: 300 });
  await page.waitForTimeout(1700);
  assert.equal(await hand.getAttribute("aria-pressed"), "false");
  await finger("touchCancel");
  await finger("touchStart", { x: x + 20, y: y + 20 });
  await page.getByText("The switch is off.").waitFor();
  await finger("touchEnd");
  await page.getByRole("link", { name: /home/i }).tap();
  await page.waitForURL("/");
});

browserTest(
  "a switch leaves a menu, is offered the safe answer first, and cannot turn itself off",
  async ({ open }) => {
    const page = await open("/monopoly?game=test", {
      saves: { ...TWO.saves, "monopoly/test": gameText({ bots: { 1: "easy", 2: "easy" } }) },
    });
    const pickAside = async (name) => {
      await pick(page, /^Everything else/);
      await pick(page, name);
    };
    await pickAside(/^Game menu/);
    await pick(page, /^Game menu/);
    await page.getByRole("menu").waitFor({ state: "detached" });
    await pickAside(/^Game menu/);
    await pick(page, /^Leave the game/);
    await page.locator("[data-lit]", { hasText: "Not yet" }).waitFor();
    await page.keyboard.press("Enter");

    await pickAside(/Change player$/);
    assert.deepEqual(await offeredUpTo(page, "Close"), ["Ada", "Change or remove Ada", "Close"]);
    await pick(page, /^Change or remove Ada/);
    await page.getByRole("button", { name: "Remove player" }).waitFor();
    await page.locator("[data-lit]", { hasText: "Done" }).waitFor();
    assert.ok(!(await offeredUpTo(page, "Close")).includes("Remove player"));
    // This question is asked from within the bar, whose own buttons come late.
    await page.getByRole("button", { name: "Remove player" }).dispatchEvent("click");
    await page.locator("[data-lit]", { hasText: "Cancel" }).waitFor();
    assert.deepEqual(await offeredUpTo(page, "Remove player"), ["Cancel", "Close", "Remove player"]);
  },
);

browserTest("a switch is not offered the system's window for choosing a file", async ({ open }) => {
  const page = await open("/maze?level=1", TWO);
  await pick(page, /^Everything else/);
  await pick(page, /^File/);
  await page.getByRole("menuitem", { name: /^Load/ }).waitFor();
  const offered = await offeredUpTo(page, "Exit");
  assert.deepEqual(offered.filter((name) => /^(Load|Save)/.test(name)), ["Save As"]);
});

browserTest("a switch is not offered a player without one, a timed level or a page of plain text", async ({ open }) => {
  const page = await open("/", TWO);
  await pick(page, /^Everything else/);
  const offered = await offeredUpTo(page, "Credits and rights");
  assert.deepEqual(offered.filter((name) => /^(Ben|Today)/.test(name)), ["Today’s maze", "Today’s puzzle"]);
  await page.goto("/credits");
  assert.ok(!(await offeredUpTo(page, "Everything else")).includes("The full notices"));
});

browserTest("once seated in a lobby, a switch has nothing to press by mistake", async ({ open, server }) => {
  const table = await clientOf(server).create(["human", "human"]);
  const page = await open(`/t/${table.id}`, TWO);
  await pick(page, /^Take a seat/);
  await page.getByRole("button", { name: "Another player on this device" }).waitFor();
  for (let press = 0; press < 2; press++) {
    assert.deepEqual(await lit(page), ["Everything else"]);
    await page.keyboard.press("Enter");
  }
});

browserTest("a switch is offered Done before a mortgage, and is told when it needs a helper", async ({ open }) => {
  const page = await open("/monopoly?game=test", {
    saves: { ...TWO.saves, "monopoly/test": gameText({ deeds: { 0: [1] } }) },
  });
  const needsHelper = page.getByText("A switch cannot play this.");
  await pick(page, /^Deeds/);
  await page.getByRole("dialog").locator("[data-lit]").waitFor();
  assert.doesNotMatch((await offeredUpTo(page, "Close")).join(), /Mortgage/);
  assert.equal(await needsHelper.isVisible(), false);
  await page.goto("/maze/programs?level=7");
  await needsHelper.waitFor();
});

browserTest("two switches win a maze with keys, choosing only at junctions and pieces", async ({ open }) => {
  const maze = makeRuleMaze("keys-1");
  const page = await open("/maze?puzzle=keys-1", TWO);
  assert.ok(await walkTheRoute(page, maze) < shortestRoute(maze).length - 1);
  await page.getByRole("img", { name: "3 of 3 stars" }).waitFor();
  await pick(page, /Next/);
  await page.waitForURL(/keys-2/);
});

browserTest("two switches win a Cheese puzzle", async ({ open }) => {
  const page = await open(`/cheese#puzzle/${PUZZLES[0].id}`, TWO);
  for (const { slot } of solvePuzzle(new PuzzleRound(PUZZLES[0])).moves) {
    await pick(page, new RegExp(`Piece ${slot + 1}:`));
  }
  await page.getByRole("img", { name: "3 of 3 stars" }).waitFor();
});

browserTest("two switches take a seat at a Monopoly table, and play a turn", async ({ open, server }) => {
  const table = await clientOf(server).create(["human", "easy"], { game: "monopoly", options: { auctions: false } });
  const page = await open(`/t/${table.id}`, TWO);
  await pick(page, /^Take a seat/);
  while (!/End turn/.test(await pick(page, /^(Throw|Buy|End turn|Pay|Try)/)));
  await until(async () => (await table.look()).view.players[0].square > 0, "the token to have moved");
});

browserTest("a switch's step shows that its player is there, and stops a hand-over", async (site) => {
  const table = await clientOf(site.server).create(["human", "human"]);
  const [ada, ben] = [await site.open(`/t/${table.id}`, TWO), await site.open(`/t/${table.id}`)];
  await pick(ada, /^Take a seat/);
  await button(ada, "Another player on this device").waitFor();
  await sitDown(ben, "Ben");
  await button(ada, "People at the table").waitFor();
  await rewriteTable(site, table, ben, (data) => data.replace(/"awaitedSince":\d+/, '"awaitedSince":1'));
  await button(ben, "Let a bot play").click();
  await button(ada, "I'm here!").waitFor();
  await ada.keyboard.press("Space");
  await button(ada, "I'm here!").waitFor({ state: "detached" });
  assert.equal((await table.look()).players[0].minded, false);
});

browserTest("two switches join a room, finish its race, and go through a lesson", async ({ open, server }) => {
  const room = await roomsOn(server).create();
  const page = await open("/", TWO);
  await page.goto(`/join?code=${room.code}`);
  await pick(page, /^Join/);
  await page.waitForURL(`/r/${room.id}`);
  await Promise.all([page.waitForEvent("load"), pick(page, /^Join/)]);
  const other = await room.join("Ben");
  await room.start();
  const { board } = await room.board(other);
  await walkTheRoute(page, mazeFromText(board.maze).value);
  await until(async () => (await room.look()).players[0].place === 1, "the finish");

  await room.setLesson({ tasks: [SMALL_MAZE, SMALL_MAZE] });
  await pick(page, /^Task 1:/);
  await walkTheRoute(page, mazeFromText(board.maze).value);
  await pick(page, /^Next$/);
  await page.getByText("2 of 2").waitFor();
});

browserTest(
  "two switches lay picture cards, take back the one that bumps, and go on to the next level",
  async ({ open }) => {
    const page = await open("/maze/programs?level=1", TWO);
    for (const name of [/^go right/, /^go up/, /^go right/, /Run/]) await pick(page, name);
    await page.getByText("Oops, a wall!").waitFor();
    for (const name of [/Remove card 2/, /Run/]) await pick(page, name);
    await page.getByRole("dialog", { name: "It works!" }).waitFor();
    await pick(page, /Next level/);
    await page.getByRole("heading", { name: "Level 2" }).waitFor();
  },
);
