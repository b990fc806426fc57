import assert from "node:assert/strict";
import { assertAccessible, assertNoScrolling, browserTest, PHONE, PHONE_WIDE } from "../../support/browser.ts";
import { until } from "../../support/environment.ts";
import { CheesePage } from "./cheese_page.ts";

const [ROOF, RIGHT, LEFT] = [0, 1, 2];
const heading = (cheese, name) => cheese.page.getByRole("heading", { name }).waitFor();

/** Plain HTTP under another name, where browsers withhold some of their features. */
const onHomeNetwork = ({ url }) => ({ baseURL: url.replace("127.0.0.1", "den.test") });

async function started(open, id, options) {
  const cheese = await CheesePage.open(open, id, options);
  await cheese.countDown();
  return cheese;
}

browserTest(
  "Start counts down, mouse drags win the level, and the stars outlive a reload",
  async ({ open, server }) => {
    const page = await CheesePage.page(open, "/cheese", onHomeNetwork(server));
    await page.getByRole("button", { name: "Start" }).click();
    const cheese = await CheesePage.on(page, "house");
    for (const count of ["3", "2", "1"]) {
      assert.equal(await page.getByRole("timer").textContent(), count);
      await cheese.pass(1.2);
    }
    await cheese.drag(ROOF, LEFT);
    assert.equal(await cheese.piecesLeft(), 3, "a piece dropped in the wrong place goes back");
    for (const piece of [LEFT, ROOF, RIGHT]) await cheese.drag(piece);
    await heading(cheese, "Cheese saved!");
    await cheese.withRealFrames(assertAccessible);
    await cheese.button("Next level").click();
    await heading(cheese, "2. Apple");
    await page.goto("/cheese#levels");
    await page.reload();
    await cheese.button("1. House, 3 of 3 stars").waitFor();
    assert.ok(await cheese.button("3. Fish, locked").isDisabled());
  },
);

browserTest(
  "touch drags win on a phone, above the finger, through a second finger and a turn of the device",
  async ({ open, server }) => {
    const cheese = await started(open, "house", { ...PHONE, ...onHomeNetwork(server), deviceScaleFactor: 2 });
    const { page } = cheese;
    await cheese.carryByTouch(LEFT);
    const otherFinger = { ...await cheese.middleOf(cheese.tile(RIGHT)), id: 1 };
    await cheese.touch("touchStart", await cheese.fingerFor(LEFT), otherFinger);
    await cheese.touch("touchEnd", otherFinger);
    await cheese.touch("touchEnd");
    assert.ok(await cheese.tile(LEFT).isDisabled());
    await assertNoScrolling(page);

    await cheese.pass(2.3);
    await page.setViewportSize(PHONE_WIDE.viewport);
    const bitmapAndBox = () => page.locator("canvas").evaluate((canvas) => [canvas.width, canvas.clientWidth].join());
    await until(async () => await bitmapAndBox() === "1280,640", "a bitmap at the screen's density");
    assert.deepEqual([await cheese.piecesLeft(), await cheese.clock()], [2, 2]);
    await assertNoScrolling(page);

    await cheese.carryByTouch(ROOF);
    await cheese.touch("touchCancel");
    assert.equal(await cheese.piecesLeft(), 2, "a cancelled touch returns the piece");
    await cheese.carryByTouch(ROOF);
    await cheese.touch("touchEnd");

    await cheese.tile(RIGHT).tap();
    const { x, y } = await cheese.slot(RIGHT);
    await page.touchscreen.tap(x + 15, y + 30);
    await heading(cheese, "Cheese saved!");
  },
);

browserTest("a piece dropped in its slot during the countdown stays, and starts the round", async ({ open }) => {
  const cheese = await CheesePage.open(open, "house", PHONE);
  const state = async () => [await cheese.piecesLeft(), await cheese.page.getByRole("timer").count()];
  await cheese.drag(ROOF, LEFT);
  assert.deepEqual(await state(), [3, 1], "a miss starts nothing");
  await cheese.drag(ROOF);
  assert.deepEqual(await state(), [2, 0]);
  await cheese.pass(1.2);
  assert.equal(await cheese.clock(), 1);
});

