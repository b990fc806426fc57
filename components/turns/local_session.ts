import { effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { advanceMatch, type Match, startMatch } from "../../lib/turns/match.ts";
import type { GameTypes, TurnGame } from "../../lib/turns/mod.ts";
import { t } from "../platform/messages.ts";
import { random, world } from "../platform/world.ts";
import { choosingPlayer } from "../players/profiles.ts";
import { type Animator, type Frame, Playback, type Session } from "./session.ts";
import { withTokenNames } from "./setup.ts";
import { stayAwakeDuring } from "./wake_lock.ts";

/** Where a local game is kept. A `SaveEntry` is one. */
export interface MatchStore<T extends GameTypes> {
  write(match: Match<T>): unknown;
  watch?(onChange: (match: Match<T>) => void): () => void;
}

interface LocalSessionOptions<T extends GameTypes> {
  /** Takes the next game. */
  onPlayAgain(match: Match<T>): void;
  /** In the page's language, for players who go by their token's name. */
  tokenName(token: string): string;
}

function frameOf<T extends GameTypes>(game: TurnGame<T>, { options, players, state }: Match<T>): Frame<T> {
  const held = players.flatMap(({ bot }, seat) => bot ? [] : [seat]);
  return {
    options,
    players,
    held,
    // Everyone round one device sees the same screen.
    view: game.view(state, null),
    actions: held.flatMap((seat) => game.legalActions(state, seat)),
    awaited: game.awaited(state),
    outcome: game.outcome(state),
  };
}

/** A game on this device: it applies the rules, saves after every action, and plays the bots. */
export class LocalSession<T extends GameTypes> implements Session<T> {
  readonly frame: ReadonlySignal<Frame<T>>;
  readonly log: ReadonlySignal<T["event"][]>;
  readonly busy: ReadonlySignal<boolean>;
  readonly bots: { delayMs: Signal<number>; paused: Signal<boolean> } = { delayMs: signal(700), paused: signal(false) };
  #game: TurnGame<T>;
  #match: Match<T>;
  #store: MatchStore<T>;
  #options: LocalSessionOptions<T>;
  #playback: Playback<T>;
  #stoppers: (() => void)[];

  constructor(game: TurnGame<T>, match: Match<T>, store: MatchStore<T>, options: LocalSessionOptions<T>) {
    this.#game = game;
    this.#match = match;
    this.#store = store;
    this.#options = options;
    this.#playback = new Playback(frameOf(game, match), match.log);
    this.frame = this.#playback.frame;
    this.log = this.#playback.log;
    this.busy = this.#playback.playing;
    store.write(match);
    // Following another tab keeps this one from later saving an older game over it.
    this.#stoppers = [
      this.#runBots(),
      stayAwakeDuring(this),
      store.watch?.((other) => this.#jumpTo(other)) ?? (() => {}),
    ];
  }

  /** The whole game as it stands, for export. */
  get match(): Match<T> {
    return this.#match;
  }

  send(action: T["action"]): Promise<string | null> {
    return Promise.resolve(this.#apply(action));
  }

  changeToken(seat: number, token: string): Promise<null> {
    const { players } = this.#match;
    // Taking someone's token hands them yours, so that no two are alike.
    const changed = players.map((player, at) =>
      at === seat ? { ...player, token } : player.token === token ? { ...player, token: players[seat].token } : player
    );
    this.#advanceTo({ ...this.#match, players: withTokenNames(changed, this.#options.tokenName) });
    return Promise.resolve(null);
  }

  animateWith(animator: Animator<T>): () => void {
    return this.#playback.animateWith(animator);
  }

  hurry(): void {
    this.#playback.hurry();
  }

  playAgain(): void {
    const players = withTokenNames(this.#match.players, this.#options.tokenName);
    this.#options.onPlayAgain(startMatch(this.#game, players, this.#match.options, world()));
  }

  close(): void {
    for (const stop of this.#stoppers) stop();
  }

  #apply(action: T["action"]): string | null {
    const next = advanceMatch(this.#game, this.#match, action, world());
    if (!next.ok) return t(next.error);
    this.#advanceTo(next.value);
    return null;
  }

  #advanceTo(match: Match<T>): void {
    const events = match.log.slice(this.#match.log.length);
    this.#match = match;
    this.#store.write(match);
    this.#playback.show(frameOf(this.#game, match), events);
  }

  #jumpTo(match: Match<T>): void {
    this.#match = match;
    this.#playback.jumpTo(frameOf(this.#game, match), match.log);
  }

  #runBots(): () => void {
    const hidden = signal(document.hidden);
    const onVisibility = (): void => void (hidden.value = document.hidden);
    document.addEventListener("visibilitychange", onVisibility);

    const stop = effect(() => {
      const { awaited, players } = this.frame.value;
      const seat = awaited.find((seat) => players[seat].bot);
      if (seat === undefined || this.busy.value || this.bots.paused.value || choosingPlayer.value || hidden.value) {
        return;
      }
      const timer = setTimeout(() => {
        const view = this.#game.view(this.#match.state, seat);
        const refusal = this.#apply(this.#game.botAction(view, seat, { level: players[seat].bot! }, random));
        if (refusal) throw new Error(`A bot's move was refused: ${refusal}`);
      }, this.bots.delayMs.value);
      return () => clearTimeout(timer);
    });
    return () => {
      stop();
      document.removeEventListener("visibilitychange", onVisibility);
    };
  }
}
