import { EAST_WALL, SOUTH_WALL } from "../maze.ts";
import { quoted } from "./reading.ts";

/** Where a drawing's posts stand, as its top edge shows. */
export interface Frame {
  /** The number of the top edge's line. */
  line: number;
  indent: number;
  /** The distance from one post to the next, in characters. */
  pitch: number;
}

export const POSTS = "o+O.*";

/** A drawing as far as it has been read. Its readers give a fault as a sentence without the line's number. */
export class Sketch {
  readonly walls: Uint8Array;
  readonly goals: Uint8Array;
  start: number | undefined;
  hasGoal = false;
  /** How many rows of cells have been begun. */
  rows = 0;

  constructor(private readonly frame: Frame, readonly columns: number, capacity: number) {
    this.walls = new Uint8Array(capacity);
    this.goals = new Uint8Array(capacity);
  }

  get width(): number {
    return this.#place(this.columns) + 1;
  }

  /** Reads the post at a column's left and the wall that follows it. The last column is the last post alone. */
  readPost(line: string, column: number): string | void {
    const at = this.#place(column);
    if (at >= line.length) return `it stops after ${line.length} characters, and the top edge has ${this.width}`;
    if (!POSTS.includes(line[at])) return this.#misplaced(line, at, 'a post ("o" or "+")');
    if (column === this.columns) return;
    const drawn = line[at + 1] === "-";
    for (let inner = at + 1; inner < Math.min(line.length, at + this.frame.pitch); inner++) {
      if (line[inner] !== (drawn ? "-" : " ")) return this.#misplaced(line, inner, "a whole wall of dashes, or none,");
    }
    if (drawn && this.rows > 0) this.walls[this.#cell(column)] |= SOUTH_WALL;
  }

  /** Reads the wall at a column's left and the cell that follows it. The last column is the east edge alone. */
  readCell(line: string, column: number): string | void {
    const at = this.#place(column);
    const side = line[at] ?? " ";
    if (side !== "|" && side !== " ") return this.#misplaced(line, at, '"|" or a space');
    if (side === "|" && column > 0) this.walls[this.#cell(column - 1)] |= EAST_WALL;
    for (let inner = at + 1; inner < Math.min(line.length, at + this.frame.pitch); inner++) {
      const mark = line[inner];
      if (mark === " ") continue;
      if (mark === "G" || mark === "g") {
        this.goals[this.#cell(column)] = 1;
        this.hasGoal = true;
      } else if (mark !== "S" && mark !== "s") return this.#misplaced(line, inner, '"S", "G" or a space');
      else if (this.start !== undefined) return 'there is a second "S", and a maze has one start';
      else this.start = this.#cell(column);
    }
  }

  #place(column: number): number {
    return this.frame.indent + column * this.frame.pitch;
  }

  #cell(column: number): number {
    return (this.rows - 1) * this.columns + column;
  }

  #misplaced(line: string, at: number, wanted: string): string {
    const found = line[at] === " " ? "a space" : line[at] === "\t" ? "a tab" : quoted(line[at]);
    return `expected ${wanted} at character ${at + 1}, not ${found}`;
  }
}
