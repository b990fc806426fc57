import assert from "node:assert/strict";
import { PUZZLES } from "../../../lib/cheese/puzzles/campaign.ts";
import { MADE_LEVEL_FORMAT } from "../../../lib/cheese/saves.ts";
import { checkedMaze } from "../../../lib/maze/saves.ts";
import { READY_LESSONS } from "../../../lib/rooms/lessons/ready.ts";
import { CLASS_LIST_FORMAT, DEVICE_PLACES_FORMAT } from "../../../lib/rooms/stored.ts";
import { makeSave } from "../../../lib/saves.ts";
import { assertAccessible, assertNoScrolling, boxOf, browserTest, PHONE, TABLET } from "../../support/browser.ts";
import { until } from "../../support/environment.ts";
import { roomsOn, routeFrom, SMALL_MAZE } from "../../support/rooms.ts";
import { playersSave, readSaves, savesOf, untilSaved } from "../../support/saves.ts";
import { LATER_SITE } from "../../support/server.ts";
import { press } from "../maze/board.ts";
import { openPlayers, switchPlayer } from "../site/players.ts";

const TASKS = READY_LESSONS[0].tasks.length;

async function enterCode(open, code, screen = PHONE) {
  const page = await open("/join", screen);
  await page.getByLabel("Six-digit code").fill(code);
  await press(page, "Join");
  return page;
}

async function join(open, code, name) {
  const page = await enterCode(open, code);
  await page.getByLabel("Name", { exact: true }).fill(name);
  await press(page, "Join");
  await page.getByText("You're in!").waitFor();
  return page;
}

const boardOn = (page, query = "") =>
  page.evaluate(
    (query) => fetch(`/api/rooms/${location.pathname.slice(3)}/board${query}`).then((r) => r.json()),
    query,
  );

/** The arrow keys from where the server has the player to the finish of a square maze. */
async function keysFor(page, task) {
  await page.locator("canvas").waitFor();
  const standing = await boardOn(page, task === undefined ? "" : `?task=${task}`);
  const [cells, { columns }] = [[standing.run.state, ...routeFrom(standing)], checkedMaze(standing.board.maze)];
  const ways = { 1: "Right", [-1]: "Left", [columns]: "Down", [-columns]: "Up" };
  return cells.slice(1).map((cell, index) => `Arrow${ways[cell - cells[index]]}`);
}

async function pressAll(page, keys) {
  for (const key of keys) await page.keyboard.press(key);
}

const openTask = (page, task) => page.getByRole("button", { name: new RegExp(`^Task ${task + 1}:`) }).click();

/** Each pupil's first two cells, as the teacher's screen words them. */
const firstCells = (page) =>
  page.locator("tbody tr").evaluateAll((rows) =>
    rows.map((row) => [...row.querySelectorAll(".sr-only")].slice(0, 2).map((cell) => cell.textContent.split(": ")[1]))
  );

