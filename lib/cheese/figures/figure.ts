import {
  ahead,
  arc,
  areaOf,
  bearing,
  between,
  clamp,
  contains,
  distance,
  lowest,
  type Point,
  type Polygon,
  TURN,
} from "../../geometry.ts";
import type { MessageCode } from "../../messages/message.ts";
import type { Paint } from "./paint.ts";

/** The radius of the round plate that every figure leaves bare for the cheese, which is at (0, 0). */
export const PLATE_RADIUS = 3;
export const RIM_WIDTH = 0.6;

type FigureIn<Code> = Code extends `cheese.figure.${infer Id}` ? Id : never;

/** A picture, and how it is cut into pieces. */
export interface Figure {
  /** It ends the code of its name. */
  id: FigureIn<MessageCode>;
  outline: Polygon;
  /** Straight cuts between two points of the outline, made in turn. Each takes off a piece that does not touch the plate. */
  cuts?: [x1: number, y1: number, x2: number, y2: number][];
  /** Cuts from the plate to these points on what is left, which divide it into as many pieces. */
  spokes: [x: number, y: number][];
  colour: string;
  /** The colour of the frame round the plate. */
  rim: string;
  /** Clipped to each piece, so it may run over the outline. */
  paint: Paint[];
}

const CHEESE: Point = { x: 0, y: 0 };
const KNOB = { radius: 0.72, rise: 0.5, shortestCut: 4.4, smallestPiece: 24 };

function nearestOnEdge(start: Point, end: Point, point: Point): Point {
  const along = (point.x - start.x) * (end.x - start.x) + (point.y - start.y) * (end.y - start.y);
  return between(start, end, clamp(along / distance(start, end) ** 2, 0, 1));
}

/** The corner of `ring` nearest to `point`, which is added to the ring if it falls along an edge. */
function cornerNear(ring: Point[], point: Point): Point {
  const onEdges = ring.map((end, index) => nearestOnEdge(ring.at(index - 1)!, end, point));
  const nearest = lowest(onEdges, (onEdge) => distance(onEdge, point))!;
  const existing = ring.find((corner) => distance(corner, nearest) < 0.05);
  if (!existing) ring.splice(onEdges.indexOf(nearest), 0, nearest);
  return existing ?? nearest;
}

function stretch(ring: Polygon, from: Point, to: Point): Point[] {
  const [start, end] = [ring.indexOf(from), ring.indexOf(to)];
  return start <= end ? ring.slice(start, end + 1) : [...ring.slice(start), ...ring.slice(0, end + 1)];
}

/** The points of a jigsaw knob on the left of a cut, or none if the cut is short. */
function knob(from: Point, to: Point, share: number): Point[] {
  if (distance(from, to) < KNOB.shortestCut) return [];
  const along = bearing(from, to);
  const centre = ahead(between(from, to, share), along - TURN / 4, KNOB.rise);
  const neck = Math.acos(KNOB.rise / KNOB.radius);
  return arc(centre, KNOB.radius, along + TURN / 4 + neck, TURN - 2 * neck);
}

function cutOff(ring: Point[], one: Point, other: Point): { piece: Polygon; rest: Point[] } {
  const ends = [cornerNear(ring, one), cornerNear(ring, other)];
  // A player's cut can lie beside the picture, with both ends nearest to one corner.
  if (ends[0] === ends[1]) return { piece: ends, rest: ring };
  const [from, to] = contains(stretch(ring, ends[0], ends[1]), CHEESE) ? ends.toReversed() : ends;
  const piece = stretch(ring, from, to);
  const joint = areaOf(piece) < KNOB.smallestPiece ? [] : knob(from, to, 0.5);
  return { piece: [...piece, ...joint.toReversed()], rest: [...stretch(ring, to, from), ...joint] };
}

function wedges(ring: Point[], spokes: Point[]): Polygon[] {
  const ends = spokes.map((spoke) => cornerNear(ring, spoke)).sort((a, b) => ring.indexOf(a) - ring.indexOf(b));
  const cuts = ends.map((end) => {
    const angle = bearing(CHEESE, end);
    const start = ahead(CHEESE, angle, PLATE_RADIUS);
    return { angle, end, inner: [start, ...knob(start, end, 0.58)] };
  });
  return cuts.map((last, index) => {
    const first = cuts.at(index - 1)!;
    const sweep = (last.angle - first.angle + TURN) % TURN;
    const wall = arc(CHEESE, PLATE_RADIUS, last.angle, -sweep).slice(1, -1);
    return [...first.inner, ...stretch(ring, first.end, last.end), ...last.inner.toReversed(), ...wall];
  });
}

/** A figure's pieces. Neighbours share their edges exactly, so no cell falls between them. */
export function cutUp({ outline, cuts = [], spokes }: Figure): Polygon[] {
  let ring = areaOf(outline) > 0 ? [...outline] : outline.toReversed();
  const outer = cuts.map(([x1, y1, x2, y2]) => {
    const { piece, rest } = cutOff(ring, { x: x1, y: y1 }, { x: x2, y: y2 });
    ring = rest;
    return piece;
  });
  return [...wedges(ring, spokes.map(([x, y]) => ({ x, y }))), ...outer];
}
