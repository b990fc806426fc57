import assert from "node:assert/strict";
import { cellContaining } from "../../../lib/cheese/arena.ts";
import { turnRate } from "../../../lib/cheese/creatures/cat.ts";
import { ITEMS } from "../../../lib/cheese/items.ts";
import { wave } from "../../../lib/cheese/level.ts";
import { levelCalled } from "../../../lib/cheese/levels/campaign.ts";
import { mouseIn, throwItem } from "../../../lib/cheese/moves.ts";
import { Round } from "../../../lib/cheese/round.ts";
import { angleBetween, distance } from "../../../lib/geometry.ts";
import { LEFT, place, RIGHT, ROOF, roundOf, run, runUntil } from "./examples.ts";

const where = ({ x, y }) => ({ x, y });
const withCat = (changes) => roundOf({ creatures: [{ species: "cat", from: 7 }], ...changes });

Deno.test("a stun bomb holds the mice in reach for its time, where they still block a slot, and spends a charge", () => {
  const round = roundOf({ charges: { stun: 1 }, speed: 1, mice: [...wave(9), ...wave(1.5, { after: 6 })] });
  const [near, far] = round.mice;
  runUntil(round, () => mouseIn(round, LEFT));
  const before = round.mice.map(where);
  assert.ok(throwItem(round, "stun", where(near)));
  run(round, ITEMS.stun.seconds - 0.1);
  assert.deepEqual(where(near), before[0]);
  assert.ok(distance(far, before[1]) > 2);
  assert.equal(place(round, LEFT), "occupied");
  run(round, 1);
  assert.ok(near.x > before[0].x);
  assert.deepEqual([throwItem(round, "stun", near), throwItem(round, "flash", near)], [false, false]);
});

Deno.test("a blinded mouse holds its heading, even when its route changes, and stops at a wall", () => {
  const round = roundOf({ charges: { blind: 1 } });
  const [mouse] = round.mice;
  run(round, 3);
  const { y, course } = mouse;
  throwItem(round, "blind", where(mouse));
  place(round, LEFT);
  run(round, ITEMS.blind.seconds - 0.1, () => assert.deepEqual([mouse.y, mouse.course], [y, course]));
  assert.equal(round.arena.slotAt[mouse.cell + 1], LEFT);
  run(round, 1);
  assert.notEqual(mouse.y, y);
});

Deno.test("a flash bomb sends mice in random directions, away from it, and then they carry on", () => {
  const ends = [1, 2, 3, 4, 5, 6].map((seed) => {
    const round = roundOf({ charges: { flash: 1 } }, seed);
    const [mouse] = round.mice;
    run(round, 6);
    const blast = { x: mouse.x + 2, y: mouse.y };
    throwItem(round, "flash", blast);
    run(round, ITEMS.flash.seconds);
    const end = where(mouse);
    assert.ok(distance(end, blast) > 4);
    run(round, 60);
    assert.equal(round.outcome, "lost");
    return Math.round(end.y);
  });
  assert.ok(new Set(ends).size >= 4);
});

Deno.test("smell spreads by about a cell a second, and mice wander until it reaches them", () => {
  const round = roundOf({ smell: true, speed: 0.5, size: "large", mice: wave(10.5) });
  const reach = () => Math.max(...[...round.toCheese].filter((_, cell) => round.scent.isNoticeableAt(cell)));
  const first = reach();
  run(round, 6);
  assert.ok(Math.abs(reach() - first - 6) < 1);
  assert.equal(round.mice[0].behaviour.name, "sniffing");
  runUntil(round, () => round.mice[0].behaviour.name === "smart");
  assert.ok(round.scent.isNoticeableAt(round.mice[0].cell));
  run(round, 120);
  assert.equal(round.outcome, "lost");
});

Deno.test("pieces hold the smell in, and what they cut off fades", () => {
  const round = new Round({ ...levelCalled("fish"), smell: true, mice: wave(9, { after: 99 }) }, 1);
  const outside = cellContaining(round.grid, { x: 2, y: 15 });
  run(round, 12);
  for (const piece of [0, 1, 2, 3]) place(round, piece);
  run(round, 0.5);
  assert.ok(round.scent.isNoticeableAt(outside));
  run(round, 3);
  assert.deepEqual([round.scent.strength[outside], round.scent.strength[round.cheeseCell]], [0, 1]);
});

Deno.test("a cat turns at three times its error, at most 180° a second, and runs 1.2 times as fast as a mouse", () => {
  assert.deepEqual([0, 0.5, -0.25, 3, -3].map(turnRate), [0, 1.5, -0.75, Math.PI, -Math.PI]);
  const round = withCat({ mice: wave(2) });
  const [cat] = round.creatures;
  cat.heading += 2;
  Object.assign(cat, { x: 12, y: 24 });
  let before = { ...where(cat), heading: cat.heading };
  run(round, 3, () => {
    assert.ok(Math.abs(angleBetween(before.heading, cat.heading)) <= Math.PI / 60 + 1e-9);
    assert.ok(Math.abs(distance(before, cat) * 60 - 2.4) < 1e-6);
    before = { ...where(cat), heading: cat.heading };
  });
});

Deno.test("after a catch the cat naps, and the mouse starts again from its hole", () => {
  const round = withCat({ creatures: [{ species: "cat", from: 8 }], speed: 1 });
  const [[cat], [mouse]] = [round.creatures, round.mice];
  runUntil(round, () => round.events.some(({ kind }) => kind === "caught"));
  assert.deepEqual([where(mouse), mouse.isOut, cat.isHunting], [mouse.hole, false, false]);
  const bed = where(cat);
  run(round, 4);
  assert.deepEqual([where(cat), mouse.isOut], [bed, true]);
  runUntil(round, () => cat.isHunting);
});

Deno.test("a wary mouse routes round a cat and flees it when close, where a bold one runs into it", () => {
  const [bold, wary] = [false, true].map((wary) => {
    const round = withCat({ wary });
    const [cat] = round.creatures;
    Object.assign(cat, { x: 10.5, y: 16.5, heading: Math.PI });
    run(round, 0.05);
    const passesCat = round.mice[0].route.some((cell) =>
      distance(cat, { x: cell % 40 + 0.5, y: Math.floor(cell / 40) + 0.5 }) < 2
    );
    const behaviours = new Set();
    run(round, 4, () => behaviours.add(round.mice[0].behaviour?.name));
    return { passesCat, fled: behaviours.has("fleeing") };
  });
  assert.deepEqual([bold, wary], [{ passesCat: true, fled: false }, { passesCat: false, fled: true }]);
});

Deno.test("a cat in a slot leaps clear of the piece", () => {
  const round = withCat();
  Object.assign(round.creatures[0], round.arena.slots[ROOF].centre);
  assert.deepEqual([place(round, ROOF), place(round, RIGHT)], ["snapped", "snapped"]);
  run(round, 1);
});

Deno.test("a stupid mouse's paw prints spread in the order of A*'s search", () => {
  const round = roundOf({ walls: [[-14, -6, 2, 14]], mice: wave(9, { mind: "stupid" }) });
  const start = round.mice[0].cell;
  run(round, 0.5);
  const early = round.mice[0].behaviour.searched();
  run(round, 1);
  const later = round.mice[0].behaviour.searched();
  assert.equal(early[0], start);
  assert.ok(later.length > early.length);
  assert.deepEqual(later.slice(0, early.length), early);
});
