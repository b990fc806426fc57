import { computed, effect } from "@preact/signals";
import type { Point } from "../../../lib/geometry.ts";
import { cellMiddle, geometryOf } from "../../../lib/maze/geometry.ts";
import { cursorFrame, START_FLAG } from "../art/figures.ts";
import { CELL, type MazeSprite, paint } from "../art/shape.ts";
import { MAZE_THEMES } from "../art/themes.ts";
import { type MazeCamera, SMALLEST_CELL } from "../board/camera.ts";
import { MazeRenderer } from "../board/renderer.ts";
import { SEARCH_COLOURS, type SearchMoment, searchShapes } from "./marks.ts";
import { SearchRaster } from "./raster.ts";
import type { SearchShow } from "./show.ts";

const THEME = MAZE_THEMES.garden;
/** With more cells than this in view, drawing each one's shape would take longer than a frame. */
const MOST_SHAPES = 1600;
/** In pixels: the least that a cell of the frontier is drawn. */
const LEAST_DOT = 4;
/** In pixels. Among tiny cells, a figure at the edge of the maze would be cut in half. */
const FIGURE_INSET = 12;

/** Draws one of a show's searches on a canvas, until `close`. Panning and zooming move all of `views` together. */
export class SearchView {
  readonly camera: MazeCamera;
  #renderer: MazeRenderer;
  #raster: SearchRaster | undefined;
  #hurried = false;
  #stops: (() => void)[];

