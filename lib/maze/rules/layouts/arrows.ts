import type { MazeLayout } from "../sketch.ts";

export const ARROW_MAZES: MazeLayout[] = [
  // The short way points back at you.
  {
    par: 6,
    sketch: `
      +--+--+--+
      | S   < F|
      +v +--+^ +
      |     |  |
      +--+  +  +
      |     >  |
      +--+--+--+`,
  },
  // The finish is next door, behind an arrow.
  {
    par: 11,
    sketch: `
      +--+--+--+--+
      |     |  <  |
      +--+  +  +  +
      |        |  |
      +v +--+--+  +
      | F> S   |  |
      +  +  +  +^ +
      |  |        |
      +--+--+--+--+`,
  },
  // Some arrows lead where none leads out.
  {
    par: 14,
    sketch: `
      +--+--+--+--+--+
      |    F         |
      +v +--+--+--+  +
      |  |  |  |  <  |
      +  +  +  +--+  +
      |     |  |  |  |
      +  +v +  +  +^ +
      | S|  |  <     |
      +  +  +--+  +--+
      |  |     >     |
      +--+--+--+--+--+`,
  },
  // No wrong turn is fatal, but each goes the long way round.
  {
    par: 16,
    sketch: `
      +--+--+--+--+--+
      |              |
      +  +v +--+v +v +
      |  >    S   <  |
      +^ +  +v +--+  +
      |  |  |     |  |
      +  +--+v +  +v +
      |        |  |  |
      +--+  +  +--+  +
      |        | F   |
      +--+--+--+--+--+`,
  },
  // The first six moves all lead away from the finish.
  {
    par: 21,
    sketch: `
      +--+--+--+--+--+--+
      |  | F<  |        |
      +  +--+  +  +  +  +
      |  |  >  | S|  |  |
      +  +  +--+v +  +--+
      |        |  >     |
      +  +--+--+  +  +  +
      |  >           <  |
      +  +  +--+--+--+v +
      |  |  <     |  |  |
      +  +^ +  +  +^ +v +
      |        |        |
      +--+--+--+--+--+--+`,
  },
  // The route brushes the finish early, and is swept past it.
  {
    par: 25,
    sketch: `
      +--+--+--+--+--+--+
      |     |  <  >     |
      +--+  +^ +  +--+v +
      |  <  < S|  |     |
      +--+  +--+  +  +  +
      |     |  |  |  >  |
      +v +--+  +  +  +^ +
      |        >  |  >  |
      +  +--+^ +--+--+  +
      |  |    F|        |
      +--+  +--+^ +--+v +
      |                 |
      +--+--+--+--+--+--+`,
  },
  // The route goes through all four corners.
  {
    par: 31,
    sketch: `
      +--+--+--+--+--+--+--+
      |           |    S   |
      +  +--+--+^ +--+--+  +
      |  >     |        |  |
      +v +  +--+--+v +  +  +
      |  |     |  |  |  <  |
      +v +  +  +  +  +--+--+
      |  >  |     |  |  |  |
      +  +--+--+--+^ +^ +  +
      |  |    F|  |     <  |
      +v +--+  +^ +  +--+  +
      |     <        >     |
      +  +^ +--+--+--+--+^ +
      |        >  >        |
      +--+--+--+--+--+--+--+`,
  },
  // Half the steps offer a wrong turn, which is swept far back or into a dead end.
  {
    par: 38,
    sketch: `
      +--+--+--+--+--+--+--+
      |     |  <  <     >  |
      +  +^ +  +--+--+  +--+
      |  |     >     <  |  |
      +v +--+--+^ +--+  +  +
      |  >  >        >  |  |
      +--+  +  +^ +  +--+  +
      |  |  |  | S|  |     |
      +  +  +  +--+^ +  +  +
      |  |  >     |     |  |
      +^ +  +  +--+  +v +  +
      |     |  |  <  |  <  |
      +v +v +--+  +  +^ +v +
      |  >  |  |  <     | F|
      +v +^ +  +--+--+  +--+
      |  >        <     >  |
      +v +  +--+--+^ +  +  +
      |  <  >  >     |  |  |
      +--+--+--+--+--+--+--+`,
  },
];
