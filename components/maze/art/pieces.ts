// The pieces of a maze with rules. Each kind has a shape of its own, so that colour is never the only sign.
import { ahead, type Point, TURN } from "../../../lib/geometry.ts";
import type { MazeThemeName } from "../../../lib/maze/levels.ts";
import type { Maze, Piece } from "../../../lib/maze/maze.ts";
import { type PieceSpot, pieceSpots } from "../../../lib/maze/rules/drawing.ts";
import { DOORS, isInPassage, KEYS } from "../../../lib/maze/rules/pieces.ts";
import { linePath } from "../../../lib/maze/svg_paths.ts";
import { CHASERS } from "./chasers.ts";
import { detail, lineArt, part } from "./parts.ts";
import { CELL, type Layer, ovalPath, type Shape } from "./shape.ts";

const LOCK_COLOURS = ["#ffcf24", "#ff6b9a", "#3dbcff"];
const SWITCH_COLOUR = "#ff7f24";

/** A circle, a triangle or a square, about `radius` round `x`, 0. */
function emblem(shape: number, x: number, radius: number): string {
  if (shape === 0) return ovalPath(x, 0, radius);
  if (shape === 1) return `M${x} ${-radius * 1.3}l${radius * 1.2} ${radius * 2.1}h${-radius * 2.4}z`;
  return `M${x - radius * 0.9} ${-radius * 0.9}h${radius * 1.8}v${radius * 1.8}h${-radius * 1.8}z`;
}

/** A key's blade, to the right of its emblem; and a door's outline and its markings, lying across a passage. */
const LOCKS: Record<MazeThemeName, [blade: string, door: string, markings: string]> = {
  garden: [
    "M-6-4h38v20h-7v-7h-5v7h-7v-12h-19zM6-4q0-16 17-15-1 15-17 15z",
    "M-39 14v-22l6-7 7 7 6-7 7 7 6-7h14l6 7 7-7 6 7 7-7 6 7v22z",
    "M-26-8v22M26-8v22",
  ],
  farm: [
    "M-6-4h40v8h-3v15h-7v-7h-6v7h-7v-15h-17z",
    "M-39-14h78v28h-78z",
    "M-39-14l22 28v-28l-22 28M39-14l-22 28v-28l22 28",
  ],
  hive: [
    "M-6-4h18l5-8h11l6 12-6 12h-3v8h-7v-8l-6-8h-18z",
    "M-41 0l8-14h14l5 7h28l5-7h14l8 14-8 14h-14l-5-7h-28l-5 7h-14z",
    "M-31 0l2-4h6l2 4-2 4h-6zM31 0l-2-4h-6l-2 4 2 4h6z",
  ],
  sea: [
    "M-6-4h16q0-13 24-13v6q-16 0-16 8h18v6h-18q0 8 16 8v6q-24 0-24-13h-16z",
    "M-27-14h54a14 14 0 0 1 0 28h-54a14 14 0 0 1 0-28z",
    ovalPath(-28, 0, 5) + ovalPath(28, 0, 5),
  ],
  snow: [
    "M-6-4h42l-5 25-5-16-5 12-5-13h-22z",
    "M-39-13h78v22l-6 10-6-8-6 8-6-6h-30l-6 6-6-8-6 8-6-10z",
    "M-32 3l9-10M23 3l9-10",
  ],
  castle: [
    "M-6-4h6v-5h6v5h29v8h-3v17h-6v-7h-5v7h-6v-17h-9v5h-6v-5h-6z",
    "M-39 14v-20q39-20 78 0v20z",
    "M-22-12v26M22-12v26M-38 0h11M38 0h-11M-38 8h11M38 8h-11",
  ],
  space: [
    "M-6-9h36l6 6v18h-7v-7h-6v7h-7v-7h-22z",
    "M-33-13h66l7 13-7 13h-66l-7-13z",
    "M-31-6l6 6-6 6M31-6l-6 6 6 6",
  ],
};

const GATE_POSTS = part("M-43-13h14v26h-14zM29-13h14v26h-14z", SWITCH_COLOUR);
const SHUT_GATE = [
  part("M-32-6h64v12h-64z", "#ffe2c2"),
  part([-22, -4, 14].map((x) => `M${x}-15h8v30h-8z`).join(""), SWITCH_COLOUR),
  GATE_POSTS,
];
const OPEN_GATE = [part([-16, 0, 16].map((x) => ovalPath(x, 0, 3)).join(""), SWITCH_COLOUR), GATE_POSTS];
const ARROW = [part("M-9-21h18v17h14l-23 25-23-25h14z", "#19c2a0")];
const ICE = [part("M-36-36h72v72h-72z", "#a9e2fb"), detail("M-22-4l18-18M-18 12l30-30M6 22l16-16")];

/** Its lever leans the other way at each press. */
function switchShapes(lean: number): Shape[] {
  return [
    part(ovalPath(0, 10, 29, 19), SWITCH_COLOUR),
    part(ovalPath(0, 8, 18, 10), "#ffe2c2"),
    detail(`M0 9l${lean * 15}-24`, 6),
    part(ovalPath(lean * 16, -18, 9), SWITCH_COLOUR),
  ];
}

