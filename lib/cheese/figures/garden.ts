import type { Figure } from "./figure.ts";
import { symmetric, traced } from "./outline.ts";
import {
  band,
  both,
  CREAM,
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
  SKY,
  WHITE,
  YELLOW,
} from "./paint.ts";

export const mushroom: Figure = {
  id: "mushroom",
  outline: symmetric("M0 -8.6 C7 -8.6 11.5 -3 11.5 1.6 Q11.5 4.2 4 4.6 Q5.6 9 4.6 10.8 Q4 12 0 12"),
  cuts: [[4, 4.9, -4, 4.9]],
  spokes: [[0, -8.6], [9.8, -3.6], [-9.8, -3.6], [6, 4.4], [-6, 4.4]],
  colour: RED,
  rim: WHITE,
  paint: [
    band(3.4, 4.9, DARK_RED),
    band(4.9, 13, CREAM),
    band(4.9, 5.7, SHADE),
    ...dots(1.5, WHITE, [[-7.2, -0.2], [3.6, -5.4], [8, 0.2]]),
    ...dots(1, WHITE, [[-2.4, -6.2], [-6, -4.4], [7.6, -3.6]]),
    ...both(dot(1.7, 8, 0.5, INK), oval(3, 9.3, 0.8, 0.5, PINK)),
    line("M-1 9.3Q0 10.4 1 9.3"),
  ],
};

export const flower: Figure = {
  id: "flower",
  outline: symmetric(
    "M0 -6 A3.6 3.6 0 1 1 5.2 -3 A3.6 3.6 0 1 1 5.2 3 A3.6 3.6 0 0 1 1.1 8.3 V11 Q3 8.6 8 9.2 Q6.5 13.4 1.1 13 V13.6 H0",
  ),
  cuts: [[1.1, 8.3, -1.1, 8.3]],
  spokes: [[0, -6], [5.2, -3], [5.2, 3], [-5.2, 3], [-5.2, -3]],
  colour: PINK,
  rim: YELLOW,
  paint: [
    fill("M-1.1 6H1.1V8.4L9 8.9V14H-9V8.9L-1.1 8.4z", GREEN),
    ...both(
      line("M2.4 -4.2L3.7 -6.6M4.8 0H7.8M2.4 4.2L3.4 6", "#ffd3e4", 1.7),
      line("M3.5 -2L5.2 -3M3.5 2L5.2 3M0 -4V-6M0 4V6", "#e0679a"),
      line("M1 12.4Q3.4 10.6 6 10.2", DARK_GREEN),
    ),
    dot(0, 0, 4.4, ORANGE),
  ],
};

export const snail: Figure = {
  id: "snail",
  outline: traced(
    "M-6.2 5 A8 8 0 1 1 7.2 3.4 L8 2 V-2 Q8 -3.6 8.6 -4.2 L8.4 -6 A1.4 1.4 0 1 1 10.4 -6.2 L10.8 -5 L11.4 -6.2 A1.4 1.4 0 1 1 13.2 -5.8 L12.8 -4 Q13.6 -3 13.6 -1 V3 Q13.6 9.4 7 9.4 H-11.5 Q-10.5 6.2 -6.2 5",
  ),
  cuts: [[7.2, 3.4, 9.6, 9.2], [-6.2, 5, -4, 9.4]],
  spokes: [[-6.2, 5], [-7, -3.8], [0, -8], [7.2, -3.4], [3, 9.4]],
  colour: "#b9dd6b",
  rim: YELLOW,
  paint: [
    band(8.4, 10, SHADE),
    fill("M-6.2 5A8 8 0 1 1 6.4 4.8Q0 9 -6.2 5z", PURPLE),
    line("M3.4 0A4 4 0 0 1 -4.8 0A5.4 5.4 0 0 1 6 -0.6Q6 3.6 3 5.6", "#d9c2ff", 0.8),
    ...dots(0.45, YELLOW, [[-6.3, -1.6], [-4.8, -4.6], [-1.6, -6.7], [2.4, -6.5], [-6, 2.2]]),
    ...eye(9.3, -7.1, 1.1),
    ...eye(12.6, -7, 1.1),
    line("M9.8 -1.6Q11.2 0 12.6 -1.6"),
    dot(9.3, 0, 0.7, PINK),
  ],
};

export const butterfly: Figure = {
  id: "butterfly",
  outline: symmetric(
    "M0 -9.4 Q2.4 -9.4 2.3 -6.4 C6 -12 13.5 -11 12 -4.5 Q11.2 -0.6 7.4 0.6 C12.5 3.5 10.5 10.5 5.6 9.6 Q3 9 1.6 6.2 Q1.4 9.4 0 9.4",
  ),
  cuts: [[6.6, -9.7, 10.2, -1], [-6.6, -9.7, -10.2, -1]],
  spokes: [[2.3, -6.4], [-2.3, -6.4], [7.4, 0.6], [-7.4, 0.6], [1.6, 6.2]],
  colour: ORANGE,
  rim: YELLOW,
  paint: [
    band(0.6, 11, PINK),
    ...both(
      dot(7.6, -5.2, 2.6, YELLOW),
      dot(7.6, -5.2, 1.3, RED),
      dot(6.4, 5.6, 2, WHITE),
      dot(6.4, 5.6, 1.1, PURPLE),
      ...dots(0.45, WHITE, [[10.9, -7], [9, -8.8], [10.6, -3]]),
    ),
    oval(0, 1.6, 1.9, 8.2, NAVY),
    line("M-1.4 5H1.4M-1 6.8H1", SKY, 0.5),
    dot(0, -7, 2.45, NAVY),
    ...both(...eye(0.95, -7.4, 0.75)),
    line("M-0.7 -5.9Q0 -5.2 0.7 -5.9", WHITE, 0.3),
  ],
};
