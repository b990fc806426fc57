import { type Random, randomIndex } from "../random/mod.ts";
import {
  BRIDGE_ACROSS,
  BRIDGE_DOWN,
  columnOf,
  EAST_WALL,
  type Maze,
  OUTSIDE,
  rowOf,
  SOUTH_WALL,
  THIRD_WALL,
} from "./maze.ts";
import { nextCell, searchFrom } from "./solve.ts";
import {
  bridgeAt,
  canHoldBridge,
  cellBeside,
  exitsOf,
  neighboursOf,
  NO_CELL,
  type Topology,
  topologyOf,
  wallBetween,
} from "./topology.ts";

/** Makes a maze's walls in place. It yields each cell that it changes, about once for each cell in the maze. */
export type Carving = Generator<number, void, void>;

/** Yielded in place of a cell, so that a long search never holds up a frame of a maze that is being watched. */
export const NO_CHANGE = -1;

function fillWithWalls({ grid, walls }: Maze): void {
  const all = EAST_WALL | SOUTH_WALL | (grid === "hexagon" ? THIRD_WALL : 0);
  for (let cell = 0; cell < walls.length; cell++) if (walls[cell] !== OUTSIDE) walls[cell] = all;
}

/** Takes away the wall between two neighbours. */
function join({ grid, columns, walls }: Maze, topology: Topology, cell: number, other: number): void {
  if (grid) {
    const wall = wallBetween(topology, cell, other);
    walls[wall.cell] &= ~wall.side;
  } else walls[Math.min(cell, other)] &= Math.abs(cell - other) === columns ? ~SOUTH_WALL : ~EAST_WALL;
}

/** The first cell inside the outline, going on from `cell`. */
function firstInside({ walls }: Maze, cell: number): number {
  while (walls[cell] === OUTSIDE) cell = (cell + 1) % walls.length;
  return cell;
}

/** One of the neighbours that `suits`, at random. Null if none does. */
function pickNeighbour(
  maze: Maze,
  topology: Topology,
  cell: number,
  random: Random,
  suits: (other: number) => boolean,
): number | null {
  let picked: number | null = null;
  let found = 0;
  for (let side = 0; side < topology.sides; side++) {
    const other = cellBeside(maze, topology, cell, side);
    if (other !== NO_CELL && suits(other) && (++found === 1 || randomIndex(random, found) === 0)) picked = other;
  }
  return picked;
}

/** Carves on at random, and backs up only when there is nowhere new to go. */
export function* backtracker(maze: Maze, random: Random): Carving {
  fillWithWalls(maze);
  const topology = topologyOf(maze);
  const carved = new Uint8Array(maze.walls.length);
  const isNew = (cell: number): boolean => carved[cell] === 0;
  const path = new Int32Array(carved.length);
  path[0] = firstInside(maze, randomIndex(random, carved.length));
  carved[path[0]] = 1;
  for (let last = 0; last >= 0;) {
    const next = pickNeighbour(maze, topology, path[last], random, isNew);
    if (next === null) {
      last--;
    } else {
      join(maze, topology, path[last], next);
      carved[next] = 1;
      path[++last] = next;
    }
    yield next ?? NO_CHANGE;
  }
}

/** Gives 0 up to `count` in random order. Each place holds its offset from its own number, so none needs filling. */
function lazyShuffle(count: number, random: Random): () => number {
  const offsets = new Int32Array(count);
  return () => {
    const place = randomIndex(random, count--);
    const drawn = place + offsets[place];
    offsets[place] = count + offsets[count] - place;
    return drawn;
  };
}

/** Takes the walls in random order, and removes each that parts two cells not yet connected. */
export function* kruskal(maze: Maze, random: Random): Carving {
  fillWithWalls(maze);
  const topology = topologyOf(maze);
  const cells = maze.walls.length;
  /** A cell's parent in its group, or minus the group's size for the group's root. */
  const parents = new Int32Array(cells).fill(-1);

  function rootOf(cell: number): number {
    while (parents[cell] >= 0) {
      const parent = parents[cell];
      if (parents[parent] >= 0) parents[cell] = parents[parent];
      cell = parent;
    }
    return cell;
  }

  /** False if they were in one group already. */
  function unite(cell: number, other: number): boolean {
    const [first, second] = [rootOf(cell), rootOf(other)];
    if (first === second) return false;
    const larger = parents[first] <= parents[second] ? first : second;
    const smaller = first + second - larger;
    parents[larger] += parents[smaller];
    parents[smaller] = larger;
    return true;
  }

  // A square's east and south sides are enough to reach every wall.
  const [firstSide, sides] = maze.grid ? [0, topology.sides] : [1, 2];
  const nextWall = lazyShuffle(cells * sides, random);
  for (let groups = maze.grid ? maze.walls.filter((bits) => bits !== OUTSIDE).length : cells; groups > 1;) {
    const wall = nextWall();
    const cell = Math.floor(wall / sides);
    const other = cellBeside(maze, topology, cell, firstSide + wall % sides);
    const parts = other !== NO_CELL && maze.walls[cell] !== OUTSIDE && unite(cell, other);
    if (parts) {
      join(maze, topology, cell, other);
      groups--;
    }
    yield parts ? cell : NO_CHANGE;
  }
}