browserTest("a ready lesson runs live, then as homework through a killed server, a new device and days", async (
  { open, server },
) => {
  const host = await open("/");
  await host.locator('form[action="/r"] button').click();
  const code = await host.locator("[data-code]").innerText();
  const [ann, ben] = [await join(open, code, "Ann"), await join(open, code, "Ben")];
  await press(host, "Lessons");
  await host.getByRole("button", { name: /First steps/ }).click();
  await press(host, "Start");

  // Live: Ann gets through the first task, and Ben only begins it.
  await press(host, `Start task 1 of ${TASKS}`);
  const firstKeys = await keysFor(ann);
  await pressAll(ann, firstKeys);
  await pressAll(ben, (await keysFor(ben)).slice(0, 2));
  await until(async () => (await boardOn(ben)).run.moves === 2 && (await boardOn(ann)).run.progress === 1000);
  await press(host, "End round");
  await host.getByRole("dialog").getByRole("button", { name: "End round" }).click();
  await host.getByRole("button", { name: `Start task 2 of ${TASKS}` }).waitFor();

  // The rest goes home.
  await press(host, "Lessons");
  await press(host, "Send home or change pace");
  assert.ok(await host.getByRole("switch", { name: /Made-up names/ }).isChecked());
  await press(host, "Start");
  await host.getByText("2 explorers, 1 star").waitFor();
  assert.match(await host.locator("[data-code]").innerText(), /^(\d{3} ?){4}$/);
  assert.doesNotMatch(await host.locator("body").innerText(), /Ann|Ben|Stuck|Started/);
  await ann.getByText(`1 of ${TASKS} done`).waitFor();
  await ann.getByText(/will be deleted on/).waitFor();
  await assertNoScrolling(ann);
  await assertAccessible(ann);
  assert.equal((await ann.request.get(`${ann.url()}/grid`)).status(), 403);

  // Ann finishes a task while the server is dead, and closes her tab before her moves can be sent.
  await openTask(ann, 1);
  const secondKeys = await keysFor(ann, 1);
  await press(ann, "Hint");
  await until(async () => (await boardOn(ann, "?task=1")).hints === 1);
  await server.stop("SIGKILL");
  await pressAll(ann, secondKeys);
  await ann.getByText("You did it!").waitFor();
  const [tablet, address] = [ann.context(), ann.url()];
  await ann.close();
  await server.start({ DAYS_LATER: "8" });
  await (await tablet.newPage()).goto(address);

  await press(host, "Class grid");
  await host.getByRole("link", { name: "Only I can see" }).click();
  const annsRow = [`Done, ${firstKeys.length} moves, 0 hints`, `Done, ${secondKeys.length} moves, 1 hint`];
  await until(async () => (await firstCells(host))[0]?.[1] === annsRow[1]);
  assert.match(await host.locator("tbody th").first().innerText(), /^Ann \(\w+ \w+\)$/);
  const [csv] = await Promise.all([host.waitForEvent("download"), host.getByText("Spreadsheet").click()]);
  assert.match(await Deno.readTextFile(await csv.path()), /"Tasks done".*\r\n"Ann \(\w+ \w+\)",2,"Done"/);
  await host.getByRole("link", { name: "Slips" }).click();
  const slip = (await host.locator("[data-personal-code]").nth(1).innerText()).replaceAll(" ", "");
  await host.getByRole("link", { name: "Back", exact: true }).click();

  // Ben goes on at home from where the race left him, by the link of his slip's QR code.
  const home = await open(`/join?slip#${slip}`, TABLET);
  await until(() => !home.url().includes(slip));
  await press(home, "Join");
  await ben.getByText("Your place is no longer on this device.").waitFor();
  await openTask(home, 0);
  const restKeys = await keysFor(home, 0);
  assert.equal(restKeys.length, firstKeys.length - 2);
  await pressAll(home, restKeys);
  await press(home, "Next");
  await pressAll(home, (await keysFor(home, 1)).slice(0, 1));
  const grid = [annsRow, [annsRow[0], "Started, 1 move, 0 hints"]];
  await until(async () => JSON.stringify(await firstCells(host)) === JSON.stringify(grid));
  await assertAccessible(host);
  await host.getByRole("button", { name: /task 2: Done/ }).click();
  await host.getByRole("dialog").locator("canvas, svg[role=img]").first().waitFor();
  await press(host, "Close");

  // The teacher takes the grid to her phone. Two weeks after it was set, all is gone.
  await press(host, "My other device");
  const phone = await enterCode(open, await host.locator("[data-personal-code]").innerText());
  await press(phone, "Class grid");
  await phone.getByRole("link", { name: "Only I can see" }).click();
  await phone.locator("tbody tr").first().waitFor();
  assert.deepEqual(await firstCells(phone), grid);
  await server.stop("SIGKILL");
  await server.start({ DAYS_LATER: "14" });
  await home.getByText("This room has closed.").waitFor();
  await phone.getByText(/There is no room at this address/).waitFor();
  assert.ok(!server.output().includes(slip));
}, { command: LATER_SITE, settings: {} });

