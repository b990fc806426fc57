// Runs a program on a maze. It keeps its own stack, so a routine may call itself once for every cell.
import { DIRECTIONS, type Maze } from "../maze.ts";
import { exitBy, NO_CELL, topologyOf } from "../topology.ts";
import type { Program, ProgramBlock, ProgramTest } from "./program.ts";

/** A maze of squares, set out for a program. */
export interface ProgramCourse {
  maze: Maze;
  /** The way that the explorer first faces, as a place in `DIRECTIONS`. */
  heading: number;
  /** The cells that have a crumb to begin with. */
  crumbs?: number[];
}

/** Where things stand once a block has acted, or has made its test. */
export interface ProgramStep {
  block: ProgramBlock;
  cell: number;
  heading: number;
  /** How many of the run's crumbs are down. */
  crumbs: number;
  answer?: boolean;
  /** Which time round a repeat this is, from 1. */
  lap?: number;
  /** The way in which a wall stopped the explorer. */
  bumped?: number;
}

export type ProgramEnding =
  | "finished"
  | "short"
  | "overshot"
  | "bump"
  | "endless"
  | "too-long"
  | "too-deep"
  | "no-routine";

export interface ProgramRun {
  ending: ProgramEnding;
  /** The block that caused it, unless the program simply came to its end. */
  culprit?: ProgramBlock;
  /** Their cells, in the order dropped. */
  crumbs: number[];
}

/** They leave room to search the whole of a maze, and so grow with it. */
export function runLimits({ walls }: Maze): { steps: number; depth: number } {
  return { steps: 2000 + 40 * walls.length, depth: 100 + walls.length };
}

const QUARTER_TURNS = { ahead: 0, right: 1, back: 2, left: 3 };

/** A stack of blocks that is being run. */
interface Frame {
  blocks: readonly ProgramBlock[];
  next: number;
  /** For the repeat at `next`. */
  laps: number;
  /** For the until at `next`: the situations in which it has made its test. */
  tested?: Set<number>;
  /** For a routine's own frame: its name, and the situation in which it was called. */
  call?: string;
}

class Interpreter {
  readonly crumbs: Set<number>;
  #cell: number;
  #heading: number;
  #hasSeenFinish = false;
  #frames: Frame[] = [];
  #calls = new Set<string>();

  constructor(private program: Program, private course: ProgramCourse, private onStep?: (step: ProgramStep) => void) {
    this.crumbs = new Set(course.crumbs);
    this.#cell = course.maze.start;
    this.#heading = course.heading;
  }

