import type { MazeLayout } from "../sketch.ts";

export const KEY_MAZES: MazeLayout[] = [
  // The key is out of the way, and the door needs it.
  {
    par: 10,
    sketch: `
      +--+--+--+
      |a    | F|
      +--+  +A +
      |        |
      +  +--+--+
      |       S|
      +--+--+--+`,
  },
  // One key's door hides the other key.
  {
    par: 15,
    sketch: `
      +--+--+--+--+--+
      |a   S         |
      +B +--+--+--+A +
      |    F|  |  |  |
      +  +--+  +  +  +
      |     |     |b |
      +  +  +--+  +  +
      |  |  |        |
      +--+--+--+--+--+`,
  },
  // The only key fits two doors, and one of them wastes it.
  {
    par: 17,
    sketch: `
      +--+--+--+--+--+
      |  |     |     |
      +  +  +  +  +  +
      |  | S|        |
      +  +  +C +--+C +
      |  |  |     |  |
      +  +  +  +--+  +
      |c |  |  |  | F|
      +  +  +  +  +  +
      |        |     |
      +--+--+--+--+--+`,
  },
  // The nearest door wastes the first key, and is worth opening only with the second.
  {
    par: 20,
    sketch: `
      +--+--+--+--+--+
      |  |     |     |
      +  +  +  +  +  +
      |              |
      +--+--+  +  +--+
      |b      SB  |  |
      +  +--+--+B +  +
      |     |      b |
      +C +  +--+  +  +
      | F|  |c       |
      +--+--+--+--+--+`,
  },
  // Three shapes of key, and a route that keeps coming back through the start.
  {
    par: 29,
    sketch: `
      +--+--+--+--+--+--+
      |  |           |  |
      +  +--+  +--+  +  +
      |     C   b    |  |
      +  +--+  +--+B +  +
      |    F|     |  |  |
      +--+--+  +  +  +  +
      |   c |     A     |
      +--+A +  +  +  +  +
      |       S   |   a |
      +--+--+--+--+--+--+`,
  },
  // Every key is alike, and the first must be spent on the door that hides two more.
  {
    par: 33,
    sketch: `
      +--+--+--+--+--+--+
      |           A     |
      +  +  +  +  +--+  +
      | S|  A     |     |
      +--+  +  +  +--+  +
      |     |a |  |   a |
      +  +--+  +--+  +  +
      |           |a    |
      +--+  +--+A +--+--+
      | F|     |        |
      +  +--+--+--+  +  +
      |     A           |
      +--+--+--+--+--+--+`,
  },
  // The first key to be picked up is the last to be used.
  {
    par: 47,
    sketch: `
      +--+--+--+--+--+--+
      |              |b |
      +--+B +A +--+--+  +
      |     | F|b A     |
      +  +  +--+  +C +--+
      |  |  |        |  |
      +  +--+  +--+  +  +
      |  |  B        |  |
      +  +  +--+--+  +  +
      |c |  | S         |
      +  +  +  +--+--+--+
      |     |  |        |
      +--+--+  +  +--+  +
      |      a          |
      +--+--+--+--+--+--+`,
  },
  // Dozens of ways to spend the keys leave none for the last door.
  {
    par: 56,
    sketch: `
      +--+--+--+--+--+--+--+
      |     Ab |     |  | F|
      +  +  +A +--+  +  +B +
      |  |     A     B  A  |
      +  +  +  +--+--+--+--+
      |            c |  |  |
      +  +  +--+--+--+  +  +
      |   b |    S   B  |  |
      +--+  +  +--+  +--+  +
      |        |a B  |     |
      +--+--+--+  +--+--+  +
      |  |  C     |        |
      +  +  +  +--+--+  +--+
      |a    |      a     b |
      +--+--+--+--+--+--+--+`,
  },
];
