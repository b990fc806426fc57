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
  dot,
  fill,
  INK,
  line,
  NAVY,
  ORANGE,
  oval,
  PINK,
  PURPLE,
  RED,
  SHINE,
  TAN,
  TEAL,
  WHITE,
  YELLOW,
} from "./paint.ts";

export const crown: Figure = {
  id: "crown",
  outline: symmetric(
    "M0 -12 A1.8 1.8 0 0 1 1.1 -8.8 L4.8 -3.6 L9.4 -6.4 A1.8 1.8 0 1 1 11.4 -5.8 L9.2 5.2 H10 V8.8 H0",
  ),
  cuts: [[3.2, -5.8, -3.2, -5.8], [6.2, -4.4, 10.2, 0], [-6.2, -4.4, -10.2, 0], [9.2, 5.2, -9.2, 5.2]],
  spokes: [[4.8, -3.6], [-4.8, -3.6], [9.4, 4], [-9.4, 4], [2, 5.2]],
  colour: "#ffbe2e",
  rim: RED,
  paint: [
    band(5.2, 9, WHITE),
    band(4.4, 5.2, ORANGE),
    dot(0, -10.2, 1.85, RED),
    ...both(
      dot(10.8, -7.5, 1.85, BLUE),
      dot(10.3, -8, 0.45, SHINE),
      fill("M6.8 -1.6l1.4 2l-1.4 2l-1.4 -2z", TEAL),
      ...[1.6, 4.8, 8].map((x) => oval(x, 7, 0.35, 0.7, INK)),
    ),
    fill("M0 -7.4l1 1.4l-1 1.4l-1 -1.4z", PURPLE),
  ],
};

export const owl: Figure = {
  id: "owl",
  outline: symmetric(
    "M0 -11.4 Q3 -11.4 4.2 -10.8 L7.6 -13 Q8.4 -8 7.2 -4.6 Q12 0 10 6.6 L6.2 5 Q5.4 6.8 4.4 7.2 V8 H9.4 V10.4 H0",
  ),
  cuts: [[7.2, -4.6, 6.2, 5], [-7.2, -4.6, -6.2, 5], [4.4, 7.2, -4.4, 7.2], [0, -11.4, 7.2, -4.6], [
    0,
    -11.4,
    -7.2,
    -4.6,
  ]],
  spokes: [[0, -11.4], [7.2, -4.6], [-7.2, -4.6], [5.4, 6.4], [-5.4, 6.4]],
  colour: "#b5794a",
  rim: TAN,
  paint: [
    oval(0, 1.6, 5.4, 5.6, CREAM),
    band(8, 11, DARK_BROWN),
    ...both(
      fill("M7.2 -4.6Q5.2 0 6.2 5L11 8L13 -4z", DARK_BROWN),
      line("M7.4 0.4q0.9 1 1.8 0M7.4 2.8q0.9 1 1.8 0M0.6 5q0.7 0.9 1.4 0M3 3.8q0.7 0.9 1.4 0", TAN),
      dot(3.1, -7.2, 3.1, CREAM),
      dot(3.1, -7.2, 2.2, YELLOW),
      dot(3.1, -7.2, 1.35, INK),
      dot(3.6, -7.7, 0.45, WHITE),
      line("M1.7 7.6V8.8M2.6 7.6V9M3.5 7.6V8.8", ORANGE, 0.75),
    ),
    fill("M0 -6.8l1.1 1l-1.1 2l-1.1 -2z", ORANGE),
  ],
};

export const castle: Figure = {
  id: "castle",
  outline: symmetric("M0 -12.6 L3.6 -7.4 H2.8 V-5.2 H6.4 V-5.6 H5.6 L9 -11 L12.4 -5.6 H11.6 V9.6 H0"),
  cuts: [
    [2.8, -5.2, -2.8, -5.2],
    [6.4, -5.2, 11.6, -5.2],
    [-6.4, -5.2, -11.6, -5.2],
    [6.4, -5.2, 6.4, 9.6],
    [-6.4, -5.2, -6.4, 9.6],
  ],
  spokes: [[2.8, -5.2], [-2.8, -5.2], [6.4, -0.4], [-6.4, -0.4], [3.6, 9.6], [-3.6, 9.6]],
  colour: "#f3dcec",
  rim: PURPLE,
  paint: [
    box(-4, -13, 8, 5.6, RED),
    fill("M-2.3 10V6.8a2.3 2.3 0 0 1 4.6 0V10z", BROWN),
    line("M0 4.6V10", DARK_BROWN, 0.3),
    oval(0, -6.1, 0.6, 0.8, NAVY),
    ...both(
      box(6.4, -5.6, 6, 16, "#dcc0e6"),
      box(5, -12, 8, 6.4, BLUE),
      box(3.9, -5.3, 1.3, 1.4, PURPLE),
      fill("M8 -0.6V-2.4a1 1 0 0 1 2 0V-0.6zM8 6V4.2a1 1 0 0 1 2 0V6z", NAVY),
      line("M4 3.6h1.4M3.6 6h1.4M4.4 8.2h1.2M9.4 1.2h1.4M7.4 8h1.6", "#b394c9", 0.45),
    ),
  ],
};

export const cat: Figure = {
  id: "cat",
  outline: traced(
    "M-2.4 -11.4 H2.4 L6 -14 L6.4 -9.4 Q7.6 -6 4.6 -4 Q7.4 0 7.2 5 Q9.6 4.6 9.4 1 Q9 -2.6 11.2 -2.8 Q13 -2.6 12.6 1.4 Q12.6 8 6.6 8.2 V9.8 H-6.6 V8.2 Q-8.8 2 -4.6 -4 Q-7.6 -6 -6.4 -9.4 L-6 -14",
  ),
  cuts: [
    [2.4, -11.4, 6.4, -9.4],
    [-2.4, -11.4, -6.4, -9.4],
    [5.4, -4.7, -5.4, -4.7],
    [9.4, 2.4, 12.5, 2.8],
    [7.2, 5, 6.6, 8.2],
    [7, 6.6, -7.1, 6.6],
  ],
  spokes: [[4.6, -4], [-4.6, -4], [6.6, 0], [-6.8, 0], [3.6, 6.6], [-3.6, 6.6]],
  colour: "#ffa647",
  rim: WHITE,
  paint: [
    oval(0, 1.8, 4.2, 5.6, CREAM),
    oval(0, -6.2, 2.5, 1.6, CREAM),
    line("M9.6 0H12.6M9.6 3.4L12 4.4M8.4 5.2L9.4 7.4M0 -11.2V-9.8", "#d9701e", 0.7),
    line("M-4.4 -4.2Q0 -3.4 4.4 -4.2", RED, 0.8),
    ...both(
      fill("M3.6 -11.2L5.4 -12.6L5.6 -10.2z", PINK),
      line("M1.4 -11.2V-10.3M5.2 0H6.6M5.6 2.4H7.2M5.4 4.6H7", "#d9701e", 0.7),
      oval(2.8, -8.4, 1.1, 1.2, "#c8f08a"),
      oval(2.8, -8.4, 0.5, 1, INK),
      dot(3.1, -8.8, 0.25, WHITE),
      line("M0 -6.8V-6.2Q0.7 -5.3 1.4 -6.1M3.2 -6.4L5.8 -6.9M3.2 -5.8L5.4 -5.5", INK, 0.24),
      oval(2.6, 9, 2, 1.5, WHITE),
      line("M2 8.8V9.8M3.2 8.8V9.8", TAN, 0.25),
    ),
    fill("M-0.7 -7.4H0.7L0 -6.5z", "#e0679a"),
  ],
};
