import fc from "fast-check";
import { CRUMB_TESTS, isWithinBlockLimit, WALL_TESTS } from "../../../../lib/maze/programs/program.ts";

export const step = { do: "step" };
export const turn = (to) => ({ do: "turn", to });
export const go = (to) => ({ do: "go", to });
export const until = (test, ...body) => ({ do: "until", test, body });
export const repeat = (times, ...body) => ({ do: "repeat", times, body });
export const programOf = (...main) => ({ main, routines: [] });

export function wallFollower(hand) {
  return programOf(until(
    "finish",
    { do: "if", test: `way-${hand}`, body: [turn(hand)] },
    { do: "if", test: "way-ahead", body: [step], else: [turn(hand === "left" ? "right" : "left")] },
  ));
}

const NAMES = ["a b", "a-b", "while", "ış😀"];
const test = fc.constantFrom(...WALL_TESTS, ...CRUMB_TESTS);
const { stack } = fc.letrec((tie) => ({
  stack: fc.array(tie("block"), { maxLength: 3 }),
  block: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(step, { do: "crumb" }, { do: "back" }, turn("left"), turn("right"), go("south"), { do: "stop" }),
    fc.constantFrom(...NAMES).map((name) => ({ do: "call", name })),
    fc.tuple(fc.integer({ min: 2, max: 4 }), tie("stack")).map(([times, body]) => repeat(times, ...body)),
    fc.tuple(test, tie("stack")).map(([test, body]) => until(test, ...body)),
    fc.record({ do: fc.constant("if"), test, body: tie("stack"), else: tie("stack") }, {
      requiredKeys: ["do", "test", "body"],
    }),
  ),
}));

export const anyProgram = fc.tuple(stack, ...NAMES.map(() => stack))
  .map(([main, ...bodies]) => ({ main, routines: bodies.map((body, index) => ({ name: NAMES[index], body })) }))
  .filter(isWithinBlockLimit);
