// How a search looks from afar: a pixel or a few for each cell, so that a frame costs little however many are in view.
import { type Box, clamp } from "../../../lib/geometry.ts";
import { geometryOf } from "../../../lib/maze/geometry.ts";
import { type Maze, OUTSIDE, SOUTH_WALL } from "../../../lib/maze/maze.ts";
import { NEVER } from "../../../lib/maze/search/methods.ts";
import { isLegalMove, NO_CELL } from "../../../lib/maze/topology.ts";
import type { Palette } from "../art/palette.ts";
import { SEARCH_COLOURS, type SearchMoment, showsRoute } from "./marks.ts";

/** The pixels that a frame can afford, and the longest side that every browser allows a canvas. */
const [MOST_PIXELS, LONGEST_SIDE] = [400_000, 4096];
/** In pixels a cell. Walls can be told apart from the least, and a shape is clear at the most. */
const [LEAST_FOR_WALLS, MOST_SCALE] = [3, 8];
/** A longer frontier is marked at only about this many of its cells. A longer route is plain enough without. */
const MOST_DOTS = 1500;

/** Which cell lies under each pixel of a picture of a whole maze. */
interface CellMap {
  width: number;
  height: number;
  cells: Int32Array;
}

/** A pixel goes to the cell whose middle is nearest, which is far quicker than asking the geometry about each. */
function mapOf(maze: Maze, scale: number): CellMap {
  const geometry = geometryOf(maze);
  const [width, height] = [geometry.width, geometry.height].map((side) =>
    clamp(Math.round(side * scale), 1, LONGEST_SIDE)
  );
  const [across, down] = [width / geometry.width, height / geometry.height];
  const cells = new Int32Array(width * height).fill(NO_CELL);
  const reach = (maze.grid ?? "square") === "square" || maze.grid === "weave" ? 0.5 : 0.85;
  const nearest = new Float32Array(cells.length).fill(Infinity);
  for (let cell = 0; cell < maze.walls.length; cell++) {
    if (maze.walls[cell] === OUTSIDE) continue;
    const { x, y } = geometry.middle(cell);
    const [left, right] = [Math.max(0, Math.floor((x - reach) * across)), Math.min(width, (x + reach) * across)];
    const [top, bottom] = [Math.max(0, Math.floor((y - reach) * down)), Math.min(height, (y + reach) * down)];
    for (let row = top; row < bottom; row++) {
      for (let column = left, pixel = row * width + left; column < right; column++, pixel++) {
        const away = ((column + 0.5) / across - x) ** 2 + ((row + 0.5) / down - y) ** 2;
        if (away >= nearest[pixel]) continue;
        nearest[pixel] = away;
        cells[pixel] = cell;
      }
    }
  }
  return { width, height, cells };
}

/** Colours mixed as a pixel of `ImageData` holds them. The second covers `share` of the first. */
function mixed(under: string, over: string, share: number): number {
  const part = (colour: string, at: number): number => parseInt(colour.slice(at, at + 2), 16);
  const bytes = [1, 3, 5].map((at) => part(under, at) * (1 - share) + part(over, at) * share);
  return new Uint32Array(Uint8Array.of(...bytes, 255).buffer)[0];
}

/** What a pixel can show, each followed by the same with a wall over it. */
const [FLOOR, MUD, EXPANDED, FRONTIER, ROUTE] = [0, 2, 4, 6, 8];
/** Where walls are too small to tell apart they are a faint texture. */
const TEXTURE = 0.15;

/** `wallShare` is how much of a pixel a wall covers. With none, the floor is left clear. */
function coloursOf({ ground, hedge }: Palette, wallShare: number): Uint32Array {
  const { mud, expandedFromAfar, frontier, route } = SEARCH_COLOURS;
  return Uint32Array.from(
    [ground, mud, expandedFromAfar, frontier, route].flatMap((
      colour,
    ) => [mixed(colour, hedge, 0), mixed(colour, hedge, wallShare)]),
  ).fill(0, FLOOR, wallShare === 0 ? MUD : FLOOR);
}

/** In pixels. A row lies together in memory, so a wide patch is quicker than a square one. */
const [PATCH_WIDTH, PATCH_HEIGHT] = [64, 8];

/** How a patch looks `from` one step `until` another. */
interface Painting {
  from: number;
  until: number;
  frontier: number[];
  pixels: Uint32Array;
}

/** A part of the picture. It is painted again only when it is in view, at a step for which it is not right. */
interface Patch {
  left: number;
  top: number;
  shown?: Painting;
  /** Before the frontier comes, after it has gone, and with the route. A jump of the slider finds most patches so. */
  settled: Painting[];
}

export class SearchRaster {
  readonly canvas = document.createElement("canvas");
  #map: CellMap;
  #showsWalls: boolean;
  #image: ImageData;
  #pixels: Uint32Array;
  /** 1 for each pixel that has a wall. */
  #walls: Uint8Array | null = null;
  #patches: Patch[] = [];
  /** All but the step that decided how the patches were painted. */
  #paintedWith: unknown[] = [];

  constructor(private readonly maze: Maze) {
    const { width, height } = geometryOf(maze);
    const fitting = clamp(Math.floor(Math.sqrt(MOST_PIXELS / width / height)), 1, MOST_SCALE);
    this.#showsWalls = fitting >= LEAST_FOR_WALLS && Math.max(width, height) * fitting <= LONGEST_SIDE;
    this.#map = mapOf(maze, this.#showsWalls ? fitting : 1);
    this.#image = new ImageData(this.canvas.width = this.#map.width, this.canvas.height = this.#map.height);
    this.#pixels = new Uint32Array(this.#image.data.buffer);
    for (let top = 0; top < this.#map.height; top += PATCH_HEIGHT) {
      for (let left = 0; left < this.#map.width; left += PATCH_WIDTH) {
        this.#patches.push({ left, top, settled: [] });
      }
    }
  }

