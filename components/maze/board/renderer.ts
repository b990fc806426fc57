import { geometryOf } from "../../../lib/maze/geometry.ts";
import type { Maze } from "../../../lib/maze/maze.ts";
import type { Palette } from "../art/palette.ts";
import { CELL, type MazeSprite, paint, type Region, type Shape } from "../art/shape.ts";
import { bridgeShapes, groundShapes, hedgeShapes, plainHedgeShapes } from "../art/terrain.ts";
import type { MazeTheme } from "../art/themes.ts";
import { MazeCamera } from "./camera.ts";
import { Tiles } from "./tiles.ts";

/** Below this cell size, in pixels, leaves and paving can't be made out, and are left off. */
const LEAFY = 14;
/** The explorer and the treasure are drawn at least this many pixels wide, to be found among small cells. */
const LEAST_FIGURE = 30;
/** Rough tiles are improved only once a zoom has stopped for this long, since the next step throws them away. */
const ZOOM_PAUSE_MS = 150;
/** In cells. Footprints lead to the far end of a tunnel, and a new wall can turn the next cell into a bush. */
const [GROUND_REACH, HEDGE_REACH] = [2.1, 1.8];

interface RendererOptions {
  theme(): MazeTheme;
  /** Draws a whole frame, starting with `drawTerrain`. */
  drawFrame(): void;
  /** What lies on the ground, below the hedges, bridges included. */
  groundMarks?(region: Region): Shape[];
  /** Leaves the hedges plain at any size. */
  plain?: boolean;
  /** As the camera takes it. */
  smallestCell?: number;
}

/** A canvas that shows a maze's ground and hedges through a camera, and follows its size and the theme until `close`. */
export class MazeRenderer {
  readonly camera: MazeCamera;
  readonly context: CanvasRenderingContext2D;
  readonly ground: Tiles;
  /** Hedges are slow to paint, so they have a layer of their own that a move leaves alone. */
  readonly hedges: Tiles;
  #dark = matchMedia("(prefers-color-scheme: dark)");
  /** Kept, since Chromium sends no change event if `matches` is read first, and tiles would stay in the old theme. */
  #isDark = this.#dark.matches;
  #resizing = new ResizeObserver(() => this.resize());
  #frame = 0;
  #idle: ReturnType<typeof setTimeout> | undefined;
  #drawnSize = 0;

  constructor(readonly canvas: HTMLCanvasElement, maze: Maze, private readonly options: RendererOptions) {
    this.camera = new MazeCamera(geometryOf(maze), options.smallestCell);
    this.context = canvas.getContext("2d")!;
    const isPlain = (rough: boolean): boolean => rough || this.camera.cellSize < LEAFY || options.plain === true;
    this.ground = new Tiles(GROUND_REACH, (region, rough) => [
      ...groundShapes(maze, region, this.palette, isPlain(rough)),
      ...options.groundMarks?.(region) ?? bridgeShapes(maze, region, this.palette),
    ]);
    this.hedges = new Tiles(
      HEDGE_REACH,
      (region, rough) => (isPlain(rough) ? plainHedgeShapes : hedgeShapes)(maze, region, this.palette),
    );
    this.#resizing.observe(canvas);
    this.#dark.onchange = ({ matches }) => {
      this.#isDark = matches;
      this.ground.forgetAll();
      this.hedges.forgetAll();
      this.schedule();
    };
  }

  get palette(): Palette {
    return this.options.theme()[this.#isDark ? "night" : "day"];
  }

  close(): void {
    cancelAnimationFrame(this.#frame);
    clearTimeout(this.#idle);
    this.#resizing.disconnect();
    this.#dark.onchange = null;
    this.ground.release();
    this.hedges.release();
  }

  resize(): void {
    const { width, height } = this.canvas.getBoundingClientRect();
    if (width === 0 || height === 0) return;
    this.canvas.width = Math.round(width * devicePixelRatio);
    this.canvas.height = Math.round(height * devicePixelRatio);
    this.camera.resize(width, height, devicePixelRatio);
    // Resizing clears a canvas, so waiting for the next frame would flicker.
    this.options.drawFrame();
  }

  schedule(): void {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      this.options.drawFrame();
    });
  }

  /** `hurried` puts speed before detail, as while the player drags or zooms. `onGround` draws below the hedges. */
  drawTerrain(hurried = false, onGround?: () => void): void {
    const { camera, context, canvas } = this;
    const { x, y } = camera.toScreen({ x: 0, y: 0 });
    const pixels = (length: number) => Math.round(length * devicePixelRatio);
    // A maze that overflows the view has the most cells to paint, and all its leaves at once would freeze the page.
    hurried ||= this.#drawnSize === 0 && !camera.showsAll;
    context.resetTransform();
    context.clearRect(0, 0, canvas.width, canvas.height);
    const draw = (layer: Tiles) =>
      layer.draw(context, { x: pixels(x), y: pixels(y) }, pixels(camera.cellSize), hurried);
    draw(this.ground);
    onGround?.();
    context.resetTransform();
    draw(this.hedges);
    this.#improveIn(camera.cellSize === this.#drawnSize ? 0 : ZOOM_PAUSE_MS);
    this.#drawnSize = camera.cellSize;
  }

  drawSprite(sprite: MazeSprite): void {
    const { shapes, at, degrees = 0, prominent = false, pixels = this.camera.cellSize * (sprite.scale ?? 1) } = sprite;
    const { x, y } = this.camera.toScreen(at);
    const scale = Math.max(pixels, prominent ? LEAST_FIGURE : 0) / CELL * devicePixelRatio;
    this.context.setTransform(scale, 0, 0, scale, x * devicePixelRatio, y * devicePixelRatio);
    this.context.rotate(degrees * Math.PI / 180);
    this.context.globalAlpha = sprite.opacity ?? 1;
    paint(this.context, shapes);
    this.context.globalAlpha = 1;
  }

  #improveIn(delay: number): void {
    clearTimeout(this.#idle);
    this.#idle = setTimeout(() => {
      const improved = [this.hedges.improve(), this.ground.improve()];
      if (improved.some((tile) => tile?.inView)) this.schedule();
      if (improved.some(Boolean)) this.#improveIn(0);
    }, delay);
  }
}
