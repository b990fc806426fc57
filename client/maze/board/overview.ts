import { columnOf, EAST_WALL, type Maze, rowOf, SOUTH_WALL } from "../../../lib/maze/maze.ts";
import type { Palette } from "../art/palette.ts";
import { oval } from "../art/shape.ts";
import { centreOf, distance } from "./aim.ts";
import type { Point } from "./camera.ts";
import { paint } from "./paint.ts";
import type { Scene } from "./scene.ts";

/** In pixels: the map's longer side at most, its shorter at least, and its distance from the edge of the board. */
const [LONGEST, SHORTEST, INSET] = [132, 14, 12];
/** The map changes corner when the player comes this near, so that it never covers a move. */
const ELBOW_ROOM = 70;
/** With fewer pixels to a cell than this, walls are only a texture. */
const LEAST_FOR_WALLS = 2.5;
/** A longer route is drawn through only this many of its cells. */
const ROUTE_POINTS = 1500;

export interface OverviewContent {
  /** The player, or in Edit mode the start. */
  focus: Point;
  visited: Uint8Array | null;
  route: Int32Array | null;
}

/** A small map of the whole maze in a corner of the board. Its cost depends on its pixels, and not on the maze. */
export class Overview {
  #box = { x: 0, y: 0, width: 0, height: 0 };
  #onLeft = false;
  #picture: HTMLCanvasElement | null = null;
  #pictured: unknown[] = [];

  constructor(private readonly scene: Scene, private readonly maze: Maze) {}

  /** The place in the maze that a pixel of the board stands for, and whether that pixel is on the map. */
  locate({ x, y }: Point): { point: Point; onMap: boolean } {
    const box = this.#box;
    const [across, down] = [(x - box.x) / box.width, (y - box.y) / box.height];
    const onMap = !this.scene.camera.showsAll && across >= 0 && across <= 1 && down >= 0 && down <= 1;
    return { point: { x: across * this.maze.columns, y: down * this.maze.rows }, onMap };
  }

  /** `point` itself, or a place below the map if something `radius` pixels round it would cover the map. */
  clearOf(point: Point, radius: number): Point {
    const { camera } = this.scene;
    const { x, y } = camera.toScreen(point);
    const box = this.#box;
    const below = box.y + box.height + radius;
    return x > box.x - radius && x < box.x + box.width + radius && y < below ? camera.toMaze({ x, y: below }) : point;
  }

  /** For when the walls have changed. */
  forget(): void {
    this.#picture = null;
  }

