import assert from "node:assert/strict";
import { between, centreOf } from "../../../lib/geometry.ts";
import { findProgramLevel } from "../../../lib/maze/programs/levels.ts";
import { makeProgramCode } from "../../../lib/maze/programs/saves.ts";
import { assertAccessible, assertNoScrolling, boxOf, browserTest, PHONE, TABLET } from "../../support/browser.ts";
import { until } from "../../support/environment.ts";
import { assertAllTranslated, assertTextFits, PSEUDO_SITE } from "../../support/language.ts";
import { roomsOn } from "../../support/rooms.ts";
import { savesOf } from "../../support/saves.ts";
import { installed, WITH_WORKER } from "../offline/worker.ts";
import { press } from "./board.ts";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const inToolbox = (page, type) => page.locator(`.blocklyFlyout .${type} > .blocklyPath`);
const inProgram = (page, type) => page.locator(`.blocklySvg .blocklyBlockCanvas .${type} > .blocklyPath[id]`);
const hasBlocks = (page, count) => page.getByText(`Blocks: ${count}.`).waitFor();
const GRIP = { x: 4, y: 20 };
const gripOf = (block) => boxOf(block).then(({ x, y }) => ({ x: x + GRIP.x, y: y + GRIP.y }));

async function dragByTouch(page, from, to) {
  const devTools = await page.context().newCDPSession(page);
  for (let step = 0; step <= 9; step++) {
    await devTools.send("Input.dispatchTouchEvent", {
      type: step === 0 ? "touchStart" : step < 9 ? "touchMove" : "touchEnd",
      touchPoints: step < 9 ? [between(from, to, step / 8)] : [],
    });
  }
}

async function runFastest(page) {
  while (!await button(page, "Speed: fastest").isVisible()) await page.getByRole("button", { name: /^Speed/ }).click();
  await press(page, "Run");
}

const won = (page, stars) =>
  page.getByRole("dialog", { name: "It works!" }).getByRole("img", { name: `${stars} of 3` }).waitFor();

browserTest(
  "on a phone, cards are tapped and dragged into order, a bump marks its card, and a reload keeps them",
  async ({ open }) => {
    const page = await open("/maze/programs?level=2", PHONE);
    for (const card of ["go right", "go down", "go right"]) await button(page, card).tap();
    await button(page, "Run").tap();
    await page.getByText("Oops, a wall!").waitFor();
    const culprit = page.locator("[aria-current=step]");
    assert.equal(await culprit.getAttribute("aria-label"), "Remove card 2: go down");
    await assertNoScrolling(page);
    await assertAccessible(page);
    await dragByTouch(
      page,
      centreOf(await boxOf(culprit)),
      centreOf(await boxOf(button(page, "Remove card 3: go right"))),
    );
    await until(async () => /east.*east.*south/.test(JSON.stringify(await savesOf(page, "maze-program"))), "the save");

    await page.goto("/");
    await page.getByRole("link", { name: /Program 2/ }).tap();
    await button(page, "Remove card 3: go down").waitFor();
    await button(page, "Run").tap();
    await won(page, 3);
    assert.equal(await page.evaluate(() => typeof Blockly), "undefined");
  },
);

browserTest(
  "by touch, a memorised route fails on an unseen maze, which can be stepped through, and a loop passes",
  async ({ open }) => {
    const page = await open("/maze/programs?level=13", TABLET);
    for (let count = 1; count <= 4; count++) {
      await inToolbox(page, "step").tap({ position: GRIP });
      await hasBlocks(page, count);
    }
    await runFastest(page);
    await page.getByText("got stuck on this new maze").waitFor();
    await page.getByText("New maze 1 of 20").waitFor();
    const place = page.getByText("The explorer is at");
    const start = await place.innerText();
    await button(page, "One step on").tap();
    await inProgram(page, "running").waitFor();
    assert.notEqual(await place.innerText(), start);
    await button(page, "One step back").tap();
    assert.equal(await place.innerText(), start);

    await dragByTouch(page, await gripOf(inProgram(page, "step").first()), await gripOf(inToolbox(page, "step")));
    await hasBlocks(page, 0);
    const below = await boxOf(inProgram(page, "start"));
    await dragByTouch(page, await gripOf(inToolbox(page, "until")), {
      x: below.x + GRIP.x,
      y: below.y + below.height + 8,
    });
    await hasBlocks(page, 1);
    await press(page, "Run");
    await page.getByText("would go round for ever").waitFor();
    await inProgram(page, "until.at-fault").waitFor();
    await inToolbox(page, "step").tap({ position: GRIP });
    await hasBlocks(page, 2);
    await button(page, "One step on").tap();
    await page.getByText("“at the finish”? No.").waitFor();
    await press(page, "Show as code");
    assert.equal(await page.locator("pre mark").innerText(), "while not at_finish():");
    await assertAccessible(page);
    await press(page, "Run");
    await won(page, 3);
  },
);

