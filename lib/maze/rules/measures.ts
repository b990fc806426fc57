// How much a maze's rules matter.
import type { Maze } from "../maze.ts";
import { nextCell, searchFrom } from "../solve.ts";
import { PIECES_OF_RULE, type RuleName } from "./pieces.ts";
import { isCaught, type MazePosition, MazeRules } from "./position.ts";
import { shortestWin } from "./search.ts";

/** For each cell, the moves to the finish by the walls alone. Infinity where there is no way. */
export function distancesByWalls(maze: Maze): number[] {
  const { parents, reached } = searchFrom(maze, maze.finish);
  const distances = new Array<number>(maze.walls.length).fill(Infinity);
  for (const cell of reached) {
    distances[cell] = cell === maze.finish ? 0 : distances[nextCell(maze, parents, cell)!] + 1;
  }
  return distances;
}

/** The fewest moves once a rule's pieces are taken away. Infinity if it then can't be won. */
export function movesWithout(maze: Maze, rule: RuleName): number {
  const pieces = new Map([...maze.pieces ?? []].filter(([, piece]) => !PIECES_OF_RULE[rule].includes(piece)));
  const win = shortestWin(new MazeRules({ ...maze, pieces }));
  return typeof win === "string" ? Infinity : win.length - 1;
}

/**
 * The greedy player takes the move that ends nearest the finish by the walls alone. It never undoes, returns to a
 * position or walks into the cat's reach.
 */
export function greedyWinsMaze(rules: MazeRules): boolean {
  const distances = distancesByWalls(rules.maze);
  const seen = new Set<number>();
  let position: MazePosition | undefined = rules.start;
  while (position && !rules.isWon(position)) {
    seen.add(rules.codeOf(position));
    const from: MazePosition = position;
    position = rules.moves.flatMap((move) => rules.after(from, move) ?? [])
      .filter((next) => !isCaught(next) && !seen.has(rules.codeOf(next)))
      .sort((a, b) => distances[a.cell] - distances[b.cell])[0];
  }
  return position !== undefined;
}
