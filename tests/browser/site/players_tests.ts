import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { emptyMaze } from "../../../lib/maze/generate.ts";
import { mazeToText } from "../../../lib/maze/pack.ts";
import { DRAFT } from "../../../lib/maze/saves.ts";
import { monopoly } from "../../../lib/monopoly/mod.ts";
import { MONOPOLY_FORMAT } from "../../../lib/monopoly/saves.ts";
import { parseWith } from "../../../lib/parse.ts";
import { seededRandom } from "../../../lib/random/mod.ts";
import { makeSave } from "../../../lib/saves.ts";
import { startMatch } from "../../../lib/turns/match.ts";
import { assertAccessible, browserTest, TABLET } from "../../support/browser.ts";
import { playersSave, savesOf, untilSaved } from "../../support/saves.ts";
import { CheesePage } from "../cheese/cheese_page.ts";
import { seeMoves, SPIRAL, walk } from "../maze/board.ts";
import { ready } from "../monopoly/page.ts";
import { addPlayer, describePlayer, switchPlayer } from "./players.ts";

const button = (page, name) => page.getByRole("button", { name, exact: true });

/** What each child does that the other does not. */
const CHILDREN = {
  Ada: { steps: ["Down"] },
  Ben: { steps: ["Down", "Down"] },
};

async function playEveryGame(page, name) {
  const { steps } = CHILDREN[name];
  await page.goto("/candyland");
  await button(page, "Play").click();
  await button(page, "Go").click();
  await page.goto("/monopoly");
  await button(page, "Play").click();
  await (await ready(page, /Throw/)).click();
  await page.goto("/cheese#play/free");
  await new CheesePage(page).ready();
  for (const _ of steps) {
    const placed = await page.locator("[data-piece]:disabled").count();
    await page.locator("[data-piece]:enabled").first().focus();
    await new CheesePage(page).placeByKeyboard();
    await page.locator("[data-piece]:disabled").nth(placed).waitFor();
  }
  await page.goto(SPIRAL);
  await seeMoves(page, steps.length);
}

async function seeProgress(page, name) {
  const [{ steps }, other] = [CHILDREN[name], name === "Ada" ? "Ben" : "Ada"];
  await page.goto(SPIRAL);
  await switchPlayer(page, name);
  await seeMoves(page, steps.length);
  for (const game of ["/candyland", "/monopoly"]) {
    await page.goto(game);
    await page.locator(".candy-pawn, [data-main]").first().waitFor();
    const shown = await page.locator("main").textContent();
    assert.deepEqual([shown.includes(name), shown.includes(other)], [true, false], game);
  }
  await page.goto("/cheese#play/free");
  await button(page, "Resume").waitFor();
  assert.equal(await page.locator("[data-piece]:disabled").count(), steps.length);
}

browserTest(
  "two children keep their own progress through a reload, a second tab, a backup and a restore",
  async ({ open }) => {
    const page = await CheesePage.page(open, SPIRAL, TABLET);
    await walk(page, "Down");
    await switchPlayer(page, "Me");
    await assertAccessible(page);
    await describePlayer(page, { animal: "Owl", name: "Ada", age: "9 and up" });
    await page.reload();
    await seeMoves(page, 1);
    await playEveryGame(page, "Ada");
    await addPlayer(page, { animal: "Frog", name: "Ben", age: "3–5" });
    await seeMoves(page, 0);
    await walk(page, "Down", "Down");
    await page.reload();
    await playEveryGame(page, "Ben");
    assert.deepEqual((await savesOf(page, "monopoly")).map(({ options }) => options.junior).sort(), [true, undefined]);

    const second = await page.context().newPage();
    await seeProgress(second, "Ada");
    await page.reload();
    await seeMoves(page, 2);

    await page.goto("/backup");
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download a backup").click()]);
    const buffer = Buffer.from(Deno.readFileSync(await download.path()));
    const restored = await open("/backup", TABLET);
    await restored.getByLabel("Restore a backup").setInputFiles({
      name: "backup.json",
      mimeType: "text/plain",
      buffer,
    });
    await restored.getByText("Players added: Ada and Ben.").waitFor();
    for (const name of ["Ada", "Ben"]) await seeProgress(restored, name);
  },
);

