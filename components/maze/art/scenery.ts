// What makes each theme a place: the things that its walls are built of, that grow on them, and that lie about.
import type { MazeThemeName } from "../../../lib/maze/levels.ts";
import { dotPath, ovalPath, type Shape } from "./shape.ts";

/** A small picture that is repeated. Its paths are round 0, 0, and only their `M` commands are absolute. */
export interface Ornament {
  on: "walls" | "corners" | "floor";
  /** How many to a cell's length of wall, a corner or a cell. Below 1, it is a chance. */
  count: number;
  shapes: Shape[];
}

export interface Scenery {
  ornaments: Ornament[];
  /** Repeated behind the maze, about a cell wide. */
  motif: Shape[];
}

const on = (place: Ornament["on"]) => (count: number, ...shapes: Shape[]): Ornament => ({ on: place, count, shapes });
const [walls, corners, floor] = [on("walls"), on("corners"), on("floor")];
const solid = (path: string, fill: string, stroke?: string, width = 2): Shape => ({ path, fill, stroke, width });
const lines = (path: string, stroke: string, width = 2.5): Shape => ({ path, stroke, width });

const hexagon = (r: number, x = 0, y = 0): string =>
  `M${x - r} ${y}l${r / 2} ${-r * 0.87}h${r}l${r / 2} ${r * 0.87}l${-r / 2} ${r * 0.87}h${-r}z`;
const block = (half: number): string => `M${-half} ${-half}h${half * 2}v${half * 2}h${-half * 2}z`;
const petals = (r: number): string =>
  [0, 1, 2, 3, 4, 5].map((at) => dotPath(Math.cos(at * 1.047) * r, Math.sin(at * 1.047) * r)).join("");
const GRASS = "M-6 4l-3-9M0 4v-12M6 4l4-9";
const STARFISH = "M0-12l3 8 9 1-7 5 3 9-8-5-8 5 3-9-7-5 9-1z";
const SNOWFLAKE = "M0-8v16M-7-4l14 8M-7 4l14-8";
const FIR = "M0-26l11 15h-5l10 14h-6l9 12h-38l9-12h-6l10-14h-5z";
const SPARKLE = "M0-7l2 5 5 2-5 2-2 5-2-5-5-2 5-2z";

