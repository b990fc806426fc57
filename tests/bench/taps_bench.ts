// How soon a tap shows, and how smoothly things move, in Chromium slowed four times as a cheap phone.
import assert from "node:assert/strict";
import { launchBrowser, PHONE } from "../support/browser.ts";
import { startServer } from "../support/server.ts";
import { percentile, report } from "./report.ts";

const SLOWDOWN = 4;
const TAPS = 40;
const FINGER_DOWN_MS = 60;

/** Runs in the page. A tap's time is the browser's own: from the finger to the next frame on the screen. */
function watchTaps() {
  globalThis.slowTaps = new Map();
  globalThis.touches = 0;
  addEventListener("pointerup", ({ pointerType }) => pointerType === "touch" && touches++, true);
  new PerformanceObserver((list) => {
    for (const { interactionId: id, duration } of list.getEntries()) {
      if (id) slowTaps.set(id, Math.max(duration, slowTaps.get(id) ?? 0));
    }
  }).observe({ type: "event", durationThreshold: 16 });
}

/** Runs in the page. Asking for each frame is work that a tap would wait behind, so it has a round of its own. */
function watchFrames() {
  globalThis.frameGaps = [];
  let last = performance.now();
  requestAnimationFrame(function frame(now) {
    frameGaps.push(now - last);
    last = now;
    requestAnimationFrame(frame);
  });
}

const button = (page, name) => page.getByRole("button", { name, exact: true });

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * Taps again and again, wherever `placeOf` says, leaving time between for what each tap starts. Chromium turns the
 * mouse into a finger. A touch that is sent as such is dated, and then held back until the page has drawn a frame
 * (`InsertVisualStateCallback` in its `input_handler.cc`), which no real finger waits for.
 */
async function tapAway(page, placeOf, everyMs) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Emulation.setEmitTouchEventsForMouse", { enabled: true });
  // These are never answered.
  const finger = (type, place) =>
    void devTools.send("Input.dispatchMouseEvent", { type, ...place, button: "left", clickCount: 1 }).catch(() => {});
  for (let tap = 0; tap < TAPS; tap++) {
    const place = await placeOf(tap);
    finger("mousePressed", place);
    await page.waitForTimeout(FINGER_DOWN_MS);
    finger("mouseReleased", place);
    await page.waitForTimeout(everyMs - FINGER_DOWN_MS);
  }
}

/** At the place where it first lay. */
async function tapAwayAt(locator, everyMs) {
  const place = await middleOf(locator);
  await tapAway(locator.page(), () => place, everyMs);
}

/** Takes one finger round and round a circle that starts at `from`. */
async function dragAbout(page, from) {
  const devTools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => devTools.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", from);
  for (let step = 0; step < 240; step++) {
    await touch("touchMove", { x: from.x + 60 * Math.sin(step / 12), y: from.y - 100 * (1 - Math.cos(step / 12)) });
  }
  await touch("touchEnd");
}

const onBoard = async (page) => {
  const { x, y } = await middleOf(page.locator("canvas").first());
  return [{ x: x - 50, y }, { x: x + 20, y: y + 50 }, { x: x + 60, y: y - 40 }];
};

const FEATURES = {
  "Candy Land": {
    path: "/candyland",
    start: (page) => button(page, "Play").click(),
    taps: (page) => tapAwayAt(button(page, "Go"), 700),
  },
  "Monopoly": {
    path: "/monopoly",
    start: (page) => button(page, "Play").click(),
    taps: (page) => tapAwayAt(page.locator("[data-main]"), 700),
  },
  "Monopoly's whole board and back": {
    path: "/monopoly",
    start: (page) => button(page, "Play").click(),
    // The button moves, so each tap waits for the last zoom to end.
    taps: (page) => tapAway(page, () => middleOf(page.locator(".mono-view:not([data-zooming]) .mono-map")), 500),
  },
  "A maze on the path": {
    path: "/maze?level=12",
    taps: (page) => tapAwayAt(button(page, "Hint"), 400),
  },
  "Editing a maze of 300 × 300": {
    path: "/maze?columns=300&rows=300&seed=41",
    async start(page) {
      await button(page, "More").click();
      await page.getByRole("dialog").getByRole("button", { name: "Edit" }).click();
    },
    async taps(page) {
      const places = await onBoard(page);
      await tapAway(page, (tap) => places[tap % places.length], 400);
    },
  },
  "Dragging in a Cheese puzzle": {
    path: "/cheese#puzzle/daily",
    drags: async (page) => dragAbout(page, await middleOf(page.locator("[data-piece]").nth(1))),
  },
  "Dragging in a Cheese level": {
    path: "/cheese#play/house",
    start: (page) => page.getByRole("button", { name: /^Gentle/ }).click().then(() => page.waitForTimeout(3500)),
    drags: async (page) => dragAbout(page, await middleOf(page.locator("[data-piece]").nth(1))),
  },
};

await using server = await startServer();
await using browser = await launchBrowser();
for (const [name, { path, start, taps, drags }] of Object.entries(FEATURES)) {
  await using context = await browser.newContext({ ...PHONE, serviceWorkers: "block" });
  const page = await context.newPage();
  await page.goto(server.url + path);
  await start?.(page);
  await page.waitForTimeout(2000);
  await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  if (taps) {
    await page.evaluate(watchTaps);
    await taps(page);
    assert.equal(await page.evaluate(() => touches), TAPS, "taps that reached the page");
    const slow = await page.evaluate(() => [...slowTaps.values()]);
    // The browser reports no tap that showed within a frame.
    const times = [...slow, ...Array(Math.max(0, TAPS - slow.length)).fill(16)];
    report(`${name}: 95% of taps show within`, percentile(times, 0.94), "ms", { atMost: 100 });
  }
  await page.evaluate(watchFrames);
  await (taps ?? drags)(page);
  const gaps = await page.evaluate(() => frameGaps);
  report(`${name}: nine frames in ten come at`, 1000 / percentile(gaps, 0.9), "a second", { atLeast: 29.5 });
}
