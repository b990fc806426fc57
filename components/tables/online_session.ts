import { computed, type ReadonlySignal } from "@preact/signals";
import type { TableAnswer } from "../../lib/tables/answer.ts";
import type { NumberedEvent } from "../../lib/tables/table.ts";
import type { GameTypes } from "../../lib/turns/mod.ts";
import { callApi } from "../platform/api.ts";
import { type Animator, type Frame, Playback, type Session } from "../turns/session.ts";
import type { TableConnection } from "./connection.ts";

type VersionedFrame<T extends GameTypes> = Frame<T> & { version: number };

/** The move on show, and the next. */
const MOST_UNSHOWN = 2;

function frameOf<T extends GameTypes>(answer: TableAnswer<T>): VersionedFrame<T> {
  const { version, options, seats, players, view, actions, outcome } = answer;
  return {
    version,
    options,
    view,
    actions,
    outcome,
    players: players.map(({ name, piece, animal, bot }) => ({ name, token: piece, animal, bot })),
    held: seats,
    awaited: players.filter(({ awaited }) => awaited).map(({ seat }) => seat),
  };
}

/** A game at an online table. It never applies a move itself: the board shows only what the server has stored. */
export class OnlineSession<T extends GameTypes> implements Session<T> {
  readonly frame: ReadonlySignal<Frame<T>>;
  readonly log: ReadonlySignal<T["event"][]>;
  readonly busy: ReadonlySignal<boolean>;
  readonly isHeldUp: ReadonlySignal<boolean>;
  #playback: Playback<T>;
  #latest: VersionedFrame<T>;
  /** The events heard of so far, by number. There may be gaps until the log has been fetched. */
  #events: NumberedEvent<T["event"]>[];
  #fetchingLog = false;
  /** The versions of the moves that the board has yet to finish showing. */
  #unshown: number[] = [];

  constructor(private connection: TableConnection<T>) {
    const answer = connection.answer.peek();
    this.#latest = frameOf(answer);
    this.#events = answer.events;
    this.#playback = new Playback<T>(this.#latest, answer.events);
    this.frame = this.#playback.frame;
    this.log = this.#playback.log;
    this.busy = computed(() => this.#playback.playing.value || connection.pending.value > 0);
    this.isHeldUp = connection.isHeldUp;
  }

  /** Starts following the table, and returns the function that stops. */
  follow(): () => void {
    const stops = [
      this.#playback.playing.subscribe((playing) => this.connection.isBehind.value = playing),
      this.connection.answer.subscribe((answer) => {
        this.#show(answer);
        this.#fillGaps();
      }),
    ];
    return () => stops.forEach((stop) => stop());
  }

  send(action: T["action"]): Promise<string | null> {
    // The version on screen, which the newest may be ahead of while events are being shown.
    return this.connection.act(action, (this.frame.peek() as VersionedFrame<T>).version);
  }

  changeToken(seat: number, piece: string): Promise<string | null> {
    return this.connection.tryRequest({ type: "change-piece", seat, piece });
  }

  animateWith(animator: Animator<T>): () => void {
    return this.#playback.animateWith(animator);
  }

  hurry(): void {
    this.#playback.hurry();
  }

  playAgain(): void {
    this.connection.goToRematch();
  }

  #show(answer: TableAnswer<T>): void {
    const [before, frame] = [this.#latest, frameOf(answer)];
    if (frame.version === before.version && String(frame.held) === String(before.held)) return;
    this.#latest = frame;

    const lastHeard = this.#events.at(-1)?.n ?? 0;
    const fresh = answer.events.filter(({ n }) => n > lastHeard);
    const wentBack = frame.version < before.version;
    this.#events = wentBack ? answer.events : [...this.#events, ...fresh];
    if (wentBack || fresh[0]?.n > lastHeard + 1) this.#playback.jumpTo(frame, this.#events);
    else this.#playback.show(frame, fresh);
    if (wentBack) this.#unshown = [];
    else if (fresh.length > 0) this.#keepUp(before, frame);
  }

  /** People who skip the animations on their own screens would leave this one further behind with each move. */
  #keepUp(before: VersionedFrame<T>, { version }: VersionedFrame<T>): void {
    const shown = (this.frame.peek() as VersionedFrame<T>).version;
    this.#unshown = [...this.#unshown.filter((other) => other > shown), version];
    const byPerson = before.awaited.some((seat) => !before.players[seat].bot);
    if (byPerson && this.#unshown.length > MOST_UNSHOWN) this.hurry();
  }

  /** If this fails, the next answer tries again. */
  async #fillGaps(): Promise<void> {
    const whole = this.#events.findIndex(({ n }, index) => n !== index + 1);
    if (whole < 0 || this.#fetchingLog) return;
    this.#fetchingLog = true;
    const fetched = await this.#fetchLog(whole);
    this.#fetchingLog = false;
    if (!fetched) return;
    const lastHeard = this.#events.at(-1)?.n ?? 0;
    const byNumber = new Map([...fetched, ...this.#events].map((event) => [event.n, event]));
    this.#events = [...byNumber.values()].filter(({ n }) => n <= lastHeard).sort((a, b) => a.n - b.n);
    this.#playback.jumpTo(this.#latest, this.#events);
  }

  async #fetchLog(from: number): Promise<NumberedEvent<T["event"]>[] | null> {
    type Page = { events: NumberedEvent<T["event"]>[]; next: number | null };
    const events: Page["events"] = [];
    for (let after: number | null = from; after !== null;) {
      const path: string = `${this.connection.path}/log?after=${after}`;
      const page = await callApi<Page>(path);
      if (!page.ok) return null;
      events.push(...page.value.events);
      after = page.value.next;
    }
    return events;
  }
}
