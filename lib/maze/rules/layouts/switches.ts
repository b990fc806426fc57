import type { MazeLayout } from "../sketch.ts";

export const SWITCH_MAZES: MazeLayout[] = [
  // The switch opens one gate and shuts the other.
  {
    par: 10,
    sketch: `
      +--+--+--+
      | F#     |
      +--+  +o +
      |     |  |
      +  +--+  +
      |* |    S|
      +--+--+--+`,
  },
  // The one switch must be pressed a second time.
  {
    par: 15,
    sketch: `
      +--+--+--+--+--+
      |       S|  |  |
      +  +  +--+  +  +
      |     |        |
      +  +  +  +  +  +
      |        |     |
      +--+--+# +--+  +
      | F      o   * |
      +--+--+--+--+--+`,
  },
  // One switch undoes the other, and both are needed.
  {
    par: 19,
    sketch: `
      +--+--+--+--+--+
      |      * | S   |
      +  +  +--+--+  +
      |              |
      +--+--+--+--+# +
      |       F|     |
      +  +  +  +  +  +
      |        o  |* |
      +  +  +--+# +  +
      |     |     |  |
      +--+--+--+--+--+`,
  },
  // Stepping off a switch and on again puts the gates back.
  {
    par: 23,
    sketch: `
      +--+--+--+--+--+
      |   *    |     |
      +--+  +  +  +--+
      |     |  |     |
      +  +  +  +  +  +
      |    S|  o  |* |
      +--+--+--+  +--+
      |      * |     |
      +  +--+# +--+  +
      | F|           |
      +--+--+--+--+--+`,
  },
  // A gate can shut behind you, with no switch on your side.
  {
    par: 28,
    sketch: `
      +--+--+--+--+--+--+
      |  |     |     |  |
      +  +--+  +  +  +  +
      |        |  |  |  |
      +  +--+  +  +  +  +
      |  |* o S#* |   * |
      +  +--+--+  +--+  +
      |     |        |  |
      +--+  +--+--+--+  +
      |*       #* | Fo  |
      +--+--+--+--+--+--+`,
  },
  // The route comes back through the start.
  {
    par: 36,
    sketch: `
      +--+--+--+--+--+--+
      |      * |     |  |
      +  +--+--+  +--+  +
      |        o*       |
      +  +--+--+--+  +  +
      |  #     |  |  |  |
      +--+--+  +  +--+  +
      |    S   |   *    |
      +  +  +  +  +--+  +
      |  |     |  |  |  |
      +  +--+--+  +  +--+
      |      * |  #    F|
      +--+--+--+--+--+--+`,
  },
  // All five switches must be pressed.
  {
    par: 46,
    sketch: `
      +--+--+--+--+--+--+
      |        |  o*    |
      +  +--+  +  +--+  +
      |     |     # F|* |
      +--+  +  +--+--+  +
      |     |  | S      |
      +  +--+--+--+--+  +
      |              |  |
      +  +  +  +--+--+--+
      |     |  |  |     |
      +--+o +  +  +  +  +
      |   * |     #  |* |
      +  +--+--+--+  +  +
      |* o              |
      +--+--+--+--+--+--+`,
  },
  // Much of the maze is walked twice, once for each set of gates.
  {
    par: 68,
    sketch: `
      +--+--+--+--+--+--+--+
      |         * |  |*    |
      +  +--+--+  +  +  +--+
      |     |     |     |  |
      +--+o +  +--+  +  +  +
      |* o  #* |           |
      +  +# +--+  +  +--+--+
      | S|           |  |  |
      +--+o +--+--+--+  +  +
      |                 |* |
      +--+--+# +--+--+  +  +
      |  #   * |     |  |  |
      +  +--+--+--+  +  +  +
      |        |  |        |
      +o +  +--+  +--+--+--+
      | F|            *    |
      +--+--+--+--+--+--+--+`,
  },
];
