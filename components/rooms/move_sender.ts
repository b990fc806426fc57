import type { BoardAnswer } from "../../lib/rooms/answer.ts";
import { roundTypeOf } from "../../lib/rooms/round_types.ts";
import { callApi } from "../platform/api.ts";
import { pause } from "../platform/motion.ts";
import type { RoomConnection } from "./connection.ts";

/** Moves made within this long of an answer share the next request. */
export const GATHER_MS = 150;
const PAUSED_RETRY_MS = 1000;
/** With cells of up to five digits, a request stays well within its limit. */
const MOST_A_BATCH = 2000;

/** Sends a player's moves in order, behind the scenes. The board has shown them already. */
export class MoveSender {
  #stored: number;
  #unsent: unknown[] = [];
  #sending = false;
  #stopped = false;

  /** `onAstray` is called if the server has other moves than these, as when the player has a second tab. */
  constructor(private connection: RoomConnection, private start: BoardAnswer, private onAstray: () => void) {
    this.#stored = start.run.moves;
  }

  get movesMade(): number {
    return this.#stored + this.#unsent.length;
  }

  add(move: unknown): void {
    this.#unsent.push(move);
    if (!this.#sending) this.#sendAll();
  }

  stop(): void {
    this.#stopped = true;
  }

  async #sendAll(): Promise<void> {
    this.#sending = true;
    while (this.#unsent.length > 0 && !this.#stopped) {
      if (await this.#sendBatch()) continue;
      if (!this.#stopped) this.onAstray();
      this.stop();
    }
    this.#sending = false;
  }

  /** False if the moves can never be stored. */
  async #sendBatch(): Promise<boolean> {
    const { connection, start: { round, board } } = this;
    const { field, most } = roundTypeOf(board).batch;
    const batch = this.#unsent.slice(0, Math.min(most, MOST_A_BATCH));
    const answer = await connection.keepPosting<{ moves: number }>("moves", {
      round,
      from: this.#stored,
      [field]: batch,
    });
    if (!answer.ok && answer.error.status === 422) connection.refusal.value = answer.error.sentence;
    if (!answer.ok) return answer.error.status === 409 && this.#waitOutPause();
    this.#stored += this.#unsent.splice(0, batch.length).length;
    await pause(GATHER_MS);
    return answer.value.moves === this.#stored;
  }

  /** Moves that were on their way when the host paused are kept for afterwards. */
  async #waitOutPause(): Promise<boolean> {
    await pause(PAUSED_RETRY_MS);
    const stored = await callApi<BoardAnswer>(`${this.connection.path}/board`);
    return !stored.ok || stored.value.round === this.start.round && stored.value.run.moves === this.#stored;
  }
}