browserTest("a second tab and a sibling on one tablet take nothing from a pupil's work", async ({ open, server }) => {
  const room = await roomsOn(server).create();
  for (const name of ["Ann", "Ben"]) await room.join(name);
  await room.setLesson({ tasks: [SMALL_MAZE], days: 3 });
  const [anns, bens] = (await room.post("codes", room.host, { of: "players" })).body.codes;
  const movesMade = async () => (await room.grid()).players.map(({ tasks }) => tasks[0].moves).join();
  const first = await enterCode(open, anns.code);
  await openTask(first, 0);
  const keys = await keysFor(first, 0);
  const second = await first.context().newPage();
  await second.goto(first.url());
  await openTask(second, 0);
  await pressAll(second, (await keysFor(second, 0)).slice(0, 2));
  await until(async () => await movesMade() === "2,0");

  // Back in the first tab, she goes on from there, with no connection for her moves.
  await Promise.all([first.waitForResponse(/board/), first.evaluate(() => dispatchEvent(new Event("focus")))]);
  await first.route("**/moves", (route) => route.abort());
  await pressAll(first, await keysFor(first, 0));
  await first.getByText("You did it!").waitFor();
  const takeTurn = async ({ code }) => {
    await second.goto(`/join?slip#${code}`);
    await press(second, "Join");
  };
  await takeTurn(bens);
  await first.unroute("**/moves");
  for (const tab of [first, second]) await tab.getByRole("button", { name: /^Task 1:.*Not begun/ }).waitFor();
  assert.equal(await movesMade(), "2,0");
  await takeTurn(anns);
  await until(async () => await movesMade() === `${keys.length},0`);
});

const ADA_AND_BO = playersSave({ id: "ada", name: "Ada", animal: "Fox" }, { id: "bo", name: "Bo", animal: "Owl" });
const question = (page) => page.getByRole("dialog", { name: "Who is playing?" });
const stickerBooks = async (page) => Object.keys(await readSaves(page)).filter((key) => key.startsWith("stickers/"));

async function comeAs(page, name, room) {
  await page.goto("/");
  await switchPlayer(page, name);
  await page.goto(`/r/${room.id}`);
}

browserTest("children take turns on a tablet by tapping their faces, and keep their own work", async (site) => {
  const room = await roomsOn(site.server).create();
  await room.setLesson({ tasks: [SMALL_MAZE], days: 3 });
  const page = await site.open(`/r/${room.id}`, { ...PHONE, saves: ADA_AND_BO });
  await press(page, "Join");
  await openTask(page, 0);
  await pressAll(page, await keysFor(page, 0));
  await page.getByText("A new sticker!").waitFor();
  await until(async () => (await room.grid()).players[0].tasks[0].status === "done");
  await press(page.locator("[data-choices]"), "Map");

  await comeAs(page, "Bo", room);
  await assertAccessible(page);
  await room.ask("lock", { on: true });
  await page.reload();
  await press(question(page), "Bo");
  await question(page).getByText("The host has locked this room.").waitFor();
  await room.ask("lock", { on: false });
  await page.reload();
  await press(question(page), "Bo");
  // Ada is back before Bo has joined.
  await page.getByRole("heading", { name: "Who are you?" }).waitFor();
  await switchPlayer(page, "Ada");
  await page.getByText("You reached the castle!").waitFor();

  await comeAs(page, "Bo", room);
  await press(question(page), "Bo");
  await press(page, "Join");
  await page.getByText("0 of 1 done").waitFor();
  await comeAs(page, "Ada", room);
  await press(question(page), "Ada");
  await page.getByText("You reached the castle!").waitFor();
  assert.deepEqual([await question(page).count(), await stickerBooks(page)], [0, ["stickers/ada"]]);
  assert.equal((await room.grid()).players.length, 2);
});

browserTest("a player who hands the device on keeps her place, and so does one who types his name", async (site) => {
  const room = await roomsOn(site.server).create();
  await room.setLesson({ tasks: [SMALL_MAZE], days: 3 });
  const page = await site.open(`/r/${room.id}`, { ...PHONE, saves: ADA_AND_BO });
  const handTo = async (name) => {
    await page.getByRole("link", { name: "My code" }).click();
    await press(page, "Hand this device on");
    await press(question(page), name);
  };
  await page.getByLabel("Name", { exact: true }).fill("bo");
  await press(page, "Join");
  await openTask(page, 0);
  await pressAll(page, await keysFor(page, 0));
  await until(async () => (await room.grid()).players[0].tasks[0].status === "done");
  await press(page.locator("[data-choices]"), "Map");
  await page.route("**/requests", (route) => route.abort(), { times: 1 });
  await handTo("Ada");
  await page.getByRole("alert").getByText(/did not reach/).waitFor();
  await press(page, "Hand this device on");
  await press(question(page), "Ada");
  await press(page, "Join");
  await page.getByText("0 of 1 done").waitFor();
  await handTo("Bo");
  await page.getByText("You reached the castle!").waitFor();
  assert.deepEqual((await room.grid()).players.map(({ animal }) => animal), ["Owl", "Fox"]);
  assert.deepEqual(await stickerBooks(page), ["stickers/bo"]);

  // Once he has been removed, his place is not offered to one who has her own.
  await page.goto("/");
  await openPlayers(page);
  await press(page, "Change or remove Bo");
  await press(page, "Remove player");
  await page.locator("[data-final]").click();
  await page.goto(`/r/${room.id}`);
  await question(page).waitFor();
  assert.equal(await question(page).getByRole("button", { name: /bo/i }).count(), 0);
  await press(question(page), "Ada");
  await page.getByText("0 of 1 done").waitFor();
});

