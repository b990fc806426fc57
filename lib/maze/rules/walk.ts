import type { Random } from "../../random/mod.ts";
import { type Direction, DIRECTIONS, type Maze } from "../maze.ts";
import { type MoveOutcome, Walk } from "../walk.ts";
import { isCaught, type MazePosition, MazeRules, type RuleMove } from "./position.ts";

/** So that a save, or a player's row on the server, stays small however long someone wanders. */
const LONGEST_HISTORY = 500;

/** The first position is always kept, for starting again. */
export function extendHistory(history: readonly MazePosition[], next: MazePosition): MazePosition[] {
  return [history[0], ...history.slice(1).slice(2 - LONGEST_HISTORY), next];
}

/** A legal move, and what it would bring about. */
export interface MoveForecast {
  move: RuleMove;
  position: MazePosition;
  catSteps: number[];
}

/** One attempt at a maze with rules. Any move can be taken back. */
export class RuleWalk extends Walk {
  readonly rules: MazeRules;
  /** From the start to the present position. */
  history: MazePosition[];
  /** The cells that the cat stepped on in the last move. */
  catSteps: number[] = [];

  constructor(maze: Maze, random: Random) {
    super(maze, random);
    this.rules = new MazeRules(maze);
    this.history = [this.rules.start];
  }

  get position(): MazePosition {
    return this.history.at(-1)!;
  }

  override get finished(): boolean {
    return super.finished && !isCaught(this.position);
  }

  get forecasts(): MoveForecast[] {
    return this.rules.moves.flatMap((move) => {
      const catSteps: number[] = [];
      const position = this.rules.after(this.position, move, catSteps);
      return position ? { move, position, catSteps } : [];
    });
  }

  /** A history that is not this maze's leaves the walk at the start. */
  resume(history: MazePosition[], moves: number): void {
    if (history.length === 0 || !history.every((position) => this.rules.fits(position))) return;
    this.history = history;
    this.player = this.position.cell;
    this.moves = history.length > 1 ? moves : 0;
    this.catSteps = [];
  }

  /** Rats would pass through doors and gates, so they keep out. */
  override setRats(): void {}

  override move(direction: Direction): MoveOutcome {
    return this.play(DIRECTIONS.indexOf(direction));
  }

  override moveTo(cell: number): MoveOutcome {
    return this.#follow(this.forecasts.find(({ position }) => position.cell === cell));
  }

  play(move: RuleMove): MoveOutcome {
    return this.#follow(this.forecasts.find((forecast) => forecast.move === move));
  }

  undo(): void {
    this.resume(this.history.slice(0, -1), this.moves - 1);
  }

  #follow(forecast: MoveForecast | undefined): MoveOutcome {
    if (this.finished || isCaught(this.position)) return "over";
    if (!forecast) return "blocked";
    this.resume(extendHistory(this.history, forecast.position), this.moves + 1);
    this.catSteps = forecast.catSteps;
    return this.finished ? "finished" : isCaught(this.position) ? "caught" : "moved";
  }
}

/** From the start of any maze. */
export function newWalk(maze: Maze, random: Random): Walk {
  return new (maze.pieces ? RuleWalk : Walk)(maze, random);
}
