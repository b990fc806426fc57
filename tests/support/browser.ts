import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import { chromium } from "playwright-core";
import { between } from "../../lib/geometry.ts";
import { findProgram, testNeeding, until } from "./environment.ts";
import { putSaves } from "./saves.ts";
import { startServer } from "./server.ts";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };
export const PHONE_WIDE = { viewport: { width: 640, height: 360 }, hasTouch: true };
export const TABLET = { viewport: { width: 820, height: 1180 }, hasTouch: true };
export const LAPTOP = { viewport: { width: 1280, height: 800 } };

const executablePath = Deno.env.get("CHROMIUM") ??
  ["chromium-headless-shell", "chromium", "chromium-browser"].map((name) => findProgram(name)).find(Boolean);

export function launchBrowser(args = []) {
  const quiet = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];
  return chromium.launch({ executablePath, args: [...quiet, ...args] });
}

/** Replaces the page's randomness, so that a test plays the same game each time. */
function seedRandom(seed) {
  Math.random = () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let mixed = Math.imul(seed ^ (seed >>> 15), 1 | seed);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** A script presses faster than anyone who has read the screen, so each press is dated a second later than it was. */
function spaceOutPresses() {
  const { get } = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
  let delay = 0;
  addEventListener("pointerdown", () => delay += 1000, true);
  Object.defineProperty(PointerEvent.prototype, "timeStamp", {
    get() {
      return get.call(this) + delay;
    },
  });
}

/** Presses twice at the middle of a control, as a double click or tap does. Open the page with `realPresses`. */
export async function doublePress(locator) {
  const page = locator.page();
  await locator.click({ trial: true });
  const { x, y, width, height } = await locator.boundingBox();
  const touch = await page.evaluate(() => navigator.maxTouchPoints > 0);
  const cdp = await page.context().newCDPSession(page);
  const place = { x: x + width / 2, y: y + height / 2 };
  // Each event carries its time, so a busy machine cannot stretch the gap. They come a second after any earlier press.
  const start = Math.max(Date.now() / 1000, lastDoublePress.get(page) ?? 0) + 1;
  lastDoublePress.set(page, start);
  for (const clickCount of [1, 2]) {
    const timestamp = start + 0.2 * (clickCount - 1);
    if (touch) {
      await cdp.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [place], timestamp });
      await cdp.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
    } else {
      for (const type of ["mousePressed", "mouseReleased"]) {
        await cdp.send("Input.dispatchMouseEvent", { type, ...place, button: "left", clickCount, timestamp });
      }
    }
    // Time for the screen to change under the pointer.
    await new Promise((resolve) => setTimeout(resolve, 200));
  }
}
const lastDoublePress = new WeakMap();

/** An island reads its saves before it starts, which may be after the page's load. */
const islandsStarted = (page) => page.locator("[data-from-server]").waitFor({ state: "detached" });

/** Pages are reached as by a link on the site, since one reached from elsewhere is laid out twice: see `HOLD_FONTS`. */
function comeFrom(referer, page) {
  const goto = page.goto.bind(page);
  page.goto = (path, options) => goto(path, { referer, ...options });
}

function awaitIslands(page) {
  for (const name of ["goto", "reload", "goBack", "goForward"]) {
    const navigate = page[name].bind(page);
    page[name] = async (...args) => {
      const response = await navigate(...args);
      if (!args.at(-1)?.waitUntil) await islandsStarted(page);
      return response;
    };
  }
}

// Tests that are run together share a browser, and those that ask for no settings share a server.
let browser;
const sharedServers = new Map();
Deno.test.afterAll(async () => {
  await browser?.close();
  for (const server of sharedServers.values()) await server[Symbol.asyncDispose]();
});

async function sharedServer(command) {
  if (!sharedServers.has(command)) sharedServers.set(command, await startServer({}, command));
  return sharedServers.get(command);
}

/**
 * A test in Chromium. `open(path, options)` gives a page in a browser profile of its own. The options are Playwright's
 * for a context, with `seed` for the page's randomness, `saves` for `putSaves`, `before(page)` to run ahead of loading, and
 * `realPresses` to leave presses their real times. `settings` gives
 * the test its own server. A page that throws, breaks the content security policy or asks another host fails it.
 */
