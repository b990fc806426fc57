import assert from "node:assert/strict";
import { assertAccessible, browserTest } from "../../support/browser.ts";
import { clientOf } from "../../support/tables.ts";
import { CheesePage } from "../cheese/cheese_page.ts";
import { loadFile, saveAs, seeMoves, textFile } from "../maze/board.ts";
import { installed, WITH_WORKER } from "./worker.ts";

const button = (page, name) => page.getByRole("button", { name, exact: true });

async function playCandyLand(page) {
  await page.goto("/candyland");
  await button(page, "Play online").click();
  await page.getByRole("dialog").getByText("Playing online needs a connection").waitFor();
  await page.keyboard.press("Escape");
  await button(page, "Play").click();
  await button(page, "Go").click();
  await page.getByText(/Ginger drew/).waitFor();
}

async function playMonopoly(page) {
  await page.goto("/monopoly");
  await page.getByRole("radio", { name: "Alan Turing" }).check();
  await button(page, "Play").click();
  await button(page, "Throw the dice").click();
  await button(page, "Log").click();
  await page.getByRole("dialog").getByText(/thr[eo]w/).first().waitFor();
}

async function playMaze(page) {
  await page.goto("/maze");
  await page.getByText("More mazes").click();
  await page.getByRole("link", { name: /The Long Way Round/ }).click();
  await seeMoves(page, 0);
  const text = "2 1\n0 0 1 0\n01 11\n";
  await loadFile(page, textFile("Pocket.txt", text));
  await page.getByRole("heading", { name: "Pocket" }).waitFor();
  assert.equal((await saveAs(page, "Copy")).text, text);
  await page.locator("canvas").press("ArrowRight");
  await page.getByRole("dialog").getByText(/1 move/).first().waitFor();
}

async function playCheese(page) {
  await page.goto("/cheese");
  await button(page, "Settings").click();
  await page.getByRole("radio", { name: /Gentle/ }).check();
  await button(page, "Back").click();
  await button(page, "Start").click();
  const cheese = await CheesePage.on(page, "house");
  await page.getByRole("timer").waitFor({ state: "detached" });
  for (const piece of [2, 0, 1]) await cheese.drag(piece);
  await page.getByRole("heading", { name: "Cheese saved!" }).waitFor();
  await page.goto("/cheese#play/daily");
  await page.getByRole("heading", { name: "Daily level" }).waitFor();
}

browserTest("after one visit to the home page, every game plays with the server stopped", async ({ open, server }) => {
  const page = await open("/", WITH_WORKER);
  await installed(page);
  await server.stop();
  const missing = [];
  page.on("requestfailed", (request) => request.failure().errorText.includes("ABORTED") || missing.push(request.url()));

  for (const play of [playCandyLand, playMonopoly, playMaze, playCheese]) await play(page);
  assert.deepEqual(missing, [`${server.url}/api/tables`]);

  await page.goto(`/t/${"a".repeat(22)}`);
  await page.getByRole("heading", { name: "No connection" }).waitFor();
  await assertAccessible(page);
}, { settings: {} });

browserTest("a table that is reloaded in an outage comes back by itself, behind a proxy too", async (site) => {
  const { open, server } = site;
  const { id } = await clientOf(server).create(["human", "human"]);
  const page = await open(`/t/${id}`, WITH_WORKER);
  await installed(page);
  await server.stop();
  const reloadInVain = async () => {
    await page.reload();
    await page.getByRole("heading", { name: "No connection" }).waitFor();
  };
  await reloadInVain();
  const { hostname, port } = new URL(server.url);
  const proxy = Deno.serve(
    { hostname, port: Number(port), onListen() {} },
    () => new Response("Bad Gateway", { status: 502 }),
  );
  await reloadInVain().finally(() => proxy.shutdown());
  await server.start();
  await button(page, "Take a seat").waitFor();
}, { settings: {} });

browserTest("the browser finds the app fit to install, with its icons and screenshots", async ({ open }) => {
  const page = await open("/");
  const devTools = await page.context().newCDPSession(page);
  const { errors, data } = await devTools.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  const { icons, screenshots, display } = JSON.parse(data);
  assert.equal(display, "standalone");
  for (const { src, sizes } of [...icons, ...screenshots]) {
    const measured = await page.evaluate(async (src) => {
      const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
      return `${width}x${height}`;
    }, src);
    assert.equal(measured, sizes, src);
  }
});
