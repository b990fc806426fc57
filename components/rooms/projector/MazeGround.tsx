import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { geometryOf } from "../../../lib/maze/geometry.ts";
import type { MazeThemeName } from "../../../lib/maze/levels.ts";
import type { Maze } from "../../../lib/maze/maze.ts";
import { pieceSpots } from "../../../lib/maze/rules/drawing.ts";
import { pieceLayers } from "../../maze/art/pieces.ts";
import { CELL } from "../../maze/art/shape.ts";
import { Layers, Shapes } from "../../maze/art/Shapes.tsx";
import { bridgeShapes, groundShapes, hedgeShapes, plainHedgeShapes } from "../../maze/art/terrain.ts";
import { usePalette } from "./Scene.tsx";

/** Room for the outer walls, in cells. */
export const WALL_MARGIN = 0.3;
/** Past this, ornaments are too small to see and slow to draw. */
const MOST_ORNATE_CELLS = 900;

/** With a cell as its unit. */
export function mazeViewBox(maze: Maze): string {
  const { width, height } = geometryOf(maze);
  return `${-WALL_MARGIN} ${-WALL_MARGIN} ${width + 2 * WALL_MARGIN} ${height + 2 * WALL_MARGIN}`;
}

/** A whole maze in its theme, filling its parent. What moves goes in a layer above, so that this is painted once. */
export function MazeGround({ maze, theme }: { maze: Maze; theme: MazeThemeName }): JSX.Element {
  const palette = usePalette(theme);
  return useMemo(() => {
    const { width, height } = geometryOf(maze);
    const whole = { x: 0, y: 0, width: Math.ceil(width), height: Math.ceil(height) };
    const plain = maze.walls.length > MOST_ORNATE_CELLS;
    const shapes = [
      ...groundShapes(maze, whole, palette, plain),
      ...bridgeShapes(maze, whole, palette),
      ...(plain ? plainHedgeShapes : hedgeShapes)(maze, whole, palette),
    ];
    return (
      <svg viewBox={mazeViewBox(maze)} class="absolute inset-0 size-full will-change-transform" aria-hidden="true">
        <Shapes shapes={shapes} transform={`scale(${1 / CELL})`} />
        {maze.pieces && <Layers layers={pieceLayers(pieceSpots(maze), theme)[1]} />}
      </svg>
    );
  }, [maze, palette]);
}