  constructor(
    readonly canvas: HTMLCanvasElement,
    private readonly show: SearchShow,
    private readonly pane: number,
    private readonly views: Set<SearchView>,
  ) {
    const { maze, change, records, step, cursor } = show;
    const renderer = this.#renderer = new MazeRenderer(canvas, maze, {
      theme: () => THEME,
      drawFrame: () => this.#draw(),
      smallestCell: 0,
    });
    this.camera = renderer.camera;
    for (const view of views.add(this)) view.camera.zoomRightOut();
    // A search that has ended need not be drawn again while the other goes on.
    const ownStep = computed(() => Math.min(step.value, records.value[pane]?.expanded.length ?? 0));
    this.#stops = [
      () => renderer.close(),
      () => views.delete(this),
      ...[records, ownStep].map((shown) => shown.subscribe(() => renderer.schedule())),
      change.subscribe(({ wallAt }) => {
        if (wallAt !== null) {
          renderer.hedges.forgetAround(cellMiddle(maze, wallAt));
          this.#raster?.forgetWalls();
        }
        renderer.schedule();
      }),
      effect(() => {
        if (cursor.value !== null && !this.camera.sees(cellMiddle(maze, cursor.value))) {
          this.camera.follow(cellMiddle(maze, cursor.value), 0.5);
        }
        renderer.schedule();
      }),
    ];
    renderer.resize();
  }

  close(): void {
    for (const stop of this.#stops) stop();
  }

  /** With no `anchor`, the cursor or else the middle of the view stays still. */
  zoom(factor: number, anchor?: Point): void {
    const { camera, show: { maze, cursor } } = this;
    const at = cursor.value === null ? null : cellMiddle(maze, cursor.value);
    anchor ??= at && camera.sees(at) ? camera.toScreen(at) : { x: camera.view.width / 2, y: camera.view.height / 2 };
    this.#move((camera) => camera.zoom(factor, anchor));
  }

  pan(by: Point): void {
    this.#move((camera) => camera.pan(by));
  }

  isInTopHalf(cell: number): boolean {
    return this.camera.toScreen(cellMiddle(this.show.maze, cell)).y < this.camera.view.height / 2;
  }

  #move(move: (camera: MazeCamera) => void): void {
    for (const view of this.views) {
      move(view.camera);
      view.#hurried = true;
      view.#renderer.schedule();
    }
  }

  /** Has the context draw in `units` to a cell, from the maze's top left corner. */
  #useUnits(units: number): void {
    const { x, y } = this.camera.toScreen({ x: 0, y: 0 });
    const scale = this.camera.cellSize / units * devicePixelRatio;
    this.#renderer.context.setTransform(scale, 0, 0, scale, x * devicePixelRatio, y * devicePixelRatio);
  }

  #drawWhole(picture: HTMLCanvasElement): void {
    const { context } = this.#renderer;
    const { width, height } = geometryOf(this.show.maze);
    this.#useUnits(1);
    context.imageSmoothingEnabled = width * this.camera.cellSize * devicePixelRatio < picture.width;
    context.drawImage(picture, 0, 0, width, height);
  }

  /** On whole pixels, which are several times quicker to fill. */
  #drawDots(cells: number[], colour: string, scale: number): void {
    const { context, camera } = this.#renderer;
    const [{ middle }, origin] = [geometryOf(this.show.maze), camera.toScreen({ x: 0, y: 0 })];
    const { cellSize } = camera;
    const side = Math.round(Math.max(0.6 * cellSize, LEAST_DOT) * scale * devicePixelRatio);
    const corner = (from: number, cells: number): number =>
      Math.round((from + cells * cellSize) * devicePixelRatio - side / 2);
    context.resetTransform();
    context.fillStyle = colour;
    for (const cell of cells) {
      const { x, y } = middle(cell);
      context.fillRect(corner(origin.x, x), corner(origin.y, y), side, side);
    }
  }

  #drawSearch(moment: SearchMoment): void {
    const { camera, canvas, show: { maze } } = this;
    const { context, palette } = this.#renderer;
    const geometry = geometryOf(maze);
    const [first, last] = camera.corners;
    const box = { x: first.x - 1, y: first.y - 1, width: last.x - first.x + 2, height: last.y - first.y + 2 };
    const inView = Math.min(box.width, geometry.width) * Math.min(box.height, geometry.height);
    if (inView <= MOST_SHAPES && camera.cellSize >= SMALLEST_CELL) {
      return this.#renderer.drawTerrain(this.#hurried, () => {
        this.#useUnits(CELL);
        paint(context, searchShapes(moment, geometry.cellsIn(box)));
      });
    }
    const raster = this.#raster ??= new SearchRaster(maze);
    const hasTiles = camera.cellSize >= SMALLEST_CELL;
    const { frontier, route } = raster.paint(moment, palette, !hasTiles);
    if (hasTiles) this.#renderer.drawTerrain(this.#hurried, () => this.#drawWhole(raster.canvas));
    else {
      context.resetTransform();
      context.clearRect(0, 0, canvas.width, canvas.height);
      this.#drawWhole(raster.canvas);
    }
    this.#drawDots(frontier, SEARCH_COLOURS.ink, 1.5);
    this.#drawDots(frontier, SEARCH_COLOURS.frontier, 1);
    this.#drawDots(route, SEARCH_COLOURS.route, 1);
  }

  #draw(): void {
    const { camera, show: { maze, mud, records, cursor } } = this;
    const [search, step] = [records.peek()[this.pane], this.show.step.peek()];
    this.#drawSearch({ maze, mud, search, step });
    this.#hurried = false;
    const figures: [MazeSprite["shapes"], number | null | undefined][] = [
      [START_FLAG, maze.start],
      [THEME.goal, maze.finish],
      [THEME.traveller, search && step < search.expanded.length ? search.expanded[step - 1] : null],
      [cursorFrame(this.#renderer.palette), cursor.peek()],
    ];
    for (const [shapes, cell] of figures) {
      if (typeof cell !== "number") continue;
      const middle = cellMiddle(maze, cell);
      const at = camera.cellSize < SMALLEST_CELL && camera.sees(middle)
        ? camera.nearestInView(middle, FIGURE_INSET)
        : middle;
      this.#renderer.drawSprite({ shapes, at, prominent: true });
    }
  }
}
