import type { Figure } from "./figure.ts";
import { traced } from "./outline.ts";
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
  line,
  ORANGE,
  PINK,
  RED,
  SHADE,
  SHINE,
  SKY,
  TEAL,
  WHITE,
  YELLOW,
} from "./paint.ts";

export const house: Figure = {
  id: "house",
  outline: traced("M0 -12 L4.5 -9 V-11.5 H7.5 V-7 L11.5 -4 H9 V9 H-9 V-4 H-11.5"),
  spokes: [[-9, -4], [9, -4], [3.2, 9]],
  colour: CREAM,
  rim: BROWN,
  paint: [
    box(4.5, -12, 3, 6, BROWN),
    box(4.5, -12, 3, 1.4, DARK_BROWN),
    fill("M0 -12.1L12 -4H-12z", RED),
    line("M-3 -9.3H3M-6 -7.4H6M-9 -5.5H9", DARK_RED),
    band(-4, -3.3, SHADE),
    fill("M-1.9 9V6.2a1.9 1.9 0 0 1 3.8 0V9z", BLUE),
    dot(1, 7, 0.3, YELLOW),
    ...both(
      box(4.5, -0.4, 3.4, 3.8, SKY),
      line("M4.5 -0.4h3.4v3.8h-3.4zM6.2 -0.4v3.8M4.5 1.5h3.4", BROWN, 0.4),
      ...dots(1.7, GREEN, [[5.4, 8.6], [7.7, 7.9]]),
      ...dots(0.4, PINK, [[5.2, 8], [7, 7.2], [8, 8.2]]),
    ),
  ],
};

export const apple: Figure = {
  id: "apple",
  outline: traced(
    "M-1.2 -6.8 L-1.8 -11 H0.6 L0.9 -9.6 Q3 -13 8 -11.8 Q6.6 -8.6 3 -7.6 C8 -9 10.5 -4.5 10 0 C9.5 6 5.5 10.5 2.5 9.6 Q0 8.6 -2.5 9.6 C-5.5 10.5 -9.5 6 -10 0 C-10.5 -6 -6 -9.4 -1.2 -6.8",
  ),
  spokes: [[-6.5, -7], [7.8, -6.2], [7, 7], [-7.5, 6.5]],
  colour: RED,
  rim: CREAM,
  paint: [
    fill("M11 -4Q8 8 -6 8.4L-4 12H12z", DARK_RED),
    line("M-7.6 -1Q-7.8 -4 -5.4 -5.2", SHINE, 1.1),
    fill("M0.7 -9.6L1 -14H10L7 -9L3 -7.5L1 -7z", GREEN),
    line("M1.4 -8Q3.5 -10.4 6.4 -11.1", DARK_GREEN),
    fill("M-2.2 -12H0.6L1.1 -6.2Q0 -5.5 -1.1 -6.2z", DARK_BROWN),
    line("M-2.6 -5.8Q0 -4.2 2.6 -5.8", DARK_RED, 0.45),
  ],
};

export const fish: Figure = {
  id: "fish",
  outline: traced(
    "M-11.5 0.5 Q-9 -5.5 -3.5 -6.6 Q-1 -11 5 -10 L3.8 -5.4 Q6.4 -4 8 -1.8 Q10 -5.5 13.5 -6 Q11.5 0 13.5 6 Q10 5.5 8 1.8 Q6.4 4.2 3.6 5.6 L4 9 Q0 9.4 -2 6.8 Q-9 6.4 -11.5 0.5",
  ),
  cuts: [[8, -1.8, 8, 1.8]],
  spokes: [[-6, -5.7], [3.8, -5.4], [3.6, 5.6], [-6, 5.8]],
  colour: ORANGE,
  rim: WHITE,
  paint: [
    fill("M-4 -6.5Q0 -7.3 3.8 -5.4L7 -12H-4zM-2 6.8Q1 6.8 3.6 5.6L6 11H-2zM8 -8H15V8H8z", RED),
    line("M-1 -7.2L0.4 -9M1.6 -6.8L3 -9M9.4 -1.2L11.6 -3.6M9.4 0H11.4M9.4 1.2L11.6 3.6", YELLOW, 0.4),
    line("M-4.2 -6Q-6.2 0 -4.2 6M4.6 -4.2Q6.2 0 4.6 4.4", WHITE, 1.2),
    ...eye(-7.8, -1.3, 1.35),
    line("M-10.8 1.4Q-9.4 2.8 -8 2"),
    dot(-6.9, 2.6, 0.7, PINK),
  ],
};

export const teapot: Figure = {
  id: "teapot",
  outline: traced(
    "M-4.5 -6 Q-3.8 -8 -1.2 -8.4 A1.7 1.7 0 1 1 1.2 -8.4 Q3.8 -8 4.5 -6 Q6 -5.2 6.8 -3.8 C14.5 -8 15 4.6 7.2 4.2 Q6.4 6 5 7 V8.6 H-5 V7 Q-6.4 6 -7.2 4.4 Q-11.6 3.6 -11.6 -2 L-13.6 -5.4 H-10 Q-8.8 -4 -8.8 -1.6 L-7.6 -1.6 Q-7 -4.6 -4.5 -6",
  ),
  cuts: [[6.8, -3.8, 7.2, 4.2], [-7.6, -1.6, -7.2, 4.4]],
  spokes: [[-4.5, -6], [4.5, -6], [5, 7], [-5, 7]],
  colour: TEAL,
  rim: WHITE,
  paint: [
    fill("M7.9 -1.8C11.6 -4 11.8 2.2 8 1.8z", "#1c837b"),
    band(-12, -6, PINK),
    dot(0, -9.7, 1.8, YELLOW),
    line("M-4.6 -5.8H4.6M-13.4 -5H-10", YELLOW, 0.8),
    band(7, 9, PINK),
    ...both(...dots(0.7, WHITE, [[5.5, -0.2], [4.4, -3.6], [4.8, 3.6], [1.7, 5.4]])),
    line("M-10.4 -1.4Q-10.2 1.4 -8.4 2.4", SHINE, 0.6),
  ],
};
