import type { Figure } from "./figure.ts";
import { symmetric, traced } from "./outline.ts";
import { band, both, box, dot, dots, eye, fill, line, oval } from "./paint.ts";
import { BLUE, BROWN, CREAM, DARK_GREEN, GREEN, INK, NAVY, PINK, RED, SHINE, SKY, WHITE, YELLOW } from "./colours.ts";

export const whale: Figure = {
  name: "Whale",
  outline: traced(
    "M-11.5 1 C-11.5 -4 -8.6 -6.4 -4.6 -6.6 V-8 Q-8.6 -7.6 -8.4 -10.2 Q-6.4 -12.8 -3.5 -10.2 Q-0.6 -12.8 1.4 -10.2 Q1.6 -7.6 -2.4 -8 V-6.6 C4 -6.6 5.6 -1 8 -1 Q9 -1.2 9 -3 Q6 -4 6.2 -7.8 Q9.2 -7.8 10.3 -5.8 Q11.4 -7.8 14.4 -7.8 Q14.6 -4 11.8 -3 C12 4 6 7.4 -2 7.4 C-8 7.4 -11.5 5.4 -11.5 1",
  ),
  lops: [[-4.6, -6.6, -2.4, -6.6], [8, -1, 10.2, 2.8]],
  spokes: [[-9.4, -4.4], [1, -6], [6.6, 5.5], [-1, 7.4], [-10, 5]],
  colour: BLUE,
  rim: WHITE,
  paint: [
    box(-10, -13, 13, 6.35, SKY),
    line("M-3.5 -7V-8.6Q-5 -10.8 -6.8 -9.8M-3.5 -8.6Q-2 -10.8 -0.2 -9.8", WHITE, 0.5),
    fill("M-12 2.4Q-8 4.4 -3 3.6Q5 5 11 2V9H-12z", "#e3f5ff"),
    line("M-7 4.6L-6.4 6.6M-4 4.8L-3.7 7M2 5L1.7 6.8M5 4.8L4.5 6", SKY, 0.4),
    line("M-11.2 2.6Q-8.6 4 -6 3"),
    ...eye(-7, -0.8, 1.2),
    dot(-5.3, 1.6, 0.75, PINK),
    line("M-9.6 -2.2Q-8.8 -4.4 -6.4 -5", SHINE, 0.7),
  ],
};

export const sailboat: Figure = {
  name: "Sailing boat",
  outline: traced(
    "M-2.4 -13 L3.4 -11.6 L0 -10 Q8.4 -5.4 9.6 3.4 L7 3.6 V4.6 H12 Q10.6 9.4 7 10 H-7 Q-10.6 9.4 -12 4.6 H-7 V3.6 L-10.4 3.4 L-2.4 -9",
  ),
  lops: [[7, 4.6, 5, 10], [-7, 4.6, -5, 10], [-3.9, -6.6, 4.2, -7]],
  spokes: [[-3.9, -6.6], [4.2, -7], [9.5, 2.6], [0, 10], [-9.6, 2.2]],
  colour: WHITE,
  rim: RED,
  paint: [
    fill("M-2 -9V4H-12z", YELLOW),
    fill("M-1 -7.4H12V-5.4H-1zM-1 -3.2H12V-1.2H-1zM-1 1H12V3H-1z", RED),
    band(-14, -10, GREEN),
    box(-2.5, -14, 1.2, 19, BROWN),
    band(3.5, 4.6, BROWN),
    band(4.6, 11, NAVY),
    band(4.6, 5.4, WHITE),
    ...both(...dots(0.95, WHITE, [[2.6, 7.4], [7.6, 7.2]]), ...dots(0.6, SKY, [[2.6, 7.4], [7.6, 7.2]])),
  ],
};

export const turtle: Figure = {
  name: "Turtle",
  outline: symmetric(
    "M0 -12.4 C3.2 -12.4 3.6 -8.6 2.4 -6.8 Q3.4 -6.5 4.2 -5.9 Q9.6 -9.4 12 -3.4 Q9 -3.8 6.8 -2.4 Q7.7 1 6.2 3.8 Q10 5.6 9 9.4 Q5 9.6 3.4 6.4 Q2.4 7 1.3 7.2 L0 9.8",
  ),
  lops: [[2.4, -6.8, -2.4, -6.8], [4.2, -5.9, 6.8, -2.4], [-4.2, -5.9, -6.8, -2.4]],
  spokes: [[2.4, -6.8], [-2.4, -6.8], [7.2, 0.6], [-7.2, 0.6], [1.3, 7.2]],
  colour: "#a5dd6f",
  rim: YELLOW,
  paint: [
    dot(0, 0, 7.25, "#d7a24a"),
    dot(0, 0, 6.3, DARK_GREEN),
    ...both(
      line("M0 -4.7L2.4 -4.2L4.8 0L2.4 4.2L0 4.7M2.4 -4.2L3.1 -5.4M4.8 0H6.2M2.4 4.2L3.1 5.4", "#a5dd6f", 0.4),
      ...eye(1.3, -10.2, 0.85),
      ...dots(0.42, GREEN, [[7.4, -5.2], [9.2, -5.4], [6.6, 6.4], [7.6, 7.8]]),
    ),
    line("M-0.9 -8.6Q0 -7.8 0.9 -8.6", INK, 0.3),
  ],
};

export const crab: Figure = {
  name: "Crab",
  outline: symmetric(
    "M0 -5.4 H1.3 V-6.6 A1.8 1.8 0 1 1 3.5 -6.6 V-4.9 Q5.2 -4.4 6.3 -3.4 L7.6 -4.6 C5 -6.6 5.8 -10.6 8.4 -11 L9.4 -7.8 L11.2 -10.6 C14 -8.6 13 -4.6 10.2 -3.8 L7.9 -0.8 V0.6 L12 1.6 L11.6 3.8 L8.4 3.2 L11 6.4 L9.2 7.8 L6.4 4.8 L7.2 8.6 L5 9 L3.8 5.4 Q2 5.9 0 5.9",
  ),
  lops: [[6.3, -3.4, 7.9, -0.8], [-6.3, -3.4, -7.9, -0.8], [7.9, 0.6, 3.8, 5.4], [-7.9, 0.6, -3.8, 5.4]],
  spokes: [[0, -5.4], [7.9, -0.4], [-7.9, -0.4], [3.2, 5.6], [-3.2, 5.6]],
  colour: "#f0593f",
  rim: CREAM,
  paint: [
    oval(0, 0.2, 8, 5.7, "#ff7a52"),
    ...both(
      ...eye(2.4, -8, 1.45),
      dot(5.3, 1.6, 0.9, PINK),
      ...dots(0.32, CREAM, [[4.6, -2.8], [5.8, -1.8], [4.7, -1.4]]),
      line("M7.3 -7Q7 -8.4 7.7 -9.4", SHINE, 0.55),
    ),
    line("M-1.8 4.3Q0 5.4 1.8 4.3"),
  ],
};
