import { ahead, angleBetween, bearing, between, type Box, lowest, type Point, TURN } from "../../../lib/geometry.ts";
import type { ClassSet, SolvedMaze } from "../../../lib/maze/class_set.ts";
import { cellMiddle, geometryOf, isWide } from "../../../lib/maze/geometry.ts";
import type { Maze } from "../../../lib/maze/maze.ts";
import { bridgePath, linePath, openedWallPath, routePath } from "../../../lib/maze/svg_paths.ts";
import { cellBeside, NO_CELL, topologyOf } from "../../../lib/maze/topology.ts";
import { t } from "../../platform/messages.ts";
import { paperPieceLayers } from "../art/pieces.ts";
import { CELL, type Layer } from "../art/shape.ts";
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
  // With rules, a gap in the outer wall would be somewhere to slide to, so the figures stand inside.
  const ends = [[maze.start, onward + TURN / 2], [maze.finish, onward]].map(([cell, angle]) => (
    { angle, middle: cellMiddle(maze, cell), door: maze.pieces ? null : doorOf(maze, cell, angle) }
  ));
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
export function drawMaze(page: SheetDrawing, set: ClassSet, made: SolvedMaze, box: Box, solved: boolean): void {
  if (!keptLines.has(made)) keptLines.set(made, linesOf(made));
  const { ends, walls, bridges, answer } = keptLines.get(made)!;
  const { maze, labels } = made;
  const { width, height } = geometryOf(maze);
  const wide = isWide(maze);
  const figure = maze.pieces ? 0 : solved ? ANSWER_FIGURE_SIZE : FIGURE_SIZES[set.perPage][wide ? "beside" : "above"];
  const scale = Math.min(
    (box.width - (wide ? figure * 2.2 : 0)) / width,
    (box.height - (wide ? 0 : figure * 2.2)) / height,
  );
  const place = { x: box.x + (box.width - width * scale) / 2, y: box.y + (box.height - height * scale) / 2, scale };

  const wallWidth = Math.min(6, 0.4 + scale * 0.1) / scale;
  const ink = solved ? GREY : BLACK;
  const [ground, pieces] = paperPieceLayers(maze, set.theme, true);
  const onPage = ({ shapes, place: own }: Layer): Layer => (
    { shapes, place: { ...own, x: place.x + own!.x * scale, y: place.y + own!.y * scale, scale: own!.scale * scale } }
  );
  page.layers.push(...ground.map(onPage));
  const line = labels
    ? { stroke: "#ccc", width: 0.6 }
    : { stroke: BLACK, width: maze.pieces ? 0.045 : Math.min(0.3, 4 / scale) };
  page.layers.push({
    place,
    shapes: [
      { path: walls, stroke: ink, width: wallWidth },
      { path: bridges, stroke: ink, width: wallWidth / 2.5 },
      { path: solved ? answer : "", ...line },
    ],
  }, ...pieces.map(onPage));
  labels?.forEach((text, cell) => {
    const { x, y } = cellMiddle(maze, cell);
    const size = scale * 0.48;
    page.texts.push({
      text,
      x: place.x + x * scale,
      y: place.y + y * scale + size * 0.33,
      size,
      room: scale * 0.8,
      anchor: 0.5,
    });
  });

  ends.forEach(({ angle, middle, door }, end) => {
    const size = maze.pieces ? scale * 0.7 : door ? figure : Math.min(figure, scale * 1.6);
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