const [UNSEEN, FRONTIER, INSIDE] = [0, 1, 2];

/** Grows outwards from one cell, by joining on a random cell from its frontier. */
export function* prim(maze: Maze, random: Random): Carving {
  fillWithWalls(maze);
  const states = new Uint8Array(maze.walls.length);
  yield* growFrom(maze, random, states, [firstInside(maze, randomIndex(random, states.length))]);
}

function* growFrom(maze: Maze, random: Random, states: Uint8Array, frontier: number[]): Carving {
  const topology = topologyOf(maze);
  const isInside = (cell: number): boolean => states[cell] === INSIDE;
  while (frontier.length > 0) {
    const place = randomIndex(random, frontier.length);
    const cell = frontier[place];
    frontier[place] = frontier[frontier.length - 1];
    frontier.pop();

    const parent = pickNeighbour(maze, topology, cell, random, isInside);
    if (parent !== null) join(maze, topology, cell, parent);
    states[cell] = INSIDE;
    for (let side = 0; side < topology.sides; side++) {
      const other = cellBeside(maze, topology, cell, side);
      if (other === NO_CELL || states[other] !== UNSEEN) continue;
      states[other] = FRONTIER;
      frontier.push(other);
    }
    yield cell;
  }
}

/**
 * How far a walk may stray along the maze, in widths of the maze. Free walks take time that grows with the square of
 * a thin maze's length. A maze that is no longer than this is unaffected, so every layout of it is equally likely.
 */
const STRAY = 8;
const STEPS_PER_YIELD = 16;
const STEPS_PER_YIELD_BY_LIST = 256;

/**
 * In a long, winding outline, walks can go on for hours. Links hold recipes, so this is more steps than any maze took
 * that was made within half a minute before there was a limit.
 */
const MOST_STEPS = 1_500_000_000;
/** By then it pays to spend memory on a list of every cell's neighbours. */
const STEPS_BEFORE_LISTING = 60_000_000;

/** Joins every other cell on to those that are `carved`, as Prim's method does. */
function growRest(maze: Maze, random: Random, carved: Uint8Array): Carving {
  const states = carved.map((isCarved) => isCarved ? INSIDE : UNSEEN);
  const frontier: number[] = [];
  for (let cell = 0; cell < states.length; cell++) {
    if (carved[cell] || maze.walls[cell] === OUTSIDE || !neighboursOf(maze, cell).some((other) => carved[other])) {
      continue;
    }
    states[cell] = FRONTIER;
    frontier.push(cell);
  }
  return growFrom(maze, random, states, frontier);
}

/** Where each side of each cell leads. One that leads nowhere leads back to its own cell. */
function listNeighbours(maze: Maze, topology: Topology): Int32Array {
  const { cells, sides } = topology;
  const listed = new Int32Array(cells * sides);
  for (let cell = 0; cell < cells; cell++) {
    for (let side = 0; side < sides && maze.walls[cell] !== OUTSIDE; side++) {
      const next = cellBeside(maze, topology, cell, side);
      listed[cell * sides + side] = next === NO_CELL ? cell : next;
    }
  }
  return listed;
}

/**
 * From each cell in turn, wanders until it meets the maze so far, and carves that walk without its loops. If that takes
 * more than `mostSteps`, the rest is grown.
 */
