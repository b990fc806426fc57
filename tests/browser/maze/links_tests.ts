import assert from "node:assert/strict";
import { EXAMPLE } from "../../lib/maze/examples.ts";
import { assertAccessible, browserTest, PHONE } from "../../support/browser.ts";
import { answer, choose, cutAWall, press, saveAs, seeMoves, SPIRAL, textFile } from "./board.ts";

const addressOf = (page) => page.evaluate(() => location.href);

async function getLink(page, name) {
  await choose(page, "File", "Save As");
  if (name) await page.getByLabel("Name").fill(name);
  await press(page, "Get a link");
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  await press(page, "Done");
  return link;
}

browserTest("after Save As, the address and the title are the saved maze's", async ({ open, server }) => {
  const page = await open(SPIRAL);
  assert.equal(await getLink(page), server.url + SPIRAL);
  await cutAWall(page);
  const link = await getLink(page, "Short/cut");
  assert.equal(await addressOf(page), link);
  assert.equal(await page.title(), "Short-cut · Maze · Rainy Day");
  await page.reload();
  assert.equal(await page.title(), "Short-cut · Maze · Rainy Day");
  assert.equal((await saveAs(page, "copy")).text, EXAMPLE.replace("2\n10", "2\n00"));
  assert.equal(await addressOf(page), link);

  await cutAWall(page, 1);
  await saveAs(page, "only a file");
  assert.equal(await addressOf(page), `${server.url}/maze`);
  assert.equal(await page.title(), "only a file · Maze · Rainy Day");
});

browserTest("an upload shows its link, and is stored again only if it has been deleted", async ({ open }) => {
  const page = await open("/mazes", PHONE);
  await page.getByLabel("Choose a file").setInputFiles(textFile("Mine.txt", EXAMPLE));
  await press(page, "Upload");
  const link = await page.getByLabel("This maze's link").inputValue();
  assert.equal(link, await addressOf(page));
  await assertAccessible(page);
  assert.equal(await getLink(page), link);
  const friend = await open(link);
  assert.equal(await getLink(friend), link);

  await page.request.post(`${link.replace("/maze/", "/mazes/")}/delete`);
  const again = await getLink(page);
  assert.notEqual(again, link);
  await page.goto("/mazes");
  await page.getByText(again).waitFor();
  assert.equal(await page.getByLabel("Delete Mine").count(), 1);
});

browserTest("a generated maze's link keeps the name that was typed", async ({ open }) => {
  const page = await open("/maze?columns=6&rows=5&seed=3");
  await seeMoves(page, 0);
  const { text } = await saveAs(page, "first");
  const friend = await open(await getLink(page, "Zoë & <b>Al<b>"));
  await friend.getByRole("heading", { name: "Zoë & <b>Al<b>" }).waitFor();
  const link = friend.url();
  await friend.goto(link.replace(/3&name.*/, ""));
  await friend.getByText("Its end is missing. The link may have been cut short.").waitFor();
  await friend.goto(link);
  await seeMoves(friend, 0);
  assert.equal((await saveAs(friend, "second")).text, text);
  await page.reload();
  await page.getByRole("heading", { name: "Zoë & <b>Al<b>" }).waitFor();
});

browserTest("a maze of the path keeps the name that was typed too", async ({ open }) => {
  const page = await open("/maze?level=2");
  await seeMoves(page, 0);
  await page.goto(await getLink(page, "For Al"));
  await page.getByRole("heading", { name: "For Al" }).waitFor();
});

browserTest("a link to a daily maze that was cut short says so", async ({ open }) => {
  const page = await open("/maze?daily=2027-02");
  await page.getByText("may have been cut short").waitFor();
  await answer(page, "That link makes no maze", "OK");
  await page.getByRole("heading", { name: "The path" }).waitFor();
});

browserTest("Save As goes on to what was asked for, unless it is cancelled", async ({ open }) => {
  const page = await open(SPIRAL);
  const saveOn = async (item, button) => {
    await choose(page, "File", item);
    await answer(page, "You have unsaved edits", "Save As");
    await answer(page, "Save As", button);
  };
  await cutAWall(page);
  await saveOn("Exit", "Close");
  await saveOn("New", "Get a link");
  await press(page, "Done");
  await answer(page, "New maze", "Close");
  await cutAWall(page, 1);
  await Promise.all([page.waitForEvent("filechooser"), saveOn("Load", "Download")]);
  await cutAWall(page, 2);
  const [download] = await Promise.all([page.waitForEvent("download"), saveOn("Exit", "Download")]);
  await page.waitForURL("/");
  assert.match(await Deno.readTextFile(await download.path()), /^6 5\n.*\n00.*\n00.*\n00/);
});
