import assert from "node:assert/strict";
import { assertAccessible, assertInView, assertNoScrolling, boxOf, browserTest, PHONE } from "../../support/browser.ts";
import { playersSave, putSaves } from "../../support/saves.ts";
import { clientOf } from "../../support/tables.ts";
import { readMazeLevel } from "../../../lib/maze/levels.ts";
import { generateMaze } from "../../../lib/maze/generate.ts";
import { shortestRoute } from "../../../lib/maze/mod.ts";
import { ANIMALS } from "../../../lib/players/animals.ts";

const CHILDREN = playersSave({ id: "ada", name: "Ada", animal: "Fox", age: "3-5" }, {
  id: "ben",
  name: "Ben",
  animal: "Owl",
  age: "9+",
});
const link = (page, name) => page.getByRole("link", { name });

async function walk(page, texts, moves = Infinity) {
  const maze = generateMaze(readMazeLevel(texts).recipe);
  const route = shortestRoute(maze);
  await page.getByRole("button", { name: "Hint", disabled: false }).waitFor();
  const keys = { 1: "Right", "-1": "Left", [maze.columns]: "Down", [-maze.columns]: "Up" };
  for (let at = 1; at < route.length && at <= moves; at++) {
    await page.keyboard.press(`Arrow${keys[route[at] - route[at - 1]]}`);
  }
}

browserTest("Today has each child's own unfinished things and dailies, above all four games", async ({ open }) => {
  const page = await open("/credits", PHONE);
  await putSaves(page, CHILDREN);
  await page.goto("/maze");
  await page.getByRole("button", { name: "Play maze 1" }).click();
  await page.getByText("Trace the way, or tap along a corridor.").waitFor();
  await walk(page, { level: "1" }, 2);
  await page.goto("/");
  await link(page, "Continue Maze: Maze 1").waitFor();
  assert.match(await link(page, "Today’s maze").getAttribute("href"), /^\/maze\?daily=[\d-]{10}&size=small$/);
  for (const card of await page.locator("main > ul > li").all()) await assertInView(card);
  const stickers = await boxOf(link(page, "Stickers"));
  assert.ok(stickers.x + stickers.width <= PHONE.viewport.width);
  await assertAccessible(page);

  await page.getByRole("button", { name: "Ben" }).tap();
  await link(page, /^Continue/).waitFor({ state: "detached" });
  assert.equal(await link(page, "Today’s puzzle").getAttribute("href"), "/cheese#puzzle/daily");
  await page.getByRole("button", { name: "Ada" }).tap();
  await link(page, "Today’s puzzle").click();
  await page.getByRole("img", { name: /with 1 mouse/ }).waitFor();
  assert.match(page.url(), /#puzzle\/daily-[\d-]{10}-small$/);
  await page.goto("/");
  await link(page, "Today’s level").click();
  await page.waitForURL(/#play\/daily-[\d-]{10}-small$/);
  await page.locator("canvas").first().waitFor();
});

browserTest("two children on one tablet sit at a table by their faces, and others see them", async (site) => {
  const table = await clientOf(site.server).create(["human", "human", "human"], { game: "candyland" });
  const page = await site.open(`/t/${table.id}`, { saves: CHILDREN });
  for (const name of ["Ben", "Ada"]) {
    if (name === "Ada") await page.getByRole("button", { name: "Another player on this device" }).click();
    await page.getByRole("list", { name: "Who is playing?" }).getByRole("button", { name }).click();
    await page.getByRole("button", { name: "Take a seat" }).click();
    await page.getByRole("listitem").filter({ hasText: name }).filter({ hasText: "On this device" }).waitFor();
  }
  const { players } = await table.look();
  assert.deepEqual(players.map(({ name, animal }) => [name, animal]), [["Ben", "Owl"], ["Ada", "Fox"], ["", null]]);
});

browserTest(
  "the Maze's main button plays at once, and Back and Forward go between it and the picker",
  async ({ open }) => {
    const page = await open("/maze");
    await page.getByRole("button", { name: "Play maze 1" }).click();
    await walk(page, { level: "1" }, 2);
    await page.goBack();
    await page.getByText("You are 2 moves into Maze 1.").waitFor();
    await page.goForward();
    await page.locator("[data-moves]", { hasText: "2 moves" }).waitFor();
  },
);

browserTest("a phone shows six faces, and of more than that the one who is playing", async ({ open }) => {
  const people = ANIMALS.slice(0, 9).map((animal) => ({ id: animal.toLowerCase(), animal }));
  const page = await open("/", { ...PHONE, saves: playersSave(...people.slice(0, 6)) });
  const row = page.getByRole("group", { name: "Who is playing?" });
  assert.equal(await row.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth), 0);
  await putSaves(page, playersSave(...people.toReversed()));
  await page.reload();
  const [face, box] = [await boxOf(row.getByRole("button", { name: /^Playing as/ })), await boxOf(row)];
  assert.ok(face.x > box.x + box.width / 2 && face.x + face.width <= box.x + box.width);
});

browserTest("a win earns its player one sticker, which stays where it is put", async ({ open }) => {
  const page = await open("/credits", PHONE);
  await putSaves(page, CHILDREN);
  for (const isNew of [true, false]) {
    await page.goto("/maze?level=1");
    await walk(page, { level: "1" });
    await page.getByRole("dialog").waitFor();
    assert.equal(await page.getByText("A new sticker!").count(), Number(isNew));
  }
  await page.goto("/stickers");
  const scene = page.getByRole("group", { name: "Your rainy day" });
  const [from, to] = [await boxOf(page.getByRole("button", { name: "Duck" })), await boxOf(scene)];
  await page.mouse.move(from.x + 20, from.y + 20);
  await page.mouse.down();
  await page.mouse.move(to.x + to.width / 4, to.y + to.height / 2, { steps: 3 });
  await page.mouse.up();
  await scene.getByRole("button").press("ArrowDown");
  await page.reload();
  assert.deepEqual(await scene.getByRole("button").evaluate(({ style }) => [style.left, style.top]), ["25%", "54%"]);
  await assertNoScrolling(page);
  await assertAccessible(page);

  await page.goto("/");
  await page.getByRole("button", { name: "Ben" }).tap();
  await link(page, "Stickers").click();
  await page.getByText("Win any game to get a sticker.").waitFor();
});
