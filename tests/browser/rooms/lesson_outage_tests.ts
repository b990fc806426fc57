import assert from "node:assert/strict";
import { boxOf, browserTest } from "../../support/browser.ts";
import { until } from "../../support/environment.ts";
import { savesOf, untilSaved } from "../../support/saves.ts";
import { press } from "../maze/board.ts";
import { inHomework, keysFor, openTask, pressAll } from "./pupil.ts";

const fetched = (page, task) =>
  page.waitForEvent("requestfinished", (request) => request.url().endsWith(`task=${task}`));

/** A pupil in the first of some mazes, with the second fetched ahead. */
async function atFirstTask(site, count) {
  const { room, page } = await inHomework(site, count);
  await Promise.all([fetched(page, 1), openTask(page, 0)]);
  return { room, page };
}

browserTest("in an outage the next task opens, and a later one waits for the connection", async (site) => {
  const { page } = await atFirstTask(site, 3);
  await page.context().setOffline(true);
  const map = page.getByRole("button", { name: "Map" });
  await page.getByRole("heading", { name: "Reconnecting" }).waitFor();
  assert.equal((await boxOf(page.getByRole("status").filter({ hasText: "Reconnecting" }))).width, 1);
  await map.click();
  await openTask(page, 1);
  await page.locator("canvas").waitFor();
  await map.click();
  await openTask(page, 2);
  await page.getByText("This will open when the connection is back.").waitFor();
  await page.context().setOffline(false);
  await page.locator("canvas").waitFor();
});

browserTest("an aid that is given in one task applies to the next, which was fetched ahead", async (site) => {
  const { room, page } = await atFirstTask(site, 2);
  await pressAll(page, (await keysFor(page, 0)).slice(0, 1));
  await until(async () => (await room.grid()).players[0].tasks[0].moves === 1);
  await Promise.all([fetched(page, 1), room.ask("set-aid", { player: 1, aid: "head-start" })]);
  await pressAll(page, await keysFor(page, 0));
  await press(page, "Next");
  await page.getByRole("heading", { name: "2 of 2" }).waitFor();
  await pressAll(page, await keysFor(page, 1));
  await until(async () => (await room.grid()).players[0].tasks[1].status === "done");
});

browserTest("a task that was begun in an outage keeps its board, whatever aid is given meanwhile", async (site) => {
  const { room, page } = await atFirstTask(site, 2);
  const keys = [await keysFor(page, 0), await keysFor(page, 1)];
  await page.context().setOffline(true);
  await room.ask("set-aid", { player: 1, aid: "head-start" });
  await pressAll(page, keys[0]);
  await press(page, "Next");
  await page.getByRole("heading", { name: "2 of 2" }).waitFor();
  await page.locator("canvas").waitFor();
  await pressAll(page, keys[1].slice(0, 2));
  await page.goto("about:blank");
  await page.context().setOffline(false);
  await page.goto(`/r/${room.id}`);
  await until(async () => {
    const [first, second] = (await room.grid()).players[0].tasks;
    return first.status === "done" && second.moves === 2;
  });
});

browserTest(
  "a finish and hints in an outage count, though their tab closes and another goes elsewhere",
  async (site) => {
    const { room, page: first } = await inHomework(site);
    await openTask(first, 0);
    const keys = await keysFor(first, 0);
    const second = await first.context().newPage();
    await second.goto(first.url());
    await openTask(second, 0);
    await second.locator("canvas").waitFor();
    await first.context().setOffline(true);
    for (const _twice of [1, 2]) await press(first, "Hint");
    await pressAll(first, keys);
    await first.getByText("You did it!").waitFor();
    await pressAll(second, keys.slice(0, 1));
    await until(async () => (await savesOf(second, "room-unsent-moves"))[0].moves.length === 1);
    await first.close();
    await second.context().setOffline(false);
    await until(async () => (await room.grid()).players[0].tasks[0].moves > 0);
    await second.evaluate(() => dispatchEvent(new Event("focus")));
    await second.getByText("You did it!").waitFor();
    const { status, moves, hints } = (await room.grid()).players[0].tasks[0];
    assert.deepEqual([status, moves, hints], ["done", keys.length, 2]);
    await untilSaved(second, "room-kept-request", 0);
  },
);

browserTest("an aid waits until its pupil has left the board that she is looking at", async (site) => {
  const { room, page } = await atFirstTask(site, 2);
  const canvas = await page.locator("canvas").elementHandle();
  await Promise.all([fetched(page, 1), room.ask("set-aid", { player: 1, aid: "head-start" })]);
  const keys = await keysFor(page, 0);
  assert.ok(await canvas.evaluate((canvas) => canvas.isConnected));
  await Promise.all([fetched(page, 0), press(page, "Map")]);
  await openTask(page, 0);
  await page.locator("canvas").waitFor();
  await pressAll(page, keys);
  await until(async () => (await room.grid()).players[0].tasks[0].status === "done");
});

browserTest(
  "a code comes once the connection is back, and a device is handed on though the answer is lost",
  async (site) => {
    const { page } = await inHomework(site);
    await page.route("**/codes", (route) => route.abort(), { times: 1 });
    await page.getByRole("link", { name: "My code" }).click();
    await page.route("**/requests", (route) => route.fetch().then(() => route.abort()));
    await press(page, "Hand this device on");
    await press(page.getByRole("dialog"), "Hand this device on");
    await page.getByRole("button", { name: "Join" }).waitFor();
  },
);
