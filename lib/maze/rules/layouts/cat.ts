import type { MazeLayout } from "../sketch.ts";

export const CAT_MAZES: MazeLayout[] = [
  // The cat never steps away, so a wall holds it.
  {
    par: 6,
    sketch: `
      +--+--+--+--+
      | F      |  |
      +  +--+  +  +
      | K|  |     |
      +  +  +--+  +
      |       S   |
      +--+--+--+--+`,
  },
  // The cat can be led into a corner.
  {
    par: 8,
    sketch: `
      +--+--+--+--+
      |    S      |
      +  +  +  +--+
      |  |     | K|
      +  +  +  +  +
      |  |  |     |
      +  +--+  +--+
      |       F   |
      +--+--+--+--+`,
  },
  // It can't be won without waiting.
  {
    par: 13,
    sketch: `
      +--+--+--+--+--+
      |             F|
      +  +--+  +  +  +
      | S   |        |
      +--+  +  +  +  +
      |        |    K|
      +  +  +--+  +  +
      |  |           |
      +--+--+--+--+--+`,
  },
  // The first moves go towards the cat.
  {
    par: 15,
    sketch: `
      +--+--+--+--+--+
      |       K     F|
      +  +--+--+  +  +
      |  |           |
      +  +  +  +--+  +
      |     |     |  |
      +  +  +  +  +  +
      |    S|  |     |
      +--+--+--+  +--+
      |              |
      +--+--+--+--+--+`,
  },
  // The cat must be held in one place, and then in another.
  {
    par: 24,
    sketch: `
      +--+--+--+--+--+
      | S   |  |     |
      +  +--+  +  +  +
      |  |     |  |  |
      +  +  +  +  +  +
      |     |  |  |  |
      +  +--+  +  +--+
      |    F|     |  |
      +  +--+--+--+  +
      |             K|
      +--+--+--+--+--+`,
  },
  // The route comes back through the start, with the cat somewhere else.
  {
    par: 28,
    sketch: `
      +--+--+--+--+--+--+
      |                 |
      +--+--+--+--+  +  +
      |        |  |  |  |
      +--+  +--+  +  +  +
      | F      |  |    S|
      +  +  +  +  +  +  +
      |     |     |  |  |
      +--+  +  +  +--+  +
      |     |           |
      +  +--+--+  +--+--+
      |          K      |
      +--+--+--+--+--+--+`,
  },
  // You and the cat change places.
  {
    par: 38,
    sketch: `
      +--+--+--+--+--+--+
      |        |        |
      +  +  +--+  +--+  +
      |  |        |  |  |
      +  +  +  +  +  +  +
      |  |        |  |  |
      +  +--+--+--+  +  +
      |                 |
      +  +--+  +--+--+  +
      |     | S|    F|  |
      +  +  +--+  +  +  +
      |          K      |
      +--+--+--+--+--+--+`,
  },
  // The cat is led from trap to trap, all round the garden.
  {
    par: 69,
    sketch: `
      +--+--+--+--+--+--+--+
      |           |        |
      +  +  +  +--+  +  +  +
      |  |  |        |  |  |
      +  +  +--+  +--+  +  +
      |        |  |        |
      +  +--+  +  +--+--+  +
      |  |     |  |  |     |
      +--+--+  +  +  +  +--+
      |           |        |
      +  +--+--+  +  +  +  +
      | S| F|        |     |
      +--+  +--+  +  +--+  +
      |    K      |        |
      +--+--+--+--+--+--+--+`,
  },
];
