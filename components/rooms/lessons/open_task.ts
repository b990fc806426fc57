import { type Signal, signal } from "@preact/signals";
import type { TaskBoardAnswer } from "../../../lib/rooms/answer.ts";
import { extendRun, type Referee, type Run, THROUGH } from "../../../lib/rooms/referee.ts";
import { refereeOf, roundTypeOf } from "../../../lib/rooms/round_types.ts";
import type { RoomConnection } from "../connection.ts";
import { MoveSender } from "../move_sender.ts";
import { RequestKeeper } from "./request_keeper.ts";

/** A task whose board this page holds. It goes on sending after its pupil has left for another. */
export class OpenTask extends MoveSender {
  /** With the moves that are still on their way. */
  readonly latest: Signal<Run> = signal(this.run);
  #referee: Referee;
  #hints: number;
  /** Since the board was fetched. */
  #moves: unknown[] = [...this.unsent];
  #hintKeeper: RequestKeeper;
  /** The whole way to the finish, in case another tab or device has taken the task elsewhere meanwhile. */
  #finishKeeper: RequestKeeper;

  constructor(connection: RoomConnection, readonly answer: TaskBoardAnswer, onAstray: () => void) {
    super(connection, answer, onAstray);
    this.#referee = refereeOf(answer.board);
    this.#hints = answer.hints;
    this.#hintKeeper = new RequestKeeper(connection, answer.task, "lesson/hints");
    this.#finishKeeper = new RequestKeeper(connection, answer.task, "moves");
    if (answer.run.progress === THROUGH) this.#finishKeeper.drop();
  }

  get isBegun(): boolean {
    return this.movesMade > 0 || this.#hints > 0;
  }

  get isDone(): boolean {
    return this.latest.value.progress === THROUGH;
  }

  override add(move: unknown): void {
    super.add(move);
    const next = extendRun(this.#referee, this.latest.peek(), [move]);
    if (!next.ok) return;
    this.latest.value = next.value;
    this.#moves.push(move);
    if (!this.isDone) return;
    const { lesson, board, run } = this.answer;
    const { batch, keepsLatestMove } = roundTypeOf(board);
    const moves = keepsLatestMove ? [move] : this.#moves;
    this.#finishKeeper.keep({ ...this.target, lesson, from: run.moves, [batch.field]: moves });
  }

  countHint(): void {
    this.#hintKeeper.keep({ ...this.target, lesson: this.answer.lesson, hints: ++this.#hints });
    this.#hintKeeper.send();
  }

  protected override onAllStored(): void {
    if (this.isDone) this.#finishKeeper.drop();
  }
}
