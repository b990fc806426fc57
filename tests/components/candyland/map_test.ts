import assert from "node:assert/strict";
import { clearView, closeUp, needsCloseUp } from "../../../components/candyland/board/camera.ts";
import { choiceAt, signpostsFor } from "../../../components/candyland/board/Destinations.tsx";
import { layOutTrack, squareAt } from "../../../components/candyland/board/layout.ts";
import { movementsFor } from "../../../components/candyland/board/movement.ts";
import { BOARDS } from "../../../lib/candyland/mod.ts";
import { distance } from "../../../lib/geometry.ts";

const PHONE = { width: 360, height: 440 };

for (const board of ["short", "classic"]) {
  for (const orientation of ["portrait", "landscape"]) {
    Deno.test(`the ${board} track in ${orientation} climbs from the bottom and never touches itself`, () => {
      const { centres, trackWidth, width, height } = layOutTrack(board, orientation);
      assert.ok(centres[0].y > height * 0.85 && centres.at(-1).y < height * 0.4);
      centres.forEach((centre, square) => {
        assert.ok(Math.min(centre.x, width - centre.x, height - centre.y) > trackWidth / 2, `${square} is cut off`);
        for (const other of centres.slice(square + 3)) assert.ok(distance(centre, other) > trackWidth * 1.3);
      });
    });
  }
}

Deno.test("six signs for one square, or for squares far apart, are each in view and each get their own tap", () => {
  for (const [orientation, screen] of [["portrait", PHONE], ["landscape", { width: 448, height: 316 }]]) {
    for (const layout of ["short", "classic"].map((board) => layOutTrack(board, orientation))) {
      for (const [first, apart] of [...layout.centres.keys()].flatMap((square) => [[square, 0], [square, 23]])) {
        const choices = [0, 1, 2, 3, 4, 5].map((seat) => ({ square: (first + seat * apart) % layout.centres.length }));
        const camera = closeUp(layout, screen, ...choices.map(({ square }) => layout.centres[square]));
        const signs = signpostsFor(layout, choices, camera.scale, clearView(camera, screen));
        for (const sign of signs) {
          const [x, y] = [sign.x * camera.scale + camera.x, sign.y * camera.scale + camera.y];
          assert.ok(x > 23 && x < screen.width - 23 && y > 79 && y < screen.height - 23, `${first} is out of view`);
          assert.equal(choiceAt(signs, sign), sign.choice);
        }
      }
    }
  }
});

Deno.test("only the classic board on a small screen needs a close-up", () => {
  assert.equal(needsCloseUp(layOutTrack("short", "portrait"), PHONE), false);
  assert.equal(needsCloseUp(layOutTrack("classic", "portrait"), PHONE), true);
  assert.equal(needsCloseUp(layOutTrack("classic", "landscape"), { width: 1000, height: 740 }), false);
});

Deno.test("a close-up keeps any two squares on the screen", () => {
  const layout = layOutTrack("classic", "portrait");
  for (const one of layout.centres) {
    for (const other of layout.centres) {
      const camera = closeUp(layout, PHONE, one, other);
      const [x, y] = [other.x * camera.scale + camera.x, other.y * camera.scale + camera.y];
      assert.ok(x > 0 && x < PHONE.width && y > 0 && y < PHONE.height);
    }
  }
});

Deno.test("a tap snaps to the wanted square from within reach, and otherwise means what it touches", () => {
  const layout = layOutTrack("classic", "portrait");
  assert.equal(squareAt(layout, layout.centres[11], 12, 50), 12);
  assert.equal(squareAt(layout, layout.centres[9], 12, 50), 9);
  assert.equal(squareAt(layout, { x: 300, y: 0 }, 12, 50), null);
});

Deno.test("going round is a balloon ride that never touches the castle", () => {
  const movements = movementsFor({ type: "moved", seat: 0, from: 32, to: 1, route: "round" }, BOARDS.short);
  assert.deepEqual(movements.map(({ kind, square }) => `${kind} ${square}`), [
    "hop 33",
    "hop 34",
    "balloon 0",
    "hop 1",
  ]);
});