browserTest("a tap on a face fills a seat, and another frees it", async ({ open }) => {
  const saves = playersSave({ id: "a", animal: "Owl", name: "Ada" }, { id: "b", animal: "Frog" });
  const page = await open("/candyland", { saves });
  await page.getByRole("button", { name: /Change players/ }).click();
  for (const face of ["Frog", "Ada", "Ada"]) await button(page, face).click();
  await assertAccessible(page);
  await page.getByRole("button", { name: /^Draw two.*Frog/ }).click();
  await button(page, "Done").click();
  await button(page, "Play").click();
  await untilSaved(page, "candyland");
  const [{ players, options }] = await savesOf(page, "candyland");
  assert.deepEqual(options.choosers, [1]);
  assert.deepEqual(players.map(({ name, profile }) => [name, profile]), [["Ada", "a"], ["Frog", "b"]]);
});

/** Four players who are too rich to go out. */
function longGame(rounds) {
  const world = { random: seededRandom(1), now: 0 };
  const options = parseWith(monopoly.optionsSchema, {}).value;
  const players = monopoly.tokens(options).slice(0, 4).map((token) => ({ name: token, token, bot: null }));
  let { state, log } = startMatch(monopoly, players, options, world);
  while (
    state.round < rounds || !monopoly.legalActions(state, state.turn).some(({ type }) => /throw|roll/.test(type))
  ) {
    const [seat] = monopoly.awaited(state);
    state = { ...state, players: state.players.map((player) => ({ ...player, cash: 5000 })) };
    const step = monopoly.apply(state, monopoly.botAction(state, seat, { level: "easy" }, world.random), world).value;
    state = step.state;
    log.push(...step.events);
  }
  return { options, players, state, log };
}

browserTest("twenty huge walks, two huge drafts and ten long games all save and reopen", async ({ open }) => {
  const [game, maze] = [longGame(300), mazeToText(emptyMaze({ columns: 2000, rows: 2000 }))];
  const numbers = (count) => [...Array(count).keys()];
  const saves = Object.fromEntries([
    ...numbers(10).map((id) => [`monopoly/${id}`, makeSave(MONOPOLY_FORMAT, game)]),
    ...numbers(2).map((
      id,
    ) => [`maze-draft/${id}`, makeSave(DRAFT, { name: `Draft ${id}`, source: null, maze, edits: 1, editedAt: 1 })]),
  ]);
  const page = await open("/credits", { saves });
  page.on("dialog", (prompt) => prompt.accept());
  const seeNoFault = async () => assert.equal(await page.getByText(/won't be saved|could not be opened/).count(), 0);

  for (const id of numbers(10)) {
    await page.goto(`/monopoly?game=${id}`);
    await (await ready(page, /Throw|Try/)).click();
    await seeNoFault();
  }
  const link = (seed) => `/maze?columns=1000&rows=1000&algorithm=division&seed=${seed}`;
  for (const seed of numbers(20)) {
    await page.goto(link(seed));
    await seeMoves(page, 0);
    const [, way] = (await page.getByText(/Ways open/).textContent()).match(/Ways open: (\w+)/);
    await walk(page, { north: "Up", east: "Right", south: "Down", west: "Left" }[way]);
    await seeMoves(page, 1);
  }
  await page.goto(link(0));
  await seeMoves(page, 1);
  for (const id of numbers(2)) {
    await page.goto("/maze");
    await page.getByRole("listitem").filter({ hasText: `Draft ${id}` }).getByRole("button", { name: "Recover" })
      .click();
    await page.getByText(/2,?000 × 2,?000 · Not saved/).waitFor();
    await seeNoFault();
  }
  await page.goto("/maze");
  await page.getByRole("button", { name: "Show all 20 walks" }).waitFor();
  assert.deepEqual((await savesOf(page, "maze-draft")).map((draft) => draft.maze === maze), [true, true]);
  assert.deepEqual(
    (await savesOf(page, "monopoly")).map(({ log }) => log.length > game.log.length),
    Array(10).fill(true),
  );
});