/** As it lies in a passage from north to south, if it lies in one. A door's emblem is added the right way up. */
function bodyOf(piece: Piece, theme: MazeThemeName, flipped: boolean): Shape[] {
  const [key, door] = [KEYS.indexOf(piece), DOORS.indexOf(piece)];
  const [blade, outline, markings] = LOCKS[theme];
  if (key >= 0) {
    return [
      part(blade, LOCK_COLOURS[key]),
      part(emblem(key, -17, 17), LOCK_COLOURS[key]),
      part(emblem(key, -17, 7), "#fff"),
    ];
  }
  if (door >= 0) return [part(outline, LOCK_COLOURS[door]), detail(markings, 1.8)];
  if (piece === "switch") return switchShapes(flipped ? 1 : -1);
  if (piece === "open-gate" || piece === "shut-gate") {
    return (piece === "open-gate") === flipped ? SHUT_GATE : OPEN_GATE;
  }
  return piece === "cat" ? CHASERS[theme] : piece === "ice" ? ICE : ARROW;
}

function doorEmblem(piece: Piece): Shape[] {
  const door = DOORS.indexOf(piece);
  return door < 0 ? [] : [part(emblem(door, 0, 17), LOCK_COLOURS[door]), part(emblem(door, 0, 8), "#fff")];
}

/** For a button or a legend. */
export function pieceIcon(piece: Piece, theme: MazeThemeName): Shape[] {
  return [...bodyOf(piece, theme, false), ...doorEmblem(piece)];
}

interface PieceFigure {
  shapes: Shape[];
  at: Point;
  degrees?: number;
  scale?: number;
}

/** All but the ice, which is part of the ground. */
export function pieceFigures(spots: PieceSpot[], theme: MazeThemeName, flipped = false): PieceFigure[] {
  return spots.filter(({ piece }) => piece !== "ice").flatMap(({ piece, at, degrees, scale }) => [
    { shapes: bodyOf(piece, theme, flipped), at, degrees, scale },
    ...DOORS.includes(piece) ? [{ shapes: doorEmblem(piece), at }] : [],
  ]);
}

/** `corners` are the top left ones of the icy cells, in the units of the art. */
export function iceShapes(corners: Point[], fill: string, shine: string): Shape[] {
  const stamped = (stamp: string): string => corners.map(({ x, y }) => `M${x} ${y}${stamp}`).join("");
  return [
    { path: stamped(`h${CELL}v${CELL}h${-CELL}z`), fill, stroke: shine, width: 1.5 },
    { path: stamped("m18 38l20-20m-20 34l12-12m36 42l16-16"), stroke: shine, width: 3.5 },
  ];
}

/** For a picture whose unit is a cell: the ice, to go under the walls, and the other pieces, to go over them. */
export function pieceLayers(spots: PieceSpot[], theme: MazeThemeName, inGreys = false): [under: Layer, over: Layer[]] {
  const scale = 1 / CELL;
  const corners = spots.filter(({ piece }) => piece === "ice")
    .map(({ at }) => ({ x: (at.x - 0.5) * CELL, y: (at.y - 0.5) * CELL }));
  return [
    { shapes: iceShapes(corners, inGreys ? "#ddd" : "#a9e2fb", "#fff"), place: { x: 0, y: 0, scale } },
    pieceFigures(spots, theme).map(({ shapes, at, degrees, scale: size = 1 }) => ({
      shapes: inGreys ? lineArt(shapes) : shapes,
      place: { ...at, scale: scale * size, degrees },
    })),
  ];
}

/**
 * The same for paper, where nothing stops a pencil. The squares are ruled, and a line runs right across each passage
 * that has a piece in it, so that there seems no way round.
 */
export function paperPieceLayers(maze: Maze, theme: MazeThemeName, inGreys = false): [under: Layer[], over: Layer[]] {
  if (!maze.pieces) return [[], []];
  const { columns, rows } = maze;
  const spots = pieceSpots(maze);
  const [ice, pieces] = pieceLayers(spots, theme, inGreys);
  const ruling = [
    ...Array.from({ length: columns - 1 }, (_, column) => `M${column + 1} 0v${rows}`),
    ...Array.from({ length: rows - 1 }, (_, row) => `M0 ${row + 1}h${columns}`),
  ];
  const thresholds = spots.filter(({ piece }) => isInPassage(piece) && piece !== "open-gate").map(({ at, degrees }) =>
    linePath([-0.5, 0.5].map((length) => ahead(at, degrees / 360 * TURN, length)))
  );
  const shapes = [
    { path: ruling.join(""), stroke: "#bbb", width: 0.012 },
    { path: thresholds.join(""), stroke: "#000", width: 0.03 },
  ];
  return [[ice, { shapes, place: { x: 0, y: 0, scale: 1 } }], pieces];
}
