// Smaller figures, which leave the mice of a puzzle room to be led round them.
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
  DARK_RED,
  dot,
  dots,
  eye,
  fill,
  GREEN,
  INK,
  line,
  NAVY,
  ORANGE,
  oval,
  PINK,
  PURPLE,
  RED,
  SHADE,
  SHINE,
  SKY,
  TAN,
  TEAL,
  WHITE,
  YELLOW,
} from "./paint.ts";

export const kite: Figure = {
  id: "kite",
  outline: symmetric("M0 -9.4 L8.6 -1 L0 10.6"),
  spokes: [[0, -9.4], [8.6, -1], [-8.6, -1], [0, 10.6]],
  colour: RED,
  rim: WHITE,
  paint: [
    box(0, -10, 10, 9, YELLOW),
    box(-10, -1, 10, 12, BLUE),
    box(0, -1, 10, 12, GREEN),
    ...both(...eye(1.9, -5, 0.95)),
  ],
};

export const heart: Figure = {
  id: "heart",
  outline: symmetric("M0 -5.8 C3 -10.6 10 -8.6 9.4 -2.4 C9 2.6 4 6.4 0 9.6"),
  spokes: [[0, -5.8], [9.2, -0.6], [-9.2, -0.6], [0, 9.6]],
  colour: "#f0507a",
  rim: PINK,
  paint: [
    fill("M10 -4Q8 4 -1 8.4V11H11z", SHADE),
    line("M-7.4 -3Q-7.4 -6 -4.6 -6.2", SHINE, 1.1),
    ...dots(0.45, WHITE, [[5, -5.4], [6.8, -3], [-4.6, 3], [1.4, 6]]),
  ],
};

export const star: Figure = {
  id: "star",
  outline: symmetric("M0 -10.6 L3.5 -4.9 L10.1 -3.3 L5.7 1.9 L6.2 8.6 L0 6"),
  spokes: [[3.5, -4.9], [5.7, 1.9], [0, 6], [-5.7, 1.9], [-3.5, -4.9]],
  colour: YELLOW,
  rim: WHITE,
  paint: [
    fill(
      "M0 0V-11L3.5 -4.9zM0 0L10.1 -3.3L5.7 1.9zM0 0L6.2 8.6L0 6zM0 0L-6.2 8.6L-5.7 1.9zM0 0L-10.1 -3.3L-3.5 -4.9z",
      ORANGE,
    ),
  ],
};

export const doughnut: Figure = {
  id: "doughnut",
  outline: symmetric("M0 -8.2 A8.2 8.2 0 0 1 0 8.2"),
  spokes: [[4.1, -7.1], [8.2, 0], [4.1, 7.1], [-4.1, 7.1], [-8.2, 0], [-4.1, -7.1]],
  colour: TAN,
  rim: TAN,
  paint: [
    dot(0, -0.3, 6.5, PINK),
    ...both(...dots(1.6, PINK, [[1.8, 5.6], [5, 3.4], [5.8, -1.4], [3.4, -5]])),
    line("M-1 -5.6l1 -0.3M4.6 2.6l0.5 0.9M-5.6 -2l0.5 -0.9", BLUE, 0.5),
    line("M4.4 -3.4l0.9 0.5M-4.6 3l-0.9 0.5M0.8 5.6h1", WHITE, 0.5),
    line("M2 -5.4l0.6 0.7M-2.4 5l0.7 0.6M-5.6 1l0.6 0.5", YELLOW, 0.5),
  ],
};

export const gem: Figure = {
  id: "gem",
  outline: symmetric("M0 -7 H5.6 L9.8 -1.6 L0 10"),
  spokes: [[3.4, -7], [-3.4, -7], [8, 0.6], [-8, 0.6], [0, 10]],
  colour: TEAL,
  rim: WHITE,
  paint: [
    band(-7, -1.6, SKY),
    fill("M-4 -1.6H4L0 10z", "#7fe3d8"),
    ...both(line("M10 -1.6H0M5.6 -7L4 -1.6L0 -7M4 -1.6L0 10", WHITE, 0.3)),
  ],
};

export const ladybird: Figure = {
  id: "ladybird",
  outline: symmetric("M0 -10.6 Q4.2 -10.6 4.4 -6 C9.8 -3.6 9.6 8.4 0 8.4"),
  cuts: [[4.4, -6, -4.4, -6]],
  spokes: [[0, -6], [8, -0.6], [-8, -0.6], [4.4, 7.2], [-4.4, 7.2]],
  colour: RED,
  rim: WHITE,
  paint: [
    band(-11, -6, INK),
    line("M0 -6V9", INK, 0.4),
    ...both(...dots(1.15, INK, [[4.4, -3.2], [5.8, 2], [2.4, 5.8]]), ...eye(1.8, -8.4, 1)),
  ],
};

