import { ahead, angleBetween, bearing, between, type Box, lowest, type Point, TURN } from "../../../lib/geometry.ts";
import type { ClassSet, SolvedMaze } from "../../../lib/maze/class_set.ts";
import { cellMiddle, geometryOf, isWide } from "../../../lib/maze/geometry.ts";
import type { Maze } from "../../../lib/maze/maze.ts";
import { bridgePath, linePath, openedWallPath, routePath } from "../../../lib/maze/svg_paths.ts";
import { cellBeside, NO_CELL, topologyOf } from "../../../lib/maze/topology.ts";
import { t } from "../../platform/messages.ts";
import { CELL } from "../art/shape.ts";
import { MAZE_THEMES } from "../art/themes.ts";
import { BLACK, GREY, type SheetDrawing } from "./sheets.ts";

// One maze on a class set's page, with the traveller at its way in and the goal at its way out.

interface Door {
  lines: Point[][];
  middle: Point;
}

/**
 * The outer wall of a cell that faces most nearly `angle`. Where a hexagon points that way, it is both walls, since a
 * gap in one is hard to see. Null for a cell in the middle of the maze.
 */
function doorOf(maze: Maze, cell: number, angle: number): Door | null {
  const topology = topologyOf(maze);
  const walls = Array.from({ length: topology.sides }, (_, side) => side)
    .filter((side) => cellBeside(maze, topology, cell, side) === NO_CELL)
    .map((side) => geometryOf(maze).edge(cell, side))
    .flatMap((line) => line.length > 0 ? { line, middle: between(line[0], line.at(-1)!, 0.5) } : []);
  const turnTo = ({ middle }: { middle: Point }): number =>
    Math.abs(angleBetween(angle, bearing(cellMiddle(maze, cell), middle)));
  const nearest = lowest(walls, turnTo);
  if (!nearest) return null;
  const other = walls.find((wall) => wall !== nearest && turnTo(wall) < TURN / 10) ?? nearest;
  return { lines: [nearest.line, other.line], middle: between(nearest.middle, other.middle, 0.5) };
}

/** With a cell as their unit. */
interface MazeLines {
  /** The start and the finish. `angle` leads out of the maze. */
  ends: { angle: number; middle: Point; door: Door | null }[];
  walls: string;
  bridges: string;
  answer: string;
}

function linesOf({ maze, route }: SolvedMaze): MazeLines {
  const onward = isWide(maze) ? 0 : TURN / 4;
  const ends = [[maze.start, onward + TURN / 2], [maze.finish, onward]]
    .map(([cell, angle]) => ({ angle, middle: cellMiddle(maze, cell), door: doorOf(maze, cell, angle) }));
  const throughDoors = ends.map(({ middle, door }) => door ? linePath([middle, door.middle]) : "");
  return {
    ends,
    walls: openedWallPath(maze, ends.flatMap(({ door }) => door?.lines ?? [])),
    bridges: bridgePath(maze),
    answer: routePath(maze, route) + throughDoors.join(""),
  };
}

/** Kept, since every sheet is drawn again at each letter of a title or a name. */
const keptLines = new WeakMap<SolvedMaze, MazeLines>();

/** In points, by how many mazes share a page. A figure stands beside a wide maze, and above or below any other. */
const FIGURE_SIZES = { 1: { beside: 54, above: 54 }, 2: { beside: 52, above: 28 }, 4: { beside: 24, above: 30 } };
const ANSWER_FIGURE_SIZE = 16;

/** As large as `box` allows. */
export function drawMaze(page: SheetDrawing, set: ClassSet, puzzle: SolvedMaze, box: Box, solved: boolean): void {
  if (!keptLines.has(puzzle)) keptLines.set(puzzle, linesOf(puzzle));
  const { ends, walls, bridges, answer } = keptLines.get(puzzle)!;
  const { maze } = puzzle;
  const { width, height } = geometryOf(maze);
  const wide = isWide(maze);
  const figure = solved ? ANSWER_FIGURE_SIZE : FIGURE_SIZES[set.perPage][wide ? "beside" : "above"];
  const scale = Math.min(
    (box.width - (wide ? figure * 2.2 : 0)) / width,
    (box.height - (wide ? 0 : figure * 2.2)) / height,
  );
  const place = { x: box.x + (box.width - width * scale) / 2, y: box.y + (box.height - height * scale) / 2, scale };

  const wallWidth = Math.min(6, 0.4 + scale * 0.1) / scale;
  const ink = solved ? GREY : BLACK;
  page.layers.push({
    place,
    shapes: [
      { path: walls, stroke: ink, width: wallWidth },
      { path: bridges, stroke: ink, width: wallWidth / 2.5 },
      { path: solved ? answer : "", stroke: BLACK, width: Math.min(0.3, 4 / scale) },
    ],
  });

  ends.forEach(({ angle, middle, door }, end) => {
    const size = door ? figure : Math.min(figure, scale * 1.6);
    const inside = door?.middle ?? middle;
    // Beside a slanting door, the next wall stands farther out.
    const outward = door ? size * 0.56 + (maze.grid ? Math.min(scale * 0.2, size * 0.1) : 0) : 0;
    const at = ahead({ x: place.x + inside.x * scale, y: place.y + inside.y * scale }, angle, outward);
    page.layers.push({ shapes: MAZE_THEMES[set.theme].outlines[end], place: { ...at, scale: size / CELL * 1.1 } });
    if (solved || !door) return;
    // Beside the figure, on the side that is nearer the middle, unless a ring rises there.
    const side = (inside.x < width / 2) !== (maze.grid === "circle") ? 1 : -1;
    const label = wide
      ? {
        x: at.x,
        y: at.y + 4 + figure * 0.68 * (inside.y > height / 2 ? -1 : 1),
        anchor: 0.5,
        size: Math.min(13, figure / 3),
      }
      : { x: at.x + side * figure * 0.58, y: at.y + 5, anchor: side > 0 ? 0 : 1, size: 6 + figure / 5 };
    page.texts.push({
      text: t(end ? "mazeSet.sheet.finish" : "mazeSet.sheet.start"),
      room: wide ? figure : 80,
      ...label,
    });
  });
}