export function* wilson(maze: Maze, random: Random, mostSteps: number = MOST_STEPS): Carving {
  fillWithWalls(maze);
  const topology = topologyOf(maze);
  const { columns, rows } = maze;
  const { cells } = topology;
  const wide = columns > rows;
  // In an outline, the only way back may lead far ahead first.
  const breadth = maze.grid === "circle" || maze.walls.includes(OUTSIDE) ? Infinity : Math.min(columns, rows);
  const along = wide ? columnOf : rowOf;
  const inTurn = (turn: number): number => wide ? (turn % rows) * columns + Math.floor(turn / rows) : turn;
  const carved = new Uint8Array(cells);
  /** Where the walk last went from each cell. Overwriting it is what erases a loop. */
  const onward = new Int32Array(cells);

  function wander(cell: number, farthest: number): number {
    for (let step = 0; step < STEPS_PER_YIELD && !carved[cell]; step++, steps++) {
      const next = cellBeside(maze, topology, cell, randomIndex(random, topology.sides));
      if (next !== NO_CELL && along(maze, next) <= farthest) cell = onward[cell] = next;
    }
    return cell;
  }

  let steps = 0;
  let listed: Int32Array | undefined;

  /** The same walk, for a maze that puts no bound on straying. */
  function wanderByList(cell: number, listed: Int32Array): number {
    const { sides } = topology;
    for (let step = 0; step < STEPS_PER_YIELD_BY_LIST && !carved[cell]; step++, steps++) {
      cell = onward[cell] = listed[cell * sides + randomIndex(random, sides)];
    }
    return cell;
  }

  carved[firstInside(maze, inTurn(randomIndex(random, Math.min(cells, STRAY * breadth * breadth))))] = 1;
  for (let turn = 0; turn < cells; turn++) {
    const first = inTurn(turn);
    if (maze.walls[first] === OUTSIDE) continue;
    const farthest = along(maze, first) + STRAY * breadth;
    for (let cell = first; !carved[cell]; cell = listed ? wanderByList(cell, listed) : wander(cell, farthest)) {
      if (steps > mostSteps) return yield* growRest(maze, random, carved);
      if (steps > STEPS_BEFORE_LISTING && breadth === Infinity) listed ??= listNeighbours(maze, topology);
      yield NO_CHANGE;
    }
    for (let cell = first; !carved[cell]; cell = onward[cell]) {
      carved[cell] = 1;
      join(maze, topology, cell, onward[cell]);
      yield cell;
    }
  }
}

/** Splits an open field with a wall that has one door, then each part likewise, down to corridors. */
export function* division(maze: Maze, random: Random): Carving {
  const areas = [{ corner: 0, columns: maze.columns, rows: maze.rows }];
  for (let area = areas.pop(); area; area = areas.pop()) {
    const { corner, columns, rows } = area;
    if (columns < 2 || rows < 2) continue;
    const upright = columns === rows ? random() < 0.5 : columns > rows;
    const [breadth, length] = upright ? [columns, rows] : [rows, columns];
    const [across, along] = upright ? [1, maze.columns] : [maze.columns, 1];
    const kept = 1 + randomIndex(random, breadth - 1);
    const door = randomIndex(random, length);
    for (let place = 0; place < length; place++) {
      if (place === door) continue;
      const cell = corner + (kept - 1) * across + place * along;
      maze.walls[cell] |= upright ? EAST_WALL : SOUTH_WALL;
      yield cell;
    }
    const side = upright ? "columns" : "rows";
    areas.push({ ...area, corner: corner + kept * across, [side]: breadth - kept }, { ...area, [side]: kept });
  }
}

/** Knocks through each dead end with a chance of `share`, from 0 to 1. Every wall that goes makes one loop. */
export function* addLoops(maze: Maze, random: Random, share: number): Carving {
  if (share === 0) return;
  const topology = topologyOf(maze);
  for (let cell = 0; cell < maze.walls.length; cell++) {
    const exits = exitsOf(maze, cell);
    const isWalledOff = (other: number): boolean => other !== exits[0] && !bridgeAt(maze, other);
    const chosen = exits.length === 1 && random() < share;
    const other = chosen ? pickNeighbour(maze, topology, cell, random, isWalledOff) : null;
    if (other !== null) join(maze, topology, cell, other);
    yield other === null ? NO_CHANGE : cell;
  }
}

const BRIDGE_SHARE = 0.4;

/**
 * Digs tunnels under straight corridors of a maze without loops. The end of a tunnel that is farther from the root
 * gives up its old way there, so one route still joins any two cells.
 */
export function* addBridges(maze: Maze, random: Random): Carving {
  if (maze.grid !== "weave") return;
  const { parents, reached } = searchFrom(maze, firstInside(maze, 0));
  const order = new Int32Array(parents.length);
  reached.forEach((cell, place) => order[cell] = place);
  for (const cell of reached) {
    const exits = exitsOf(maze, cell);
    const ends = neighboursOf(maze, cell).filter((other) => !exits.includes(other));
    const fits = exits.length === 2 && exits[0] + exits[1] === cell * 2 && canHoldBridge(maze, cell);
    const farther = order[ends[0]] > order[ends[1]] ? ends[0] : ends[1];
    const oldWay = fits && random() < BRIDGE_SHARE ? nextCell(maze, parents, farther) : null;
    if (oldWay === null || bridgeAt(maze, oldWay) || !neighboursOf(maze, farther).includes(oldWay)) {
      yield NO_CHANGE;
      continue;
    }
    const wall = wallBetween(topologyOf(maze), farther, oldWay);
    maze.walls[wall.cell] |= wall.side;
    maze.walls[cell] |= Math.abs(exits[0] - cell) === 1 ? BRIDGE_ACROSS : BRIDGE_DOWN;
    parents[farther] = 0;
    yield* [wall.cell, cell];
  }
}
