import assert from "node:assert/strict";
import { PUZZLES } from "../../../lib/cheese/puzzles/campaign.ts";
import { MADE_LEVEL_FORMAT } from "../../../lib/cheese/saves.ts";
import { READY_LESSONS } from "../../../lib/rooms/lessons/ready.ts";
import { CLASS_LIST_FORMAT } from "../../../lib/rooms/stored.ts";
import { makeSave } from "../../../lib/saves.ts";
import { assertAccessible, assertNoScrolling, browserTest, PHONE, TABLET } from "../../support/browser.ts";
import { until } from "../../support/environment.ts";
import { savesOf, untilSaved } from "../../support/saves.ts";
import { LATER_SITE } from "../../support/server.ts";
import { press } from "../maze/board.ts";
import { boardOn, enterCode, keysFor, openTask, pressAll } from "./pupil.ts";

const TASKS = READY_LESSONS[0].tasks.length;

async function join(open, code, name) {
  const page = await enterCode(open, code);
  await page.getByLabel("Name", { exact: true }).fill(name);
  await press(page, "Join");
  await page.getByText("You're in!").waitFor();
  return page;
}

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
