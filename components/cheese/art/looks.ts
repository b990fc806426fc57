import { type Arena, cellCentre, edgeAt } from "../../../lib/cheese/arena.ts";
import type { CheeseLevel, CheeseTheme, ItemId, MousePlan } from "../../../lib/cheese/level.ts";
import { ahead, type Box, clamp, distance, type Point, type Size } from "../../../lib/geometry.ts";
import type { PictureName } from "../../ui/Picture.tsx";

interface ThemeLook {
  /** A tile of FLOOR_TILE cells each way. */
  floor: PictureName;
  frame: string;
  /** A wall is a row of blocks in these colours. */
  wall: { colours: string[]; roundness: number };
  props: PictureName[];
}

export const FLOOR_TILE = 10;
/** The side of each sprite, in cells. */
export const SIZES = { mouse: 3.5, cat: 6.6, cheese: 5.6, prop: 3.2, hole: 4 };

/** In cells, from a cat's middle: how near the floor's edge its body may be drawn, and how far back its tail reaches. */
const [CAT_INSET, CAT_TAIL] = [2.5, 4.6];

/** Where to draw a cat. It can stand on an edge cell, but is many cells long. */
export function catOnBoard({ width, height }: Size, { x, y }: Point, heading: number): Point {
  const within = (at: number, length: number, tail: number): number =>
    clamp(at, Math.max(CAT_INSET, -tail), length - Math.max(CAT_INSET, tail));
  const tail = ahead({ x: 0, y: 0 }, heading, -CAT_TAIL);
  return { x: within(x, width, tail.x), y: within(y, height, tail.y) };
}
export const CHEESE: PictureName = "art:cheese/cheese";
export const PLATE = "#fffdf7";
export const HOLE: PictureName = "art:cheese/hole";
export const TAIL = "#f291a6";
export const ROUTE = "#c62f45";

export const THEME_LOOKS: Record<CheeseTheme, ThemeLook> = {
  picnic: {
    floor: "art:cheese/floor-picnic",
    frame: "#7cc35a",
    wall: { colours: ["#e8b779", "#dda564"], roundness: 0.7 },
    props: ["art:cheese/prop-apple", "art:cheese/prop-sandwich"],
  },
  garden: {
    floor: "art:cheese/floor-garden",
    frame: "#a9733f",
    wall: { colours: ["#3fa34d", "#359445"], roundness: 0.9 },
    props: ["art:cheese/prop-daisy", "art:cheese/prop-carrot"],
  },
  playroom: {
    floor: "art:cheese/floor-playroom",
    frame: "#6fb1ea",
    wall: { colours: ["#ee4d4d", "#ffd23f", "#3f9bf0", "#5cc24f"], roundness: 0.3 },
    props: ["art:cheese/prop-ball", "art:cheese/prop-block"],
  },
  seaside: {
    floor: "art:cheese/floor-seaside",
    frame: "#4cc3e8",
    wall: { colours: ["#a8b2c2", "#94a0b3", "#bcc4d1"], roundness: 0.85 },
    props: ["art:cheese/prop-starfish", "art:cheese/prop-shell"],
  },
  bakery: {
    floor: "art:cheese/floor-bakery",
    frame: "#f3a0bb",
    wall: { colours: ["#85502f", "#74452a"], roundness: 0.25 },
    props: ["art:cheese/prop-biscuit", "art:cheese/prop-bun"],
  },
  castle: {
    floor: "art:cheese/floor-castle",
    frame: "#8e2f3c",
    wall: { colours: ["#6f7f94", "#5f6f85"], roundness: 0.3 },
    props: ["art:cheese/prop-shield"],
  },
};

export const ITEM_LOOKS: Record<ItemId, { picture: PictureName; colour: string }> = {
  flash: { picture: "emoji:firecracker", colour: "#ff8a1e" },
  blind: { picture: "emoji:camera-with-flash", colour: "#2b9fe8" },
  stun: { picture: "emoji:bomb", colour: "#9b6ae6" },
};

/** What floats over a mouse, by the name of its behaviour. */
export const BEHAVIOUR_ICONS: Record<string, PictureName> = {
  panicking: "emoji:collision",
  blinded: "emoji:sunglasses",
  stunned: "emoji:dizzy",
  sniffing: "emoji:red-question-mark",
  fleeing: "emoji:sweat-droplets",
  startled: "emoji:sweat-droplets",
};

export function mousePicture({ mind, pace }: Pick<MousePlan, "mind" | "pace">): PictureName {
  if (mind === "stupid") return "art:cheese/mouse-stupid";
  return pace > 1 ? "art:cheese/mouse-quick" : "art:cheese/mouse-smart";
}

const PROP_HOURS = [10.5, 1.5, 4.5, 7.5, 11.1, 5.1, 0.9, 6.9, 9, 3];
const MOST_PROPS = 4;
const CLEAR_OF_HOLES = 5;
const CLEAR_OF_PIECES = 3;
const BLOCK = 2;

export function holesOf(level: CheeseLevel, arena: Arena): Point[] {
  return [...new Set(level.mice.map(({ hole }) => hole))].map((hour) => edgeAt(arena, hour));
}

/** The things that lie round the edge of the floor, wherever they hide nothing. In a puzzle, all that is on the board matters. */
export function propsOf(level: CheeseLevel, arena: Arena): { picture: PictureName; at: Point }[] {
  if (level.stride) return [];
  const { props } = THEME_LOOKS[level.theme];
  const holes = holesOf(level, arena);
  const busyCells = [...arena.blocked.keys()].filter((cell) => arena.blocked[cell] || arena.slotAt[cell] >= 0);
  const inset = (along: number, length: number): number => clamp(along, 1.1, length - 1.1);
  return PROP_HOURS
    .map((hour) => edgeAt(arena, hour))
    .map(({ x, y }) => ({ x: inset(x, arena.width), y: inset(y, arena.height) }))
    .filter((at) => holes.every((hole) => distance(hole, at) > CLEAR_OF_HOLES))
    .filter((at) => busyCells.every((cell) => distance(cellCentre(arena, cell), at) > CLEAR_OF_PIECES))
    .slice(0, MOST_PROPS)
    .map((at, index) => ({ picture: props[index % props.length], at }));
}

/** A wall as a row of nearly square blocks. */
export function blocksOf({ x, y, width, height }: Box): Box[] {
  const [columns, rows] = [width, height].map((length) => Math.max(1, Math.round(length / BLOCK)));
  return Array.from({ length: columns * rows }, (_, index) => ({
    x: x + index % columns * width / columns,
    y: y + Math.floor(index / columns) * height / rows,
    width: width / columns,
    height: height / rows,
  }));
}

const JOINTS = 9;

/** An SVG path of a tail that starts `back` cells behind a creature, with a wave that travels down it as `phase` grows. */
export function tailPath(creature: Point & { heading: number }, back: number, length: number, phase: number): string {
  const behind = creature.heading + Math.PI;
  let joint = ahead(creature, behind, back);
  let path = `M${joint.x.toFixed(2)} ${joint.y.toFixed(2)}`;
  for (let along = 1; along <= JOINTS; along++) {
    const share = along / JOINTS;
    joint = ahead(joint, behind + Math.sin(phase - share * 4.5) * (0.3 + share), length / JOINTS);
    path += `L${joint.x.toFixed(2)} ${joint.y.toFixed(2)}`;
  }
  return path;
}
