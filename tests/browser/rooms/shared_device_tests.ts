import assert from "node:assert/strict";
import { DEVICE_PLACES_FORMAT } from "../../../lib/rooms/stored.ts";
import { assertAccessible, browserTest, PHONE } from "../../support/browser.ts";
import { until } from "../../support/environment.ts";
import { roomsOn, routeFrom, SMALL_MAZE } from "../../support/rooms.ts";
import { playersSave, readSaves, untilSaved } from "../../support/saves.ts";
import { press } from "../maze/board.ts";
import { openPlayers, switchPlayer } from "../site/players.ts";
import { enterCode, keysFor, openTask, pressAll } from "./pupil.ts";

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
