import { computed, signal } from "@preact/signals";
import type { Point } from "../../../lib/geometry.ts";
import { cellMiddle, cellUnder } from "../../../lib/maze/geometry.ts";
import { OUTSIDE } from "../../../lib/maze/maze.ts";
import { pieceSpots } from "../../../lib/maze/rules/drawing.ts";
import { prefersReducedMotion } from "../../platform/motion.ts";
import { pieceFigures } from "../art/pieces.ts";
import type { MazeSprite, Region, Shape } from "../art/shape.ts";
import { bridgeShapes, flawShapes, marksDiffer, routeShapes, trailShapes } from "../art/terrain.ts";
import type { OpenMaze } from "../open_maze.ts";
import { rulePlaySprites, ruleRouteSprite } from "../rules/sprites.ts";
import type { MazeCamera } from "./camera.ts";
import { Overview } from "./overview.ts";
import { MazeRenderer } from "./renderer.ts";
import {
  choiceSprites,
  editSprites,
  finishPointerSprites,
  hintSprites,
  playSprites,
  WalkAnimation,
} from "./sprites.ts";
import type { Tiles } from "./tiles.ts";

/** The share of the view in which the player, or the edit cursor, can move before the view follows. */
const FOLLOW_SLACK = 0.3;
/** In pixels a frame: how fast the view catches up with a player who was traced across it. */
const CATCHING_UP = 14;

/** Draws an open maze on a canvas, and keeps the picture up to date until `close`. */
export class MazeView {
  readonly camera: MazeCamera;
  readonly overview: Overview;
  readonly showsAll = signal(true);
  #renderer: MazeRenderer;
  #animation!: WalkAnimation;
  /** Whether the view keeps up with the player or cursor. Panning and zooming by hand stop it until the next move. */
  #following = true;
  /** The view keeps still under a tracing finger, which would otherwise come to lie on other cells. */
  #pace: "at-once" | "still" | "catching-up" = "at-once";
  /** Whether the next frame answers a pan or a zoom. */
  #hurried = false;
  #drawnMarks: Uint8Array | undefined;
  #stops: (() => void)[];

