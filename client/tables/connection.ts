import { type Signal, signal } from "@preact/signals";
import { ok, type Result } from "../../lib/result.ts";
import type { TableAnswer } from "../../lib/tables/answer.ts";
import type { TableRequest } from "../../lib/tables/requests.ts";
import type { GameTypes } from "../../lib/turns/mod.ts";
import { pause } from "../motion.ts";
import { newId } from "../world.ts";
import { type CallFailure, callTables, isGone, worthRetrying } from "./api.ts";
import { Feed } from "./feed.ts";

const RESEND_MS = 1000;

/** This device's line to one table. The server's word always replaces what it holds. */
export class TableConnection<T extends GameTypes = GameTypes> {
  readonly answer: Signal<TableAnswer<T>>;
  /** Why the table cannot be heard from. */
  readonly trouble: Signal<CallFailure | null> = signal(null);
  /** Moves sent and not yet answered. */
  readonly pending: Signal<number> = signal(0);
  /** Why the last request about the table itself was refused. */
  readonly refusal: Signal<string | null> = signal(null);
  #feed: Feed | undefined;
  #clockAhead: number;

  constructor(readonly id: string, answer: TableAnswer<T>) {
    this.answer = signal(answer);
    this.#clockAhead = answer.now - Date.now();
  }

  /** Starts listening, and returns the function that stops. */
  open(): () => void {
    const feed = this.#feed = new Feed(this.id, {
      onAsking: () => {
        let versionWhenAsked = this.answer.peek().version;
        return (answer) => {
          // Older than what we knew before asking is no race: the site was restored from a backup.
          this.#adopt(answer, answer.version < versionWhenAsked);
          versionWhenAsked = 0;
        };
      },
      onPing: (version) => version > this.answer.peek().version && feed.restart(),
      onFailure: (failure) => {
        this.trouble.value = failure;
        if (isGone(failure)) feed.stop();
      },
    });
    return () => feed.stop();
  }

  serverNow(): number {
    return Date.now() + this.#clockAhead;
  }

  /** Sends a move until it is answered. Its id makes the repeats harmless. Resolves to the reason if it is refused. */
  async act(action: T["action"], version: number): Promise<string | null> {
    const body = { id: newId(), version, action };
    this.pending.value++;
    try {
      for (;;) {
        const answer = await callTables<TableAnswer>(`/${this.id}/actions`, body);
        if (answer.ok || answer.error.status === 409) {
          this.#adopt(answer.ok ? answer.value : answer.error.body as TableAnswer);
        }
        if (answer.ok) return null;
        if (!worthRetrying(answer.error)) return answer.error.sentence;
        this.trouble.value = answer.error;
        await pause(RESEND_MS);
      }
    } finally {
      this.pending.value--;
    }
  }

  async request(request: TableRequest): Promise<void> {
    const answer = await this.#post<TableAnswer>("requests", request);
    if (answer.ok) this.#adopt(answer.value);
  }

  async sit(claim: { name: string; piece: string } | { code: string }): Promise<boolean> {
    const seated = await this.#post("seats", claim);
    // The stream was opened as a stranger.
    if (seated.ok) this.#feed?.restart();
    return seated.ok;
  }

  async moveCode(seat: number): Promise<string | null> {
    const answer = await this.#post<{ code: string }>("codes", { seat });
    return answer.ok ? answer.value.code : null;
  }

  async goToRematch(): Promise<void> {
    const known = this.answer.peek().rematch;
    const next = known ? ok({ id: known }) : await this.#post<{ id: string }>("rematch", {});
    if (next.ok) location.assign(`/t/${next.value.id}`);
  }

  async #post<Answer>(path: string, body: unknown): Promise<Result<Answer, CallFailure>> {
    const answer = await callTables<Answer>(`/${this.id}/${path}`, body);
    this.refusal.value = answer.ok ? null : answer.error.sentence;
    return answer;
  }

  #adopt(answer: TableAnswer, evenIfOlder = false): void {
    this.trouble.value = null;
    if (answer.version < this.answer.peek().version && !evenIfOlder) return;
    this.#clockAhead = answer.now - Date.now();
    this.answer.value = answer as TableAnswer<T>;
  }
}
