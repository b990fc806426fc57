import { effect } from "@preact/signals";
import { ahead, between, type Point, TURN } from "../../../lib/geometry.ts";
import { cellMiddle } from "../../../lib/maze/geometry.ts";
import { type ProgramCourse, type ProgramStep, testedHeading } from "../../../lib/maze/programs/interpreter.ts";
import { prefersReducedMotion } from "../../platform/motion.ts";
import { START_FLAG } from "../art/figures.ts";
import { type MazeSprite, ovalPath, type Shape } from "../art/shape.ts";
import type { MazeTheme } from "../art/themes.ts";
import { MazeRenderer } from "../board/renderer.ts";
import { type ProgramPlayback, RUN_SPEEDS, runSpeed } from "./playback.ts";

export const CRUMB: Shape[] = [{
  path: ovalPath(-9, 5, 10, 8) + ovalPath(11, -6, 7, 6) + ovalPath(10, 13, 4),
  fill: "#e3a651",
  stroke: "#8a5420",
  width: 3,
}];

/** A tick or a cross, so that colour is not the only sign. */
export function answerBadge(answer: boolean): Shape[] {
  return [
    { path: ovalPath(0, 0, 20), fill: answer ? "#1c7a3e" : "#c5302b", stroke: "#fff", width: 4 },
    { path: answer ? "M-9 1l6 7 12-15" : "M-7-7l14 14M7-7l-14 14", stroke: "#fff", width: 5 },
  ];
}

/** Points north, from beside the explorer. */
const FACING: Shape[] = [{ path: "M0-66l22 28h-44z", fill: "#2563b8", stroke: "#fff", width: 5 }];
const BUMP_STAR: Shape[] = [{
  path: "M0-22l6 13 14-5-8 13 11 10-15 1-2 14-8-12-13 7 4-14-12-9 15-2z",
  fill: "#ffd12e",
  stroke: "#c5302b",
  width: 3,
}];

const LONGEST_MOVE_MS = 380;
const [CHEER_MS, CHEER_HOPS] = [1200, 3];
/** In cells. */
const [HOP, CHEER_HOP, BUMP] = [0.1, 0.3, 0.28];

const bearingOfHeading = (heading: number): number => (heading - 1) * TURN / 4;

interface Pose {
  at: Point;
  degrees: number;
}

/** Draws a run on a canvas, on one maze, and keeps up with it until `close`. */
export class StageView {
  #renderer: MazeRenderer;
  #course: ProgramCourse;
  #from: Pose;
  #to: Pose;
  #began = -Infinity;
  #stop: () => void;

  /** Arrows move the explorer whichever way it faces, so a level of those leaves `showsFacing` off. */
  constructor(
    canvas: HTMLCanvasElement,
    private playback: ProgramPlayback,
    private theme: MazeTheme,
    private showsFacing: boolean,
  ) {
    const { maze, heading } = this.#course = playback.course.value;
    this.#renderer = new MazeRenderer(canvas, maze, { theme: () => theme, drawFrame: () => this.#draw() });
    // A program is written for the whole maze, so as much of it shows as can.
    this.#renderer.camera.zoomRightOut();
    this.#from = this.#to = { at: cellMiddle(maze, maze.start), degrees: heading * 90 };
    this.#stop = effect(() => {
      if (playback.course.value === this.#course) this.#head(playback.step.value);
    });
    this.#renderer.resize();
  }

  close(): void {
    this.#stop();
    this.#renderer.close();
  }

  #head(step: ProgramStep | null): void {
    const { maze, heading } = this.#course;
    const from = this.#pose();
    const turn = (((step?.heading ?? heading) * 90 - from.degrees) % 360 + 540) % 360 - 180;
    this.#to = { at: cellMiddle(maze, step?.cell ?? maze.start), degrees: from.degrees + turn };
    this.#from = step ? from : this.#to;
    this.#began = prefersReducedMotion() || !step ? -Infinity : performance.now();
    this.#renderer.schedule();
  }

  #progress(duration = Math.min(LONGEST_MOVE_MS, RUN_SPEEDS[runSpeed.peek()])): number {
    return Math.min(1, (performance.now() - this.#began) / duration);
  }

  #pose(): Pose {
    const [from, to, share] = [this.#from, this.#to, 1 - (1 - this.#progress()) ** 2];
    return { at: between(from.at, to.at, share), degrees: from.degrees + (to.degrees - from.degrees) * share };
  }

  #explorer({ at, degrees }: Pose, step: ProgramStep | null): MazeSprite[] {
    const swing = Math.sin(this.#progress() * Math.PI);
    const cheers = this.playback.end.value?.ending === "finished";
    const bumped = step?.bumped;
    const place = bumped === undefined ? at : ahead(at, bearingOfHeading(bumped), swing * BUMP);
    const walks = this.#from.at.x !== this.#to.at.x || this.#from.at.y !== this.#to.at.y;
    const hop = cheers
      ? Math.abs(Math.sin(this.#progress(CHEER_MS) * Math.PI * CHEER_HOPS)) * CHEER_HOP
      : Number(walks) * swing * HOP;
    return [
      ...this.showsFacing ? [{ shapes: FACING, at: place, degrees, prominent: true }] : [],
      {
        shapes: this.theme.traveller,
        at: { x: place.x, y: place.y - hop },
        degrees: bumped === undefined ? 0 : -12 * this.#progress(),
        scale: this.showsFacing ? 0.85 : 1,
        prominent: true,
      },
    ];
  }

  /** A test's answer stands where the test looked, and a bump's star on the wall that was hit. */
  #signs(step: ProgramStep | null): MazeSprite[] {
    const { at } = this.#to;
    if (step?.bumped !== undefined) {
      return [{ shapes: BUMP_STAR, at: ahead(at, bearingOfHeading(step.bumped), 0.5), prominent: true }];
    }
    if (step?.answer === undefined || !("test" in step.block)) return [];
    const looked = testedHeading(step.block.test, step.heading);
    const place = looked === null ? { x: at.x + 0.3, y: at.y - 0.3 } : ahead(at, bearingOfHeading(looked), 0.95);
    const { camera } = this.#renderer;
    return [{
      shapes: answerBadge(step.answer),
      at: camera.nearestInView(place, 16),
      pixels: Math.max(50, camera.cellSize),
    }];
  }

  #draw(): void {
    const { playback, theme } = this;
    const { maze, crumbs: laid = [] } = this.#course;
    const { camera } = this.#renderer;
    const [step, pose] = [playback.step.value, this.#pose()];
    const crumbs = step ? playback.run.value.crumbs.slice(0, step.crumbs) : laid;
    camera.follow(pose.at, 0.4);
    this.#renderer.drawTerrain();
    const sprites = [
      { shapes: START_FLAG, at: cellMiddle(maze, maze.start) },
      ...crumbs.map((cell) => ({ shapes: CRUMB, at: cellMiddle(maze, cell) })).filter(({ at }) => camera.sees(at)),
      { shapes: theme.goal, at: cellMiddle(maze, maze.finish), prominent: true },
      ...this.#explorer(pose, step),
      ...this.#signs(step),
    ];
    for (const sprite of sprites) this.#renderer.drawSprite(sprite);
    if (this.#progress(playback.end.value ? CHEER_MS : undefined) < 1) this.#renderer.schedule();
  }
}