export const SCENERY: Record<MazeThemeName, Scenery> = {
  garden: { ornaments: [], motif: [] },
  farm: {
    ornaments: [
      floor(1, lines(GRASS, "#6aa84066")),
      floor(0.3, lines(petals(4), "#ffffffcc", 4), lines(dotPath(0, 0), "#f5c518", 4)),
      walls(2, lines("M-6 16l-4-8M0 17v-10M6 16l5-8", "#4f9a35", 3.5)),
      walls(4, solid(block(10), "#c98a4b", "#7d4d22"), lines("M-5-4h7M-1 3h7", "#e9bd82", 2)),
      corners(
        1,
        solid(ovalPath(0, 5, 15), "#6e4420"),
        solid(ovalPath(0, -3, 15), "#e9bd82", "#6e4420"),
        lines(ovalPath(0, -3, 8) + dotPath(0, -3), "#b5773d", 2),
      ),
      walls(0.22, lines(petals(9), "#ffcf24", 9), lines(dotPath(0, 0), "#6b3d1e", 11)),
    ],
    motif: [lines("M0 30v-52M0 8l-10-11M0 8l10-11M0-4l-10-11M0-4l10-11M0-15l-8-10M0-15l8-10", "#c99a2e77", 5)],
  },
  hive: {
    ornaments: [
      floor(0.8, lines(hexagon(8) + hexagon(8, 12, 7), "#e0a32b40", 2)),
      walls(0.4, solid("M-6 8h12q-3 6-1 12a5 5 0 1 1-10 0q2-6-1-12z", "#f7a813", "#a8650a", 1.5)),
      walls(
        4,
        solid(hexagon(15), "#ffc83d", "#a8650a"),
        solid(hexagon(8), "#e58f0c"),
        lines("M-4-3l2-3h3", "#fff3b8", 2),
      ),
      corners(1, solid(hexagon(18), "#ffe38a", "#a8650a"), solid(hexagon(10), "#ffc83d")),
    ],
    motif: [lines(hexagon(18, -14, -8) + hexagon(18, 13, 8) + hexagon(18, -14, 23), "#e0a32b66", 4)],
  },
  sea: {
    ornaments: [
      floor(1, lines("M-14 0q7-6 14 0t14 0", "#b8975433")),
      floor(0.18, solid("M0 6l-8-7q8-11 16 0z", "#f7c4c0aa", "#c9858088", 1.2)),
      walls(0.4, lines("M-4 6q-8-9-2-16t-2-12M4 6q8-7 3-13t3-10", "#21a67a", 5)),
      walls(0.5, lines(petals(7), "#a35fe0", 8), lines(dotPath(0, 0), "#ecd4ff", 6)),
      corners(0.3, solid(STARFISH, "#ffb62e", "#b86a00", 1.5)),
    ],
    motif: [lines("M-34 14q9-10 17 0t17 0 17 0" + ovalPath(18, -14, 8) + ovalPath(32, -30, 4), "#ffffff66", 3.5)],
  },
  snow: {
    ornaments: [
      floor(0.6, lines(SNOWFLAKE, "#8fb8e066", 1.8)),
      walls(1, solid("M-9 10l4 13 4-11 4 8 4-10z", "#d3eeff", "#2f6fb0", 1.2)),
      walls(4, solid(block(11), "#6fb9f0", "#2f6fb0")),
      walls(5, lines(dotPath(0, -2), "#c5def5", 19), lines(dotPath(0, -4), "#fff", 17)),
      corners(0.3, solid(FIR, "#23805a", "#124d36"), solid("M0-26l8 11-8-3-8 3zM-12 1l12-4 12 4-12 2z", "#fff")),
    ],
    motif: [solid(FIR, "#5d8fb555"), { ...lines(SNOWFLAKE, "#ffffffaa", 3), offset: [36, -26] }],
  },
  castle: {
    ornaments: [
      floor(0.7, lines("M-14-6h18v11h12M-4 5h8", "#8a7a6633", 2)),
      walls(4, solid(block(11), "#aaa6b8", "#575266"), lines("M-7 5v-12h12", "#d5d2df", 2.5)),
      walls(0.3, lines("M-7-5h.1M3-7h.1M-1 3h.1M7 7h.1M-5 12h.1", "#4c9a4a", 8)),
      corners(
        1,
        solid(ovalPath(0, 6, 18), "#4c4859"),
        solid(ovalPath(0, -2, 18), "#c4c0d1", "#4c4859"),
        solid(ovalPath(0, -2, 10), "#7d788e"),
      ),
    ],
    motif: [lines("M-40-14h80M-40 12h80M-14-14v26M22 12v22M14-14v-22", "#7d6aa844", 4)],
  },
  space: {
    ornaments: [
      floor(2, lines(dotPath(0, 0), "#ffffff70", 2.5)),
      floor(0.25, solid(SPARKLE, "#ffe9a0aa")),
      walls(
        3,
        solid("M-7-12h14l5 5v14l-5 5h-14l-5-5v-14z", "#aeb6de", "#4a4596"),
        lines(dotPath(0, 0), "#4a4596", 10),
        lines(dotPath(0, 0), "#62f0ff", 6),
      ),
      corners(
        1,
        solid(ovalPath(0, 0, 17), "#e6e9fa", "#4a4596"),
        solid(ovalPath(0, 0, 9), "#9a6bff", "#4a4596"),
        lines(dotPath(-3, -3), "#fff", 4),
      ),
    ],
    motif: [solid(SPARKLE, "#fff9"), lines(dotPath(30, 24) + dotPath(-34, -18) + dotPath(22, -38), "#fff7", 3)],
  },
};