  markVisited(cell: number): void {
    if (this.#picture) this.#paintVisit(this.#picture.getContext("2d")!, cell);
  }

  draw(content: OverviewContent): void {
    const { scene: { context, camera, palette }, maze } = this;
    this.#place(camera.toScreen(content.focus));
    const { x, y, width, height } = this.#box;
    const pictured = [width, height, palette, content.visited, content.route];
    if (pictured.some((part, index) => part !== this.#pictured[index])) this.forget();
    this.#pictured = pictured;

    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, x * devicePixelRatio, y * devicePixelRatio);
    const frame = `M0 0h${width}v${height}H0z`;
    paint(context, [{ path: frame, stroke: palette.mapEdge, width: 12 }, {
      path: frame,
      stroke: palette.mapFrame,
      width: 8,
    }]);
    context.drawImage(this.#picture ??= this.#paintPicture(content, palette), 0, 0, width, height);

    const onMap = (point: Point): Point => ({
      x: Math.max(0, Math.min(1, point.x / maze.columns)) * width,
      y: Math.max(0, Math.min(1, point.y / maze.rows)) * height,
    });
    const [first, last] = camera.corners.map(onMap);
    // In a huge maze the view is a speck, so its frame is drawn a little outside it.
    const view = `M${first.x - 3} ${first.y - 3}H${last.x + 3}V${last.y + 3}H${first.x - 3}z`;
    const [focus, finish] = [content.focus, centreOf(maze, maze.finish)].map(onMap);
    paint(context, [
      { path: view, stroke: palette.cursor, width: 2 },
      { path: `M${finish.x} ${finish.y - 5}l5 5-5 5-5-5z`, fill: "#e5393b", stroke: "#fff", width: 1.5 },
      { path: oval(focus.x, focus.y, 3.5), fill: "#ffd12e", stroke: "#3b2a20", width: 1.5 },
    ]);
  }

  #place(focus: Point): void {
    const { columns, rows } = this.maze;
    const board = this.scene.camera.view;
    const scale = Math.min(LONGEST, Math.min(board.width, board.height) * 0.23) / Math.max(columns, rows);
    const [width, height] = [columns, rows].map((cells) => Math.max(SHORTEST, Math.round(cells * scale)));
    const left = (): number => this.#onLeft ? INSET : Math.round(board.width - width - INSET);
    const nearest = {
      x: Math.max(left(), Math.min(left() + width, focus.x)),
      y: Math.max(INSET, Math.min(INSET + height, focus.y)),
    };
    if (distance(nearest, focus) < ELBOW_ROOM) this.#onLeft = focus.x > board.width / 2;
    this.#box = { x: left(), y: INSET, width, height };
  }

  #paintPicture({ visited, route }: OverviewContent, palette: Palette): HTMLCanvasElement {
    const { maze } = this;
    const canvas = document.createElement("canvas");
    canvas.width = Math.round(this.#box.width * devicePixelRatio);
    canvas.height = Math.round(this.#box.height * devicePixelRatio);
    const context = canvas.getContext("2d")!;
    context.putImageData(this.#wallMask(canvas), 0, 0);
    for (const [operation, colour] of [["source-in", palette.hedge], ["destination-over", palette.ground]] as const) {
      context.globalCompositeOperation = operation;
      context.fillStyle = colour;
      context.fillRect(0, 0, canvas.width, canvas.height);
    }
    context.globalCompositeOperation = "source-over";
    for (let cell = visited?.indexOf(1) ?? -1; cell >= 0; cell = visited!.indexOf(1, cell + 1)) {
      this.#paintVisit(context, cell);
    }
    if (route) {
      const stride = Math.ceil(route.length / ROUTE_POINTS);
      const points = Array.from({ length: Math.ceil(route.length / stride) }, (_, index) => {
        const { x, y } = centreOf(maze, route[index * stride]);
        return `${x / maze.columns * canvas.width} ${y / maze.rows * canvas.height}`;
      });
      paint(context, [{ path: `M${points.join(" ")}`, stroke: palette.route, width: 1.5 * devicePixelRatio }]);
    }
    return canvas;
  }

  #wallMask({ width, height }: HTMLCanvasElement): ImageData {
    const { columns, rows, walls } = this.maze;
    const mask = new ImageData(width, height);
    const [across, down] = [columns / width, rows / height];
    const distinct = Math.max(across, down) * LEAST_FOR_WALLS <= 1;
    for (let y = 0; y < height; y++) {
      const row = Math.floor(y * down);
      for (let x = 0; x < width; x++) {
        const column = Math.floor(x * across);
        const bits = walls[row * columns + column];
        const edges = ((x + 1) * across >= column + 1 ? EAST_WALL : 0) | ((y + 1) * down >= row + 1 ? SOUTH_WALL : 0);
        mask.data[(y * width + x) * 4 + 3] = distinct ? (bits & edges ? 255 : 0) : 40 * ((bits >> 1) + (bits & 1));
      }
    }
    return mask;
  }

  #paintVisit(context: CanvasRenderingContext2D, cell: number): void {
    const { maze } = this;
    const [across, down] = [context.canvas.width / maze.columns, context.canvas.height / maze.rows];
    const least = 1.5 * devicePixelRatio;
    context.fillStyle = this.scene.palette.footprint;
    context.fillRect(
      columnOf(maze, cell) * across,
      rowOf(maze, cell) * down,
      Math.max(least, across - 1),
      Math.max(least, down - 1),
    );
  }
}