browserTest("pupils with no player of their own each start with a blank name, and earn a sticker", async (site) => {
  const room = await roomsOn(site.server).create();
  await room.setLesson({ tasks: [SMALL_MAZE], days: 3 });
  const page = await site.open(`/r/${room.id}`, PHONE);
  const field = page.getByLabel("Name", { exact: true });
  for (const [pupil, name] of ["Cat", "Dan"].entries()) {
    await page.getByRole("button", { name: "Join", disabled: false }).waitFor();
    assert.equal(await field.inputValue(), "");
    await field.fill(name);
    await press(page, "Join");
    await openTask(page, 0);
    await pressAll(page, await keysFor(page, 0));
    await page.getByText("A new sticker!").waitFor();
    await until(async () => (await room.grid()).players[pupil].tasks[0].status === "done");
    await page.goto(`/r/${room.id}/slips`);
    await press(page, "Hand this device on");
    await press(page.getByRole("dialog"), "Hand this device on");
  }
});

const fetched = (page, task) =>
  page.waitForEvent("requestfinished", (request) => request.url().endsWith(`task=${task}`));

/** A pupil in the first of some mazes, with the second fetched ahead. */
async function atFirstTask({ open, server }, count) {
  const room = await roomsOn(server).create();
  await room.setLesson({ tasks: Array(count).fill(SMALL_MAZE), days: 3 });
  const page = await open(`/r/${room.id}`, PHONE);
  await press(page, "Join");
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
    const room = await roomsOn(site.server).create();
    await room.setLesson({ tasks: [SMALL_MAZE], days: 3 });
    const first = await site.open(`/r/${room.id}`, PHONE);
    await press(first, "Join");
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
    const room = await roomsOn(site.server).create();
    await room.setLesson({ tasks: [SMALL_MAZE], days: 3 });
    const page = await site.open(`/r/${room.id}`, PHONE);
    await press(page, "Join");
    await page.route("**/codes", (route) => route.abort(), { times: 1 });
    await page.getByRole("link", { name: "My code" }).click();
    await page.route("**/requests", (route) => route.fetch().then(() => route.abort()));
    await press(page, "Hand this device on");
    await press(page.getByRole("dialog"), "Hand this device on");
    await page.getByRole("button", { name: "Join" }).waitFor();
  },
);

browserTest("a place opened by its code is its opener's, and a table waits for the answer", async (site) => {
  const room = await roomsOn(site.server).create();
  for (const name of ["Jolly Lion", "Kim"]) await room.join(name);
  const [{ code }] = (await room.post("codes", room.host, { of: "players" })).body.codes;
  const page = await site.open(`/join?slip#${code}`, { ...PHONE, saves: ADA_AND_BO });
  await press(page, "Join");
  await page.getByText("You're in!").waitFor();
  await untilSaved(page, DEVICE_PLACES_FORMAT.name);
  await comeAs(page, "Bo", room);
  await question(page).waitFor();
  await room.post("tables", room.host, { game: "candyland" });
  await page.getByRole("heading", { name: "Candy Land", includeHidden: true }).first().waitFor();
  await press(question(page), "Ada");
  await page.waitForURL("**/t/*");
});

browserTest("a round's sticker goes to the child who joined, whoever opens the room", async ({ open, server }) => {
  const room = await roomsOn(server).create();
  const page = await open(`/r/${room.id}`, { ...PHONE, saves: ADA_AND_BO });
  await press(page, "Join");
  await page.getByText("You're in!").waitFor();
  await page.goto("/");
  await switchPlayer(page, "Bo");
  // She finishes with no page open, as when her last moves arrive late.
  const { startsAt } = await room.start();
  await until(() => Date.now() > startsAt);
  const call = async (path, data) =>
    (await page.request.fetch(`/api/rooms/${room.id}/${path}`, { method: data ? "POST" : "GET", data })).json();
  await call("moves", { round: 1, from: 0, cells: routeFrom(await call("board")) });
  await page.goto(`/r/${room.id}`);
  await untilSaved(page, "stickers");
  assert.deepEqual(await stickerBooks(page), ["stickers/ada"]);
});

