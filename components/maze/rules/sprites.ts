// What stands on the board of a maze with rules, and the marks that show what a move would do.
import { ahead, between, distance, type Point, TURN } from "../../../lib/geometry.ts";
import { cellMiddle } from "../../../lib/maze/geometry.ts";
import type { Maze } from "../../../lib/maze/maze.ts";
import { pieceSpots, ruleRouteLines } from "../../../lib/maze/rules/drawing.ts";
import { KEYS } from "../../../lib/maze/rules/pieces.ts";
import { isCaught, WAIT } from "../../../lib/maze/rules/position.ts";
import type { Forecast, RuleWalk } from "../../../lib/maze/rules/walk.ts";
import { linePath } from "../../../lib/maze/svg_paths.ts";
import { CHASERS } from "../art/chasers.ts";
import { hintArrow, START_FLAG } from "../art/figures.ts";
import type { Palette } from "../art/palette.ts";
import { pieceFigures, pieceIcon } from "../art/pieces.ts";
import { CELL, dotPath, type MazeSprite, ovalPath, type Shape } from "../art/shape.ts";
import type { OpenMaze } from "../open_maze.ts";
import { moveTowards } from "./rule_play.ts";

const ORIGIN: Point = { x: 0, y: 0 };
const DANGER = "#e0312b";
const GHOST = 0.55;

function dotsAlong(points: Point[], stroke: string): MazeSprite {
  const dots = points.slice(1).flatMap((to, at) => {
    const count = Math.round(distance(points[at], to) * 5);
    return Array.from({ length: count }, (_, dot) => between(points[at], to, dot / count));
  });
  const path = dots.slice(2, -1).map(({ x, y }) => dotPath(x * CELL, y * CELL)).join("");
  return { shapes: [{ path, stroke, width: 6 }], at: ORIGIN };
}

/** A disc with an arrow that points north, or with a pause sign for waiting. */
function moveBadge({ move }: Forecast, fill: string): Shape[] {
  return [
    { path: ovalPath(0, 0, 13), fill, stroke: "#fff", width: 2.5 },
    { path: move === WAIT ? "M-4-5v10M4-5v10" : "M0 7v-13M-6-1l6-6 6 6", stroke: "#fff", width: 3.2 },
  ];
}

/** Where each move ends. Its badge is repeated as a paw's pad wherever that move would bring the cat. */
function forecastSprites({ maze, position, forecasts }: RuleWalk, palette: Palette): MazeSprite[] {
  const here = cellMiddle(maze, position.cell);
  return forecasts.flatMap((forecast): MazeSprite[] => {
    const { move, position: next } = forecast;
    const [at, degrees] = [cellMiddle(maze, next.cell), move === WAIT ? 0 : move * 90];
    if (isCaught(next)) {
      const cross = [{ path: "M-8-8l16 16M8-8l-16 16", stroke: "#fff", width: 11 }];
      return move === WAIT
        ? []
        : [dotsAlong([here, at], DANGER), { shapes: [...cross, { ...cross[0], stroke: DANGER, width: 6 }], at }];
    }
    const landing = move === WAIT ? [] : [
      dotsAlong([here, at], palette.cursor),
      { shapes: [{ path: ovalPath(0, 0, 11), stroke: palette.cursor, width: 5 }], at },
    ];
    if (next.cat === position.cat) return landing;
    // Several moves may bring the cat to one cell, so each has its own side of it.
    const aside = ahead(cellMiddle(maze, next.cat), (move - 1) * TURN / 4, move === WAIT ? 0 : 0.26);
    const toes = { path: dotPath(-14, -14) + dotPath(0, -20) + dotPath(14, -14), stroke: "#d9640f", width: 9 };
    return [...landing, { shapes: [toes], at: aside }, { shapes: moveBadge(forecast, "#d9640f"), at: aside, degrees }];
  });
}

/** The player and the cat as they would stand after one move. */
function ghostSprites(
  open: OpenMaze,
  walk: RuleWalk,
  { position, catSteps }: Forecast,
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
    shapes: shown.move === WAIT ? moveBadge(shown, palette.route) : hintArrow(palette),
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
