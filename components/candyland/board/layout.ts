import { type Board, type BoardId, BOARDS, castleOf } from "../../../lib/candyland/boards.ts";
import { between, distance, type Point } from "../../../lib/geometry.ts";
import { type Orientation, type Plan, PLANS, type Waypoint } from "./plans.ts";

const CURVE_STEPS = 8;

/** A Catmull-Rom curve through `points`, as a line with `CURVE_STEPS` short steps from each to the next. */
export function curveThrough(points: Point[]): Point[] {
  const last = points.length - 1;
  return Array.from({ length: last * CURVE_STEPS + 1 }, (_, step) => {
    const span = Math.floor(step / CURVE_STEPS);
    const t = step / CURVE_STEPS - span;
    const [a, b, c, d] = [-1, 0, 1, 2].map((offset) => points[Math.min(Math.max(span + offset, 0), last)]);
    const along = (axis: keyof Point): number => {
      const square = 2 * a[axis] - 5 * b[axis] + 4 * c[axis] - d[axis];
      const cube = 3 * (b[axis] - c[axis]) + d[axis] - a[axis];
      return b[axis] + ((c[axis] - a[axis]) * t + square * t ** 2 + cube * t ** 3) / 2;
    };
    return { x: along("x"), y: along("y") };
  });
}

/** `pieces + 1` points along `line`, evenly spaced from one end to the other. */
function divide(line: Point[], pieces: number): Point[] {
  const reached = [0];
  for (let end = 1; end < line.length; end++) reached.push(reached[end - 1] + distance(line[end - 1], line[end]));
  const total = reached[line.length - 1];

  let end = 1;
  return Array.from({ length: pieces + 1 }, (_, piece) => {
    const wanted = total * piece / pieces;
    while (end < line.length - 1 && reached[end] < wanted) end++;
    return between(line[end - 1], line[end], (wanted - reached[end - 1]) / (reached[end] - reached[end - 1]));
  });
}

export function svgPath(line: Point[]): string {
  return `M${line.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join(" ")}`;
}

export interface TrackLayout extends Omit<Plan, "track" | "river"> {
  board: Board;
  /** The middle of each square. */
  centres: Point[];
  /** The stretch of track that each square covers. */
  stretches: Point[][];
  track: Point[];
  river: Point[];
  shortcuts: { from: Point; to: Point }[];
}

/** Even, so that a square's edges fall on points. */
const POINTS_PER_SQUARE = 6;

function curveOf(waypoints: Waypoint[]): Point[] {
  return curveThrough(waypoints.map(([x, y]) => ({ x, y })));
}

/** Spaces the squares evenly between one pinned square and the next. */
function spaceSquares(waypoints: Waypoint[], castle: number): Point[] {
  const curve = curveOf(waypoints);
  const pins = [
    { step: 0, square: 0 },
    ...waypoints.flatMap(([, , square], index) => square ? [{ step: index * CURVE_STEPS, square }] : []),
    { step: curve.length - 1, square: castle },
  ];
  const legs = pins.slice(1).flatMap((end, index) => {
    const start = pins[index];
    return divide(curve.slice(start.step, end.step + 1), (end.square - start.square) * POINTS_PER_SQUARE).slice(1);
  });
  return [curve[0], ...legs];
}

export function layOutTrack(boardId: BoardId, orientation: Orientation): TrackLayout {
  const board = BOARDS[boardId];
  const plan = PLANS[boardId][orientation];
  const track = spaceSquares(plan.track, castleOf(board));
  const centres = board.squares.map((_, square) => track[square * POINTS_PER_SQUARE]);
  const stretches = board.squares.map((_, square) =>
    track.slice(Math.max(square - 0.5, 0) * POINTS_PER_SQUARE, (square + 0.5) * POINTS_PER_SQUARE + 1)
  );
  const shortcuts = board.squares.flatMap(({ shortcut }, square) =>
    shortcut ? [{ from: centres[square], to: centres[shortcut] }] : []
  );
  return { ...plan, board, centres, stretches, track, river: curveOf(plan.river), shortcuts };
}

/** Where the foot of the castle is: just behind the last square. */
export function castleFoot({ centres, trackWidth }: TrackLayout): Point {
  const gate = centres[centres.length - 1];
  return { x: gate.x, y: gate.y - trackWidth * 0.3 };
}

function isOnCastle(layout: TrackLayout, { x, y }: Point): boolean {
  const foot = castleFoot(layout);
  return Math.abs(x - foot.x) <= layout.castleSize / 2 && y <= foot.y && y >= foot.y - layout.castleSize;
}

export function startFlag({ centres: [start], trackWidth }: TrackLayout): Point {
  return { x: start.x - trackWidth * 0.2, y: start.y - trackWidth * 1.15 };
}

/** Points on everything that scenery must keep clear of, other than the castle. */
export function obstaclesIn(layout: TrackLayout): Point[] {
  const { track, river, shortcuts, trackWidth } = layout;
  const cocoaCup = [-0.5, 0.5].map((side) => ({ x: river[0].x + side * trackWidth, y: river[0].y - trackWidth / 3 }));
  const bridges = shortcuts.map(({ from, to }) => between(from, to, 0.5));
  return [...track.filter((_, index) => index % 2 === 0), ...river, ...cocoaCup, ...bridges, startFlag(layout)];
}

/**
 * The square that a tap at `point` means, or null for a tap on the scenery. A tap within `reach` of the `wanted` square
 * counts as that square, so that it is a large target however small the board is drawn.
 */
export function squareAt(layout: TrackLayout, point: Point, wanted: number, reach: number): number | null {
  const distances = layout.centres.map((centre) => distance(centre, point));
  if (distances[wanted] <= reach) return wanted;
  const nearest = Math.min(...distances);
  if (nearest <= layout.trackWidth) return distances.indexOf(nearest);
  return isOnCastle(layout, point) ? castleOf(layout.board) : null;
}

/** Where a token's feet are, and how tall it is. */
export interface TokenPlace extends Point {
  size: number;
}

/** Tokens on one square stand side by side, in two rows when there are more than three, so that every face shows. */
export function tokenPlaces({ centres, trackWidth }: TrackLayout, positions: number[], scale = 1): TokenPlace[] {
  return positions.map((square, seat) => {
    const together = [...positions.keys()].filter((other) => positions[other] === square);
    const backRow = together.length > 3 ? Math.floor(together.length / 2) : 0;
    const place = together.indexOf(seat);
    const atBack = place < backRow;
    const rowLength = atBack ? backRow : together.length - backRow;
    const column = (atBack ? place : place - backRow) - (rowLength - 1) / 2;

    const size = scale * trackWidth * (together.length === 1 ? 1.5 : together.length <= 3 ? 1.25 : 1.1);
    const forward = backRow === 0 ? 0.2 : atBack ? -0.08 : 0.52;
    return { x: centres[square].x + column * size * 0.54, y: centres[square].y + forward * trackWidth, size };
  });
}
