import { signal } from "@preact/signals";
import type { Direction } from "../../../lib/maze/maze.ts";
import { DEGREES } from "../art/figures.ts";
import { groundShapes, hedgeShapes, trailShapes } from "../art/garden.ts";
import { DAY, NIGHT, type Palette } from "../art/palette.ts";
import { CELL, type Region, type Shape } from "../art/shape.ts";
import type { OpenMaze } from "../open_maze.ts";
import { centreOf } from "./aim.ts";
import { Camera, type Point } from "./camera.ts";
import { Glide } from "./glide.ts";
import { paint } from "./paint.ts";
import { editPieces, type Piece, playPieces } from "./pieces.ts";
import { Tiles } from "./tiles.ts";

/** The share of the view in which the player, or the edit cursor, can move before the view follows. */
const FOLLOW_SLACK = 0.3;
/** In cells. */
const [HOP, BUMP] = [0.07, 0.2];
/** The explorer and the treasure are drawn at least this many pixels wide, to be found among small cells. */
const LEAST_FIGURE = 30;

/** Draws an open maze on a canvas, and keeps the picture up to date until `close`. */
export class BoardView {
  readonly camera: Camera;
  readonly showsAll = signal(true);
  #context: CanvasRenderingContext2D;
  #dark = matchMedia("(prefers-color-scheme: dark)");
  #tiles = new Tiles((region) => this.#scenery(region));
  #player!: Glide;
  #rats: Glide[] = [];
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
    this.#dark.onchange = () => this.#repaint(null);
    this.#stops = [
      () => resizing.disconnect(),
      () => this.#dark.onchange = null,
      play.walk.subscribe((walk) => {
        this.#player = new Glide(centreOf(maze, walk.player));
        this.#rats = [];
        this.#follow(null);
      }),
      play.attempt.subscribe((attempt) => {
        if (attempt?.outcome === "blocked" && attempt.direction) this.#bump(attempt.direction);
        this.#follow(play.walk.value.player);
      }),
      play.ratCount.subscribe(() => this.#schedule()),
      mode.subscribe(() => this.#follow(null)),
      edit.change.subscribe((change) => this.#repaint(change?.near ?? null)),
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

  #scenery(region: Region): Shape[] {
    const { maze, mode, play } = this.open;
    const trail = mode.value === "play" ? trailShapes(maze, play.walk.value.visited, region, this.#palette) : [];
    return [...groundShapes(maze, region, this.#palette), ...trail, ...hedgeShapes(maze, region, this.#palette)];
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

  #bump(direction: Direction): void {
    const home = centreOf(this.open.maze, this.open.play.walk.value.player);
    const angle = DEGREES[direction] * Math.PI / 180;
    this.#player.head(home, performance.now(), {
      x: home.x + Math.sin(angle) * BUMP,
      y: home.y - Math.cos(angle) * BUMP,
    });
  }

  #follow(changedCell: number | null): void {
    this.#following = true;
    this.#repaint(changedCell);
  }

  /** Null repaints everything in view. */
  #repaint(near: number | null): void {
    if (near === null) this.#tiles.forgetAll();
    else this.#tiles.forgetAround(centreOf(this.open.maze, near));
    this.#schedule();
  }

  #schedule(): void {
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => this.#draw());
  }

  #draw(): void {
    const { maze, mode, play, edit } = this.open;
    const now = performance.now();
    this.#player.head(centreOf(maze, play.walk.value.player), now);
    const cursor = mode.value === "edit" ? edit.cursor.value : null;
    if (this.#following) {
      this.camera.follow(cursor === null ? this.#player.at(now) : centreOf(maze, cursor), FOLLOW_SLACK);
    }
    this.showsAll.value = this.camera.showsAll;

    const origin = this.camera.toScreen({ x: 0, y: 0 });
    const pixels = (length: number) => Math.round(length * devicePixelRatio);
    this.#context.reset();
    this.#tiles.draw(this.#context, { x: pixels(origin.x), y: pixels(origin.y) }, pixels(this.camera.cellSize));
    const pieces = mode.value === "play"
      ? this.#playPieces(now)
      : editPieces(maze, this.#palette, cursor, edit.hovered.value);
    for (const piece of pieces) this.#stamp(piece);
    if ([this.#player, ...this.#rats].some((glide) => glide.progress(now) < 1)) this.#schedule();
  }

  #playPieces(now: number): Piece[] {
    const walk = this.open.play.walk.value;
    this.#rats = walk.rats.map(({ cell }, index) => {
      const glide = this.#rats[index] ?? new Glide(centreOf(walk.maze, cell));
      glide.head(centreOf(walk.maze, cell), now);
      return glide;
    });
    const { x, y } = this.#player.at(now);
    const player = { x, y: y - Math.sin(this.#player.progress(now) * Math.PI) * HOP };
    return playPieces(walk, this.#palette, player, this.#rats.map((glide) => glide.at(now)));
  }

  #stamp({ shapes, at, degrees = 0, prominent = false }: Piece): void {
    const { x, y } = this.camera.toScreen(at);
    const scale = Math.max(this.camera.cellSize, prominent ? LEAST_FIGURE : 0) / CELL * devicePixelRatio;
    this.#context.setTransform(scale, 0, 0, scale, x * devicePixelRatio, y * devicePixelRatio);
    this.#context.rotate(degrees * Math.PI / 180);
    paint(this.#context, shapes);
  }
}
