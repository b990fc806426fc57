import type { JSX } from "preact";
import { cellMiddle } from "../../lib/maze/geometry.ts";
import { shortestRoute } from "../../lib/maze/solve.ts";
import { Walk } from "../../lib/maze/walk.ts";
import { seededRandom } from "../../lib/random/mod.ts";
import { t } from "../platform/messages.ts";
import { DAY } from "./art/palette.ts";
import { CELL } from "./art/shape.ts";
import { Shapes } from "./art/Shapes.tsx";
import { groundShapes, hedgeShapes, trailShapes } from "./art/terrain.ts";
import { MAZE_THEMES } from "./art/themes.ts";
import { playSprites } from "./board/sprites.ts";

const WALLS = [
  "10 00 01 10 00 01 10",
  "10 10 10 01 11 00 11",
  "00 11 00 01 10 01 10",
  "10 01 11 10 00 11 10",
  "01 01 01 11 01 01 11",
];
const MOVES_MADE = 7;

function midPlay(): Walk {
  const walls = Uint8Array.from(WALLS.join(" ").split(" "), (pair) => parseInt(pair, 2));
  const walk = new Walk({ columns: 7, rows: 5, start: 0, finish: 26, walls }, seededRandom(6));
  walk.setRats(2);
  for (const cell of shortestRoute(walk.maze)!.subarray(1, MOVES_MADE + 1)) walk.moveTo(cell);
  return walk;
}

/** A 4:3 picture of a maze being played. It needs no script. */
export function MazePreview(): JSX.Element {
  const walk = midPlay();
  const { maze } = walk;
  const whole = { x: 0, y: 0, width: maze.columns, height: maze.rows };
  const sprites = playSprites(
    walk,
    MAZE_THEMES.garden,
    DAY,
    cellMiddle(maze, walk.player),
    walk.rats.map(({ cell }) => cellMiddle(maze, cell)),
  );
  return (
    <svg
      viewBox="-30 -35 760 570"
      class="block aspect-4/3 w-full"
      role="img"
      aria-label={t("mazeLibrary.previewPicture")}
    >
      <rect x="-30" y="-35" width="760" height="570" fill="#bfe3a0" />
      <Shapes
        shapes={[
          ...groundShapes(maze, whole, DAY),
          ...trailShapes(maze, walk.visited, whole, DAY),
          ...hedgeShapes(maze, whole, DAY),
        ]}
      />
      {sprites.map(({ shapes, at, degrees = 0 }, index) => (
        <Shapes key={index} shapes={shapes} transform={`translate(${at.x * CELL} ${at.y * CELL}) rotate(${degrees})`} />
      ))}
    </svg>
  );
}