browserTest("by keyboard alone, a program is built and run", async ({ open }) => {
  const page = await open("/maze/programs?level=13");
  const tabTo = (selector, key = "Tab") =>
    until(async () => {
      await page.keyboard.press(key);
      return page.evaluate((selector) => document.activeElement.matches(selector), selector);
    }, `the focus to reach ${selector}`);
  await inProgram(page, "start").waitFor();
  await tabTo(".injectionDiv *");
  for (const [index, type] of ["until", "step"].entries()) {
    await page.keyboard.press("t");
    await tabTo(`.blocklyFlyout .${type} > *`, "ArrowDown");
    await page.keyboard.press("Enter");
    await hasBlocks(page, index + 1);
  }
  await tabTo(".button-primary");
  await page.keyboard.press("Enter");
  await won(page, 3);
});

browserTest("calls follow their routine's new name, and a second routine takes none of them", async ({ open }) => {
  const page = await open(
    `/maze/programs#${makeProgramCode({ level: "crumbs-4", program: findProgramLevel(22).answer })}`,
  );
  await inToolbox(page, "routine").click({ position: GRIP });
  await hasBlocks(page, 8);
  await page.locator(".blocklySvg .routine > .blocklyField").and(button(page, "Edit text: explore")).click();
  await page.keyboard.type("half way\n");
  await press(page, "Show as code");
  await until(async () => (await page.locator("pre").innerText()).match(/do_half_way/g)?.length === 3, "the new name");
  await page.getByText("def do_explore_2():").waitFor();
});

browserTest("a teacher's level and a pupil's program travel by link, and a cut link says so", async ({ open }) => {
  const teacher = await open("/maze?level=1");
  for (const name of ["More", "Computing with mazes"]) await press(teacher, name);
  await teacher.getByRole("link", { name: "Make a level" }).click();
  await teacher.getByLabel("Name", { exact: true }).fill("<b>Owls</b>");
  await teacher.getByLabel("Turns").uncheck();
  await teacher.getByText("needs arrows, or else steps and turns").waitFor();
  for (const kind of ["Arrows", "Step forward", "Repeat"]) await teacher.getByLabel(kind).click();
  await assertAccessible(teacher);
  await press(teacher, "Make its link");
  const link = await teacher.getByLabel("Link to the level alone").inputValue();

  const pupil = await open(link);
  await pupil.getByRole("heading", { name: "<b>Owls<-b>" }).waitFor();
  for (const name of ["Hint", "Take it", "Show me", "More"]) await press(pupil, name);
  await pupil.getByRole("menuitem", { name: "Share" }).click();
  await teacher.goto(await pupil.getByLabel("Link to this program").inputValue());
  await teacher.getByRole("button", { name: /^Remove card 1/ }).waitFor();
  await teacher.goto(link.slice(0, -20));
  await teacher.getByText("The link was cut short").waitFor();
});

browserTest("Blockly is fetched only for those who open programs, and then works offline", async ({ open, server }) => {
  const page = await open("/maze", WITH_WORKER);
  const isKept = () =>
    page.evaluate(async () => !!await caches.match("/blockly/blockly.js", { ignoreSearch: true, ignoreVary: true }));
  await installed(page);
  assert.equal(await isKept(), false);
  await page.goto("/maze/programs");
  await until(isKept, "Blockly to be kept");
  await server.stop();
  await page.goto("/maze/programs?level=7");
  await inToolbox(page, "repeat").click({ position: GRIP });
  await hasBlocks(page, 1);
}, { settings: {} });

browserTest("a level is chosen, played and looked back at in a room", async ({ open }) => {
  const host = await open("/");
  await host.locator('form[action="/r"] button').click();
  const pupil = await open(host.url(), PHONE);
  await pupil.getByLabel("Name", { exact: true }).fill("Ann");
  await press(pupil, "Join");
  await host.getByRole("button", { name: "Start a race" }).click();
  for (const choice of ["Program", "Until and if"]) {
    await host.getByRole("dialog").getByLabel(choice, { exact: true }).check();
  }
  assert.equal(await pupil.evaluate(() => typeof Blockly), "undefined");
  await press(host, "Start");
  for (const [index, [group, type]] of [["Loops", "until"], ["Moves", "step"]].entries()) {
    await pupil.getByRole("treeitem", { name: group }).tap();
    await inToolbox(pupil, type).tap({ position: GRIP });
    await hasBlocks(pupil, index + 1);
  }
  await assertNoScrolling(pupil);
  await runFastest(pupil);
  await press(host, "Look back");
  await host.getByText("The shortest program that worked is 2 long").waitFor();
  await inProgram(host, "until").waitFor();
});

