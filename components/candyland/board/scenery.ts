import type { BoardId } from "../../../lib/candyland/boards.ts";
import { distance, type Point } from "../../../lib/geometry.ts";
import { pick, seededRandom } from "../../../lib/random/mod.ts";
import { castleFoot, layOutTrack, obstaclesIn, type TrackLayout } from "./layout.ts";
import type { Orientation } from "./plans.ts";

/** A picture, placed by its middle. */
interface Decoration extends Point {
  name: string;
  size: number;
  tint: string;
}

interface Clearing extends Point {
  radius: number;
}

const LANDMARKS = ["cottage", "cake", "lollipop-grove", "cottage"];
const TRIFLES = ["sugar-flower", "bonbon", "toadstool", "sugar-flower"];
/** What grows in each band of the land, from the horizon down. */
const REGIONS = [
  ["mint-pine", "floss-tree", "mint-pine"],
  ["gumdrops", "floss-tree", "lollipop-tree"],
  ["lollipop-tree", "lollipop-grove", "gumdrops"],
];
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

/** Takes the widest open space, again and again, until only small gaps are left. */
function clearings(layout: TrackLayout): Clearing[] {
  const { trackWidth } = layout;
  const taken: Clearing[] = [];
  let open = candidates(layout, 30 + trackWidth / 2);
  while ((open = open.filter(({ radius }) => radius >= trackWidth * 0.3)).length > 0) {
    const widest = open.reduce((best, next) => next.radius > best.radius ? next : best);
    taken.push({ ...widest });
    const { radius } = widest;
    for (const other of open) other.radius = Math.min(other.radius, distance(other, widest) - radius - trackWidth / 4);
  }
  return taken;
}

/** Fills the spaces that the track leaves. The same layout always gets the same scenery. */
function placeScenery(layout: TrackLayout): Decoration[] {
  const { width, height, horizon, trackWidth } = layout;
  const random = seededRandom(7);
  const landmarks = [...LANDMARKS];

  const nameFor = ({ x, y, radius }: Clearing): string => {
    if (radius < trackWidth * 0.46) return pick(random, TRIFLES);
    const onBoard = x > 0 && x < width && y < height;
    const region = Math.min(Math.floor(REGIONS.length * (y - horizon) / (height - horizon)), REGIONS.length - 1);
    return (onBoard && y > height / 3 && landmarks.shift()) || pick(random, REGIONS[region]);
  };

  return clearings(layout)
    .map((clearing) => {
      const { x, y, radius } = clearing;
      return { x, y, size: Math.round(radius * 1.9), name: nameFor(clearing), tint: pick(random, TINTS) };
    })
    .sort((one, other) => one.y - other.y);
}

export interface BoardMap extends TrackLayout {
  scenery: Decoration[];
}

const maps = new Map<string, BoardMap>();

/** Worked out once for each board and orientation, since placing the scenery is slow. */
export function boardMap(board: BoardId, orientation: Orientation): BoardMap {
  const key = `${board} ${orientation}`;
  if (!maps.has(key)) {
    const layout = layOutTrack(board, orientation);
    maps.set(key, { ...layout, scenery: placeScenery(layout) });
  }
  return maps.get(key)!;
}
