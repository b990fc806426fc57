import { signal } from "@preact/signals";
import { groundShapes, hedgeShapes, trailShapes } from "../art/garden.ts";
import { DAY, NIGHT, type Palette } from "../art/palette.ts";
import { CELL, type Region, type Shape } from "../art/shape.ts";
import type { OpenMaze } from "../open_maze.ts";
import { centreOf } from "./aim.ts";
import { Camera, type Point } from "./camera.ts";
import { Movers } from "./movers.ts";
import { paint } from "./paint.ts";
import { editPieces, type Piece, playPieces, signpostPieces } from "./pieces.ts";
import { Tiles } from "./tiles.ts";

/** The share of the view in which the player, or the edit cursor, can move before the view follows. */
const FOLLOW_SLACK = 0.3;
/** The explorer and the treasure are drawn at least this many pixels wide, to be found among small cells. */
const LEAST_FIGURE = 30;

/** Draws an open maze on a canvas, and keeps the picture up to date until `close`. */
export class BoardView {
  readonly camera: Camera;
  readonly showsAll = signal(true);
  #context: CanvasRenderingContext2D;
  #dark = matchMedia("(prefers-color-scheme: dark)");
  #ground = new Tiles((region) => this.#groundShapes(region));
  /** Hedges are slow to paint, so they have a layer of their own that a move leaves alone. */
  #hedges = new Tiles((region) => hedgeShapes(this.open.maze, region, this.#palette));
  #movers!: Movers;
  /** Whether the view keeps up with the player or cursor. Panning and zooming by hand stop it until the next move. */
  #following = true;
  #frame = 0;
  #stops: (() => void)[];

  constructor(readonly canvas: HTMLCanvasElement, private readonly open: OpenMaze) {
    const { maze, mode, play, edit } = open;
    this.camera = new Camera(maze);
    this.#context = canvas.getContext("2d")!;
    const resizing = new ResizeObserver(() => this.#resize());
    resizing.observe(canvas);
    this.#dark.onchange = () => this.#repaint(null, this.#ground, this.#hedges);
    this.#stops = [
      () => resizing.disconnect(),
      () => this.#dark.onchange = null,
      play.walk.subscribe((walk) => {
        this.#movers = new Movers(walk);
        this.#follow(null);
      }),
      play.attempt.subscribe((attempt) => {
        if (attempt?.outcome === "blocked" && attempt.direction) {
          this.#movers.bump(attempt.direction, performance.now());
        }
        this.#follow(play.walk.value.player);
      }),
      play.ratCount.subscribe(() => this.#schedule()),
      mode.subscribe(() => this.#follow(null)),
      edit.change.subscribe((change) => this.#repaint(change?.near ?? null, this.#hedges)),
      edit.cursor.subscribe((cell) => this.#follow(cell)),
      edit.hovered.subscribe(() => this.#schedule()),
    ];
    this.#resize();
  }

  close(): void {
    cancelAnimationFrame(this.#frame);
    for (const stop of this.#stops) stop();
  }

  /** With no `anchor`, the player or cursor stays in view. */
  zoom(factor: number, anchor?: Point): void {
    this.camera.zoom(factor, anchor ?? { x: this.canvas.clientWidth / 2, y: this.canvas.clientHeight / 2 });
    this.#following &&= !anchor;
    this.#schedule();
  }

  pan(by: Point): void {
    this.camera.pan(by);
    this.#following = false;
    this.#schedule();
  }

  get #palette(): Palette {
    return this.#dark.matches ? NIGHT : DAY;
  }

  #groundShapes(region: Region): Shape[] {
    const { maze, mode, play } = this.open;
    const trail = mode.value === "play" ? trailShapes(maze, play.walk.value.visited, region, this.#palette) : [];
    return [...groundShapes(maze, region, this.#palette), ...trail];
  }

  #resize(): void {
    const { width, height } = this.canvas.getBoundingClientRect();
    if (width === 0 || height === 0) return;
    this.canvas.width = Math.round(width * devicePixelRatio);
    this.canvas.height = Math.round(height * devicePixelRatio);
    this.camera.resize(width, height, devicePixelRatio);
    // Resizing clears a canvas, so waiting for the next frame would flicker.
    this.#draw();
  }

  #follow(changedCell: number | null): void {
    this.#following = true;
    this.#repaint(changedCell, this.#ground);
  }

  /** Null repaints everything in view. */
  #repaint(near: number | null, ...layers: Tiles[]): void {
    for (const layer of layers) {
      if (near === null) layer.forgetAll();
      else layer.forgetAround(centreOf(this.open.maze, near));
    }
    this.#schedule();
  }

  #schedule(): void {
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => this.#draw());
  }

  #draw(): void {
    const { camera, open: { maze, mode, play, edit } } = this;
    const { player, hop, rats, moving } = this.#movers.at(performance.now());
    const cursor = mode.value === "edit" ? edit.cursor.value : null;
    if (this.#following) camera.follow(cursor === null ? player : centreOf(maze, cursor), FOLLOW_SLACK);
    this.showsAll.value = camera.showsAll;

    const origin = camera.toScreen({ x: 0, y: 0 });
    const pixels = (length: number) => Math.round(length * devicePixelRatio);
    this.#context.resetTransform();
    this.#context.clearRect(0, 0, this.canvas.width, this.canvas.height);
    for (const layer of [this.#ground, this.#hedges]) {
      layer.draw(this.#context, { x: pixels(origin.x), y: pixels(origin.y) }, pixels(camera.cellSize));
    }
    const pieces = mode.value === "edit" ? editPieces(maze, this.#palette, cursor, edit.hovered.value) : [
      ...signpostPieces(maze, this.#palette, camera),
      ...playPieces(play.walk.value, this.#palette, { x: player.x, y: player.y - hop }, rats),
    ];
    for (const piece of pieces) this.#stamp(piece);
    if (moving) this.#schedule();
  }

  #stamp({ shapes, at, degrees = 0, pixels = this.camera.cellSize, prominent = false }: Piece): void {
    const { x, y } = this.camera.toScreen(at);
    const scale = Math.max(pixels, prominent ? LEAST_FIGURE : 0) / CELL * devicePixelRatio;
    this.#context.setTransform(scale, 0, 0, scale, x * devicePixelRatio, y * devicePixelRatio);
    this.#context.rotate(degrees * Math.PI / 180);
    paint(this.#context, shapes);
  }
}
