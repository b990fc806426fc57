import assert from "node:assert/strict";
import { TUNES } from "../../../components/cheese/audio/tunes.ts";
import { readScore } from "../../../components/platform/music.ts";
import { squeakAt } from "../../../components/cheese/audio/soundtrack.ts";
import { DragState } from "../../../components/cheese/play/input.ts";
import { FRAME, itemsOf, layOut } from "../../../components/cheese/play/layout.ts";
import { LiveRound } from "../../../components/cheese/play/live_round.ts";
import { LEVELS } from "../../../lib/cheese/levels/campaign.ts";
import { Round } from "../../../lib/cheese/round.ts";
import { ROOF, roundOf } from "../../lib/cheese/examples.ts";

function pass(game, seconds, hertz = 60) {
  for (let frame = 0; frame < seconds * hertz; frame++) game.advance(1 / hertz);
  return game;
}

Deno.test("the countdown goes 3, 2, 1, and the round then takes 60 steps a second on any screen", () => {
  for (const hertz of [24, 60, 144]) {
    const game = new LiveRound(roundOf(), 1);
    const counts = [0.5, 1, 1].map((seconds) => pass(game, seconds, hertz).count.value);
    assert.deepEqual([counts, game.round.steps], [[3, 2, 1], 0]);
    assert.ok(Math.abs(pass(game, 4.5, hertz).round.steps - 240) <= 1);
  }
});

Deno.test("a long stall is not applied at once", () => {
  const game = pass(new LiveRound(roundOf(), 1), 3.1);
  game.advance(30);
  assert.ok(game.round.seconds < 0.3);
});

Deno.test("a piece snaps within 1.5 cells or 24 pixels, whichever is larger", () => {
  const snaps = (pixelsToACell, cellsOff) => {
    const game = pass(new LiveRound(roundOf(), 1), 3.1);
    const drag = Object.assign(new DragState(game), { pixelsToACell });
    const { x, y } = game.round.arena.slots[ROOF].centre;
    drag.pickUp(ROOF);
    drag.at = { x: x + cellsOff, y };
    drag.release();
    return game.round.filledBy[ROOF] !== null;
  };
  assert.deepEqual([snaps(8, 2.9), snaps(8, 3.1), snaps(24, 1.4), snaps(24, 1.6)], [true, false, true, false]);
});

Deno.test("on every screen each level's tray has targets of 44 pixels, and nothing overlaps or sticks out", () => {
  const areas = [[360, 588], [640, 316], [412, 863], [800, 1228], [820, 1128], [1280, 748], [2560, 1388], [700, 648]];
  const overlap = (a, b) =>
    Math.min(a.x + a.width, b.x + b.width) > Math.max(a.x, b.x) + 0.01 &&
    Math.min(a.y + a.height, b.y + b.height) > Math.max(a.y, b.y) + 0.01;
  for (const round of LEVELS.map((level) => new Round(level, 1))) {
    for (const [width, height] of areas) {
      const { board, scale, status, tiles, items } = layOut(
        { width, height },
        round.arena,
        { pieces: round.filledBy.length, tools: itemsOf(round).length, statusSize: { width: 204, height: 28 } },
      );
      const name = `${round.level.id} at ${width}×${height}`;
      const frame = FRAME * scale;
      const floor = {
        x: board.x + frame,
        y: board.y + frame,
        width: board.width - 2 * frame,
        height: board.height - 2 * frame,
      };
      const boxes = [floor, status, ...tiles, ...items];
      assert.ok([...tiles, ...items].every((box) => Math.min(box.width, box.height) >= 44), name);
      assert.ok(
        boxes.every((box) => box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height),
        name,
      );
      assert.ok(boxes.every((box) => boxes.every((other) => other === box || !overlap(box, other))), name);
    }
  }
});

Deno.test("squeaks grow louder, higher and more frequent as a mouse nears the cheese", () => {
  const [none, far, near] = [Infinity, 20, 4].map(squeakAt);
  for (const [less, more] of [[none, far], [far, near]]) {
    assert.ok(less.tones[0].volume < more.tones[0].volume && less.tones[0].hertz < more.tones[0].hertz);
    assert.ok(less.secondsToNext > more.secondsToNext);
  }
});

Deno.test("notes have their pitches, and in each tune the bass keeps time with the melody, bar for bar", () => {
  assert.deepEqual(readScore("A4 -:2 C#5:0.5 Bb3").notes.map(({ hertz, at }) => [Math.round(hertz), at]), [[440, 0], [
    554,
    3,
  ], [233, 3.5]]);
  const barLengths = (voice) => voice.split("|").map((bar) => readScore(bar).length);
  for (const { title, melody, bass } of Object.values(TUNES)) {
    assert.deepEqual(barLengths(bass), barLengths(melody), title);
  }
});
