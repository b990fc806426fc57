import { computed, effect } from "@preact/signals";
import type { Box, Point } from "../../../lib/geometry.ts";
import { cellMiddle, geometryOf } from "../../../lib/maze/geometry.ts";
import type { SearchRecord } from "../../../lib/maze/search/methods.ts";
import { cursorFrame, START_FLAG } from "../art/figures.ts";
import { CELL, type MazeSprite, paint } from "../art/shape.ts";
import { MAZE_THEMES } from "../art/themes.ts";
import { type MazeCamera, SMALLEST_CELL } from "../board/camera.ts";
import { MazeRenderer } from "../board/renderer.ts";
import { SEARCH_COLOURS, type SearchMoment, searchShapes, showsRoute } from "./marks.ts";
import { SearchRaster } from "./raster.ts";
import type { SearchShow } from "./show.ts";

const THEME = MAZE_THEMES.garden;
/** With more cells than this in view, drawing each one's shape would take longer than a frame. */
const MOST_SHAPES = 1600;
/** In pixels: the least that a cell of the frontier is drawn. */
const LEAST_DOT = 4;
/** In pixels. Among tiny cells, a figure at the edge of the maze would be cut in half. */
const FIGURE_INSET = 12;
/** In cells: how far from an explored cell its step can show, in the explorer or in a cell seen through a tunnel. */
const STEP_REACH = 3;

function overlap(a: Box, b: Box): Box {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  return {
    x,
    y,
    width: Math.min(a.x + a.width, b.x + b.width) - x,
    height: Math.min(a.y + a.height, b.y + b.height) - y,
  };
}

function widened({ x, y, width, height }: Box, by: number): Box {
  return { x: x - by, y: y - by, width: width + by * 2, height: height + by * 2 };
}

/** Draws one of a show's searches on a canvas, until `close`. Panning and zooming move all of `views` together. */
export class SearchView {
  readonly camera: MazeCamera;
  #renderer: MazeRenderer;
  #raster: SearchRaster | undefined;
  #hurried = false;
  #drawn: SearchMoment | undefined;
  #stepFrame = 0;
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
      () => cancelAnimationFrame(this.#stepFrame),
      records.subscribe(() => renderer.schedule()),
      ownStep.subscribe(() => this.#stepFrame ||= requestAnimationFrame(() => this.#drawStep())),
      change.subscribe(({ wallAt }) => {
        if (wallAt !== null) renderer.hedges.forgetAround(cellMiddle(maze, wallAt));
        this.#raster?.forget(wallAt !== null);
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
    // Each is slow to read, for thousands of dots.
    const [{ cellSize }, ratio] = [camera, devicePixelRatio];
    const side = Math.round(Math.max(0.6 * cellSize, LEAST_DOT) * scale * ratio);
    const corner = (from: number, cells: number): number => Math.round((from + cells * cellSize) * ratio - side / 2);
    context.resetTransform();
    context.fillStyle = colour;
    for (const cell of cells) {
      const { x, y } = middle(cell);
      context.fillRect(corner(origin.x, x), corner(origin.y, y), side, side);
    }
  }

  get #moment(): SearchMoment {
    const { maze, mud, records, step } = this.show;
    return { maze, mud, search: records.peek()[this.pane], step: step.peek() };
  }

  /** In cells. */
  get #viewBox(): Box {
    const [first, last] = this.camera.corners;
    return { ...first, width: last.x - first.x, height: last.y - first.y };
  }

  /** The part of the maze in view that differs between two steps of a search. Null if none does. */
  #changedBetween({ expandedAt }: SearchRecord, from: number, to: number): Box | null {
    const { cellsIn, middle } = geometryOf(this.show.maze);
    let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
    for (const cell of cellsIn(widened(this.#viewBox, STEP_REACH))) {
      if (expandedAt[cell] < from || expandedAt[cell] > to) continue;
      const { x, y } = middle(cell);
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x);
      bottom = Math.max(bottom, y);
    }
    return left > right ? null : widened({ x: left, y: top, width: right - left, height: bottom - top }, STEP_REACH);
  }

  /** Draws only what has changed. From afar, the raster sees to that. */
  #drawStep(): void {
    this.#stepFrame = 0;
    const [before, now, { camera, context }] = [this.#drawn, this.#moment, this.#renderer];
    if (!before || before.step === now.step) return;
    const isNear = camera.cellSize >= SMALLEST_CELL;
    if (!isNear || !now.search || now.search !== before.search || showsRoute(now) !== showsRoute(before)) {
      return this.#draw();
    }
    const changed = this.#changedBetween(now.search, Math.min(before.step, now.step), Math.max(before.step, now.step));
    this.#drawn = now;
    if (!changed) return;
    // On whole pixels, or the edge would leave a seam.
    const { x, y } = camera.toScreen(changed);
    const pixels = (length: number): number => Math.round(length * devicePixelRatio);
    context.save();
    context.resetTransform();
    context.beginPath();
    context.rect(
      pixels(x),
      pixels(y),
      pixels(changed.width * camera.cellSize),
      pixels(changed.height * camera.cellSize),
    );
    context.clip();
    this.#draw(changed);
    context.restore();
  }

  #drawSearch(moment: SearchMoment, changed?: Box): void {
    const { camera, canvas, show: { maze } } = this;
    const { context, palette } = this.#renderer;
    const [geometry, box] = [geometryOf(maze), widened(this.#viewBox, 1)];
    const inView = Math.min(box.width, geometry.width) * Math.min(box.height, geometry.height);
    if (inView <= MOST_SHAPES && camera.cellSize >= SMALLEST_CELL) {
      return this.#renderer.drawTerrain(this.#hurried, () => {
        this.#useUnits(CELL);
        // A line through a tunnel belongs to the cell at its far end.
        paint(context, searchShapes(moment, geometry.cellsIn(widened(overlap(this.#viewBox, changed ?? box), 2))));
      });
    }
    const raster = this.#raster ??= new SearchRaster(maze);
    const hasTiles = camera.cellSize >= SMALLEST_CELL;
    const { frontier, route } = raster.paint(moment, box, palette, !hasTiles);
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

  #draw(changed?: Box): void {
    const { camera, show: { maze, cursor } } = this;
    const { search, step } = this.#drawn = this.#moment;
    this.#drawSearch(this.#drawn, changed);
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