export function browserTest(name, fn, { settings, command } = {}) {
  testNeeding("Chromium", executablePath, name, async () => {
    browser ??= await launchBrowser([
      // Pages are laid out and painted, but get no memory for pixels, which no test looks at. Canvases are drawn.
      "--force-gpu-mem-available-mb=0",
      // No other name resolves. Intercepting requests instead would slow each one, and turn the cache off.
      "--no-proxy-server",
      "--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
    ]);
    await using ownServer = settings ? await startServer(settings, command) : null;
    const server = ownServer ?? await sharedServer(command);
    const faults = [];

    async function open(path, { seed, saves, before, realPresses, ...options } = {}) {
      const defaults = { ...LAPTOP, baseURL: server.url, reducedMotion: "reduce", serviceWorkers: "block" };
      const context = await browser.newContext({ ...defaults, ...options });
      const home = new URL(options.baseURL ?? server.url);
      context.on("requestfailed", (request) => {
        const { protocol, hostname } = new URL(request.url());
        if (protocol.startsWith("http") && hostname !== home.hostname) faults.push(`asked for ${request.url()}`);
      });
      if (seed !== undefined) await context.addInitScript(seedRandom, seed);
      if (!realPresses) await context.addInitScript(spaceOutPresses);
      context.on("page", (page) => comeFrom(home.href, page));
      if (options.javaScriptEnabled !== false) context.on("page", awaitIslands);
      const page = await context.newPage();
      page.on("pageerror", (error) => faults.push(error.stack ?? error.message));
      page.on("console", (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
      if (saves) await putSaves(page, saves);
      await before?.(page);
      await page.goto(path);
      // Fresh itself starts islands in a task of their own, which may come after the page's load.
      if (options.javaScriptEnabled !== false) await page.evaluate(() => scheduler.postTask(() => {}));
      return page;
    }

    try {
      await fn({ open, server });
      assert.deepEqual(faults, []);
    } catch (error) {
      if (faults.length > 0) console.error(faults.join("\n"));
      throw error;
    } finally {
      await Promise.all(browser.contexts().map((context) => context.close()));
    }
  });
}

const AXE = Deno.readTextFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")));

/** Loading axe takes several times as long as running it, so a page that has it keeps it. */
async function violationsOn(page, options) {
  if (!await page.evaluate(() => "axe" in globalThis)) await page.evaluate(AXE);
  return page.evaluate(async (options) => (await axe.run(options)).violations, options);
}

/** The dark scheme changes only colours. */
const AXE_OPTIONS = {
  dark: { resultTypes: ["violations"], runOnly: ["color-contrast", "link-in-text-block"] },
  light: { resultTypes: ["violations"] },
};

/** Checks the page as it stands with axe, light and dark. */
export async function assertAccessible(page) {
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    // Half way through a fade, nothing has its real contrast.
    await page.evaluate(() => {
      for (const animation of document.getAnimations()) if (animation instanceof CSSTransition) animation.finish();
    });
    const violations = await violationsOn(page, AXE_OPTIONS[colorScheme]);
    assert.deepEqual(violations.map(({ id, nodes }) => `${colorScheme}: ${id} at ${nodes[0].html}`), []);
  }
}

/**
 * Measures until the same comes twice, in a page that has its styles and fonts. A text can be found before the page
 * has loaded, and is laid out again as each font arrives.
 */
async function settled(page, measure) {
  let last;
  return await until(async () => {
    await page.waitForLoadState();
    const hasFonts = await page.evaluate(() => document.fonts.status === "loaded");
    const [before, now] = [last, last = hasFonts ? await measure() : null];
    return isDeepStrictEqual(before, now) && now;
  }, "the layout to settle");
}

/** Where an element is, once it is on show and has stopped moving. */
export const boxOf = (locator) => settled(locator.page(), () => locator.boundingBox());

export const overlap = (one, other) =>
  [["x", "width"], ["y", "height"]].every(([start, size]) =>
    one[start] < other[start] + other[size] && other[start] < one[start] + one[size]
  );

/** For what a screen will come to show, so it waits out any earlier layout. */
export function assertInView(locator) {
  return until(async () => {
    const { y, height } = await boxOf(locator);
    return y >= 0 && y + height <= locator.page().viewportSize().height;
  }, `${locator} to be in view`);
}

export async function assertNoScrolling(page) {
  const overflow = await settled(page, () =>
    page.evaluate(() => {
      const { scrollWidth, scrollHeight } = document.documentElement;
      return { across: scrollWidth - innerWidth, down: scrollHeight - innerHeight };
    }));
  assert.deepEqual(overflow, { across: 0, down: 0 });
}

/** A quick drag, whose finger is still moving as it lifts. Each event carries its time, for a busy machine's sake. */
export async function flick(page, from, to) {
  const devTools = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (let step = 0; step <= 6; step++) {
    await devTools.send("Input.dispatchTouchEvent", {
      type: step === 0 ? "touchStart" : step < 6 ? "touchMove" : "touchEnd",
      touchPoints: step < 6 ? [between(from, to, step / 5)] : [],
      timestamp: start + step * 0.01,
    });
  }
}

export async function changeLanguage(page, name) {
  await page.locator("[data-language-switch] summary").click();
  await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name, exact: true }).click()]);
  await islandsStarted(page);
}

/** With Ctrl held. Playwright's own keyboard has only the US layout. */
export async function pressInRussian(page, key, code) {
  const devTools = await page.context().newCDPSession(page);
  for (const type of ["keyDown", "keyUp"]) {
    await devTools.send("Input.dispatchKeyEvent", { type, key, code, modifiers: 2 });
  }
}
