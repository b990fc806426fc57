import fc from "fast-check";
import assert from "node:assert/strict";
import { blankMaze } from "../../../lib/maze/maze.ts";
import { mazeToText } from "../../../lib/maze/pack.ts";
import { awardsFor } from "../../../lib/rooms/awards.ts";
import { fieldOf } from "../../../lib/rooms/field.ts";
import { commonFirstMoves, commonWrongTurns, retrace } from "../../../lib/rooms/look_back.ts";
import { refereeOf } from "../../../lib/rooms/round_types.ts";

Deno.test("a dead end is one wrong turn however deep, and a player counts once at each place", () => {
  const corridor = { ...blankMaze({ columns: 6, rows: 1 }), start: 2, finish: 5 };
  const referee = refereeOf({ game: "maze", maze: mazeToText(corridor) });
  const routes = [[3, 4, 5], [1, 0, 1, 2, 1, 2, 3, 4, 5], [1, 2, 3, 4, 3]].map((route) => retrace(referee, route));
  assert.deepEqual(routes.map(({ wrongTurns }) => wrongTurns), [[], [0, 4], [0, 4]]);
  assert.deepEqual(commonWrongTurns(routes), [{ value: 2, players: 2 }, { value: 4, players: 1 }]);
});

Deno.test("first moves are counted, the commonest first", () => {
  const [wait, piece] = [{ kind: "wait" }, { kind: "piece", slot: 1 }];
  assert.deepEqual(
    commonFirstMoves([[wait, piece], [piece], [{ ...piece }, wait]]),
    [{ value: piece, players: 2 }, { value: wait, players: 1 }],
  );
});

Deno.test("at no moment of a race is the last one named, or drawn alone at the back as themselves", () => {
  fc.assert(
    fc.property(fc.array(fc.nat(999), { minLength: 2, maxLength: 60 }), fc.nat(), fc.nat(3), (shares, some, gone) => {
      const through = some % shares.length;
      const racing = shares.map((progress, at) => (
        {
          player: at,
          connected: true,
          moves: 1,
          ...at < through ? { progress: 1000, place: at + 1 } : { progress, place: null },
        }
      ));
      const absent = Array.from({ length: gone }, () => ({ connected: false, moves: 0, progress: 0, place: null }));
      const { arrived, running, isDisguised, isClosing } = fieldOf([...racing, ...absent]);
      assert.ok(arrived.length <= Math.max(1, shares.length - 2));
      if (through === shares.length - 1) assert.ok(isClosing);
      if (isClosing) return assert.deepEqual(running, []);
      const back = running.filter(({ progress }) => running.every((other) => other.progress >= progress));
      assert.ok((through > 0 ? running : back).every(({ isNamed }) => !isNamed));
      assert.ok(isDisguised ? running.every(({ isNamed }) => !isNamed) : back.length >= 2);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

/** Each is [seconds, moves, wrong turns, points before], in order of finishing. */
const awards = (rows, together = false) =>
  Object.fromEntries(
    awardsFor(
      rows.map(([seconds, moves, wrongTurns, pointsBefore], at) => (
        {
          player: at + 1,
          place: at + 1,
          finishMs: seconds * 1000,
          points: 100 - 10 * at,
          moves,
          wrongTurns,
          pointsBefore,
        }
      )),
      together,
    ).map(({ kind, players }) => [kind, players]),
  );

Deno.test("awards go to care, progress and close finishes, and never point at the slowest", () => {
  const race = [[10, 30, 2, 100], [20, 20, 0, 80], [21, 50, 4, 20], [40, 24, 1], [40.1, 90, 9, 70]];
  assert.deepEqual(awards(race), { "sure-footed": [2], improved: [3], "photo-finish": [2, 3], explorer: [3] });
  assert.deepEqual(awards(race, true), { "sure-footed": [2], explorer: [3] });
  assert.deepEqual(awards([[10, 9], [20, 4]]), { thinker: [2] });
  assert.deepEqual(awards([[10, 4], [20, 4], [30, 9]]), {});
  assert.deepEqual(awards([[10, 4, 0]]), {});
});
