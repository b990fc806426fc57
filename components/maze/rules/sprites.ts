// What stands on the board of a maze with rules, and the marks that show what a move would do.
import { ahead, between, distance, type Point, TURN } from "../../../lib/geometry.ts";
import { cellMiddle } from "../../../lib/maze/geometry.ts";
import type { Maze } from "../../../lib/maze/maze.ts";
import { pieceSpots, ruleRouteLines } from "../../../lib/maze/rules/drawing.ts";
import { KEYS } from "../../../lib/maze/rules/pieces.ts";
import { isCaught, WAIT } from "../../../lib/maze/rules/position.ts";
import type { MoveForecast, RuleWalk } from "../../../lib/maze/rules/walk.ts";
import { linePath } from "../../../lib/maze/svg_paths.ts";
import { CHASERS } from "../art/chasers.ts";
import { hintArrow, START_FLAG } from "../art/figures.ts";
import type { Palette } from "../art/palette.ts";
import { pieceFigures, pieceIcon } from "../art/pieces.ts";
import { CELL, dotPath, type MazeSprite, ovalPath } from "../art/shape.ts";
import type { OpenMaze } from "../open_maze.ts";
import { moveTowards } from "./rule_play.ts";

const ORIGIN: Point = { x: 0, y: 0 };
const [DANGER, PAW] = ["#e0312b", "#d9640f"];
const GHOST = 0.55;

function dotsAlong(points: Point[], stroke: string): MazeSprite {
  const dots = points.slice(1).flatMap((to, at) => {
    const count = Math.round(distance(points[at], to) * 5);
    return Array.from({ length: count }, (_, dot) => between(points[at], to, dot / count));
  });
  const path = dots.slice(2, -1).map(({ x, y }) => dotPath(x * CELL, y * CELL)).join("");
  return { shapes: [{ path, stroke, width: 6 }], at: ORIGIN };
}

const PAUSE = "M-4-5v10M4-5v10";
/** By move: an arrowhead towards each side of a paw's pad, and a pause sign in its middle. */
const PAD_SIGNS = ["M-6-10l6-6 6 6", "M10-6l6 6-6 6", "M-6 10l6 6 6-6", "M-10-6l-6 6 6 6", PAUSE];
const TOES = [[-24, -17], [-9, -29], [9, -29], [24, -17]].map(([x, y]) => dotPath(x, y)).join("");
const CROSS = "M-10-10l20 20M10-10l-20 20";

/** A paw print on each cell that the cat may come to, with the moves that would bring it there. */
function pawSprites({ maze, position }: RuleWalk, safe: MoveForecast[]): MazeSprite[] {
  const cells = new Set(safe.map((forecast) => forecast.position.cat).filter((cell) => cell !== position.cat));
  return Array.from(cells, (cell) => {
    const signs = safe.filter((forecast) => forecast.position.cat === cell).map(({ move }) => PAD_SIGNS[move]);
    const shapes = [
      { path: TOES, stroke: PAW, width: 12 },
      { path: ovalPath(0, 0, 21), fill: PAW },
      { path: signs.join(""), stroke: "#fff", width: 4 },
    ];
    return { shapes, at: cellMiddle(maze, cell), opacity: 0.85 };
  });
}

/** A ring where each move ends, or a cross if the player would be caught there. */
function forecastSprites(walk: RuleWalk, palette: Palette): MazeSprite[] {
  const { maze, player, forecasts } = walk;
  const landings = forecasts.filter(({ move }) => move !== WAIT).flatMap(({ position }) => {
    const [at, stroke] = [cellMiddle(maze, position.cell), isCaught(position) ? DANGER : palette.cursor];
    const path = isCaught(position) ? CROSS : ovalPath(0, 0, 11);
    return [dotsAlong([cellMiddle(maze, player), at], stroke), { shapes: [{ path, stroke, width: 6 }], at }];
  });
  return [...landings, ...pawSprites(walk, forecasts.filter(({ position }) => !isCaught(position)))];
}

/** The player and the cat as they would stand after one move. */
function ghostSprites(
  open: OpenMaze,
  walk: RuleWalk,
  { position, catSteps }: MoveForecast,
  palette: Palette,
): MazeSprite[] {
  const middle = (cell: number): Point => cellMiddle(open.maze, cell);
  const cat = catSteps.length === 0 ? [] : [
    dotsAlong([walk.position.cat, ...catSteps].map(middle), DANGER),
    { shapes: CHASERS[open.themeName.value], at: middle(position.cat), opacity: GHOST },
  ];
  return [
    dotsAlong([walk.player, position.cell].map(middle), palette.cursor),
    { shapes: open.theme.traveller, at: middle(position.cell), opacity: GHOST },
    ...cat,
  ];
}

export function ruleRouteSprite(maze: Maze, route: Int32Array, palette: Palette): MazeSprite {
  const path = ruleRouteLines(maze, route).map((line) => linePath(line, CELL)).join("");
  return { shapes: [{ path, stroke: palette.route, width: 5 }], at: ORIGIN };
}

/** The keys that the player holds go with them, in a row at their feet. */
function heldKeySprites(open: OpenMaze, { rules, position }: RuleWalk, { x, y }: Point): MazeSprite[] {
  const held = KEYS.flatMap((key, shape) => Array.from({ length: rules.keysHeld(position, shape) }, () => key));
  const step = Math.min(0.3, 0.8 / held.length);
  return held.map((key, at) => ({
    shapes: pieceIcon(key, open.themeName.value),
    at: { x: x + 0.3 - at * step, y: y + 0.2 },
    degrees: 90,
    scale: 0.6,
  }));
}

/** `player` and `cat` are where they are drawn, which may be between cells. */
export function rulePlaySprites(open: OpenMaze, palette: Palette, player: Point, cat: Point | null): MazeSprite[] {
  const { maze, theme, themeName, rulePlay: { aim, hinted } } = open;
  const walk = open.rulePlay.walk!;
  const { rules, position } = walk;
  const lying = pieceSpots(maze).filter(({ slot, piece }) => piece !== "cat" && !rules.isUsed(position, slot));
  const hintedMove = hinted.value === null ? null : moveTowards(maze, walk.player, hinted.value);
  const aimed = walk.forecasts.find(({ move }) => move === (aim.value ?? hintedMove));
  const shown = walk.forecasts.find(({ move }) => move === hintedMove);
  const hint = shown && {
    shapes: shown.move === WAIT
      ? [{ path: ovalPath(0, 0, 13), fill: palette.route }, { path: PAUSE, stroke: palette.ground, width: 3 }]
      : hintArrow(palette),
    at: ahead(player, (shown.move - 1) * TURN / 4, shown.move === WAIT ? 0 : 0.6),
    degrees: shown.move % WAIT * 90,
    scale: shown.move === WAIT ? 2 : 0.8,
  };
  return [
    { shapes: START_FLAG, at: cellMiddle(maze, maze.start), scale: 0.6, opacity: GHOST },
    { shapes: theme.goal, at: cellMiddle(maze, maze.finish), prominent: true },
    ...pieceFigures(lying, themeName.value, position.flipped),
    ...aimed ? ghostSprites(open, walk, aimed, palette) : forecastSprites(walk, palette),
    { shapes: theme.traveller, at: player, prominent: true, degrees: isCaught(position) ? 75 : 0 },
    ...heldKeySprites(open, walk, player),
    ...cat ? [{ shapes: CHASERS[themeName.value], at: cat, prominent: true }] : [],
    ...hint ? [hint] : [],
  ];
}
