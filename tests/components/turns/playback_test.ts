import assert from "node:assert/strict";
import { Playback } from "../../../components/turns/session.ts";

globalThis.document = { hidden: false };

Deno.test("an animation with no pause reaches its frame before anything can be drawn", () => {
  const playback = new Playback("first", []);
  playback.animateWith(() => []);
  playback.show("second", ["bought"]);
  assert.deepEqual([playback.frame.value, playback.log.value, playback.playing.value], ["second", ["bought"], false]);
});

Deno.test("a hurried animation reaches its frame before any later moment can be drawn", async () => {
  const playback = new Playback("first", []);
  const drawn = [];
  playback.animateWith(function* (events) {
    for (const event of events) {
      // As Preact does, when a signal changes.
      queueMicrotask(() => drawn.push(`${event} ${playback.frame.value}`));
      yield 60_000;
    }
  });
  playback.show("second", ["threw", "moved", "paid"]);
  await new Promise((resolve) => setTimeout(resolve));
  playback.hurry();
  await new Promise((resolve) => setTimeout(resolve));
  assert.deepEqual(drawn, ["threw first", "moved second", "paid second"]);
});

Deno.test("a broken animation is reported, and the game goes on", () => {
  const playback = new Playback("first", []);
  playback.animateWith(() => assert.fail("broken"));
  let reported;
  addEventListener("error", (event) => {
    event.preventDefault();
    reported = event.error.message;
  }, { once: true });
  playback.show("second", ["bought"]);
  assert.deepEqual([reported, playback.frame.value], ["broken", "second"]);
});