export const balloon: Figure = {
  id: "balloon",
  outline: symmetric("M0 -8.4 C10.4 -8.4 10.6 2.4 3 6.6 L3.4 7.4 L2.8 11 H0"),
  cuts: [[3, 6.6, -3, 6.6]],
  spokes: [[3.4, -8], [-3.4, -8], [7.8, 0.8], [-7.8, 0.8], [0, 6.6]],
  colour: PURPLE,
  rim: WHITE,
  paint: [
    oval(0, -1, 6, 8.2, YELLOW),
    oval(0, -1, 2.8, 8.2, RED),
    band(6.6, 12, TAN),
    line("M-3.4 7.4H3.4M-3 9.2H3M-1.2 7.4V11M1.2 7.4V11", BROWN, 0.4),
  ],
};

export const sweet: Figure = {
  id: "sweet",
  outline: symmetric("M0 -6.8 Q5.2 -6.8 6.6 -2 L11.4 -5 Q10 0 11.4 5 L6.6 2 Q5.2 6.8 0 6.8"),
  cuts: [[6.6, -2, 6.6, 2], [-6.6, -2, -6.6, 2]],
  spokes: [[4.6, -5.2], [-4.6, -5.2], [4.6, 5.2], [-4.6, 5.2]],
  colour: PINK,
  rim: WHITE,
  paint: [
    line("M-8 2L0 -8M-5 7L6 -7M1 8L8 -1", DARK_RED, 1.4),
    ...both(box(6.6, -6, 6, 12, SKY), line("M7 -0.8L10 -2.4M7 0.8L10 2.4", BLUE, 0.4)),
  ],
};

export const pumpkin: Figure = {
  id: "pumpkin",
  outline: symmetric("M0 -10 H1.8 L1.6 -6.4 C11.6 -9.4 12.6 8.6 2.6 7.2 Q1.4 7.8 0 7.8"),
  cuts: [[1.6, -6.4, -1.6, -6.4]],
  spokes: [[4, -6.6], [-4, -6.6], [9.6, 0.6], [-9.6, 0.6], [3.4, 7.2], [-3.4, 7.2]],
  colour: ORANGE,
  rim: YELLOW,
  paint: [
    ...both(line("M1.6 -6.4Q6.4 0 2.6 7.2M4.6 -6.4Q9.4 0 5.4 6.6", "#e06c14", 0.45)),
    box(-2, -11, 4, 4.6, DARK_GREEN),
    line("M-8 -1Q-7.8 -3.6 -6 -4.6", SHINE, 0.8),
  ],
};

export const penguin: Figure = {
  id: "penguin",
  outline: symmetric("M0 -10.6 Q5.4 -10.6 5.8 -4.4 Q10.6 -1 10.4 4.4 L6.6 2.6 Q6.4 5.6 4.8 7 L6 9 H0"),
  cuts: [[5.8, -4.4, 6.6, 2.6], [-5.8, -4.4, -6.6, 2.6]],
  spokes: [[5.8, -4.4], [-5.8, -4.4], [6.4, 3.6], [-6.4, 3.6], [0, 9]],
  colour: NAVY,
  rim: SKY,
  paint: [
    oval(0, 1.2, 5.2, 6, WHITE),
    ...both(dot(1.8, -6.6, 2.2, WHITE), dot(1.9, -7, 0.6, INK), oval(3.4, 8.4, 2.8, 1.3, ORANGE)),
    fill("M-1.3 -6H1.3L0 -4.2z", ORANGE),
  ],
};

export const tree: Figure = {
  id: "tree",
  outline: symmetric("M0 -9.6 Q4.4 -9.6 5 -6 Q9.4 -5.4 8.4 -0.8 Q10.4 5.6 2.6 5.8 L3.2 10.6 H0"),
  cuts: [[2.6, 5.8, -2.6, 5.8]],
  spokes: [[5, -6], [-5, -6], [8.4, -0.8], [-8.4, -0.8], [4, 5.7], [-4, 5.7]],
  colour: GREEN,
  rim: CREAM,
  paint: [
    band(4.2, 5.8, DARK_GREEN),
    band(5.8, 11, BROWN),
    line("M-1 7V9M1 8V10", DARK_BROWN),
    ...dots(0.85, RED, [[-1.6, -7], [2.4, -5.8], [6.2, -2.8], [-6, -3], [5.8, 2.2], [-6.2, 2]]),
  ],
};

export const arrow: Figure = {
  id: "arrow",
  outline: traced("M10.6 0 L0.6 9.6 V5.6 H-10.4 L-8.4 0 L-10.4 -5.6 H0.6 V-9.6"),
  cuts: [[-5.8, -5.6, -5.8, 5.6]],
  spokes: [[-2.4, -5.6], [-2.4, 5.6], [5.6, -4.8], [5.6, 4.8]],
  colour: BLUE,
  rim: WHITE,
  paint: [line("M-8.6 -6L-6.2 0L-8.6 6", YELLOW, 1.2), line("M2 -6.4L8.2 0L2 6.4", SKY, 0.8)],
};
