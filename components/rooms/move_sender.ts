import type { BoardAnswer, TaskBoardAnswer } from "../../lib/rooms/answer.ts";
import { extendRun, type Run } from "../../lib/rooms/referee.ts";
import { refereeOf, roundTypeOf } from "../../lib/rooms/round_types.ts";
import { UNSENT_MOVES_FORMAT, type UnsentMoves } from "../../lib/rooms/stored.ts";
import { callApi, type CallFailure } from "../platform/api.ts";
import { pause } from "../platform/motion.ts";
import { SaveEntry } from "../platform/storage.ts";
import { TabSave } from "../platform/tab_save.ts";
import type { RoomConnection } from "./connection.ts";

/** Moves made within this long of an answer share the next request. */
export const GATHER_MS = 150;
const PAUSED_RETRY_MS = 1000;
const REFUSED_RETRY_MS = 5000;
/** With cells of up to five digits, a request stays well within its limit. */
const MOST_A_BATCH = 2000;

/** A link can hang for a good while before it fails. */
const SLOWEST_ANSWER_MS = 3000;

/** A round is soon over, so its moves need only outlive a reload. */
export function unsentMovesIn({ id, answer }: RoomConnection): TabSave<UnsentMoves> {
  return new TabSave(UNSENT_MOVES_FORMAT, `${id}/${answer.peek().you}`);
}

/** These outlive the tab, and wait for their own pupil on a device that is shared. */
export function unsentMovesAt({ id, answer }: RoomConnection, task: number): SaveEntry<UnsentMoves> {
  return new SaveEntry(UNSENT_MOVES_FORMAT, `${id}/${answer.peek().you}/${task}`);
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
  /** Whose moves they are, and where. */
  readonly target: { player: number } & ({ round: number } | { lesson: number; task: number; boardId: string });
  #save: TabSave<UnsentMoves> | SaveEntry<UnsentMoves>;
  #stored: number;
  #unsent: unknown[] = [];
  #sentAt = 0;
  #sending = false;
  #wasCutOff = false;
  #stopped = false;
  #stopWatching: () => void;

  /** `onAstray` is called if the server has other moves than these, as when the player has a second tab. */
  constructor(private connection: RoomConnection, private start: Start, private onAstray: () => void) {
    const player = connection.answer.peek().you!;
    this.target = "task" in start
      ? { player, lesson: start.lesson, task: start.task, boardId: start.boardId }
      : { player, round: start.round };
    this.#save = "task" in start ? unsentMovesAt(connection, start.task) : unsentMovesIn(connection);
    this.#stored = start.run.moves;
    this.run = this.#resume();
    this.#stopWatching = connection.trouble.subscribe((trouble) => trouble && this.#sending && this.#keep(true));
    if (this.#unsent.length > 0) this.#sendAll();
  }

  /** The lesson's task, whether it is played as a round or at the pupil's own pace. */
  get task(): number | undefined {
    return "task" in this.start ? this.start.task : this.start.ofTask;
  }

  get movesMade(): number {
    return this.#stored + this.#unsent.length;
  }

  protected get unsent(): readonly unknown[] {
    return this.#unsent;
  }

  /** The server has every move, and no others. */
  protected onAllStored(): void {}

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
    const kept = this.#save.read();
    if (kept?.round !== numberOf(this.start) || kept.from > run.moves) return run;
    const moves = kept.moves.slice(run.moves - kept.from);
    const resumed = extendRun(refereeOf(board), run, moves);
    if (!resumed.ok) return run;
    [this.#unsent, this.#wasCutOff] = [moves, kept.wasCutOff];
    return resumed.value;
  }

  #keep(isCutOff: boolean): void {
    if (this.#stopped) return;
    const [save, moves] = [this.#save, this.#unsent];
    const wasCutOff = this.#wasCutOff = moves.length > 0 && (this.#wasCutOff || isCutOff);
    const [round, boardId] = [numberOf(this.start), "task" in this.start ? this.start.boardId : undefined];
    if (moves.length > 0) save.write({ round, boardId, from: this.#stored, moves: [...moves], wasCutOff });
    else if (save instanceof TabSave) save.clear();
    else save.remove();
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
      ...this.target,
      from: this.#stored,
      [field]: batch,
    });
    if (!answer.ok) return this.#waitOut(answer.error);
    this.#stored += this.#unsent.splice(0, batch.length).length;
    this.#keep(false);
    const isInStep = answer.value.moves === this.#stored;
    if (isInStep && this.#unsent.length === 0) this.onAllStored();
    await pause(GATHER_MS);
    return isInStep;
  }

  /**
   * Only moves that break the rules, or that the server has others in place of, are given up. The rest are kept: for
   * after a pause, for their pupil's return to this device, or for the page to explain that they came late.
   */
  async #waitOut({ status, sentence }: CallFailure): Promise<boolean> {
    if (status === 422 || status === 429) this.connection.refusal.value = sentence;
    if (status === 422 || status === 404) return false;
    await pause(status === 409 ? PAUSED_RETRY_MS : REFUSED_RETRY_MS);
    if (status !== 409) return true;
    const query = "task" in this.start ? `?task=${this.start.task}` : "";
    const stored = await callApi<Start>(`${this.connection.path}/board${query}`);
    return !stored.ok || numberOf(stored.value) !== numberOf(this.start) || stored.value.run.moves === this.#stored;
  }
}