browserTest("waiting loses, a mouse in a slot refuses its piece, and three losses offer a skip", async ({ open }) => {
  const cheese = await started(open, "house", PHONE);
  await cheese.pass((cheese.arena.cheese.x - 6.5) / cheese.level.speed);
  await cheese.drag(LEFT);
  assert.equal(await cheese.page.getByRole("status").textContent(), "A mouse is in the way.");
  for (const loss of [1, 2, 3]) {
    await cheese.pass(16);
    await heading(cheese, "The mice got it!");
    assert.equal(await cheese.button("Skip").count(), loss === 3 ? 1 : 0);
    if (loss === 3) break;
    await cheese.page.keyboard.press("Enter");
    await cheese.ready();
    assert.equal(await cheese.piecesLeft(), 3);
  }
  await cheese.withRealFrames(assertAccessible);
  await cheese.button("Skip").click();
  await heading(cheese, "2. Apple");
});

browserTest("two losses offer the next difficulty down, which is then kept", async ({ open }) => {
  const cheese = await started(open, "house", PHONE_WIDE);
  for (const loss of [1, 2]) {
    await cheese.pass(16);
    await heading(cheese, "The mice got it!");
    assert.equal(await cheese.button("Try Gentle").count(), loss - 1);
    await cheese.button(loss === 1 ? "Retry" : "Try Gentle").click();
    await cheese.ready();
  }
  await cheese.page.getByText(`Par ${2 * cheese.level.parSeconds} s`).waitFor();
  await cheese.page.goto("/cheese#levels");
  assert.ok(await cheese.page.getByRole("radio", { name: /Gentle/ }).isChecked());
});

browserTest("the keyboard alone aims a bomb and wins", async ({ open }) => {
  const cheese = await started(open, "butterfly", { difficulty: "gentle" });
  const { keyboard } = cheese.page;
  const focused = () => cheese.page.evaluate(() => document.activeElement.ariaLabel);
  await cheese.withRealFrames(assertAccessible);
  for (let presses = 0; !/Flash bomb/.test(await focused()); presses++) {
    assert.ok(presses < 8);
    await keyboard.press("ArrowDown");
  }
  for (const key of ["Enter", "ArrowRight", "Enter"]) await keyboard.press(key);
  assert.equal(await focused(), `Flash bomb, ${cheese.level.charges.flash - 1} left`);
  await keyboard.press("Shift+Tab");
  for (let press = 0; press < 6; press++) await keyboard.press("Enter");
  assert.equal(await cheese.piecesLeft(), cheese.arena.slots.length, "Enter alone places nothing");
  for (const _ of cheese.arena.slots) await cheese.placeByKeyboard();
  await heading(cheese, "Cheese saved!");
  await keyboard.press("Enter");
  await heading(cheese, "9. Car");
});

browserTest("a held piece lights its slot, and a bomb shows its reach before it is thrown", async ({ open }) => {
  const cheese = await started(open, "turtle", PHONE);
  const [inSlot, nearBomb] = [await cheese.slot(5), await cheese.onScreen({ x: 14, y: 5 })];
  const unlit = [await cheese.colourAt(inSlot), await cheese.colourAt(nearBomb)];
  await cheese.carry(cheese.tile(5), await cheese.onScreen({ x: 35, y: 26 }));
  assert.notDeepEqual(await cheese.colourAt(inSlot), unlit[0]);
  await cheese.page.mouse.up();

  await cheese.carry(cheese.button("Stun bomb, 2 left"), await cheese.onScreen({ x: 9, y: 5 }));
  assert.notDeepEqual(await cheese.colourAt(nearBomb), unlit[1]);
  await cheese.page.mouse.up();
  await cheese.carry(cheese.button("Stun bomb, 1 left"), await cheese.middleOf(cheese.tile(0)));
  await cheese.page.mouse.up();
  assert.equal(await cheese.button("Stun bomb, 1 left").count(), 1, "a bomb let go over the tray is kept");
});

