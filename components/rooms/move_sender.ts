import type { BoardAnswer, TaskBoardAnswer } from "../../lib/rooms/answer.ts";
import { extendRun, type Run } from "../../lib/rooms/referee.ts";
import { refereeOf, roundTypeOf } from "../../lib/rooms/round_types.ts";
import { UNSENT_MOVES_FORMAT, type UnsentMoves } from "../../lib/rooms/stored.ts";
import { callApi } from "../platform/api.ts";
import { pause } from "../platform/motion.ts";
import { TabSave } from "../platform/tab_save.ts";
import type { RoomConnection } from "./connection.ts";

/** Moves made within this long of an answer share the next request. */
export const GATHER_MS = 150;
const PAUSED_RETRY_MS = 1000;
/** With cells of up to five digits, a request stays well within its limit. */
const MOST_A_BATCH = 2000;

/** A link can hang for a good while before it fails. */
const SLOWEST_ANSWER_MS = 3000;

/** For the round, or for one task. */
export function unsentMovesIn({ id }: RoomConnection, task?: number): TabSave<UnsentMoves> {
  return new TabSave(UNSENT_MOVES_FORMAT, task === undefined ? id : `${id}/${task}`);
}

type Start = BoardAnswer | TaskBoardAnswer;

/** Of the round, or of the task's lesson. */
function numberOf(start: Start): number {
  return "task" in start ? start.lesson : start.round;
}

/** Sends a player's moves in order, behind the scenes. The board has shown them already, and a reload keeps them. */
export class MoveSender {
  /** Where the board starts from: the stored run, and any moves that this tab made before it was reloaded. */
  readonly run: Run;
  #task: number | undefined;
  #stored: number;
  #unsent: unknown[] = [];
  #sentAt = 0;
  #sending = false;
  #wasCutOff = false;
  #stopped = false;
  #stopWatching: () => void;

  /** `onAstray` is called if the server has other moves than these, as when the player has a second tab. */
  constructor(private connection: RoomConnection, private start: Start, private onAstray: () => void) {
    this.#task = "task" in start ? start.task : undefined;
    this.#stored = start.run.moves;
    this.run = this.#resume();
    this.#stopWatching = connection.trouble.subscribe((trouble) => trouble && this.#keep(true));
    if (this.#unsent.length > 0) this.#sendAll();
  }

  get movesMade(): number {
    return this.#stored + this.#unsent.length;
  }

  add(move: unknown): void {
    this.#unsent.push(move);
    const hangs = this.#sending && Date.now() - this.#sentAt > SLOWEST_ANSWER_MS;
    this.#keep(hangs || this.connection.trouble.peek() !== null);
    if (!this.#sending) this.#sendAll();
  }

  stop(): void {
    this.#stopped = true;
    this.#stopWatching();
  }

  #resume(): Run {
    const { board, run } = this.start;
    const kept = unsentMovesIn(this.connection, this.#task).read();
    if (kept?.round !== numberOf(this.start) || kept.from > run.moves) return run;
    const moves = kept.moves.slice(run.moves - kept.from);
    const resumed = extendRun(refereeOf(board), run, moves);
    if (!resumed.ok) return run;
    [this.#unsent, this.#wasCutOff] = [moves, kept.wasCutOff];
    return resumed.value;
  }

  #keep(isCutOff: boolean): void {
    if (this.#stopped) return;
    const [save, moves] = [unsentMovesIn(this.connection, this.#task), this.#unsent];
    const wasCutOff = this.#wasCutOff = moves.length > 0 && (this.#wasCutOff || isCutOff);
    if (moves.length === 0) save.clear();
    else save.write({ round: numberOf(this.start), from: this.#stored, moves, wasCutOff });
  }

  async #sendAll(): Promise<void> {
    this.#sending = true;
    while (this.#unsent.length > 0 && !this.#stopped) {
      if (await this.#sendBatch()) continue;
      this.#unsent = [];
      this.#keep(false);
      if (!this.#stopped) this.onAstray();
      this.stop();
    }
    this.#sending = false;
  }

  /** False if the moves can never be stored. */
  async #sendBatch(): Promise<boolean> {
    const { connection, start } = this;
    const { field, most } = roundTypeOf(start.board).batch;
    const batch = this.#unsent.slice(0, Math.min(most, MOST_A_BATCH));
    this.#sentAt = Date.now();
    const answer = await connection.keepPosting<{ moves: number }>("moves", {
      ..."task" in start ? { lesson: start.lesson, task: start.task } : { round: start.round },
      from: this.#stored,
      [field]: batch,
    });
    if (!answer.ok && [422, 429].includes(answer.error.status)) connection.refusal.value = answer.error.sentence;
    if (!answer.ok) return answer.error.status === 409 && this.#waitOutPause();
    this.#stored += this.#unsent.splice(0, batch.length).length;
    this.#keep(false);
    await pause(GATHER_MS);
    return answer.value.moves === this.#stored;
  }

  /** Moves that were on their way when the host paused are kept for afterwards, and late ones for the page to explain. */
  async #waitOutPause(): Promise<boolean> {
    await pause(PAUSED_RETRY_MS);
    const query = this.#task === undefined ? "" : `?task=${this.#task}`;
    const stored = await callApi<Start>(`${this.connection.path}/board${query}`);
    return !stored.ok || numberOf(stored.value) !== numberOf(this.start) || stored.value.run.moves === this.#stored;
  }
}
