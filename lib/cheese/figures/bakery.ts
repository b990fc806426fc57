import type { Figure } from "./figure.ts";
import { symmetric, traced } from "./outline.ts";
import {
  band,
  BLUE,
  both,
  box,
  BROWN,
  CREAM,
  DARK_BROWN,
  DARK_GREEN,
  dot,
  dots,
  fill,
  GREEN,
  GREY,
  line,
  ORANGE,
  oval,
  type Paint,
  PINK,
  RED,
  scallops,
  SHADE,
  SHINE,
  TAN,
  TEAL,
  WHITE,
  YELLOW,
} from "./paint.ts";

export const strawberry: Figure = {
  id: "strawberry",
  outline: symmetric("M0 -11.8 H1.1 V-9.2 L5.8 -10.4 L5 -7.4 C10 -7.4 10.4 -2.4 9 1.6 C7.4 6.4 3.4 11.4 0 11.4"),
  cuts: [[5, -7.4, -5, -7.4], [6.2, 6.8, -6.2, 6.8]],
  spokes: [[5, -7.4], [-5, -7.4], [9.3, 0.6], [-9.3, 0.6], [3, 6.8]],
  colour: "#f0405a",
  rim: PINK,
  paint: [
    fill("M10 -3Q7 7 -1 10V13H12z", SHADE),
    fill("M-7 -13H7L5 -7.4L6.8 -5L2.8 -6L0 -4.2L-2.8 -6L-6.8 -5L-5 -7.4z", GREEN),
    line("M0 -11V-7.6M0 -7.6L3.6 -8.9M0 -7.6L-3.6 -8.9", DARK_GREEN, 0.45),
    ...both(
      ...[[7.6, -3.2], [4.9, -2.6], [6.6, 0], [4.8, 2.8], [2.2, 5.2], [5, 5.6], [2.4, 8.2], [0, 9.6]]
        .map(([x, y]) => oval(x, y, 0.3, 0.5, CREAM)),
    ),
  ],
};

export const cupcake: Figure = {
  id: "cupcake",
  outline: symmetric(
    "M0 -12.2 A2.1 2.1 0 0 1 1.6 -8.6 Q5.6 -8.4 5.4 -5.4 Q9 -5 8.4 -1.6 Q11.4 0.4 9.6 3 L8.4 3.6 L6.4 11 H0",
  ),
  cuts: [[5.4, -5.4, -5.4, -5.4], [7.6, 6.4, -7.6, 6.4]],
  spokes: [[3, -5.4], [-3, -5.4], [10, 0.4], [-10, 0.4], [4.4, 6.4], [-4.4, 6.4]],
  colour: TEAL,
  rim: WHITE,
  paint: [
    ...both(line("M1.3 4L1 11M4 4L3.1 11M6.6 4L5.1 11", SHINE, 0.7)),
    scallops(-13, 2.8, 1.3, PINK),
    line("M-5.4 -5.4Q0 -3.6 5.4 -5.4M-8.4 -1.6Q-6.6 -0.6 -4.6 -0.5M8.4 -1.6Q6.6 -0.6 4.6 -0.5", "#e0679a", 0.4),
    dot(0, -10.2, 2.15, RED),
    dot(-0.7, -10.9, 0.5, SHINE),
    line("M-3.2 -6.6l0.8 -0.4M5.4 -3l0.9 0.4M-7.6 1.4l0.8 0.5", YELLOW, 0.5),
    line("M2.4 -7l0.8 0.5M-6.2 -3l0.8 -0.5M7.4 1.6l0.8 -0.5", BLUE, 0.5),
    line("M-0.4 -6.4h0.9M5 1.6l0.3 0.8M-5 2.2l0.3 -0.8", WHITE, 0.5),
  ],
};

export const iceCream: Figure = {
  id: "iceCream",
  outline: symmetric("M0 -11.6 Q4.8 -11.6 4.8 -6.2 C9.6 -6.4 10.8 -0.6 8.4 1.6 Q9 4.2 5.8 4 L0.8 13.4 H0"),
  cuts: [[4.8, -6.2, -4.8, -6.2], [4.1, 7.2, -4.1, 7.2], [6.4, -6, 6.8, 4]],
  spokes: [[2.6, -6.2], [-4.8, -6.2], [-8.4, 1.6], [-4.1, 7.2], [4.1, 7.2], [6.7, 1.4]],
  colour: TAN,
  rim: WHITE,
  paint: [
    ...both(line("M-5 4L2 11M-2 4L3 9M1 4L4 7M-3.4 8.6L1 13", BROWN, 0.3)),
    dot(0, -7, 5.2, DARK_BROWN),
    fill("M0 -4Q-2 -6.4 -4.8 -6.2H-12V3.8H-6a1.5 1.2 0 0 0 3 0a1.5 1.2 0 0 0 3 0z", PINK),
    fill("M0 -4Q2 -6.4 4.8 -6.2H12V3.8H6a1.5 1.2 0 0 1 -3 0a1.5 1.2 0 0 1 -3 0z", "#9fe8c5"),
    ...dots(0.36, DARK_BROWN, [[5, -3.6], [7.6, -2.2], [5.4, 0.4], [7.6, 1.8], [4.4, 2.8]]),
    line("M-7.8 -1.6Q-7.6 -3.8 -5.6 -4.5", SHINE, 0.8),
    line("M-2.4 -8.6l0.7 -0.6M1.8 -7.6l0.8 0.3", YELLOW, 0.5),
    line("M0.4 -10l0.8 0.3M-1 -7l0.8 0.2", PINK, 0.5),
  ],
};

function candle(x: number): Paint[] {
  return [
    box(x - 1.5, -9, 3, 3.6, BLUE),
    line(`M${x - 1} -6.2l2 -0.7M${x - 1} -7.7l2 -0.7`, WHITE, 0.45),
    box(x - 1.5, -13, 3, 4, ORANGE),
    oval(x, -10, 0.55, 0.9, YELLOW),
  ];
}

function candleOutline(x: number): string {
  return `H${x - 1.1} V-9 Q${x - 1.8} -10.4 ${x} -12.4 Q${x + 1.8} -10.4 ${x + 1.1} -9 V-5.4`;
}

const CANDLES = [-4.6, 0, 4.6];

export const cake: Figure = {
  id: "cake",
  outline: traced(
    `M-7.6 -5.4 ${
      CANDLES.map(candleOutline).join(" ")
    } H7.6 V0.6 H10 V7 H11.6 L10.6 9.4 H-10.6 L-11.6 7 H-10 V0.6 H-7.6`,
  ),
  cuts: [[-5.7, -5.4, -3.5, -5.4], [-1.1, -5.4, 1.1, -5.4], [3.5, -5.4, 5.7, -5.4], [10, 7, -10, 7]],
  spokes: [[2.6, -5.4], [-2.6, -5.4], [7.6, 0.6], [-7.6, 0.6], [4, 7], [-4, 7]],
  colour: BROWN,
  rim: YELLOW,
  paint: [
    band(4.4, 5.3, CREAM),
    scallops(0, 1.8, 1, WHITE),
    band(-5.4, 0.6, PINK),
    scallops(-5.4, -4.2, 1, WHITE),
    band(7, 10, GREY),
    ...both(...dots(0.55, RED, [[6, -1.4], [8.6, 1.5], [5.6, 1.5]])),
    ...CANDLES.flatMap(candle),
  ],
};
