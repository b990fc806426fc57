import { wakeTime } from "../../lib/tables/play.ts";
import type { Table } from "../../lib/tables/table.ts";
import { Budget } from "../budget.ts";
import { DatabaseUnavailable } from "../database/database.ts";
import { Refusal } from "../errors.ts";
import { logFailure } from "../background.ts";

/** How long bots play on after the last call about their table. It outlasts the gap between a hidden tab's polls. */
const INTEREST_MS = 30_000;
/** How long another instance is left to move the bots of a table that it has just changed. */
const DEFER_MS = 1000;
const RETRY_MS = 1000;
/** However many bots are due, people's requests get in between. The addresses that made the tables take turns. */
const MOVES_AT_A_TIME = 20;

interface BotTimersOptions {
  botDelayMs: number;
  clock(): number;
  isWatched(id: string): boolean;
  /** Makes the change that is due, if any, and gives the table as it then is. */
  wake(id: string): Promise<Table>;
}

/** `version` is the one that it was set for. */
interface Timer extends Pick<Table, "version" | "maker"> {
  timeout: ReturnType<typeof setTimeout>;
  wantedUntil: number;
}

/** Moves bots and ends countdowns on time, at tables that someone is watching or asking about. The others rest. */
export class BotTimers {
  #timers = new Map<string, Timer>();
  #moves = new Budget(MOVES_AT_A_TIME);
  #stopped = false;

  constructor(private readonly options: BotTimersOptions) {}

  /** Someone has asked about this table, or changed it. */
  noteCall(id: string, table: Table): void {
    this.#setFor(id, table, this.options.clock() + INTEREST_MS, 0);
  }

  /** Another instance has changed it, and may be stopped before it moves the bots. */
  noteChange(id: string, table: Table): void {
    this.#setFor(id, table, 0, DEFER_MS);
  }

  stop(): void {
    this.#stopped = true;
    for (const { timeout } of this.#timers.values()) clearTimeout(timeout);
  }

  #setFor(id: string, table: Table, wantedUntil: number, lateMs: number): void {
    const timer = this.#timers.get(id);
    if (timer) timer.wantedUntil = wantedUntil = Math.max(wantedUntil, timer.wantedUntil);
    if (timer && timer.version >= table.version) return;
    const wakeAt = wakeTime(table, this.options.botDelayMs);
    // Timers may fire a moment early by the wall clock, when nothing would be due yet.
    if (wakeAt !== null) this.#set(id, table, wantedUntil, wakeAt - this.options.clock() + lateMs + 2);
  }

  #set(id: string, { version, maker }: Timer | Table, wantedUntil: number, ms: number): void {
    clearTimeout(this.#timers.get(id)?.timeout);
    if (this.#stopped) return;
    const timer: Timer = {
      version,
      maker,
      wantedUntil,
      timeout: setTimeout(() => logFailure(this.#fire(id, timer)), Math.max(0, ms)),
    };
    this.#timers.set(id, timer);
  }

  async #fire(id: string, timer: Timer): Promise<void> {
    using _turn = await this.#moves.claim(1, timer.maker?.toString());
    const { clock, isWatched, wake } = this.options;
    const forget = (): void => void (this.#timers.get(id) === timer && this.#timers.delete(id));
    if (this.#stopped || clock() > timer.wantedUntil && !isWatched(id)) return forget();
    try {
      const table = await wake(id);
      forget();
      this.#setFor(id, table, timer.wantedUntil, 0);
    } catch (error) {
      forget();
      if (error instanceof DatabaseUnavailable) this.#set(id, timer, timer.wantedUntil, RETRY_MS);
      // A refusal means that the table has been removed, or has no space for more moves.
      if (!(error instanceof Refusal)) throw error;
    }
  }
}
