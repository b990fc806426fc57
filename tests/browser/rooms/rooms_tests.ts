import assert from "node:assert/strict";
import { checkedMaze } from "../../../lib/maze/saves.ts";
import { shortestRoute } from "../../../lib/maze/solve.ts";
import { puzzleLevel } from "../../../lib/cheese/plan.ts";
import { PUZZLES } from "../../../lib/cheese/puzzles/campaign.ts";
import { solvePuzzle } from "../../../lib/cheese/puzzles/solver.ts";
import { PuzzleRound } from "../../../lib/cheese/puzzles/turns.ts";
import {
  assertAccessible,
  assertInView,
  assertNoScrolling,
  browserTest,
  LAPTOP,
  PHONE,
  PHONE_WIDE,
  TABLET,
} from "../../support/browser.ts";
import { until } from "../../support/environment.ts";
import { roomsOn, routeFrom } from "../../support/rooms.ts";
import { PUBLIC_SITE } from "../../support/server.ts";
import { CheesePage } from "../cheese/cheese_page.ts";
import { answer, keysAlong, openTab, press, textFile } from "../maze/board.ts";

const PROJECTOR = { viewport: { width: 1366, height: 650 } };
const PUBLIC = { command: PUBLIC_SITE };
/** The side of a Tiny maze. */
const COLUMNS = 5;

async function hostRoom(open, screen = PROJECTOR) {
  const host = await open("/", screen);
  await host.locator('form[action="/r"] button').click();
  return { host, code: await host.locator("[data-code]").innerText() };
}

async function join(open, code, name, screen = PHONE) {
  const page = await open("/", screen);
  await page.getByLabel("Six-digit code").fill(code);
  await press(page, "Join");
  await page.getByLabel("Name", { exact: true }).fill(name);
  await press(page, "Join");
  await page.getByText("You're in!").waitFor();
  return page;
}

async function startRound(host, ...choices) {
  await host.getByRole("button", { name: /^(Start a race|Next round)$/ }).click();
  for (const choice of choices) await host.getByRole("dialog").getByLabel(choice).check();
  await press(host, "Start");
}

const boardOn = (page) =>
  page.evaluate(() => fetch(`/api/rooms/${location.pathname.slice(3)}/board`).then((r) => r.json()));

/** The arrow keys from where the server has the player to the finish. */
async function keysFor(page) {
  await page.locator("canvas").waitFor();
  const standing = await boardOn(page);
  const cells = [standing.run.state, ...routeFrom(standing)];
  const ways = { 1: "Right", [-1]: "Left", [COLUMNS]: "Down", [-COLUMNS]: "Up" };
  return cells.slice(1).map((cell, index) => `Arrow${ways[cell - cells[index]]}`);
}

async function pressAll(page, keys) {
  for (const key of keys) await page.keyboard.press(key);
}

const seeStored = (page, moves) => until(async () => (await boardOn(page)).run.moves === moves);

