import type { JSX } from "preact";
import { cellMiddle } from "../../../lib/maze/geometry.ts";
import type { MazeThemeName } from "../../../lib/maze/levels.ts";
import type { ProgramCourse } from "../../../lib/maze/programs/interpreter.ts";
import { CELL, type Shape } from "../art/shape.ts";
import { Shapes } from "../art/Shapes.tsx";
import { groundShapes, plainHedgeShapes } from "../art/terrain.ts";
import { MAZE_THEMES } from "../art/themes.ts";
import { CRUMB } from "./stage_view.ts";

const MARGIN = 40;

/** A level's maze in small. It needs no script. */
export function CoursePicture(props: { course: ProgramCourse; theme: MazeThemeName; class: string }): JSX.Element {
  const { maze, crumbs = [] } = props.course;
  const { day, traveller, goal, backdrop } = MAZE_THEMES[props.theme];
  const whole = { x: 0, y: 0, width: maze.columns, height: maze.rows };
  const figure = (shapes: Shape[], cell: number, scale = Math.max(1, maze.columns / 5)): JSX.Element => {
    const { x, y } = cellMiddle(maze, cell);
    return <Shapes shapes={shapes} transform={`translate(${x * CELL} ${y * CELL}) scale(${scale})`} />;
  };
  return (
    <svg
      class={props.class}
      style={{ background: backdrop?.[0] ?? "#cfe9b4" }}
      viewBox={`${-MARGIN} ${-MARGIN} ${maze.columns * CELL + 2 * MARGIN} ${maze.rows * CELL + 2 * MARGIN}`}
      aria-hidden="true"
    >
      <Shapes shapes={[...groundShapes(maze, whole, day, true), ...plainHedgeShapes(maze, whole, day)]} />
      {crumbs.map((cell) => figure(CRUMB, cell, 1.4))}
      {figure(goal, maze.finish)}
      {figure(traveller, maze.start)}
    </svg>
  );
}
