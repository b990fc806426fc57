import { between, clamp, distance, type Point, type Size } from "../../../lib/geometry.ts";

/** Space round the maze for its outer hedge, in cells. */
const MARGIN = 0.25;
/** In pixels. It bounds how many cells one frame draws, whatever the size of the maze. */
export const SMALLEST_CELL = 6;
const LARGEST = 220;
/** A maze is shown whole if its cells come out this large. Otherwise the view zooms in and follows the player. */
const READABLE = 17;
const FOLLOWING = 44;
/** A maze of up to this many cells can be drawn whole in one frame, however small they come out. */
const MOST_CELLS_SHOWN_WHOLE = 10_000;

/** Which part of a maze is in view, and how large. */
export class MazeCamera {
  #view = { width: 1, height: 1, pixelRatio: 1 };
  #centre: Point = { x: 0, y: 0 };
  /** The cell size that the player chose. Null leaves it to the size of the window. */
  #chosen: number | null = null;
  #opensWhole = false;

  /** A `smallest` cell size of 0 lets any maze be seen whole, by a view that can draw it without tiles. */
  constructor(private readonly maze: Size, private readonly smallest: number = SMALLEST_CELL) {}

  get #fitted(): number {
    const { width, height } = this.#view;
    return Math.min(width / (this.maze.width + MARGIN * 2), height / (this.maze.height + MARGIN * 2), LARGEST);
  }

  /** A whole number of device pixels, so that tiles meet without seams. */
  get cellSize(): number {
    const wanted = this.#chosen ?? (this.#fitted >= READABLE ? this.#fitted : FOLLOWING);
    const size = this.isShowingShape ? this.#fitted : Math.max(wanted, this.#fitted, this.smallest);
    if (size < SMALLEST_CELL && this.smallest === 0) return size;
    return Math.max(1, Math.floor(size * this.#view.pixelRatio)) / this.#view.pixelRatio;
  }

  /** Whether the maze is shown whole only so that its outline can be seen, with cells too small to play on. */
  get isShowingShape(): boolean {
    return this.#opensWhole && this.#fitted < READABLE;
  }

  get showsAll(): boolean {
    return this.cellSize <= this.#fitted;
  }

  /** In pixels. */
  get view(): { width: number; height: number } {
    return this.#view;
  }

  /** The top left and bottom right of the view. */
  get corners(): Point[] {
    return [this.toMaze({ x: 0, y: 0 }), this.toMaze({ x: this.#view.width, y: this.#view.height })];
  }

  sees({ x, y }: Point): boolean {
    const reach = 1 / this.cellSize / 2;
    return Math.abs(x - this.#centre.x) <= this.#view.width * reach &&
      Math.abs(y - this.#centre.y) <= this.#view.height * reach;
  }

  /** Until `moveIn` or a zoom. */
  openWhole(): void {
    this.#opensWhole = this.maze.width * this.maze.height <= MOST_CELLS_SHOWN_WHOLE;
  }

  moveIn(): void {
    this.#opensWhole = false;
  }

  zoomRightOut(): void {
    this.#chosen = this.smallest;
  }

  resize(width: number, height: number, pixelRatio: number): void {
    this.#view = { width, height, pixelRatio };
    this.#lookAt(this.#centre);
  }

  /** `anchor` is the pixel that stays still. */
  zoom(factor: number, anchor: Point): void {
    if (this.isShowingShape && factor < 1) return;
    const before = this.toMaze(anchor);
    const size = clamp(Math.max(this.#chosen ?? this.cellSize, this.#fitted) * factor, this.smallest, LARGEST);
    this.moveIn();
    // Zoomed right out, the maze goes back to scaling with the window.
    this.#chosen = size <= this.#fitted ? this.smallest : size;
    const after = this.toMaze(anchor);
    this.#lookAt({ x: this.#centre.x + before.x - after.x, y: this.#centre.y + before.y - after.y });
  }

  /** Drags the maze by this many pixels. */
  pan(by: Point): void {
    this.#lookAt({ x: this.#centre.x - by.x / this.cellSize, y: this.#centre.y - by.y / this.cellSize });
  }

  /**
   * Moves just enough to keep `point` in the middle of the view: within `slack` of its width and height. It goes no
   * farther than `mostPixels`, and says whether it has arrived.
   */
  follow(point: Point, slack: number, mostPixels = Infinity): boolean {
    const across = this.#view.width / this.cellSize * slack / 2;
    const down = this.#view.height / this.cellSize * slack / 2;
    const from = this.#centre;
    this.#lookAt({
      x: clamp(from.x, point.x - across, point.x + across),
      y: clamp(from.y, point.y - down, point.y + down),
    });
    const pixels = distance(from, this.#centre) * this.cellSize;
    if (pixels > mostPixels) this.#centre = between(from, this.#centre, mostPixels / pixels);
    return pixels <= mostPixels;
  }

  /** The nearest point to `point` that is at least `inset` pixels inside the view. */
  nearestInView(point: Point, inset: number): Point {
    const first = this.toMaze({ x: inset, y: inset });
    const last = this.toMaze({ x: this.#view.width - inset, y: this.#view.height - inset });
    return { x: clamp(point.x, first.x, last.x), y: clamp(point.y, first.y, last.y) };
  }

  toMaze({ x, y }: Point): Point {
    const origin = this.toScreen({ x: 0, y: 0 });
    return { x: (x - origin.x) / this.cellSize, y: (y - origin.y) / this.cellSize };
  }

  toScreen({ x, y }: Point): Point {
    const { width, height, pixelRatio } = this.#view;
    const origin = (length: number, centre: number) =>
      Math.round((length / 2 - centre * this.cellSize) * pixelRatio) / pixelRatio;
    return {
      x: origin(width, this.#centre.x) + x * this.cellSize,
      y: origin(height, this.#centre.y) + y * this.cellSize,
    };
  }

  #lookAt({ x, y }: Point): void {
    const within = (centre: number, cells: number, pixels: number) => {
      const half = pixels / this.cellSize / 2 - MARGIN;
      return half * 2 >= cells ? cells / 2 : clamp(centre, half, cells - half);
    };
    this.#centre = {
      x: within(x, this.maze.width, this.#view.width),
      y: within(y, this.maze.height, this.#view.height),
    };
  }
}
