import type { Figure } from "./figure.ts";
import { symmetric, traced } from "./outline.ts";
import {
  band,
  BLUE,
  both,
  box,
  CREAM,
  DARK_RED,
  dot,
  dots,
  eye,
  fill,
  GREY,
  INK,
  line,
  ORANGE,
  oval,
  type Paint,
  PINK,
  RED,
  SHADE,
  SHINE,
  SKY,
  SLATE,
  TAN,
  TEAL,
  WHITE,
  YELLOW,
} from "./paint.ts";

function wheel(x: number): Paint[] {
  return [dot(x, 5.4, 3.05, INK), dot(x, 5.4, 1.6, GREY), dot(x, 5.4, 0.55, SLATE)];
}

export const car: Figure = {
  id: "car",
  outline: traced(
    "M-12 5.4 V0 Q-12 -2.4 -8.6 -2.6 Q-7 -9 -2 -9 H1 Q5 -9 7.4 -2.8 Q12.5 -2.2 12.5 1.6 V5.4 H10 A3 3 0 0 1 4 5.4 H-4 A3 3 0 0 1 -10 5.4",
  ),
  cuts: [[10, 5.4, 4, 5.4], [-4, 5.4, -10, 5.4]],
  spokes: [[-8.6, -2.6], [-0.6, -9], [7.4, -2.8], [0, 5.4]],
  colour: RED,
  rim: WHITE,
  paint: [
    fill("M-6.8 -3.4Q-5.6 -7.6 -1.4 -7.6V-3.4zM0.2 -7.6Q3.6 -7.8 5.4 -3.4H0.2z", SKY),
    band(0, 1, WHITE),
    band(4, 5.4, GREY),
    oval(11.6, 0.4, 1.1, 1.3, YELLOW),
    box(-12, -0.6, 1, 2.2, ORANGE),
    ...wheel(7),
    ...wheel(-7),
  ],
};

export const rocket: Figure = {
  id: "rocket",
  outline: symmetric("M0 -12 C4.6 -9 6.2 -4 5.7 1.4 Q9.6 3.4 9.4 10 L4.4 6.8 H3 Q3.6 10 0 12.6"),
  cuts: [[5.7, 1.4, 4.4, 6.8], [-5.7, 1.4, -4.4, 6.8], [3, 6.8, -3, 6.8]],
  spokes: [[4.7, -5.6], [-4.7, -5.6], [4.4, 6.8], [-4.4, 6.8]],
  colour: WHITE,
  rim: BLUE,
  paint: [
    fill("M3 -8Q5 0 3 7H7V-8z", SHADE),
    fill("M-6 -6Q0 -7.6 6 -6V-13H-6z", RED),
    band(4.6, 5.6, BLUE),
    band(5.6, 6.8, SLATE),
    box(-3.6, 6.8, 7.2, 7, ORANGE),
    fill("M-1.7 6.8Q-1.9 9 0 10.8Q1.9 9 1.7 6.8z", YELLOW),
    ...both(fill("M5.7 1.4L11 1V11L4.4 6.8z", RED), line("M6.6 3.6Q7.8 4.8 8.1 7", SHINE, 0.5)),
    ...dots(0.3, SLATE, [[-2, -5.2], [0, -5.4], [2, -5.2]]),
  ],
};

export const robot: Figure = {
  id: "robot",
  outline: symmetric(
    "M0 -12.6 H1.2 V-11 H4.6 V-9.4 H5.8 V-7 H4.6 V-5.2 H6 V-4.4 H8 Q11 -4.4 11 -1 V4.6 H8 V-1.2 H6 V5.4 H4.8 V8.4 H6.2 V10.8 H1.2 V5.4 H0",
  ),
  cuts: [[4.6, -5.2, -4.6, -5.2], [4.8, 5.4, 1.2, 5.4], [-4.8, 5.4, -1.2, 5.4]],
  spokes: [[3, -5.2], [-3, -5.2], [6, 1], [-6, 1], [0, 5.4]],
  colour: GREY,
  rim: YELLOW,
  paint: [
    box(-6, -5.2, 12, 10.6, BLUE),
    band(-13, -11, RED),
    band(8.4, 11, RED),
    box(-2.4, -7.2, 4.8, 1.2, WHITE),
    ...both(
      box(4.6, -9.4, 2, 2.4, ORANGE),
      dot(2.1, -9, 1.45, TEAL),
      ...eye(2.1, -9, 1.05),
      line("M0.8 -7.2v1.2M0 -7.2H2.4v1.2H0M8 0H11M8 1.3H11M1.2 7H4.8", SLATE, 0.3),
      box(7.5, 2.4, 4, 3, ORANGE),
      ...dots(0.5, SKY, [[4.8, -3.9], [4.8, 4.2]]),
    ),
  ],
};

export const teddy: Figure = {
  id: "teddy",
  outline: symmetric(
    "M0 -13 Q1.8 -13 3 -12.4 A2.2 2.2 0 1 1 5.2 -9.6 Q6 -6.4 4 -4.4 L9 -3.6 A2.2 2.2 0 0 1 8.6 0.8 L5.8 0.6 Q6 2.4 5.6 3.8 A3.3 3.3 0 1 1 2.6 6.6 Q1.4 7 0 7",
  ),
  cuts: [[4.5, -5, -4.5, -5], [5.6, 3.8, 2.6, 6.6], [-5.6, 3.8, -2.6, 6.6]],
  spokes: [[4.2, -4.6], [-4.2, -4.6], [5.9, 1.4], [-5.9, 1.4], [0, 7]],
  colour: "#c98a4b",
  rim: CREAM,
  paint: [
    oval(0, 0.8, 4.6, 5.2, TAN),
    oval(0, -7, 2.3, 1.8, CREAM),
    oval(0, -7.7, 0.85, 0.6, INK),
    ...both(
      dot(4.8, -11.7, 1.15, PINK),
      dot(2.3, -9.5, 0.6, INK),
      dot(2.5, -9.7, 0.2, WHITE),
      line("M0 -7.4V-6.6Q0.6 -5.8 1.2 -6.5", INK, 0.28),
      fill("M0 -4.2L2.8 -5.3V-3z", RED),
      dot(9.2, -1.4, 1.1, CREAM),
      dot(5.9, 7.6, 1.4, CREAM),
      ...dots(0.45, CREAM, [[5.6, 5.3], [7.1, 5.6], [8.1, 6.8]]),
    ),
    dot(0, -4.2, 0.7, DARK_RED),
  ],
};
