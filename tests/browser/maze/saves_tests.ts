import assert from "node:assert/strict";
import first from "../../fixtures/1/browser-storage.json" with { type: "json" };
import second from "../../fixtures/2/maze-storage.json" with { type: "json" };
import { EXAMPLE } from "../../lib/maze/examples.ts";
import { assertAccessible, browserTest, PHONE } from "../../support/browser.ts";
import { playersSave, untilSaved } from "../../support/saves.ts";
import {
  answer,
  choose,
  clickAt,
  cutAWall,
  loadFile,
  openTab,
  press,
  saveAs,
  seeMoves,
  SPIRAL,
  textFile,
  walk,
} from "./board.ts";

/** A closing tab's last message may never leave. The next tab then gets the focus, which a headless browser omits. */
async function closeTab(page) {
  page.on("dialog", (prompt) => prompt.accept());
  await Promise.all([page.waitForEvent("close"), page.close({ runBeforeUnload: true })]);
  await page.context().pages().at(-1).evaluate(() => dispatchEvent(new Event("focus")));
}

browserTest(
  "over plain HTTP, a tab's edits are offered to another only once it has closed",
  async ({ open, server }) => {
    const page = await open(SPIRAL, { baseURL: server.url.replace("127.0.0.1", "home.test") });
    assert.equal(await page.evaluate(() => isSecureContext), false);
    await cutAWall(page);
    const other = await openTab(page, "/maze");
    await other.getByText("You are editing The Long Way Round in another tab").waitFor();
    assert.equal(await other.getByRole("button", { name: /Recover|Discard/ }).count(), 0);
    await closeTab(page);
    await press(other, "Recover");
    assert.equal((await saveAs(other, "kept")).text, EXAMPLE.replace("2\n10", "2\n00"));
    await untilSaved(other, "maze-draft", 0);
  },
);

function neverAnswer() {
  const { postMessage } = BroadcastChannel.prototype;
  BroadcastChannel.prototype.postMessage = function (message) {
    if (!this.name.includes("drafts")) postMessage.call(this, message);
  };
}

browserTest(
  "a tab that could not answer keeps its edits, though another discards or recovers them",
  async ({ open }) => {
    const page = await open(SPIRAL, {
      before: (page) => page.addInitScript(neverAnswer),
    });
    await cutAWall(page);
    await untilSaved(page, "maze-draft", 1);
    const other = await openTab(page, "/maze");
    await press(other, "Discard");
    await answer(other, "Discard these edits?", "Discard edits");
    await press(other, "Recover");
    await untilSaved(other, "maze-draft", 2);
    await choose(other, "File", "Exit");
    await answer(other, "You have unsaved edits", "Exit without saving");
    await other.waitForURL("/");
    await closeTab(page);
    await untilSaved(other, "maze-draft", 1);
  },
);

browserTest("an open tab offers the edits of one that closed before it could store them", async ({ open }) => {
  const page = await open(SPIRAL);
  const other = await openTab(page, SPIRAL);
  await seeMoves(other, 0);
  await page.evaluate(() => IDBObjectStore.prototype.put = () => new Promise(() => {}));
  await cutAWall(page);
  await closeTab(page);
  await press(other, "Recover");
  await other.getByText(/Not saved/).waitFor();
});

browserTest("two drafts of one maze are told apart, and each recovers its own edits", async ({ open }) => {
  const page = await open(SPIRAL);
  await cutAWall(page);
  await clickAt(page, 1, 1.5);
  const other = await openTab(page, SPIRAL);
  await closeTab(page);
  await other.getByRole("button", { name: "Recover" }).waitFor();
  await cutAWall(other, 2);
  const third = await openTab(other, SPIRAL);
  await closeTab(other);
  await third.setViewportSize(PHONE.viewport);
  const draft = (edits) =>
    third.getByRole("listitem").filter({ hasText: new RegExp(`${edits} · .*\\d:\\d\\d:\\d\\d`) });
  await draft("1 edit").getByRole("button", { name: "Recover" }).waitFor();
  await assertAccessible(third);
  await press(draft("2 edits"), "Recover");
  assert.match((await saveAs(third, "two")).text, /^6 5\n.*\n00.*\n00.*\n10/);
  await untilSaved(third, "maze-draft", 1);
});

browserTest("each maze keeps its own walk, through other mazes, edits and loading its file again", async ({ open }) => {
  const page = await open(SPIRAL);
  await walk(page, "Down", "Down");
  await cutAWall(page);
  const file = textFile("corridor.txt", "4 1\n0 0 3 0\n01 01 01 11");
  await choose(page, "File", "Load");
  await loadFile(page, file, () => answer(page, "You have unsaved edits", "Load without saving"));
  await seeMoves(page, 0);
  await walk(page, "Right");
  await page.goto("/maze?columns=5&rows=1&seed=1");
  await seeMoves(page, 0);
  await walk(page, "Right");

  await page.goto("/maze");
  await press(page, "Show all 3 walks");
  await assertAccessible(page);
  await press(page, "Forget the walk in Winding 1");
  await answer(page, "Forget this walk?", "Forget walk");
  await press(page.getByRole("listitem").filter({ hasText: "2 moves into The Long Way Round" }), "Continue");
  await page.waitForURL(SPIRAL);
  await seeMoves(page, 2);
  await loadFile(page, file);
  await seeMoves(page, 1);
  await walk(page, "Right", "Right");
  await untilSaved(page, "maze-walk", 1);
  await page.goto("/");
  await page.getByRole("link", { name: /Maze.*Continue/ }).waitFor();
});

browserTest("two tabs of one maze share its walk, and closing the idle one loses nothing", async ({ open }) => {
  const page = await open(SPIRAL);
  await seeMoves(page, 0);
  await walk(page, "Down");
  const other = await openTab(page, SPIRAL);
  await seeMoves(other, 1);
  await walk(other, "Down", "Down");
  await seeMoves(page, 3);
  await walk(other, "Down");
  await other.goto("/credits");
  await closeTab(page);
  await other.goto(SPIRAL);
  await seeMoves(other, 4);
});

browserTest("the Maze's saves of each format open, and outlast a move in another maze", async ({ open }) => {
  for (const storage of [first, second]) {
    const page = await open("/maze?columns=5&rows=1&seed=1", { saves: storage });
    await seeMoves(page, 0);
    await walk(page, "Right");
    await page.goto("/maze");
    await page.getByText(/unsaved edits to First Steps.*2026/).waitFor();
    await page.getByText("3 moves into The Long Way Round").waitFor();
    await press(page, "Recover");
    await page.getByText("4 × 4 · Not saved").waitFor();
    page.on("dialog", (prompt) => prompt.accept());
    await page.goto(SPIRAL);
    await seeMoves(page, 3);
  }
});

browserTest(
  "two walks that went different ways are both offered, and opening one keeps the other",
  async ({ open }) => {
    const { data, ...format } = JSON.parse(second["rainy-day:maze-walk/6-5-0-f-11kdp2r"]);
    const withMoves = (moves) => JSON.stringify({ ...format, data: { ...data, moves } });
    const saves = { "maze-walk/me/6-5-0-f-11kdp2r": withMoves(3), "maze-walk/me/6-5-0-f-11kdp2r~x": withMoves(5) };
    const page = await open("/maze?walk=6-5-0-f-11kdp2r~x", { saves: { ...playersSave(), ...saves } });
    await seeMoves(page, 5);
    await walk(page, "Down");
    await page.goto("/maze");
    for (const moves of [3, 6]) await page.getByText(`${moves} moves into The Long Way Round`).waitFor();
  },
);
