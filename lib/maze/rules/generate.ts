// Makes a maze with rules by small changes to a first draft, keeping each one that leaves it no worse.
import { pick, type Random, randomIndex, seededRandom } from "../../random/mod.ts";
import { generateMaze } from "../generate.ts";
import { blankMaze, EAST_WALL, type GridSize, hasWall, type Maze, type Piece, SOUTH_WALL } from "../maze.ts";
import { searchFrom } from "../solve.ts";
import { greedyWinsMaze, movesWithout } from "./measures.ts";
import {
  cellBeyond,
  DOORS,
  isInPassage,
  KEYS,
  PIECES_OF_RULE,
  placedPieces,
  type RuleName,
  setPiece,
  slotBetween,
  slotCell,
  slotOf,
  slotOnCell,
  slotSide,
} from "./pieces.ts";
import { type MazePosition, MazeRules } from "./position.ts";
import type { RuleDifficulty, RuleRecipe } from "./recipe.ts";
import { explore, shortestWin } from "./search.ts";

interface Target extends GridSize {
  /** The fewest moves, where there is no ice. A slide goes further. */
  moves: number;
  /** How often the win must meet the rules, between them. */
  meetings: number;
}

const TARGETS: Record<RuleDifficulty, Target> = {
  easy: { columns: 5, rows: 5, moves: 14, meetings: 2 },
  medium: { columns: 6, rows: 6, moves: 24, meetings: 4 },
  hard: { columns: 7, rows: 7, moves: 38, meetings: 6 },
};
const SHARE_OF_MOVES_ON_ICE = 0.6;
/** The least share of the floor that is ice, and of the moves that slide, where it is the only rule. */
const [ICY_FLOOR, SLIDES] = [0.75, 0.7];

export function ruleMazeSize(difficulty: RuleDifficulty): GridSize {
  const { columns, rows } = TARGETS[difficulty];
  return { columns, rows };
}

/** A draft is given up after this many changes, and the next must reach a little less. */
const [CHANGES_PER_DRAFT, EASING] = [700, 0.9];
/** With more, nobody could keep the maze in their head, and each change would be slow to judge. */
const MOST_POSITIONS_TO_WIN = 1500;
const MOST_KEYS_AND_DOORS = 12;

function firstDraft(size: GridSize, rules: RuleName[], random: Random): Maze {
  const isOpen = rules.includes("ice") || rules.includes("cat");
  const seed = randomIndex(random, 2 ** 32);
  const maze = generateMaze({ columns: size.columns, rows: size.rows, loops: isOpen ? 100 : 60, seed });
  const edge = blankMaze(size).walls;
  const wallsKept = rules.includes("ice") ? 0.3 : isOpen || rules.includes("arrows") ? 0.7 : 1;
  const iceShare = !rules.includes("ice") ? 0 : rules.length === 1 ? 1 : 0.6;
  maze.walls.forEach((_, cell) => {
    if (random() >= wallsKept) maze.walls[cell] = edge[cell];
    if (random() < iceShare) setPiece(maze, slotOf(cell), "ice");
  });
  return withClearEnds(maze);
}

function withClearEnds(maze: Maze): Maze {
  for (const cell of [maze.start, maze.finish]) {
    for (const slot of [slotOf(cell), slotOnCell("cat", cell)]) if (maze.pieces?.has(slot)) setPiece(maze, slot, null);
  }
  return maze;
}

/** A copy with one wall, piece or end changed. */
function withChange(from: Maze, rules: RuleName[], random: Random): Maze {
  const maze = { ...from, walls: from.walls.slice() };
  const anyCell = (): number => randomIndex(random, maze.walls.length);
  function anyPassage(): number {
    const slot = slotOf(anyCell(), pick(random, [EAST_WALL, SOUTH_WALL]));
    return cellBeyond(maze, slot) === null ? anyPassage() : slot;
  }
  function put(piece: Piece): void {
    const slot = isInPassage(piece) ? anyPassage() : slotOnCell(piece, anyCell());
    if (piece === "cat") placedPieces(maze, ["cat"]).forEach(([old]) => setPiece(maze, old, null));
    maze.walls[slotCell(slot)] &= ~slotSide(slot);
    setPiece(maze, slot, piece);
  }

  const [chance, placed] = [random(), placedPieces(maze)];
  if (chance < 0.35) {
    const slot = anyPassage();
    maze.walls[slotCell(slot)] ^= slotSide(slot);
    if (hasWall(maze, { cell: slotCell(slot), side: slotSide(slot) })) setPiece(maze, slot, null);
  } else if (chance < 0.43) {
    maze[pick(random, ["start", "finish"] as const)] = anyCell();
  } else if (chance < 0.7 && placed.length > 0) {
    const [slot, piece] = pick(random, placed);
    setPiece(maze, slot, null);
    if (random() < 0.6) put(piece);
  } else {
    const piece = pick(random, PIECES_OF_RULE[pick(random, rules)]);
    put(piece);
    if (KEYS.includes(piece)) put(DOORS[KEYS.indexOf(piece)]);
  }
  return withClearEnds(maze);
}