  run(): Omit<ProgramRun, "crumbs"> {
    const limits = runLimits(this.course.maze);
    const frames = this.#frames;
    this.#enter(this.program.main);
    for (let steps = 0; frames.length > 0;) {
      const frame = frames[frames.length - 1];
      const block = frame.blocks[frame.next];
      if (!block) {
        frames.pop();
        if (frame.call) this.#calls.delete(frame.call);
        continue;
      }
      if (++steps > limits.steps) return { ending: "too-long", culprit: this.#outermostLoop() ?? block };
      const ending = this.#perform(block, frame) ?? (this.#calls.size > limits.depth ? "too-deep" : null);
      if (ending) return { ending, culprit: block };
    }
    if (this.#cell === this.course.maze.finish) return { ending: "finished" };
    return { ending: this.#hasSeenFinish ? "overshot" : "short" };
  }

  /** Null if the run goes on. */
  #perform(block: ProgramBlock, frame: Frame): ProgramEnding | null {
    switch (block.do) {
      case "repeat":
        this.#report(block, { lap: ++frame.laps });
        if (frame.laps === block.times) Object.assign(frame, { next: frame.next + 1, laps: 0 });
        return this.#enter(block.body);
      case "until": {
        if (this.#ask(block)) {
          Object.assign(frame, { next: frame.next + 1, tested: undefined });
          return null;
        }
        frame.tested ??= new Set();
        if (frame.tested.has(this.#situation)) return "endless";
        frame.tested.add(this.#situation);
        return this.#enter(block.body);
      }
    }
    frame.next++;
    switch (block.do) {
      case "if":
        return this.#enter(this.#ask(block) ? block.body : block.else ?? []);
      case "call":
        return this.#call(block);
      case "go":
        return this.#move(block, this.#heading = DIRECTIONS.indexOf(block.to));
      case "step":
        return this.#move(block, this.#heading);
      case "back":
        return this.#move(block, this.#towards("back"));
      case "turn":
        this.#heading = this.#towards(block.to);
        break;
      case "crumb":
        this.crumbs.add(this.#cell);
        break;
      case "stop":
        this.#frames.length = 0;
    }
    return this.#report(block);
  }

  /** All that a program can sense. Crumbs are never picked up, so their number says which they are. */
  get #situation(): number {
    return (this.crumbs.size * this.course.maze.walls.length + this.#cell) * 4 + this.#heading;
  }

  #towards(side: keyof typeof QUARTER_TURNS): number {
    return (this.#heading + QUARTER_TURNS[side]) % 4;
  }

  #exit(heading: number): number {
    const { maze } = this.course;
    return exitBy(maze, topologyOf(maze), this.#cell, heading);
  }

  #report(block: ProgramBlock, more?: Partial<ProgramStep>): null {
    this.onStep?.({ block, cell: this.#cell, heading: this.#heading, crumbs: this.crumbs.size, ...more });
    return null;
  }

  #enter(blocks: readonly ProgramBlock[], call?: string): null {
    this.#frames.push({ blocks, next: 0, laps: 0, tested: undefined, call });
    return null;
  }

  #move(block: ProgramBlock, heading: number): ProgramEnding | null {
    const next = this.#exit(heading);
    if (next === NO_CELL) return this.#report(block, { bumped: heading }) ?? "bump";
    this.#cell = next;
    this.#hasSeenFinish ||= next === this.course.maze.finish;
    return this.#report(block);
  }

  #holds(test: ProgramTest): boolean {
    if (test === "finish") return this.#cell === this.course.maze.finish;
    const next = this.#exit(testedHeading(test, this.#heading)!);
    if (next === NO_CELL) return test === "wall-ahead";
    return test.startsWith("way") || test.startsWith(this.crumbs.has(next) ? "crumb" : "new");
  }

  #ask(block: ProgramBlock & { test: ProgramTest }): boolean {
    const answer = this.#holds(block.test);
    this.#report(block, { answer });
    return answer;
  }

  #call(block: ProgramBlock & { do: "call" }): ProgramEnding | null {
    this.#report(block);
    const routine = this.program.routines.find(({ name }) => name === block.name);
    if (!routine) return "no-routine";
    const call = `${this.#situation} ${block.name}`;
    if (this.#calls.has(call)) return "endless";
    this.#calls.add(call);
    return this.#enter(routine.body, call);
  }

  #outermostLoop(): ProgramBlock | undefined {
    const frame = this.#frames.find(({ laps, tested }) => laps > 0 || tested);
    return frame?.blocks[frame.next];
  }
}

/** The way that a test looks. Null for one that is about the explorer's own cell. */
export function testedHeading(test: ProgramTest, heading: number): number | null {
  if (test === "finish") return null;
  return (heading + QUARTER_TURNS[test.endsWith("ahead") ? "ahead" : test.endsWith("left") ? "left" : "right"]) % 4;
}

/**
 * The program has finished only if it ends with the explorer on the finish. A loop or a routine that comes round to
 * the very same situation can never end, and is stopped there and then.
 */
export function runProgram(program: Program, course: ProgramCourse, onStep?: (step: ProgramStep) => void): ProgramRun {
  const interpreter = new Interpreter(program, course, onStep);
  return { ...interpreter.run(), crumbs: [...interpreter.crumbs] };
}
