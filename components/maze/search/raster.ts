// How a search looks from afar: a pixel or a few for each cell, so that a frame costs little however many are in view.
import { clamp } from "../../../lib/geometry.ts";
import { geometryOf } from "../../../lib/maze/geometry.ts";
import { type Maze, OUTSIDE } from "../../../lib/maze/maze.ts";
import { isLegalMove, NO_CELL } from "../../../lib/maze/topology.ts";
import { SEARCH_COLOURS, type SearchMoment, showsRoute } from "./marks.ts";

/** The pixels that a frame can afford, and the longest side that every browser allows a canvas. */
const [MOST_PIXELS, LONGEST_SIDE] = [400_000, 4096];
/** In pixels a cell. Walls can be told apart from the least, and a shape is clear at the most. */
const [LEAST_FOR_WALLS, MOST_SCALE] = [3, 8];
/** A longer frontier is marked at only this many of its cells. */
const MOST_COINS = 1500;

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

/** As a pixel of `ImageData` holds it. */
function packed(colour: string, alpha = 255): number {
  const bytes = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
  return new Uint32Array(Uint8Array.of(...bytes, alpha).buffer)[0];
}

function canvasOf({ width, height }: CellMap, colourOf: (pixel: number) => number): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pixels = new Uint32Array(width * height).map((_, pixel) => colourOf(pixel));
  canvas.getContext("2d")!.putImageData(new ImageData(new Uint8ClampedArray(pixels.buffer), width), 0, 0);
  return canvas;
}

export class SearchRaster {
  #map: CellMap;
  #showsWalls: boolean;
  #image: ImageData;
  #marks: HTMLCanvasElement;
  #terrain: { key: string; ground: HTMLCanvasElement; walls: HTMLCanvasElement } | null = null;

  constructor(private readonly maze: Maze) {
    const { width, height } = geometryOf(maze);
    const fitting = clamp(Math.floor(Math.sqrt(MOST_PIXELS / width / height)), 1, MOST_SCALE);
    this.#showsWalls = fitting >= LEAST_FOR_WALLS && Math.max(width, height) * fitting <= LONGEST_SIDE;
    this.#map = mapOf(maze, this.#showsWalls ? fitting : 1);
    this.#image = new ImageData(this.#map.width, this.#map.height);
    this.#marks = canvasOf(this.#map, () => 0);
  }

  forgetWalls(): void {
    if (this.#showsWalls) this.#terrain = null;
  }

  /** Where walls are too small to tell apart they are a texture. */
  terrain(floor: string, hedge: string): { ground: HTMLCanvasElement; walls: HTMLCanvasElement } {
    if (this.#terrain?.key === floor + hedge) return this.#terrain;
    const { maze } = this;
    const { width, cells } = this.#map;
    const [ground, wall, texture] = [packed(floor), packed(hedge), packed(hedge, 45)];
    const isWall = (cell: number, other: number): boolean => cell !== other && !isLegalMove(maze, cell, other);
    const wallAt = (pixel: number): number => {
      const cell = cells[pixel];
      if (!this.#showsWalls) return maze.walls[cell] & 1 ? texture : 0;
      return isWall(cell, cells[pixel + 1] ?? NO_CELL) || isWall(cell, cells[pixel + width] ?? NO_CELL) ? wall : 0;
    };
    this.#terrain = {
      key: floor + hedge,
      ground: canvasOf(this.#map, (pixel) => cells[pixel] === NO_CELL ? 0 : ground),
      walls: canvasOf(this.#map, wallAt),
    };
    return this.#terrain;
  }

  /** The picture, and the cells of the frontier that should be marked on it. */
  marks(moment: SearchMoment): { picture: HTMLCanvasElement; coins: number[] } {
    const { mud, search, step } = moment;
    const { cells } = this.#map;
    const pixels = new Uint32Array(this.#image.data.buffer);
    const colours = SEARCH_COLOURS;
    const [expanded, frontier] = [packed(colours.expanded, 170), packed(colours.frontier)];
    const [route, muddy] = [packed(colours.route), packed(colours.mud)];
    const onRoute = search && showsRoute(moment) ? search.onRoute : null;
    const coins = new Set<number>();
    const steps = search ? Math.min(step, search.expanded.length) : 0;
    const stride = search ? Math.ceil((search.seenCounts[steps] - steps) / MOST_COINS) : 1;
    for (let pixel = 0; pixel < cells.length; pixel++) {
      const cell = cells[pixel];
      if (cell === NO_CELL) continue;
      if (!search || search.seenAt[cell] > step) pixels[pixel] = mud[cell] ? muddy : 0;
      else if (search.expandedAt[cell] <= step) pixels[pixel] = onRoute?.[cell] ? route : mud[cell] ? muddy : expanded;
      else {
        pixels[pixel] = frontier;
        if (search.seenAt[cell] % stride === 0) coins.add(cell);
      }
    }
    this.#marks.getContext("2d")!.putImageData(this.#image, 0, 0);
    return { picture: this.#marks, coins: [...coins] };
  }
}