/** How many moves of a win open a door, follow an arrow, slide, press a switch, or draw the cat. */
function meetingsWith(rule: RuleName, rules: MazeRules, win: MazePosition[]): number {
  const { maze } = rules;
  if (rule === "keys") return placedPieces(maze, DOORS).filter(([slot]) => rules.isUsed(win.at(-1)!, slot)).length;
  return win.slice(1).filter((to, at) => {
    const from = win[at];
    if (rule === "cat") return to.cat !== from.cat;
    if (rule === "switches") return to.flipped !== from.flipped;
    const change = Math.abs(to.cell - from.cell);
    const stride = change % maze.columns === 0 ? maze.columns : 1;
    if (rule === "ice") return change > stride;
    const next = from.cell + Math.sign(to.cell - from.cell) * stride;
    return change > 0 && PIECES_OF_RULE.arrows.includes(maze.pieces?.get(slotBetween(maze, from.cell, next))!);
  }).length;
}

/** Whether a key can be wasted on a door, so that opening every door in sight won't do. */
function hasWrongDoor(rules: MazeRules, won: MazePosition): boolean {
  const unopened = placedPieces(rules.maze, DOORS).filter(([slot]) => !rules.isUsed(won, slot));
  if (unopened.length === 0) return false;
  const wasted = explore(rules, rules.start).positions
    .find((position) => unopened.some(([slot]) => rules.isUsed(position, slot)));
  return wasted !== undefined && shortestWin(rules, wasted, { limit: MOST_POSITIONS_TO_WIN }) === "unwinnable";
}

/** How far a maze is from its target: 0 once it is there. It stops counting once that is more than `enough`. */
function shortfall(maze: Maze, names: RuleName[], target: Target, enough: number): number {
  if (placedPieces(maze, PIECES_OF_RULE.keys).length > MOST_KEYS_AND_DOORS) return Infinity;
  if (searchFrom(maze, maze.start).reached.length < maze.walls.length) return Infinity;
  const rules = new MazeRules(maze);
  const win = shortestWin(rules, rules.start, { limit: MOST_POSITIONS_TO_WIN });
  if (typeof win === "string") return Infinity;
  const moves = win.length - 1;
  const lack = (found: number, wanted: number): number => Math.max(0, Math.ceil(wanted) - found);
  let sum = lack(moves, target.moves) + Math.max(0, moves - Math.ceil(target.moves * 1.3));
  for (const name of names) sum += 3 * lack(meetingsWith(name, rules, win), target.meetings / names.length);
  if (names.includes("ice")) {
    const share = 1 / Math.sqrt(names.length);
    sum += lack(placedPieces(maze, ["ice"]).length, maze.walls.length * ICY_FLOOR * share) +
      lack(meetingsWith("ice", rules, win), target.moves * SLIDES * share);
  }
  if (names.includes("keys") && names.length < 3 && sum <= enough && !hasWrongDoor(rules, win.at(-1)!)) sum += 4;
  for (const name of names) {
    if (sum > enough) return sum;
    const saved = moves - movesWithout(maze, name);
    // Ice may matter by shortening the way, where there are other rules to lengthen it.
    sum += 2 * lack(name === "ice" && names.length > 1 ? Math.abs(saved) : saved, target.moves / 3 / names.length);
  }
  return sum > enough ? sum : sum + 3 * Number(greedyWinsMaze(rules));
}

/** Without the pieces that it is as good without, which would be clutter. Ice is a surface, and stays. */
function tidied(maze: Maze, names: RuleName[], target: Target): Maze {
  return placedPieces(maze).filter(([, piece]) => piece !== "ice").reduce((best, [slot]) => {
    const plainer = { ...best };
    setPiece(plainer, slot, null);
    return plainer.pieces && shortfall(plainer, names, target, 0) === 0 ? plainer : best;
  }, maze);
}

/** It can be won, each of its rules changes the route, and the greedy player loses. */
export function generateRuleMaze({ rules, difficulty, seed }: RuleRecipe): Maze {
  const random = seededRandom(seed);
  const target = { ...TARGETS[difficulty] };
  if (rules.includes("ice")) target.moves *= SHARE_OF_MOVES_ON_ICE;
  const leastMoves = target.moves * 0.7;
  for (;; target.moves = Math.max(leastMoves, target.moves * EASING), target.meetings *= EASING) {
    let maze = firstDraft(target, rules, random);
    let least = shortfall(maze, rules, target, Infinity);
    for (let change = 0; change < CHANGES_PER_DRAFT * rules.length && least > 0; change++) {
      const changed = withChange(maze, rules, random);
      const found = shortfall(changed, rules, target, least);
      if (found <= least) [maze, least] = [changed, found];
    }
    if (least === 0) return tidied(maze, rules, target);
  }
}
