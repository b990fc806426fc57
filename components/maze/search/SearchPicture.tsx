import type { JSX } from "preact";
import { cellMiddle } from "../../../lib/maze/geometry.ts";
import { recordSearches, type SearchMethod } from "../../../lib/maze/search/methods.ts";
import { readyMaze } from "../../../lib/maze/search/ready.ts";
import { START_FLAG, TREASURE } from "../art/figures.ts";
import { DAY } from "../art/palette.ts";
import { CELL } from "../art/shape.ts";
import { Shapes } from "../art/Shapes.tsx";
import { groundShapes, plainHedgeShapes } from "../art/terrain.ts";
import { searchShapes } from "./marks.ts";

/** A search at the end of its ready maze. It needs no script. */
export function SearchPicture({ method, class: classes }: { method: SearchMethod; class: string }): JSX.Element {
  const { maze, mud: muddy } = readyMaze(method);
  const mud = maze.walls.map((_, cell) => Number(muddy.includes(cell)));
  const [search] = recordSearches(maze, [method], mud);
  const whole = { x: 0, y: 0, width: maze.columns, height: maze.rows };
  const shapes = [
    ...groundShapes(maze, whole, DAY, true),
    ...searchShapes({ maze, mud, search, step: search.expanded.length }, [...maze.walls.keys()]),
    ...plainHedgeShapes(maze, whole, DAY),
  ];
  const placed = (cell: number): string => {
    const { x, y } = cellMiddle(maze, cell);
    return `translate(${x * CELL} ${y * CELL}) scale(1.5)`;
  };
  return (
    <svg
      class={`maze-thumbnail ${classes}`}
      viewBox={`-50 -50 ${(whole.width + 1) * CELL} ${(whole.height + 1) * CELL}`}
      aria-hidden="true"
    >
      <Shapes shapes={shapes} />
      <Shapes shapes={START_FLAG} transform={placed(maze.start)} />
      <Shapes shapes={TREASURE} transform={placed(maze.finish)} />
    </svg>
  );
}
