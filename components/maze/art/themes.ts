import type { MazeThemeName } from "../../../lib/maze/levels.ts";
import { EXPLORER, EXPLORER_OUTLINE, TREASURE, TREASURE_OUTLINE } from "./figures.ts";
import { DAY, NIGHT, type Palette } from "./palette.ts";
import { detail, eyes, FIGURE_INK, lineArt, part } from "./parts.ts";
import { SCENERY } from "./scenery.ts";
import { dotPath, ovalPath, type Shape } from "./shape.ts";

export interface MazeTheme {
  traveller: Shape[];
  goal: Shape[];
  /** The two again, as line art. */
  outlines: [Shape[], Shape[]];
  day: Palette;
  night: Palette;
  /** Behind the maze, by day and by night. The garden has its lawn. */
  backdrop?: [string, string];
}

const BEE = [
  part(ovalPath(-12, -22, 11, 16), "#e4f5ff"),
  part(ovalPath(5, -24, 11, 16), "#e4f5ff"),
  part("M-30 4l-11 5 11 5z", FIGURE_INK),
  part(ovalPath(0, 9, 33, 23), "#ffd12e"),
  detail("M-18-6q-5 15 0 30M-2-10q-5 19 0 38", 8),
  detail("M20-9q2-11 10-14M17 15q5 6 11 0"),
  eyes([21, 4], [30, -23]),
];

const FLOWER = [
  part("M-3 10h6v32h-6z", "#43a047"),
  part("M3 38q2-16 22-15-2 16-22 15z", "#74c458"),
  ...[[0, -28], [18, -15], [11, 6], [-11, 6], [-18, -15]].map(([x, y]) => part(ovalPath(x, y, 13), "#ff8fb5")),
  part(ovalPath(0, -9, 11), "#ffd12e"),
];

const ROCKET = [
  part("M-9 24q0 12 9 19 9-7 9-19z", "#ffb21e"),
  part("M-15 2l-14 16v14l18-9zM15 2l14 16v14l-18-9z", "#f0484d"),
  part("M0-42c20 16 21 44 13 66h-26c-8-22-7-50 13-66z", "#f4f6fb"),
  part("M0-42c7 6 11 12 14 19h-28c3-7 7-13 14-19z", "#f0484d"),
  part(ovalPath(0, -5, 9), "#5cc8f5"),
];

const PLANET = [
  part("M-42 12c-5-14 79-38 84-24l-10 2c-8-4-60 11-65 19z", "#ffe08a"),
  part(ovalPath(0, 0, 27), "#4fd0c8"),
  part(ovalPath(-8, -12, 5) + ovalPath(9, -7, 3), "#2ba39c"),
  part("M-42 12c5 14 89-10 84-24l-10 2c-2 9-56 24-65 19z", "#ffe08a"),
];

const FISH = [
  part("M-18 0l-22-19q6 19 0 38z", "#ffb21e"),
  part("M-10-16q10-20 26-4zM-4 18q6 16 16 2z", "#ffb21e"),
  part(ovalPath(7, 0, 31, 22), "#ff7f32"),
  part("M0-21q7 21 0 42l9 1q7-22 0-44z", "#fff"),
  eyes([25, -6]),
  detail("M25 7q5 4 10-1"),
];

const PEARL = [
  part("M-18 14l-20-24q0-12 12-13 4-12 16-10 10-8 20 0 12-2 16 10 12 1 12 13l-20 24z", "#e9a8e8"),
  detail("M-26-23l16 32M-10-33l6 38M10-33l-6 38M26-23l-16 32", 1.5),
  part("M-36 13h72q-6 22-36 22t-36-22z", "#d47fd6"),
  part(ovalPath(0, 7, 13), "#fffdf5"),
];

const PENGUIN = [
  part(ovalPath(-12, 37, 10, 5) + ovalPath(12, 37, 10, 5), "#ffa51e"),
  part("M-20-8q-16 12-15 28l15-8zM20-8q16 12 15 28l-15-8z", "#39486b"),
  part("M0-40c22 0 25 26 25 46s-8 30-25 30-25-10-25-30 3-46 25-46z", "#39486b"),
  part("M0-24c8-12 19-2 15 12 7 20 5 43-15 43s-22-23-15-43c-4-14 7-24 15-12z", "#fff"),
  eyes([-7, -18], [7, -18]),
  part("M-6-11h12l-6 9z", "#ffa51e"),
];

const IGLOO = [
  part("M-39 28c0-74 78-74 78 0z", "#fff"),
  detail("M-36 9h72M-27-10h54M-10-25v15M12-25v15M-20-10v19M22-10v19M0-10v8M-27 9v19M28 9v19", 1.5),
  part("M-17 30c0-44 34-44 34 0z", "#d5ecff"),
  part("M-9 30c0-30 18-30 18 0z", FIGURE_INK),
];

