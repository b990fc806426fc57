import { type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import type { Animal } from "../../lib/players/animals.ts";
import { wholeNumber } from "../../lib/parse.ts";
import { ok } from "../../lib/result.ts";
import type { PublicSeat, TableAnswer } from "../../lib/tables/answer.ts";
import type { TableRequest } from "../../lib/tables/requests.ts";
import type { GameTypes } from "../../lib/turns/mod.ts";
import { SWITCH_PRESS } from "../access/scanner_loader.ts";
import { Connection, failureSentence } from "../online/connection.ts";
import { callApi } from "../platform/api.ts";
import { TabSave } from "../platform/tab_save.ts";
import { newId } from "../platform/world.ts";

const sentMoveSchema = v.object({ id: v.string(), version: wholeNumber(0), action: v.unknown() });
type SentMove = v.InferOutput<typeof sentMoveSchema>;

/** Most moves are answered before anyone could read that they were waiting. */
const HELD_UP_AFTER_MS = 600;

export class TableConnection<T extends GameTypes = GameTypes> extends Connection<TableAnswer<T>, TableRequest> {
  /** Moves sent and not yet answered. */
  readonly pending: Signal<number> = signal(0);
  /** One of those has waited long enough to be noticed. */
  readonly isHeldUp: Signal<boolean> = signal(false);
  /** This page is on its way to the rematch. */
  readonly isLeaving: Signal<boolean> = signal(false);
  /** The board is still showing moves, so it has not reached what the answer says. */
  readonly isBehind: Signal<boolean> = signal(false);
  #unanswered: TabSave<SentMove>;

  constructor(id: string, answer: TableAnswer<T>) {
    super(`/tables/${id}`, answer);
    this.#unanswered = new TabSave({ name: "table-move", schema: sentMoveSchema }, id);
  }

  /** Also takes up a move that was still waiting when the page was reloaded. */
  override open(): () => void {
    const [stop, move] = [super.open(), this.#unanswered.read()];
    if (move) this.#deliver(move).then((reason) => this.refusal.value = reason);
    return stop;
  }

  /** The next game, once this screen has shown how this one ended. */
  get rematchOnOffer(): string | null {
    return this.isBehind.value ? null : this.answer.value.rematch;
  }

  /** Sends a move until it is answered. Its id makes the repeats harmless. Resolves to the reason if it is refused. */
  act(action: T["action"], version: number): Promise<string | null> {
    return this.#deliver({ id: newId(), version, action });
  }

  /** Asks until it is answered. Its key makes the repeats harmless. Resolves to the reason if it is refused. */
  async sit(
    claim: { name: string; animal?: Animal; piece: string; seat?: number } | { code: string },
  ): Promise<string | null> {
    const seated = await this.keepPosting("seats", { ...claim, key: newId() + newId() });
    if (!seated.ok) return seated.error.sentence;
    // The stream was opened as a stranger.
    this.reconnect();
    return null;
  }

  async moveCode(seat: number): Promise<string | null> {
    const answer = await callApi<{ code: string }>(`${this.path}/codes`, { seat });
    this.refusal.value = answer.ok ? null : failureSentence(answer.error);
    return answer.ok ? answer.value.code : null;
  }

  async joinCode(): Promise<string | null> {
    const answer = await callApi<{ code: string }>(`${this.path}/join-code`, {});
    return answer.ok ? answer.value.code : null;
  }

  async goToRematch(): Promise<void> {
    this.isLeaving.value = true;
    const known = this.answer.peek().rematch;
    const next = known ? ok({ id: known }) : await this.keepPosting<{ id: string }>("rematch", {});
    if (next.ok) return location.assign(`/t/${next.value.id}${location.search}`);
    this.refusal.value = next.error.sentence;
    this.isLeaving.value = false;
  }

  async #deliver(move: SentMove): Promise<string | null> {
    this.#unanswered.write(move);
    this.pending.value++;
    const timer = setTimeout(() => this.isHeldUp.value = true, HELD_UP_AFTER_MS);
    try {
      if (await this.playOnSocket(move)) return null;
      const answer = await this.keepPosting<TableAnswer<T>>("actions", move);
      if (answer.ok || answer.error.status === 409) {
        this.adoptIfNewer(answer.ok ? answer.value : answer.error.body as TableAnswer<T>);
      }
      return answer.ok ? null : answer.error.sentence;
    } finally {
      clearTimeout(timer);
      this.#unanswered.clear();
      this.isHeldUp.value = false;
      this.pending.value--;
    }
  }
}

/** Not `pointerdown`: a notice that went away in mid-tap would let the tap land on what was under it. */
const SIGNS_OF_LIFE = ["click", "keydown", "input", "wheel", "touchmove", SWITCH_PRESS];
/** Half of the minute that a seat is given, so that a busy player costs at most two requests a minute. */
const REPORT_WITHIN_MS = 30_000;

/** Tells the table that a player who is doing anything at all is here. Returns the function that stops. */
export function reportActivity(connection: TableConnection): () => void {
  const isAtRisk = ({ yours, minded, handOverAt, handOverAllowedAt }: PublicSeat): boolean =>
    yours &&
    (minded || handOverAt !== null || (handOverAllowedAt ?? Infinity) - connection.serverNow() < REPORT_WITHIN_MS);

  let reporting = false;
  const report = async (): Promise<void> => {
    const { status, players } = connection.answer.peek();
    if (reporting || status !== "playing") return;
    reporting = true;
    for (const { seat } of players.filter(isAtRisk)) await connection.tryRequest({ type: "take-back", seat });
    reporting = false;
  };
  const stopped = new AbortController();
  for (const type of SIGNS_OF_LIFE) {
    addEventListener(type, report, { capture: true, passive: true, signal: stopped.signal });
  }
  return () => stopped.abort();
}
