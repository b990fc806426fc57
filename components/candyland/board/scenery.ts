import type { BoardId } from "../../../lib/candyland/boards.ts";
import { distance, type Point } from "../../../lib/geometry.ts";
import { pick, seededRandom } from "../../../lib/random/mod.ts";
import { GROWTH, type Land, landAt, LANDS } from "./lands.ts";
import { castleFoot, layOutTrack, obstaclesIn, type TrackLayout } from "./layout.ts";
import type { Orientation } from "./plans.ts";

/** A picture, placed by its middle. */
interface Decoration extends Point {
  name: string;
  size: number;
  tint: string;
}

/** Where a land's host stands. */
interface HostPlace extends Point {
  land: Land;
  size: number;
}

interface Clearing extends Point {
  radius: number;
}

const TINTS = ["#ff6fa5", "#a583f0", "#ff8a4c", "#f0566c", "#4fb8f0", "#e07be0"];

/** Scenery goes on past the board's edges, to fill a screen of any shape. */
const OVERFLOW = 260;
const GRID = 14;

function candidates(layout: TrackLayout, largest: number): Clearing[] {
  const { width, height, horizon, trackWidth, castleSize } = layout;
  const obstacles = obstaclesIn(layout);
  const foot = castleFoot(layout);
  const castle = { x: foot.x, y: foot.y - castleSize * 0.35 };
  const found: Clearing[] = [];
  for (let y = horizon; y < height + OVERFLOW; y += GRID) {
    for (let x = -OVERFLOW; x < width + OVERFLOW; x += GRID) {
      const point = { x, y };
      // Nothing straddles an edge, where the screen might cut it in half.
      const toEdge = Math.min(Math.abs(x), Math.abs(width - x), Math.abs(height - y));
      let radius = Math.min(largest, toEdge + GRID, distance(point, castle) - castleSize * 0.58);
      for (const obstacle of obstacles) radius = Math.min(radius, distance(point, obstacle) - trackWidth * 0.56);
      found.push({ x, y, radius });
    }
  }
  return found;
}

function nearestSquare({ centres }: TrackLayout, point: Point): number {
  const distances = centres.map((centre) => distance(centre, point));
  return distances.indexOf(Math.min(...distances));
}

/** Narrows the spaces round one that has been taken. */
function take(open: Clearing[], taken: Clearing, gap: number): void {
  const { radius } = taken;
  for (const other of open) other.radius = Math.min(other.radius, distance(other, taken) - radius - gap);
}

/** Each host gets the widest space that is beside their own land's track, and well on the board. */
function placeHosts(layout: TrackLayout, open: Clearing[]): HostPlace[] {
  const { board, centres, width, height, trackWidth } = layout;
  const inView = open.filter(({ x, y, radius }) =>
    radius > 0 && x > trackWidth && x < width - trackWidth && y < height - trackWidth
  );
  const squares = inView.map((clearing) => nearestSquare(layout, clearing));
  return LANDS.map((land, index) => {
    const middle = (index + 0.5) * centres.length / LANDS.length;
    const merits = inView.map((clearing, at) =>
      landAt(board, squares[at]) !== land ? -Infinity : Math.min(clearing.radius, trackWidth) -
        0.25 * distance(clearing, centres[squares[at]]) -
        4 * trackWidth * Math.abs(squares[at] - middle) / centres.length
    );
    const { x, y, radius } = inView[merits.indexOf(Math.max(...merits))];
    const size = Math.round(Math.max(radius * 2.1, trackWidth * 1.25));
    take(open, { x, y, radius: size / 2 }, trackWidth / 4);
    return { land, x, y, size };
  });
}

/** Fills the widest open space, again and again, with what grows there. The same layout always gets the same scenery. */
function placeScenery(layout: TrackLayout, open: Clearing[]): Decoration[] {
  const { board, trackWidth } = layout;
  const random = seededRandom(7);
  const placed: Decoration[] = [];
  while ((open = open.filter(({ radius }) => radius >= trackWidth * 0.3)).length > 0) {
    const widest = open.reduce((best, next) => next.radius > best.radius ? next : best);
    const { x, y, radius } = widest;
    const growth = GROWTH[landAt(board, nearestSquare(layout, widest))];
    const name = pick(random, radius < trackWidth * 0.46 ? growth.small : growth.large);
    placed.push({ x, y, size: Math.round(radius * 1.9), name, tint: pick(random, TINTS) });
    take(open, widest, trackWidth / 4);
  }
  return placed.sort((one, other) => one.y - other.y);
}

export interface BoardMap extends TrackLayout {
  hosts: HostPlace[];
  scenery: Decoration[];
}

const maps = new Map<string, BoardMap>();

/** Worked out once for each board and orientation, since placing the scenery is slow. */
export function boardMap(board: BoardId, orientation: Orientation): BoardMap {
  const key = `${board} ${orientation}`;
  if (!maps.has(key)) {
    const layout = layOutTrack(board, orientation);
    const open = candidates(layout, 30 + layout.trackWidth / 2);
    maps.set(key, { ...layout, hosts: placeHosts(layout, open), scenery: placeScenery(layout, open) });
  }
  return maps.get(key)!;
}