const RABBIT = [
  ...[-11, 11].flatMap((x) => [part(ovalPath(x, -21, 9, 21), "#fff"), part(ovalPath(x, -20, 3.5, 13), "#ffb9c8")]),
  part(ovalPath(0, 15, 28, 24), "#fff"),
  eyes([-11, 10], [11, 10]),
  part("M-4 17h8l-4 5z", "#ff8fa8"),
  detail("M-8 26q5 4 8-4 3 8 8 4M-19 19l-17-3M-19 24l-16 4M19 19l17-3M19 24l16 4", 1.8),
];

const CARROT = [
  part("M10-14q-10-18 2-27 8 10 3 20 6-14 19-14-1 12-13 18 12-4 19 4-12 9-26 3z", "#58b947"),
  part("M-34 38c6-22 18-48 31-55 12-6 27 9 20 21-8 13-32 27-51 34z", "#ff8a26"),
  detail("M-10-8l9 8M-19 8l7 6M2 14l-5-5M-14 26l-4-4"),
];

const DRAGON = [
  part("M-14 2l-26-20 3 16-5 8 10 2 2 9zM14 2l26-20-3 16 5 8-10 2-2 9z", "#b68cf0"),
  part(ovalPath(0, 20, 19, 19), "#5cc96b"),
  part(ovalPath(0, 24, 10, 13), "#fff0b0"),
  part("M-16-26l-3-16 13 10zM16-26l3-16-13 10z", "#fff0b0"),
  part(ovalPath(0, -15, 22, 19), "#5cc96b"),
  part(ovalPath(0, -5, 14, 9), "#97e39b"),
  eyes([-9, -20], [9, -20]),
  detail(dotPath(-5, -7) + dotPath(5, -7), 3),
];

const CROWN = [
  part("M-28 20l-7-38 20 16 15-26 15 26 20-16-7 38z", "#ffd12e"),
  part(ovalPath(-35, -20, 5) + ovalPath(0, -30, 5) + ovalPath(35, -20, 5), "#f0484d"),
  part("M-29 18h58v12h-58z", "#f5a90f"),
  part("M0-4l7 9-7 9-7-9z", "#5cc8f5"),
];

type WallColours = Pick<Palette, "hedge" | "hedgeSide" | "ornaments"> & Partial<Palette>;

/** `floors` are the ground and its paving by day, and then by night. */
function themeOf(
  backdrop: MazeTheme["backdrop"],
  [traveller, goal]: Shape[][],
  walls: WallColours,
  floors: string[],
): MazeTheme {
  const [ground, paving, nightGround = ground, nightPaving = paving] = floors;
  return {
    backdrop,
    traveller,
    goal,
    outlines: [lineArt(traveller), lineArt(goal)],
    day: { ...floors.length > 2 ? DAY : NIGHT, wallStyle: "built", ...walls, ground, paving },
    night: { ...NIGHT, wallStyle: "built", ...walls, ground: nightGround, paving: nightPaving },
  };
}

export const MAZE_THEMES: Record<MazeThemeName, MazeTheme> = {
  garden: {
    traveller: EXPLORER,
    goal: TREASURE,
    outlines: [EXPLORER_OUTLINE, TREASURE_OUTLINE],
    day: DAY,
    night: NIGHT,
  },
  farm: themeOf(
    ["#f3e2a9", "#33291a"],
    [RABBIT, CARROT],
    { hedge: "#b5773d", hedgeSide: "#6e4420", ornaments: SCENERY.farm.ornaments },
    ["#dff2bd", "#d3eaab", "#25382a", "#213326"],
  ),
  hive: themeOf(
    ["#ffe9a6", "#2e2410"],
    [BEE, FLOWER],
    { hedge: "#e0940b", hedgeSide: "#95590a", ornaments: SCENERY.hive.ornaments },
    ["#fffbe3", "#fff3c2", "#3b3020", "#342a1b"],
  ),
  sea: themeOf(
    ["#4fb9e3", "#0d2740"],
    [FISH, PEARL],
    { wallStyle: "leafy", hedge: "#f0647f", hedgeSide: "#a83358", leaf: "#ffb3bd", ornaments: SCENERY.sea.ornaments },
    ["#fdf3d6", "#f9ecc6", "#173f5c", "#143852"],
  ),
  snow: themeOf(
    ["#d8e6f7", "#1a2338"],
    [PENGUIN, IGLOO],
    { hedge: "#62b0ea", hedgeSide: "#2f6fb0", ornaments: SCENERY.snow.ornaments },
    ["#ffffff", "#eff6fd", "#46557a", "#404e71"],
  ),
  castle: themeOf(
    ["#d9cdee", "#221b33"],
    [DRAGON, CROWN],
    { hedge: "#8b8798", hedgeSide: "#4c4859", ornaments: SCENERY.castle.ornaments },
    ["#f6eee2", "#ebe0cf", "#332d42", "#2d283b"],
  ),
  space: themeOf(
    ["#14123a", "#0b0a24"],
    [ROCKET, PLANET],
    { hedge: "#9a6bff", hedgeSide: "#4f2fb0", ornaments: SCENERY.space.ornaments, visited: "#14708f" },
    ["#262363", "#211e58"],
  ),
};
