// Who plays the cat in each theme.
import type { MazeThemeName } from "../../../lib/maze/levels.ts";
import { detail, eyes, FIGURE_INK, part } from "./parts.ts";
import { ovalPath, type Shape } from "./shape.ts";

const pair = (x: number, y: number, across: number, down = across): string =>
  ovalPath(-x, y, across, down) + ovalPath(x, y, across, down);
const BROWS = detail("M-20-14l12 5M20-14l-12 5", 2.6);

export const CHASERS: Record<MazeThemeName, Shape[]> = {
  garden: [
    part("M-30-6l-1-30 22 14zM30-6l1-30-22 14z", "#ff9a3d"),
    part(ovalPath(0, 3, 33, 28), "#ff9a3d"),
    detail("M0-24v9M-8-23l1 6M8-23l-1 6", 3),
    part(pair(13, -1, 7), "#d6f56b"),
    detail("M-13-4v6M13-4v6", 4),
    part(pair(7, 17, 8, 6.5), "#fff"),
    part("M-4 9h8l-4 6z", "#ff8fa8"),
    detail("M-19 13l-20-3M-19 18l-19 5M19 13l20-3M19 18l19 5", 1.8),
  ],
  farm: [
    part("M-31-4l-1-34 24 16zM31-4l1-34-24 16z", "#c9481c"),
    part("M0-24c20 0 32 10 38 30l-38 28-38-28c6-20 18-30 38-30z", "#f26b2b"),
    part("M-38 6q26-6 38 22 12-28 38-22l-38 28z", "#fff"),
    eyes([-13, -2], [13, -2]),
    BROWS,
    part(ovalPath(0, 29, 5.5), FIGURE_INK),
  ],
  hive: [
    part(pair(23, -23, 11), "#9a6230"),
    part(ovalPath(0, 3, 33, 30), "#9a6230"),
    part(ovalPath(0, 16, 16, 13), "#f0cfa0"),
    part(ovalPath(0, 10, 6, 4), FIGURE_INK),
    detail("M0 14v5M-7 21q7 5 14 0"),
    eyes([-13, -3], [13, -3]),
    BROWS,
  ],
  sea: [
    part("M-9-20q4-17 16-21-1 11 4 21zM-27 8l-14 19 20-3zM27 8l14 19-20-3z", "#5f7f9f"),
    part(ovalPath(0, 4, 31, 28), "#7c9cbc"),
    part("M-23 9q23 9 46 0-5 18-23 18t-23-18z", "#fff"),
    detail("M-19 13l6 8 6-6 7 9 7-9 6 6 6-8", 1.8),
    eyes([-13, -3], [13, -3]),
    BROWS,
  ],
  snow: [
    part("M-34 28c-4-76 72-76 68 0q-34 10-68 0z", "#a9795f"),
    part("M-15 12l2 28 8-26zM15 12l-2 28-8-26z", "#fff"),
    part(pair(10, 9, 12, 9), "#e2bfa3"),
    part(ovalPath(0, 1, 5, 3.5), FIGURE_INK),
    eyes([-12, -7], [12, -7]),
    detail("M-19-17l11 4M19-17l-11 4M-15 8h.1M-9 12h.1M15 8h.1M9 12h.1", 2.6),
  ],
  castle: [
    part("M0-26q0-20 24-13-4 12-18 15z", "#f0484d"),
    part("M-27 32v-32c0-38 54-38 54 0v32q-27 9-54 0z", "#b9c2d4"),
    part("M-23-8h46v14h-46z", FIGURE_INK),
    part(pair(10, -1, 4.5), "#ffe45c"),
    detail("M-12 15v10M0 15v13M12 15v10M0-27v13", 2.8),
  ],
  space: [
    detail("M-12-20l-9-14M12-20l9-14", 3),
    part(pair(22, -35, 5), "#ff8fb5"),
    part("M-30 34c-8-76 68-76 60 0l-10-7-10 7-10-7-10 7-10-7z", "#74e05a"),
    part(ovalPath(0, -4, 13), "#fff"),
    part(ovalPath(0, -2, 5), FIGURE_INK),
    detail("M-13 15l7 5 6-5 6 5 7-5"),
  ],
};
