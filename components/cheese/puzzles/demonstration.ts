import type { Demonstration } from "../../../lib/cheese/puzzles/demonstrations.ts";
import type { PuzzleMove } from "../../../lib/cheese/puzzles/turns.ts";
import { between, centreOf, type Point } from "../../../lib/geometry.ts";
import type { DragState } from "../play/input.ts";
import { type Layout, toCells, trayOrder } from "../play/layout.ts";
import type { Draggable } from "../play/live_game.ts";
import type { LivePuzzle } from "./live_puzzle.ts";
import { puzzleTools } from "./tools.ts";

/** Seconds into each move. It hovers before letting go, so that the forecast can be seen. */
const TIMES = { pickUp: 0.4, arrive: 1, drop: 1.7, end: 2.2 };
const SECONDS_ON_RESULT = 2;
/** Once the mice are shut out, the rest is only tidying up. */
const TIDYING_PACE = 2.5;

interface FingerMove {
  move: PuzzleMove;
  /** Where the finger starts, the move's button, and its target. */
  from: Point;
  home: Point;
  to: Point;
  held: Draggable | null;
  made: boolean;
}

/** A finger that plays a board the obvious way and loses, then the right way and wins, over and over. */
export class DemonstrationPlayer {
  #isWinning = false;
  #seconds = 0;
  #tries = 0;
  #move: FingerMove | undefined;

  constructor(private readonly game: LivePuzzle, private readonly demonstration: Demonstration) {}

  advance(seconds: number, drag: DragState, layout: Layout): void {
    const { game } = this;
    this.#seconds += Math.min(seconds, 0.1) *
      (game.isLive && game.round.mice.every(({ hasWayIn }) => !hasWayIn) ? TIDYING_PACE : 1);
    if (!this.#move && game.position.outcome) return this.#showResult(drag);
    const step = this.#move ??= this.#nextMove(drag, layout);
    const share = (start: number, end: number): number => Math.min(1, (this.#seconds - start) / (end - start));
    if (this.#seconds < TIMES.pickUp) drag.finger = between(step.from, step.home, share(0, TIMES.pickUp));
    else if (this.#seconds < TIMES.drop) {
      drag.finger = between(step.home, step.to, share(TIMES.pickUp, TIMES.arrive));
      drag.held.value = step.held;
      drag.at = step.held === null ? null : drag.finger;
    } else if (!step.made) {
      drag.putBack();
      step.made = game.play(step.move);
    } else if (this.#seconds > TIMES.end) [this.#move, this.#seconds] = [undefined, 0];
  }

  #showResult(drag: DragState): void {
    drag.finger = null;
    if (this.#seconds < SECONDS_ON_RESULT) return;
    [this.#isWinning, this.#seconds, this.#tries] = [!this.#isWinning, 0, 0];
    this.game.restart();
  }

  #nextMove(drag: DragState, layout: Layout): FingerMove {
    const { game, demonstration: { winning, losing } } = this;
    const { round } = game;
    const move = (this.#isWinning ? winning : losing)[this.#tries++];
    const tools = puzzleTools(game);
    const tool = tools.findIndex(({ makes }) => makes(move));
    const home = toCells(
      layout,
      centreOf(move.kind === "piece" ? layout.tiles[trayOrder(round).indexOf(move.slot)] : layout.items[tool]),
    );
    const use = move.kind === "piece" ? move.slot : tools[tool].use;
    const to = move.kind === "wait" ? home : game.placeOf(move);
    return { move, from: drag.finger ?? home, home, to, held: typeof use === "function" ? null : use, made: false };
  }
}
