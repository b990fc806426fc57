// The kinds of maze that levels are set in. Each makes another of its kind from any source of randomness.
import { pick, type Random, randomIndex } from "../../random/mod.ts";
import { generateMaze } from "../generate.ts";
import { blankMaze, columnOf, EAST_WALL, type Maze, OUTSIDE, rowOf, SOUTH_WALL } from "../maze.ts";
import { newSeed } from "../recipe.ts";
import { shortestRoute } from "../solve.ts";
import { sideTowards, topologyOf, wallBetween } from "../topology.ts";
import type { ProgramCourse } from "./interpreter.ts";

export type CourseKind = (random: Random) => ProgramCourse;

const LETTERS = "NESW";
const [ACROSS, DOWN] = [[0, 1, 0, -1], [-1, 0, 1, 0]];
const EAST = 1;

function from(random: Random, least: number, most: number): number {
  return least + randomIndex(random, most - least + 1);
}

function openBetween(maze: Maze, cell: number, other: number): void {
  const wall = wallBetween(topologyOf(maze), cell, other);
  maze.walls[wall.cell] &= ~wall.side;
}

/** The way of each move along a shortest route, as places in `DIRECTIONS`. */
export function routeHeadings(maze: Maze): number[] {
  const route = [...shortestRoute(maze) ?? []];
  return route.slice(1).map((cell, index) => sideTowards(topologyOf(maze), route[index], cell));
}

/** Paths with nothing round them. "EE(N)S" goes east twice and then south to the finish, past a turning to the north. */
export function pathCourse(path: string, quarterTurns = 0): ProgramCourse {
  const headingOf = (letter: string): number => (LETTERS.indexOf(letter) + quarterTurns) % 4;
  const places = [{ x: 0, y: 0, from: 0 }];
  const forks: number[] = [];
  let at = 0;
  for (const letter of path) {
    if (letter === "(") forks.push(at);
    else if (letter === ")") at = forks.pop()!;
    else {
      const [{ x, y }, heading] = [places[at], headingOf(letter)];
      at = places.push({ x: x + ACROSS[heading], y: y + DOWN[heading], from: at }) - 1;
    }
  }
  const [left, top] = [Math.min(...places.map(({ x }) => x)), Math.min(...places.map(({ y }) => y))];
  const [columns, rows] = [
    Math.max(...places.map(({ x }) => x - left)) + 1,
    Math.max(...places.map(({ y }) => y - top)) + 1,
  ];
  const cells = places.map(({ x, y }) => (y - top) * columns + x - left);
  const walls = new Uint8Array(columns * rows).fill(OUTSIDE);
  const maze: Maze = { grid: "square", columns, rows, start: cells[0], finish: cells[at], walls };
  for (const cell of cells) walls[cell] = EAST_WALL | SOUTH_WALL;
  for (let index = 1; index < cells.length; index++) openBetween(maze, cells[places[index].from], cells[index]);
  return { maze, heading: headingOf(path.match(/\w/)![0]) };
}

function turnedAnyWay(path: (random: Random) => string): CourseKind {
  return (random) => pathCourse(path(random), randomIndex(random, 4));
}

function randomMaze(random: Random, columns: number, rows: number, loops = 0): Maze {
  return generateMaze({ columns, rows, loops, algorithm: "backtracker", seed: newSeed(random) });
}

function windingPath(random: Random, columns: number, rows: number): string {
  return routeHeadings(randomMaze(random, columns, rows)).map((heading) => LETTERS[heading]).join("");
}

/** An open field, with the finish away from its walls. */
function field(random: Random): ProgramCourse {
  const maze = blankMaze({ columns: from(random, 4, 6), rows: from(random, 4, 6) });
  maze.finish = from(random, 2, maze.rows - 2) * maze.columns + from(random, 1, maze.columns - 2);
  return { maze, heading: EAST };
}

/** A path runs right round the finish, so no wall that touches it is joined to the outer one. */
function island(side: number): CourseKind {
  return (random) => {
    const maze = randomMaze(random, side, side, 30);
    const finish = from(random, 2, side - 2) * side + from(random, 2, side - 2);
    const ring = [-side - 1, -side, -side + 1, 1, side + 1, side, side - 1, -1].map((offset) => finish + offset);
    ring.forEach((cell, index) => openBetween(maze, cell, ring[(index + 1) % ring.length]));
    return { maze: { ...maze, start: 0, finish }, heading: EAST };
  };
}

export const COURSE_KINDS = {
  corridor: turnedAnyWay((random) => "E".repeat(from(random, 2, 8))),
  stairs: turnedAnyWay((random) => "EN".repeat(from(random, 2, 7))),
  spiral: turnedAnyWay((random) => {
    const [wide, high] = [from(random, 4, 6), from(random, 3, 5)];
    const legs = [wide, high, wide, high - 1, wide - 2].slice(0, from(random, 3, 5));
    return legs.map((length, leg) => LETTERS[(leg + EAST) % 4].repeat(length)).join("");
  }),
  winding: turnedAnyWay((random) => windingPath(random, 5, 4)),
  /** Every bend is to the right, and every turning between bends leads nowhere. */
  turnings: turnedAnyWay((random) =>
    ["ENS", "SEW", "WNS"].map(([onward, ...sides]) => {
      const straight = Array.from({ length: from(random, 1, 2) }, () => `${onward}${onward}(${pick(random, sides)})`);
      return straight.join("") + onward + onward;
    }).join("")
  ),
  maze(random) {
    const maze = generateMaze({ columns: 5, rows: 5, algorithm: "kruskal", seed: newSeed(random) });
    return { maze, heading: routeHeadings(maze)[0] };
  },
  /** Crumbs lead across a field. Each move is made twice, so that the trail never touches itself. */
  trail(random) {
    const { maze: path, heading } = pathCourse(windingPath(random, 4, 3).replace(/./g, "$&$&"));
    const maze = blankMaze({ columns: path.columns + 2, rows: path.rows + 2 });
    const inField = (cell: number): number => (rowOf(path, cell) + 1) * maze.columns + columnOf(path, cell) + 1;
    const crumbs = [...shortestRoute(path)!].map(inField);
    return { maze: { ...maze, start: crumbs[0], finish: crumbs.at(-1)! }, heading, crumbs };
  },
  field,
  /** The finish is half way across a field. */
  halfway(random) {
    const [half, rows] = [from(random, 2, 5), from(random, 3, 5)];
    const maze = blankMaze({ columns: 2 * half + 1, rows });
    const finish = from(random, 1, rows - 2) * maze.columns + half;
    return { maze: { ...maze, start: finish - half, finish }, heading: EAST };
  },
  smallIsland: island(5),
  largeIsland: island(7),
} satisfies Record<string, CourseKind>;