browserTest("a race's unrun blocks go home with it, and outlive their tab and an outage", async ({ open, server }) => {
  const room = await roomsOn(server).create();
  const pupil = await open(`/r/${room.id}`);
  await press(pupil, "Join");
  await pupil.getByText("You're in!").waitFor();
  await room.setLesson({ tasks: [{ game: "program", level: 13 }], live: true });
  await room.post("rounds", room.host, { task: 0 });
  await inToolbox(pupil, "step").click({ position: GRIP });
  await hasBlocks(pupil, 1);
  await room.ask("end");
  await room.post("lesson/pace", room.host, { days: 3 });
  const home = await pupil.context().newPage();
  await pupil.close();
  await home.goto(`/r/${room.id}`);
  await home.route(/messages\/en\/programs|healthz/, (route) => route.abort());
  await home.getByRole("button", { name: /^Task 1:/ }).click();
  await home.getByText("This will open when the connection is back.").waitFor();
  await home.unrouteAll();
  await inProgram(home, "step").waitFor();
});

browserTest("unrun blocks stay in their own task, also when their pupil is given an aid", async ({ open, server }) => {
  const room = await roomsOn(server).create();
  await room.setLesson({ tasks: Array(2).fill({ game: "program", level: 13 }), days: 3 });
  const pupil = await open(`/r/${room.id}`);
  await press(pupil, "Join");
  await pupil.getByRole("button", { name: /^Task 1:/ }).click();
  await inToolbox(pupil, "step").click({ position: GRIP });
  await hasBlocks(pupil, 1);
  for (const [task, blocks] of [[2, 0], [1, 1]]) {
    await press(pupil, "Map");
    await pupil.getByRole("button", { name: `Task ${task}:` }).click();
    await hasBlocks(pupil, blocks);
  }
  await room.ask("set-aid", { player: 1, aid: "easier" });
  await pupil.reload();
  await hasBlocks(pupil, 1);
});

browserTest("a program's win counts through an aid and a reload in its cheering", async ({ open, server }) => {
  const room = await roomsOn(server).create();
  await room.setLesson({ tasks: [{ game: "program", level: 2 }], days: 3 });
  const pupil = await open(`/r/${room.id}`, { reducedMotion: "no-preference" });
  await press(pupil, "Join");
  await pupil.getByRole("button", { name: /^Task 1:/ }).click();
  for (const card of ["go right", "go right", "go down"]) await press(pupil, card);
  await room.ask("set-aid", { player: 1, aid: "easier" });
  await press(pupil, "Run");
  await pupil.getByText("You got there!").waitFor();
  await pupil.reload();
  await until(async () => (await room.grid()).players[0].tasks[0].status === "done");
});

browserTest("the screens of programs are translated, and fit a phone", async ({ open }) => {
  const { answer } = findProgramLevel(24);
  const page = await open(`/maze/programs#${makeProgramCode({ level: "crumbs-6", program: answer })}`, PHONE);
  await inProgram(page, "routine").waitFor();
  // Blockly's own words for screen readers come from its catalogues.
  for (const text of await page.locator(".injectionDiv text").allTextContents()) {
    assert.match(text, /^(explore|[^a-z]*)$/i);
  }
  await assertTextFits(page);
  for (const path of ["computing", "programs", "programs?level=1", "programs?make"]) {
    await page.goto(`/maze/${path}`);
    await assertAllTranslated(page);
  }
}, { command: PSEUDO_SITE });

browserTest(
  "a turned phone has blocks for a finger, and another tab's edit leaves its toolbox open",
  async ({ open }) => {
    const page = await open("/maze/programs?level=13", { ...PHONE, viewport: { width: 900, height: 420 } });
    await inToolbox(page, "step").tap({ position: GRIP });
    await hasBlocks(page, 1);
    await page.setViewportSize(PHONE.viewport);
    const loops = page.getByRole("treeitem", { name: "Loops" });
    await loops.waitFor();
    const other = await page.context().newPage();
    await other.goto(page.url());
    await loops.tap();
    await inToolbox(other, "step").tap({ position: GRIP });
    await inProgram(page, "step").nth(1).waitFor();
    const [first, second] = await Promise.all([0, 1].map((at) => boxOf(inProgram(page, "step").nth(at))));
    assert.ok(second.y - first.y >= 44);
    await inToolbox(page, "until").tap({ position: GRIP });
    await hasBlocks(other, 3);
  },
);