browserTest("a release outside the canvas, lost focus and a pause each return the piece", async ({ open }) => {
  const cheese = await started(open, "house", PHONE);
  const { page } = cheese;
  const holding = () => page.locator("[aria-pressed=true]").count();
  await cheese.carry(cheese.tile(ROOF), { x: 150, y: 10 });
  assert.equal(await holding(), 1);
  await page.mouse.up();
  assert.equal(await holding(), 0);

  for (
    const interrupt of [() => page.evaluate(() => dispatchEvent(new Event("blur"))), () => page.keyboard.press("p")]
  ) {
    await cheese.carry(cheese.tile(ROOF), await cheese.slot(ROOF));
    await interrupt();
    await page.mouse.up();
    assert.deepEqual([await holding(), await cheese.piecesLeft()], [0, 3]);
  }
  await heading(cheese, "Paused");
  await cheese.withRealFrames(assertAccessible);
});

browserTest("a hidden tab pauses, its time is never applied, and play resumes with the countdown", async ({ open }) => {
  const cheese = await started(open, "house", PHONE);
  await cheese.pass(2.1);
  await cheese.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await cheese.pass(60, 0.05);
  await cheese.button("Resume").click();
  assert.equal(await cheese.page.getByRole("timer").textContent(), "3");
  await cheese.countDown();
  assert.equal(await cheese.clock(), 2);
});

browserTest("the game keeps the same time at 144 Hz as at 30, and on a second play", async ({ open }) => {
  const cheese = await started(open, "house", PHONE);
  for (const hertz of [30, 144]) {
    await cheese.pass(2.1, hertz);
    assert.equal(await cheese.clock(), 2);
    await cheese.button("Pause").click();
    await cheese.button("Start again").click();
    await cheese.ready();
    await cheese.countDown();
  }
});

browserTest("a reload resumes the round, paused, and Exit asks before it is thrown away", async ({ open }) => {
  const cheese = await started(open, "apple", PHONE);
  const { page } = cheese;
  await cheese.drag(0);
  await cheese.pass(3.1);
  await page.reload();
  await cheese.ready();
  await cheese.button("Resume").click();
  assert.deepEqual([await cheese.piecesLeft(), await cheese.clock()], [3, 3]);

  await page.goto("/cheese");
  await cheese.button("Continue").click();
  await cheese.button("Resume").click();
  await cheese.button("Exit").click();
  await heading(cheese, "Leave this round?");
  await cheese.withRealFrames(assertAccessible);
  await cheese.button("Throw away").click();
  await cheese.button("Start").waitFor();
});

function recordAudio() {
  globalThis.heard = { contexts: [], waves: [] };
  globalThis.AudioContext = class extends AudioContext {
    constructor() {
      super();
      heard.contexts.push(this);
    }
  };
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) {
    heard.waves.push(`${this.type} ${Math.round(this.frequency.value)}`);
    start.call(this, when);
  };
}

browserTest(
  "sound starts at a gesture and again after being suspended, with music and a voice at a change of route",
  async ({ open }) => {
    const cheese = await started(open, "house", {
      ...PHONE,
      difficulty: "hard",
      before: (page) => page.addInitScript(recordAudio),
    });
    const { page } = cheese;
    const state = () => page.evaluate(() => heard.contexts.map(({ state }) => state).join());
    assert.equal(await state(), "");
    await cheese.drag(LEFT);
    await until(async () => await state() === "running");
    await cheese.pass(0.2);
    const waves = await page.evaluate(() => heard.waves);
    assert.ok(waves.includes("triangle 440"), "the first note of Die Vogelhochzeit");
    assert.ok(waves.some((wave) => wave.startsWith("sawtooth")), "the voice");

    await page.evaluate(() => heard.contexts[0].suspend());
    await cheese.drag(ROOF);
    await until(async () => await state() === "running");
  },
);