browserTest("an open tab earns no sticker for a place that another tab is opening", async ({ open, server }) => {
  const room = await roomsOn(server).create();
  const lion = await room.join("Jolly Lion");
  const [{ code }] = (await room.post("codes", room.host, { of: "players" })).body.codes;
  const page = await open(`/r/${room.id}`, { ...PHONE, saves: ADA_AND_BO });
  await press(page, "Join");
  await page.getByText("You're in!").waitFor();
  await room.start();
  await until(async () => (await room.move(lion, 1, 0, routeFrom(await room.board(lion)))).status === 200);
  await room.ask("end");
  await page.locator(".room-ceremony").waitFor();

  const second = await page.context().newPage();
  await second.goto("/");
  await switchPlayer(second, "Bo");
  await page.request.post("/api/rooms/join", { data: { code }, headers: { Origin: server.url } });
  await second.goto(`/r/${room.id}`);
  await question(page).waitFor();
  await until(async () => (await stickerBooks(page)).includes("stickers/bo"));
  assert.deepEqual(await stickerBooks(page), ["stickers/bo"]);
});

browserTest("a teacher makes a lesson with her own puzzle, and a colleague runs it from its link", async ({ open }) => {
  const level = makeSave(MADE_LEVEL_FORMAT, { plan: { ...PUZZLES[1], title: "<b>Mine" }, savedAt: 1 });
  const page = await open("/lessons", { ...PHONE, saves: { [`${MADE_LEVEL_FORMAT.name}/a`]: level } });
  await press(page, "New lesson");
  await page.getByLabel("Name of the lesson").fill("Friday");
  for (const choices of [["Tiny"], ["Cheese puzzle", "My levels"]]) {
    await press(page, "Add a task");
    for (const choice of choices) await page.getByRole("dialog").getByLabel(choice).check();
    await press(page, "Add");
  }
  await press(page, "Move task 2 up");
  await assertAccessible(page);
  const tasksOn = (page) => page.getByRole("list", { name: "Tasks" }).locator("bdi").allInnerTexts();
  const tasks = ["<b>Mine", "A new maze, 5 × 5"];
  await page.reload();
  assert.deepEqual(await tasksOn(page), tasks);
  await press(page, "Link or file");
  const link = await page.getByRole("textbox", { name: "Link or file" }).inputValue();

  const colleague = await open(link.slice(0, -5));
  await colleague.getByText(/could not be opened.*cut/).waitFor();
  await colleague.goto(link);
  await press(colleague, "Run this lesson");
  await colleague.getByLabel("Own pace").check();
  await press(colleague, "Start");
  const pupil = await enterCode(open, await colleague.locator("[data-code]").innerText());
  await pupil.getByText("Who are you?").waitFor();
  await press(pupil, "Join");
  await pupil.getByRole("button", { name: "Task 1: <b>Mine. Not begun" }).click();
  await pupil.locator("canvas").waitFor();
  await assertNoScrolling(pupil);

  await press(pupil, "Wait");
  await colleague.goto(`${colleague.url()}/grid`);
  await colleague.getByRole("button", { name: /task 1: Started, 1 move/ }).click();
  await colleague.getByRole("dialog").getByRole("button", { name: "Back" }).click();
  await colleague.getByText("Before the first move").waitFor();
});

browserTest("the home page forgets the typed names of homework that has been deleted", async ({ open }) => {
  const list = (name, until) => makeSave(CLASS_LIST_FORMAT, { names: { 0: name }, until });
  const { name } = CLASS_LIST_FORMAT;
  const page = await open("/", {
    saves: {
      [`rainy-day:${name}/old`]: list("Ann", Date.now() - 1000),
      [`rainy-day:${name}/due`]: list("Ben", Date.now() + 3_600_000),
    },
  });
  await untilSaved(page, name, 1);
  assert.deepEqual((await savesOf(page, name))[0].names, { 0: "Ben" });
});
