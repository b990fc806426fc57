import assert from "node:assert/strict";
import { keepScreenAwake } from "../../../components/turns/wake_lock.ts";

/** A page in Safari, which grants a lock only during a gesture. */
function safari() {
  const page = { locks: [], isGesture: false, timers: new Map() };
  const real = { setTimeout, clearTimeout };
  const request = () => {
    if (!page.isGesture) return Promise.reject(new DOMException("", "NotAllowedError"));
    const lock = { released: false, release: () => lock.released = true };
    page.locks.push(lock);
    return Promise.resolve(lock);
  };
  Object.assign(navigator, { wakeLock: { request } });
  Object.assign(globalThis, {
    document: new EventTarget(),
    setTimeout: (run) => page.timers.set(run, run) && run,
    clearTimeout: (id) => page.timers.delete(id),
  });
  const settle = () => new Promise((resume) => real.setTimeout(resume));
  return Object.assign(page, {
    held: () => page.locks.filter(({ released }) => !released).length,
    async tap() {
      await settle();
      page.isGesture = true;
      document.dispatchEvent(new Event("click"));
      page.isGesture = false;
      await settle();
    },
    leaveAlone: () => page.timers.forEach((run) => run()),
    [Symbol.dispose]() {
      Object.assign(globalThis, real);
      delete globalThis.document;
      delete navigator.wakeLock;
    },
  });
}

Deno.test("a lock that was refused or taken away is asked for again at the next tap", async () => {
  using page = safari();
  const stop = keepScreenAwake({ untouched: false });
  await page.tap();
  await page.tap();
  assert.equal(page.held(), 1);
  page.locks[0].release();
  await page.tap();
  assert.equal(page.held(), 1);
  stop();
  assert.equal(page.held(), 0);
});

Deno.test("a game that is left alone lets the screen sleep, and a projector does not", async () => {
  for (const untouched of [false, true]) {
    using page = safari();
    const stop = keepScreenAwake({ untouched });
    await page.tap();
    page.leaveAlone();
    assert.equal(page.held(), Number(untouched));
    stop();
  }
});