browserTest("a projector and three devices race a maze and a puzzle to the podium, through a killed server", async (
  { open, server },
) => {
  const { host, code } = await hostRoom(open);
  const devices = [
    await join(open, code, "Ann"),
    await join(open, code, "<b>Ben", TABLET),
    await join(open, code, "Cy", LAPTOP),
  ];
  const [ann, ben, cy] = devices;
  await host.getByText("3 players").waitFor();
  await assertNoScrolling(host);
  await assertAccessible(host);
  let loads = 0;
  for (const page of [host, ...devices]) page.on("load", () => loads++);

  await startRound(host, "Tiny");
  const keys = await keysFor(ann);
  await Promise.all(devices.map((page) => page.locator("canvas").waitFor()));
  await pressAll(ann, keys.slice(0, 3));
  await host.locator("li[data-share]:not([data-share='0'])").waitFor({ state: "attached" });
  await assertAccessible(host);
  await server.stop("SIGKILL");
  await press(host, "Pause");
  await pressAll(ben, keys);
  await ben.getByText("You found the treasure!").waitFor();
  await server.start();
  await host.getByText("That did not reach the site.").waitFor();
  await ben.getByText("You're through!").waitFor();
  await pressAll(ann, keys.slice(3));
  await ann.getByText("You're through!").waitFor();
  await pressAll(cy, keys);
  await host.getByText("<b>Ben wins round 1!").waitFor();
  assert.doesNotMatch(await host.getByRole("list", { name: "Podium" }).innerText(), /Cy/);
  await host.getByText("That did not reach the site.").waitFor({ state: "detached" });

  await server.stop("SIGKILL");
  await server.start();
  await startRound(host, "Cheese puzzle");
  const { moves } = solvePuzzle(new PuzzleRound(PUZZLES[0]));
  for (const page of [ann, cy, ben]) {
    await page.locator("[data-piece]").first().waitFor();
    assert.equal(await page.getByRole("button", { name: "Hint" }).count(), 0);
    await press(page, "Wait");
    await press(page, "Undo");
    const cheese = new CheesePage(page, puzzleLevel(PUZZLES[0]));
    for (const { slot } of moves) await cheese.drag(slot);
    await page.getByText(/You're through!|wins round 2!/).waitFor();
  }
  await host.getByRole("list", { name: "Podium" }).getByText("190 points").waitFor();
  await cy.getByText("You earned 90 points, and have 170 in all.").waitFor();
  await assertAccessible(cy);
  await press(host, "Look back");
  await host.getByRole("dialog").getByRole("listitem").filter({ hasText: "Wait for a turn." }).getByText("3 players")
    .waitFor();
  assert.equal(loads, 0);
}, { ...PUBLIC, settings: {} });

browserTest(
  "a race carries on through a pause, a reload and a second tab, and a friend's help is the only hint",
  async (
    { open },
  ) => {
    const { host, code } = await hostRoom(open, PHONE);
    const ann = await join(open, code, "Ann");
    await press(host, "I'll play too");
    await answer(host, "Play too", "Join");
    await startRound(host, "Tiny", "All together");
    const keys = await keysFor(ann);
    await pressAll(ann, ["h", keys[0]]);
    assert.equal(await ann.getByText("Follow the blue arrows.").count(), 0);
    await seeStored(ann, 1);

    // This move is on its way when the host pauses.
    await ann.context().setOffline(true);
    await pressAll(ann, [keys[1]]);
    await press(host, "Pause");
    await host.getByText("Paused").waitFor();
    await ann.context().setOffline(false);
    await ann.getByText("Paused").waitFor();
    assert.equal(await ann.locator("canvas").count(), 0);
    await press(host, "Go on");
    await seeStored(ann, 2);

    await ann.reload();
    const tab = await openTab(ann, ann.url());
    await pressAll(tab, (await keysFor(tab)).slice(0, 1));
    const place = (page) => page.getByText(/You are at column/).textContent();
    await until(async () => await place(ann) === await place(tab));
    await tab.close();

    await pressAll(host, await keysFor(host));
    await press(host, "Help a friend");
    await ann.getByText("Follow the blue arrows.").waitFor();
    await assertNoScrolling(ann);
    await ann.reload();
    await ann.locator("canvas").waitFor();
    assert.equal(await ann.getByText("Follow the blue arrows.").count(), 0);
    await pressAll(ann, await keysFor(ann));
    await ann.getByText("We did it, together!").waitFor();
  },
  PUBLIC,
);

browserTest("the host sends the room to tables and calls it back, renames, removes and deletes", async ({ open }) => {
  const { host, code } = await hostRoom(open);
  const [ann, ben] = [await join(open, code, "Ann"), await join(open, code, "Ben")];
  await host.getByRole("button", { name: /^Monopoly Junior/ }).click();
  await Promise.all([ann, ben].map((page) => page.waitForURL(/\/t\//)));
  const table = ben.url();
  await host.getByRole("list", { name: "Tables" }).getByText("To play").waitFor();
  await press(host, "Players");
  await host.getByLabel("Name of Ann").fill("Annie");
  await host.keyboard.press("Enter");
  await press(host, "Close");
  await host.getByRole("list", { name: "Tables" }).getByText("Annie").click();
  await ben.getByRole("list", { name: "Who is here" }).getByText("Annie").waitFor();
  await host.getByRole("link", { name: "All tables" }).click();
  await press(host, "Call everyone back");
  await ann.getByRole("heading", { name: "Annie" }).waitFor();
  await ben.getByText("You're in!").waitFor();

  await host.getByRole("button", { name: /^Candy Land/ }).click();
  await host.getByText("This ends the games that were left").waitFor();
  await press(host, "Cancel");
  await press(host, "Back to tables");
  await ben.waitForURL(table);

  await press(host, "Players");
  await assertAccessible(host);
  await press(host, "Remove Ben");
  await answer(host, "Remove Ben?", "Remove");
  await ben.getByText("You are no longer in this room.").waitFor();
  await ann.getByRole("list", { name: "Who is here" }).getByText("Drizzle").waitFor();
  await press(host, "Close");
  await press(host, "Call everyone back");
  await ann.getByText("You're in!").waitFor();
  await press(host, "Players");
  await press(host, "Delete room");
  await answer(host, "Delete this room?", "Delete for good");
  await ann.getByText("This room has closed.").waitFor();
  await host.getByText("What shall we play?").waitFor();
}, PUBLIC);

browserTest("unsent moves outlast a reload, and a pupil whose link is down at the end is told what counted", async (
  { open, server },
) => {
  const room = await roomsOn(server).create();
  const ann = await join(open, room.code, "Ann");
  await room.start();
  const keys = await keysFor(ann);
  const cutOff = () => ann.route("**/moves", (route) => route.abort());
  await cutOff();
  await pressAll(ann, keys.slice(0, 2));
  await ann.reload();
  await ann.locator("canvas").waitFor();
  await pressAll(ann, [keys[2]]);
  await ann.unroute("**/moves");
  await seeStored(ann, 3);

  await cutOff();
  await pressAll(ann, keys.slice(3));
  await ann.getByText("Keep going!").waitFor();
  await room.ask("end");
  await ann.getByText(`Your connection was down when round 1 ended, so 3 of your ${keys.length} moves counted.`)
    .waitFor();
});

browserTest("a move that the server refuses is taken back, with the reason", async ({ open }) => {
  const { host, code } = await hostRoom(open);
  const ann = await join(open, code, "Ann");
  await ann.route("**/moves", (route) => route.fulfill({ status: 422, json: { localized: "That is one too many." } }));
  await startRound(host, "Cheese puzzle");
  await press(ann, "Wait");
  await ann.getByText("That is one too many.").waitFor();
  await ann.getByRole("button", { name: "Undo", disabled: true }).waitFor();
});

browserTest("a maze with rules is raced, through an undo and a reload", async ({ open }) => {
  const { host, code } = await hostRoom(open);
  const ann = await join(open, code, "Ann");
  await startRound(host, "Keys", "Ice");
  await ann.locator("canvas").waitFor();
  const maze = checkedMaze((await boardOn(ann)).board.maze);
  const keys = keysAlong(maze, shortestRoute(maze));
  await assertNoScrolling(ann);
  await pressAll(ann, [...keys.slice(0, 3), "z"]);
  await seeStored(ann, 4);
  await ann.reload();
  await press(ann, "Undo");
  await pressAll(ann, keys.slice(1));
  await host.getByText("Ann wins round 1!").waitFor();
  await host.emulateMedia({ reducedMotion: "reduce" });
  await press(host, "Look back");
  await host.getByText(`Best route: ${keys.length} moves`).waitFor();
  await host.locator("[data-best-route]").waitFor({ state: "attached" });
});

browserTest("the reason why a maze can't be raced goes once another is chosen", async ({ open }) => {
  const { host, code } = await hostRoom(open);
  await join(open, code, "Ann");
  await press(host, "Start a race");
  await host.getByLabel("Saved maze").check();
  await host.getByLabel("Open a maze file").setInputFiles(textFile("Walled.txt", "2 1\n0 0 1 0\n11 11"));
  await host.getByLabel("Walled").waitFor();
  await press(host, "Start");
  await host.getByText("no route").waitFor();
  await host.getByLabel("First Steps").check();
  await host.getByText("no route").waitFor({ state: "hidden" });
});

browserTest("sixty players fit on the projector, in the lobby and in a race", async ({ open, server }) => {
  const { host, code } = await hostRoom(open);
  const room = roomsOn(server).room({ code });
  await Promise.all(Array.from({ length: 60 }, () => room.join()));
  const assertAllInView = async (name) => {
    const items = host.getByRole("list", { name }).getByRole("listitem");
    await items.nth(59).waitFor();
    const hidden = await items.evaluateAll((items) =>
      items.filter((item) =>
        item.getBoundingClientRect().bottom > item.closest("section, main").getBoundingClientRect().bottom
      )
    );
    assert.equal(hidden.length, 0);
  };
  await assertAllInView("Players");
  await startRound(host);
  await host.getByRole("list", { name: "The race" }).getByRole("listitem").nth(59).waitFor({ state: "attached" });
  await assertNoScrolling(host);
}, PUBLIC);

browserTest("a family's long names are shown whole in the lobby", async ({ open, server }) => {
  const { host, code } = await hostRoom(open, LAPTOP);
  await roomsOn(server).room({ code }).join("Mariposa Valiente");
  assert.ok(await host.getByText("Mariposa Valiente").evaluate((name) => name.scrollWidth <= name.clientWidth));
});

browserTest("a phone on its side shows a pupil their name and their points, in a full class", async (
  { open, server },
) => {
  const room = await roomsOn(server).create();
  const others = await Promise.all(Array.from({ length: 27 }, () => room.join()));
  const ann = await join(open, room.code, "Ann", PHONE_WIDE);
  await assertInView(ann.getByText("You're in!"));
  await room.start();
  const { startsAt } = await room.start();
  await until(() => Date.now() > startsAt);
  for (const token of others.slice(0, 3)) await room.walk(token);
  await room.ask("end");
  await assertInView(ann.getByText("You earned"));
});

browserTest("an ordinary table's code leads to its lobby", async ({ open }) => {
  const host = await open("/candyland");
  await press(host, "Play online");
  const code = await host.locator("[data-code]", { hasText: /\d/ }).innerText();
  const guest = await open("/join", PHONE);
  await guest.getByLabel("Six-digit code").fill(code);
  await press(guest, "Join");
  await guest.waitForURL(host.url());
});
