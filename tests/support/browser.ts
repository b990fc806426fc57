import { AxeBuilder } from "@axe-core/playwright";
import assert from "node:assert/strict";
import { chromium } from "playwright-core";
import { findProgram, testNeeding } from "./environment.ts";
import { startServer } from "./server.ts";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };
export const PHONE_WIDE = { viewport: { width: 640, height: 360 }, hasTouch: true };
export const TABLET = { viewport: { width: 820, height: 1180 }, hasTouch: true };
export const LAPTOP = { viewport: { width: 1280, height: 800 } };

const executablePath = Deno.env.get("CHROMIUM") ?? findProgram("chromium") ?? findProgram("chromium-browser");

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

// The tests of one file share a browser, and those that don't ask for their own share a server.
let browser;
let sharedServer;
Deno.test.afterAll(async () => {
  await browser?.close();
  await sharedServer?.[Symbol.asyncDispose]();
});

/**
 * A test in Chromium. `open(path, options)` gives a page in a browser profile of its own. The options are Playwright's
 * for a context, with `seed` for the page's randomness and `before(page)` to run ahead of loading. `settings` gives
 * the test its own server. A page that throws, breaks the content security policy or asks another host fails it.
 */
export function browserTest(name, fn, { settings, command } = {}) {
  testNeeding("Chromium", executablePath, name, async () => {
    browser ??= await launchBrowser(["--host-resolver-rules=MAP *.test 127.0.0.1"]);
    await using ownServer = settings || command ? await startServer(settings, command) : null;
    const server = ownServer ?? (sharedServer ??= await startServer());
    const faults = [];

    async function open(path, { seed, before, ...options } = {}) {
      const defaults = { ...LAPTOP, baseURL: server.url, reducedMotion: "reduce", serviceWorkers: "block" };
      const context = await browser.newContext({ ...defaults, ...options });
      const home = new URL(options.baseURL ?? server.url).hostname;
      await context.route((url) => url.hostname !== home, (route) => {
        faults.push(`asked for ${route.request().url()}`);
        return route.abort();
      });
      if (seed !== undefined) await context.addInitScript(seedRandom, seed);
      const page = await context.newPage();
      page.on("pageerror", (error) => faults.push(error.stack ?? error.message));
      page.on("console", (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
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

/** Loading axe takes several times as long as running it, so a page that has it keeps it. */
async function violationsOn(page) {
  const found = await page.evaluate(async () => (await globalThis.axe?.run())?.violations);
  return found ??
    (await new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] }).analyze()).violations;
}

/** Checks the page as it stands with axe, light and dark. */
export async function assertAccessible(page) {
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    // Half way through a fade, nothing has its real contrast.
    await page.evaluate(() => {
      for (const animation of document.getAnimations()) if (animation instanceof CSSTransition) animation.finish();
    });
    const violations = await violationsOn(page);
    assert.deepEqual(violations.map(({ id, nodes }) => `${colorScheme}: ${id} at ${nodes[0].html}`), []);
  }
}

export async function assertNoScrolling(page) {
  const overflow = await page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return { across: scrollWidth - innerWidth, down: scrollHeight - innerHeight };
  });
  assert.deepEqual(overflow, { across: 0, down: 0 });
}