  /** After a change to the mud, or to the walls. */
  forget(withWalls: boolean): void {
    this.#paintedWith = [];
    if (withWalls && this.#showsWalls) this.#walls = null;
  }

  /** Paints the canvas within `view`, and gives the cells of the frontier and the route that should stand out on it. */
  paint(
    moment: SearchMoment,
    view: Box,
    palette: Palette,
    withTerrain: boolean,
  ): { frontier: number[]; route: number[] } {
    const { maze, search, step } = moment;
    const paintedWith = [search, palette, withTerrain];
    if (paintedWith.some((part, at) => part !== this.#paintedWith[at])) {
      this.#patches = this.#patches.map(({ left, top }) => ({ left, top, settled: [] }));
    }
    this.#paintedWith = paintedWith;
    const walls = withTerrain ? this.#walls ??= this.#findWalls() : null;
    const colours = coloursOf(palette, !withTerrain ? 0 : this.#showsWalls ? 1 : TEXTURE);
    const patches = this.#patchesIn(view);
    const isRight = ({ from, until }: Painting): boolean => from <= step && step < until;
    const stale = patches.filter(({ shown }) => !shown || !isRight(shown));
    for (const patch of stale) {
      this.#show(patch, patch.settled.find(isRight) ?? this.#painting(patch, moment, colours, walls));
    }
    if (stale.length > 0) {
      const [top, end] = [stale[0].top, stale.at(-1)!.top + PATCH_HEIGHT];
      this.canvas.getContext("2d")!.putImageData(this.#image, 0, 0, 0, top, this.#map.width, end - top);
    }
    const frontier = patches.flatMap(({ shown }) => shown!.frontier);
    const stride = Math.ceil(frontier.length / MOST_DOTS);
    const route = showsRoute(moment) && search!.route!.moves <= MOST_DOTS ? [maze.finish] : [];
    while (route.length > 0 && route.at(-1) !== maze.start) route.push(search!.parents[route.at(-1)!]);
    return { frontier: frontier.filter((cell) => search!.seenAt[cell] % stride === 0), route };
  }

  #patchesIn({ x, y, width, height }: Box): Patch[] {
    const geometry = geometryOf(this.maze);
    const [across, down] = [this.#map.width / geometry.width, this.#map.height / geometry.height];
    return this.#patches.filter(({ left, top }) =>
      left + PATCH_WIDTH > x * across && left < (x + width) * across &&
      top + PATCH_HEIGHT > y * down && top < (y + height) * down
    );
  }

  #show(patch: Patch, painting: Painting): void {
    const { width, height } = this.#map;
    const across = Math.min(width - patch.left, PATCH_WIDTH);
    for (let row = patch.top, at = 0; row < Math.min(height, patch.top + PATCH_HEIGHT); row++, at += across) {
      this.#pixels.set(painting.pixels.subarray(at, at + across), row * width + patch.left);
    }
    patch.shown = painting;
  }

  #painting(patch: Patch, moment: SearchMoment, colours: Uint32Array, walls: Uint8Array | null): Painting {
    const { mud, search, step } = moment;
    const seenAt = search?.seenAt;
    const expandedAt = search?.expandedAt;
    const onRoute = search?.onRoute;
    const last = search?.expanded.length ?? 0;
    const { width, height, cells } = this.#map;
    const pixels = patch.shown?.frontier.length ? patch.shown.pixels : new Uint32Array(PATCH_WIDTH * PATCH_HEIGHT);
    const across = Math.min(width - patch.left, PATCH_WIDTH);
    const frontier: number[] = [];
    // Plain variables, since this is where a frame's time goes.
    let from = 0;
    let until = NEVER;
    for (let row = patch.top, at = 0; row < Math.min(height, patch.top + PATCH_HEIGHT); row++) {
      for (let pixel = row * width + patch.left, end = pixel + across; pixel < end; pixel++, at++) {
        const cell = cells[pixel];
        if (cell === NO_CELL) continue;
        let shown = mud[cell] ? MUD : FLOOR;
        const expanded = expandedAt ? expandedAt[cell] : NEVER;
        if (expanded <= step) {
          shown ||= EXPANDED;
          if (expanded > from) from = expanded;
          if (onRoute![cell] && step < last) until = Math.min(until, last);
          else if (onRoute![cell]) {
            shown = ROUTE;
            from = last;
          }
        } else {
          let next = seenAt ? seenAt[cell] : NEVER;
          if (next <= step) {
            shown = FRONTIER;
            if (!frontier.includes(cell)) frontier.push(cell);
            if (next > from) from = next;
            next = expanded;
          }
          if (next < until) until = next;
        }
        pixels[at] = colours[walls ? shown + walls[pixel] : shown];
      }
    }
    const painting = { from, until, frontier, pixels };
    if (frontier.length === 0) patch.settled = [...patch.settled.slice(-2), painting];
    return painting;
  }

  #findWalls(): Uint8Array {
    const { maze } = this;
    const { width, cells } = this.#map;
    const parts = (cell: number, other = NO_CELL): boolean => cell !== other && !isLegalMove(maze, cell, other);
    return new Uint8Array(cells.length).map((_, pixel) => {
      const cell = cells[pixel];
      if (!this.#showsWalls) return maze.walls[cell] & SOUTH_WALL;
      return Number(parts(cell, cells[pixel + 1]) || parts(cell, cells[pixel + width]));
    });
  }
}