  #shownAnalysis = computed(() => {
    const { mode, play, analyser } = this.open;
    return mode.value === "edit" ? analyser.latest.value : play.showsSolution.value ? analyser.current.value : null;
  });

  constructor(readonly canvas: HTMLCanvasElement, private readonly open: OpenMaze) {
    const { maze, mode, play, edit, rulePlay } = open;
    const renderer = this.#renderer = new MazeRenderer(canvas, maze, {
      theme: () => open.theme,
      drawFrame: () => this.#draw(),
      groundMarks: (region) => this.#groundMarks(region),
    });
    this.camera = renderer.camera;
    this.overview = new Overview(renderer, maze);
    this.#stops = [
      () => renderer.close(),
      play.walk.subscribe((walk) => {
        this.#animation = new WalkAnimation(walk);
        this.#follow(null);
      }),
      play.lastMove.subscribe((lastMove) => {
        if (lastMove?.outcome === "blocked" && lastMove.direction) {
          this.#animation.bump(lastMove.direction, performance.now());
        }
        this.overview.markVisited(play.walk.value.player);
        this.#follow(play.walk.value.player);
      }),
      play.ratCount.subscribe(() => renderer.schedule()),
      play.hint.subscribe(() => this.#follow(play.walk.value.player)),
      open.themeName.subscribe(() => {
        for (const layer of [renderer.hedges, renderer.ground]) this.#repaint(null, layer);
      }),
      mode.subscribe(() => this.#follow(null)),
      this.#shownAnalysis.subscribe((analysis) => {
        renderer.ground.forgetWhere((region) => marksDiffer(maze, region, this.#drawnMarks, analysis?.marks));
        this.#drawnMarks = analysis?.marks;
        this.overview.forget();
        renderer.schedule();
      }),
      edit.change.subscribe((change) => {
        // The route's line follows the passages, so the ground can change with a wall.
        for (const cell of change?.cells ?? []) {
          for (const layer of [renderer.hedges, renderer.ground]) this.#repaint(cell, layer);
        }
      }),
      edit.cursor.subscribe((cell) => this.#follow(cell ?? maze.start)),
      ...[edit.hovered, edit.arrows.fork, play.arrows.fork, rulePlay.aim, rulePlay.hinted].map((shown) =>
        shown.subscribe(() => renderer.schedule())
      ),
    ];
    if (maze.grid && play.moves.value === 0 && maze.walls.includes(OUTSIDE)) this.camera.openWhole();
    renderer.resize();
  }

  close(): void {
    for (const stop of this.#stops) stop();
  }

  /** With no `anchor`, the player or cursor stays in view. */
  zoom(factor: number, anchor?: Point): void {
    this.camera.zoom(factor, anchor ?? { x: this.camera.view.width / 2, y: this.camera.view.height / 2 });
    this.#movedByHand(this.#following && !anchor);
  }

  pan(by: Point): void {
    this.camera.pan(by);
    this.#movedByHand(false);
  }

  holdStill(): void {
    this.#pace = "still";
  }

  letGo(): void {
    this.#pace = prefersReducedMotion() ? "at-once" : "catching-up";
    this.#renderer.schedule();
  }

  /** From the whole of a shaped maze to cells that are large enough to play on. */
  moveIn(): void {
    this.camera.moveIn();
    this.#movedByHand(true);
  }

  lookAt(point: Point): void {
    this.camera.follow(point, 0);
    this.#movedByHand(false);
  }

  /** The cursor comes to where the player is looking, so that a key never throws the view across a large maze. */
  fetchCursor(): void {
    const { camera, open: { maze, edit } } = this;
    const cursor = edit.cursor.value;
    if ((cursor !== null && this.#following) || camera.sees(cellMiddle(maze, cursor ?? maze.start))) return;
    edit.cursor.value = cellUnder(maze, camera.toMaze({ x: camera.view.width / 2, y: camera.view.height / 2 })) ??
      cursor;
  }

  #movedByHand(following: boolean): void {
    this.#following = following;
    this.#hurried = true;
    this.#renderer.schedule();
  }

  #groundMarks(region: Region): Shape[] {
    const { maze, mode, play } = this.open;
    const { palette } = this.#renderer;
    const marks = this.#shownAnalysis.value?.marks;
    const route = marks ? routeShapes(maze, marks, region, palette) : [];
    const bridges = bridgeShapes(maze, region, palette);
    if (mode.value === "edit") return [...marks ? flawShapes(maze, marks, region, palette) : [], ...bridges, ...route];
    // With rules, a cell that was visited may well be the way again, so a trail would mislead.
    if (maze.pieces) return [];
    const [visited, footprints] = trailShapes(maze, play.walk.value.visited, region, palette);
    return [visited, ...bridges, footprints, ...route];
  }

  #follow(changedCell: number | null): void {
    this.#following = true;
    this.#repaint(changedCell, this.#renderer.ground);
  }

  /** Null repaints everything in view. */
  #repaint(near: number | null, layer: Tiles): void {
    if (near === null) layer.forgetAll();
    else layer.forgetAround(cellMiddle(this.open.maze, near));
    this.#renderer.schedule();
  }

  #keepUpWith(focus: Point): void {
    if (this.#pace === "still") return;
    if (this.camera.follow(focus, FOLLOW_SLACK, this.#pace === "at-once" ? Infinity : CATCHING_UP)) {
      this.#pace = "at-once";
    } else this.#renderer.schedule();
  }

  /** Those of the mode, with the player, the rats and the cat where they are drawn. */
  #sprites(player: Point, rats: Point[], cat: Point | null): MazeSprite[] {
    const { open, open: { maze, mode, play, edit, theme, themeName, analyser } } = this;
    const { palette } = this.#renderer;
    const route = maze.pieces && this.#shownAnalysis.value?.route;
    const byRules = route ? [ruleRouteSprite(maze, route, palette)] : [];
    if (mode.value === "edit") {
      const pieces = pieceFigures(pieceSpots(maze), themeName.value);
      return [...byRules, ...editSprites(maze, theme, palette, edit.cursor.value, edit.hovered.value), ...pieces];
    }
    if (open.rulePlay.walk) return [...byRules, ...rulePlaySprites(open, palette, player, cat)];
    const analysis = analyser.current.value;
    return [
      ...analysis ? hintSprites(maze, palette, play.hint.value, analysis) : [],
      ...playSprites(play.walk.value, theme, palette, player, rats, play.hint.value.length === 0),
    ];
  }

  #draw(): void {
    const { camera, open: { maze, mode, play, edit, theme } } = this;
    const { palette } = this.#renderer;
    const walk = play.walk.value;
    const editing = mode.value === "edit";
    const { player, hop, rats, cat, moving } = this.#animation.at(performance.now());
    const cursor = editing ? edit.cursor.value : null;
    const focus = cursor === null ? player : cellMiddle(maze, cursor);
    if (walk.moves > 0 || cursor !== null) camera.moveIn();
    if (this.#following) this.#keepUpWith(focus);
    this.showsAll.value = camera.showsAll;

    this.#renderer.drawTerrain(this.#hurried);
    this.#hurried = false;
    const sprites = this.#sprites({ x: player.x, y: player.y - hop }, rats, cat);
    const fork = (editing ? edit : play).arrows.fork.value;
    if (fork) sprites.push(...choiceSprites(maze, palette, fork.from, fork.cells));
    for (const sprite of sprites) this.#renderer.drawSprite(sprite);
    if (!camera.showsAll) {
      this.overview.draw({
        focus,
        visited: editing ? null : walk.visited,
        route: this.#shownAnalysis.value?.route ?? null,
      });
      if (!editing) {
        for (const sprite of finishPointerSprites(maze, theme, palette, camera, this.overview)) {
          this.#renderer.drawSprite(sprite);
        }
      }
    }
    if (moving) this.#renderer.schedule();
  }
}
