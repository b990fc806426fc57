// Other pictures on the very same pieces, so that puzzles which share a shape do not look alike.
import type { Figure } from "./figure.ts";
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
  scallops,
  SKY,
  TAN,
  WHITE,
  YELLOW,
} from "./paint.ts";
import { doughnut, gem, kite, star, tree } from "./shapes.ts";

export const pizza: Figure = {
  ...gem,
  id: "pizza",
  colour: YELLOW,
  rim: RED,
  paint: [
    scallops(-7, -4.6, 0.9, RED),
    band(-7, -4.9, TAN),
    ...dots(1.25, DARK_RED, [[-6, -1.6], [5.8, -1.2], [0.2, 6], [-3.6, 3.6]]),
    line("M3.4 3.4l0.9 -0.9M-3.8 -3l0.9 0.3M7.4 -3l0.5 0.6", DARK_GREEN, 0.6),
  ],
};

export const melon: Figure = {
  ...gem,
  id: "melon",
  colour: "#ff6b7d",
  rim: WHITE,
  paint: [
    band(-7, -4.2, CREAM),
    band(-7, -5, DARK_GREEN),
    ...both(
      oval(4.8, -1.8, 0.35, 0.6, INK),
      oval(7, -1.4, 0.35, 0.6, INK),
      oval(4.4, 1.8, 0.35, 0.6, INK),
      oval(1.6, 5, 0.35, 0.6, INK),
    ),
    oval(0, 7.2, 0.35, 0.6, INK),
  ],
};

export const fox: Figure = {
  ...gem,
  id: "fox",
  colour: ORANGE,
  rim: CREAM,
  paint: [
    ...both(
      fill("M10 -1.4Q3 0 1 8.4L10 8z", WHITE),
      fill("M5.6 -7L8.4 -3.4L3.6 -5z", DARK_BROWN),
      ...eye(5, -1.8, 1.1),
      line("M3.6 3.6l1.6 -0.6M3 4.6l1.4 0"),
    ),
    dot(0, 8.8, 1.4, INK),
  ],
};

export const parachute: Figure = {
  ...gem,
  id: "parachute",
  colour: SKY,
  rim: WHITE,
  paint: [
    ...both(line("M9.4 -1.6L0.8 7M5.6 -1.6L0.4 7", NAVY, 0.25)),
    band(-7, -1.6, PURPLE),
    ...both(fill("M1.1 -7H3.4L5.9 -1.6H2z", YELLOW)),
    band(6.8, 10, BROWN),
    line("M0 6.8V10", YELLOW, 0.5),
  ],
};

export const starfish: Figure = {
  ...star,
  id: "starfish",
  colour: "#ff7f66",
  rim: CREAM,
  paint: [
    ...dots(0.45, CREAM, [[0, -8.4], [0, -7]]),
    ...both(
      ...eye(1.3, -4.9, 0.9),
      ...dots(0.5, CREAM, [[5, -1.6], [6.5, -2.1], [7.9, -2.6], [3.1, 4.2], [4, 5.5], [4.9, 6.8]]),
    ),
  ],
};

export const leaf: Figure = {
  ...star,
  id: "leaf",
  colour: GREEN,
  rim: DARK_GREEN,
  paint: both(
    line("M0 6V-10M0 0L9.6 -3.1M0 0L5.9 8.2", DARK_GREEN, 0.45),
    line("M0 -5l1.8 -1.4M5 -1.6l1 -1.8M5 -1.6l1.6 0.9M3.2 4.4l1.9 0.4M3.2 4.4l-0.2 1.7", DARK_GREEN, 0.28),
  ),
};

export const biscuit: Figure = {
  ...star,
  id: "biscuit",
  colour: BROWN,
  rim: WHITE,
  paint: [
    ...both(
      line("M0 -8.6L2.8 -4L8.2 -2.7L4.6 1.5L5 7L0 4.9", WHITE, 0.5),
      dot(5.4, -1.7, 0.6, PINK),
      dot(3.3, 4.4, 0.6, SKY),
    ),
    dot(0, -5.5, 0.6, YELLOW),
  ],
};

export const lifebelt: Figure = {
  ...doughnut,
  id: "lifebelt",
  colour: WHITE,
  rim: SKY,
  paint: [...both(fill("M0 0L3.6 -9L9 -3.6zM0 0L9 3.6L3.6 9z", RED)), line("M0 -7.2a7.2 7.2 0 1 0 0.01 0", TAN, 0.35)],
};

export const lime: Figure = {
  ...doughnut,
  id: "lime",
  colour: DARK_GREEN,
  rim: CREAM,
  paint: [
    dot(0, 0, 7.4, CREAM),
    dot(0, 0, 6.8, "#b4e04f"),
    ...both(line("M0 -7V7M-6 -3.5L6 3.5M0 0H7M-3.5 -6L3.5 6", CREAM, 0.4)),
  ],
};

export const clock: Figure = {
  ...doughnut,
  id: "clock",
  colour: BLUE,
  rim: YELLOW,
  paint: [
    dot(0, 0, 7, WHITE),
    ...both(
      line("M0 -6.5v0.8M0 6.5v-0.8M6.5 0h-0.8", RED, 0.6),
      ...dots(0.3, INK, [[3.1, -5.4], [5.4, -3.1], [5.4, 3.1], [3.1, 5.4]]),
    ),
    line("M0 0L4.9 -3.4M0 0L-3.6 -2.7", INK, 0.6),
  ],
};

export const stainedGlass: Figure = {
  ...kite,
  id: "stainedGlass",
  colour: PURPLE,
  rim: YELLOW,
  paint: [
    fill("M0 -6.4L5.8 -1L0 7L-5.8 -1z", SKY),
    ...both(box(5, -2.4, 4, 3, PINK), line("M0 -6.4L5.8 -1L0 7M2.9 -3.7L4.6 -5.2M2.9 3L4.6 4.6", INK, 0.4)),
    dot(0, -7.6, 0.8, ORANGE),
    dot(0, 8.4, 0.8, ORANGE),
  ],
};

export const broccoli: Figure = {
  ...tree,
  id: "broccoli",
  colour: DARK_GREEN,
  rim: "#c4e58c",
  paint: [
    ...both(line("M1 -7.4q1.2 -1.2 2.4 0M4.6 -3.8q1.2 -1.2 2.4 0M5 1.4q1.2 -1.2 2.4 0", GREEN, 0.5)),
    fill("M-4 11V5.8L-4.4 3.6L-1.6 5L0 3L1.6 5L4.4 3.6L4 5.8V11z", "#c4e58c"),
    ...both(...eye(1.2, 7.4, 0.75)),
    line("M-0.7 8.9q0.7 0.6 1.4 0", INK, 0.25),
  ],
};
