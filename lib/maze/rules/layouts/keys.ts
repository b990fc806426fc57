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
      |           |b |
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
  // A door that must be opened in the end loses the maze if it is opened too soon.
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
    par: 35,
    sketch: `
      +--+--+--+--+--+--+
      |     A    S   |  |
      +--+--+  +--+  +  +
      |a |        |  |  |
      +  +--+--+  +  +  +
      |           |  |  |
      +--+--+--+A +A +  +
      |  A        |a  a |
      +  +--+--+  +--+--+
      | F   |  |  |     |
      +  +--+  +  +  +  +
      |     |           |
      +--+--+--+--+--+--+`,
  },
  // The first key to be picked up is the last to be used.
  {
    par: 43,
    sketch: `
      +--+--+--+--+--+--+
      |  A F|           |
      +  +  +  +--+  +  +
      |  |  |c       |b |
      +  +--+  +  +  +  +
      |  |  |  |a |     |
      +  +  +A +--+  +--+
      |  C     |c |     |
      +--+  +  +  +--+  +
      |  C  |     | S   |
      +B +--+--+--+  +  +
      |     |        |  |
      +  +--+--+  +  +  +
      |           |     |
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
