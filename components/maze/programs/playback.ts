import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { clamp } from "../../../lib/geometry.ts";
import { type ProgramCourse, type ProgramStep, runProgram } from "../../../lib/maze/programs/interpreter.ts";
import type { Program } from "../../../lib/maze/programs/program.ts";

/** Milliseconds a step. */
export const RUN_SPEEDS = { slow: 1000, normal: 450, fast: 90, fastest: 30 };
export type RunSpeed = keyof typeof RUN_SPEEDS;
/** At the fastest speed, even the longest run is shown in this many frames. */
const MOST_FRAMES = 60;

/** It outlasts a level. */
export const runSpeed = signal<RunSpeed>("normal");

/** One run of a program on one maze, worked out in advance, so that it can be shown forwards or backwards. */
export class ProgramPlayback {
  /** How many of its steps have been shown. */
  readonly at = signal(0);
  readonly isPlaying = signal(false);
  #timer: ReturnType<typeof setTimeout> | undefined;

  readonly run = computed(() => {
    const steps: ProgramStep[] = [];
    return { ...runProgram(this.program.value, this.course.value, (step) => steps.push(step)), steps };
  });
  readonly step = computed(() => this.at.value === 0 ? null : this.run.value.steps[this.at.value - 1]);
  /** Null until its last step is shown. */
  readonly end = computed(() =>
    this.at.value > 0 && this.at.value === this.run.value.steps.length ? this.run.value : null
  );

  constructor(private program: ReadonlySignal<Program>, readonly course: ReadonlySignal<ProgramCourse>) {}

  /** From the start, if it is at its end. */
  play(): void {
    const again = this.end.value !== null;
    this.stepBy(again ? -Infinity : 0);
    this.isPlaying.value = true;
    if (again) this.#wait();
    else this.#advance();
  }

  pause(): void {
    clearTimeout(this.#timer);
    this.isPlaying.value = false;
  }

  stepBy(steps: number): void {
    this.pause();
    this.#move(steps);
  }

  rewind(): void {
    this.pause();
    this.at.value = 0;
  }

  #move(steps: number): void {
    this.at.value = clamp(this.at.value + steps, 0, this.run.value.steps.length);
  }

  #wait(): void {
    this.#timer = setTimeout(() => this.#advance(), RUN_SPEEDS[runSpeed.value]);
  }

  #advance(): void {
    const { length } = this.run.value.steps;
    batch(() => {
      this.#move(runSpeed.value === "fastest" ? Math.ceil(length / MOST_FRAMES) : 1);
      if (this.at.value === length) this.pause();
      else this.#wait();
    });
  }
}
