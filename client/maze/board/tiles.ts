import { CELL, type Region, type Shape } from "../art/shape.ts";
import type { Point } from "./camera.ts";
import { paint } from "./paint.ts";

/** About how wide a tile is, in device pixels. */
const TILE_PIXELS = 192;

/** Keeps one layer of the scenery in view as painted squares, so that a frame repaints only what changed or scrolled in. */
export class Tiles {
  #tiles = new Map<string, HTMLCanvasElement>();
  #cellPixels = 1;

  constructor(private readonly shapesIn: (region: Region) => Shape[]) {}

  get #cellsAcross(): number {
    return Math.ceil(TILE_PIXELS / this.#cellPixels);
  }

  forgetAll(): void {
    this.#tiles.clear();
  }

  /** Forgets the tiles that a change at this cell could show in. */
  forgetAround({ x, y }: Point): void {
    const tileOf = (cells: number) => Math.floor(cells / this.#cellsAcross);
    for (let row = tileOf(y - 2); row <= tileOf(y + 2); row++) {
      for (let column = tileOf(x - 2); column <= tileOf(x + 2); column++) this.#tiles.delete(`${column},${row}`);
    }
  }

  /** `origin` is where the maze's top left corner falls on the canvas. All measures are whole device pixels. */
  draw(context: CanvasRenderingContext2D, origin: Point, cellPixels: number): void {
    if (cellPixels !== this.#cellPixels) this.forgetAll();
    this.#cellPixels = cellPixels;
    const side = this.#cellsAcross * cellPixels;
    const inView = new Map<string, HTMLCanvasElement>();
    for (let row = Math.floor(-origin.y / side); origin.y + row * side < context.canvas.height; row++) {
      for (let column = Math.floor(-origin.x / side); origin.x + column * side < context.canvas.width; column++) {
        const key = `${column},${row}`;
        const tile = this.#tiles.get(key) ?? this.#paintTile(column, row);
        inView.set(key, tile);
        context.drawImage(tile, origin.x + column * side, origin.y + row * side);
      }
    }
    this.#tiles = inView;
  }

  #paintTile(column: number, row: number): HTMLCanvasElement {
    const cells = this.#cellsAcross;
    const tile = document.createElement("canvas");
    tile.width = tile.height = cells * this.#cellPixels;
    const context = tile.getContext("2d")!;
    context.scale(this.#cellPixels / CELL, this.#cellPixels / CELL);
    paint(context, this.shapesIn({ column: column * cells, row: row * cells, columns: cells, rows: cells }));
    return tile;
  }
}
