import { type Signal, signal } from "@preact/signals";
import type { GameId } from "../../lib/games.ts";
import { type Results, resultsFormat, seatResults, type WinCount, winCounts } from "../../lib/players/wins.ts";
import type { SaveFormat } from "../../lib/saves.ts";
import type { Match } from "../../lib/turns/match.ts";
import type { GameTypes, Player } from "../../lib/turns/mod.ts";
import { isSameName } from "../../lib/turns/player.ts";
import { openGameFormat } from "../../lib/turns/saves.ts";
import { replaceAddress } from "../platform/history.ts";
import { readTabValue, revisionOf, SaveEntry, SaveList, writeTabValue } from "../platform/storage.ts";
import { underWayFor } from "../platform/under_way.ts";
import { currentProfile, currentProfileId, keepProfiles, profileName, profiles } from "../players/profiles.ts";
import { earnSticker } from "../stickers/earning.ts";
import { profileEntry } from "../players/saves.ts";
import type { Session } from "./session.ts";

export interface SavedMatch<T extends GameTypes> {
  id: string;
  game: Match<T>;
}

const idIn = (address: string): string | null => new URL(address, location.href).searchParams.get("game");

/** One turn game's saves. Each belongs to all who sit in it. */
export class SavedGames<T extends GameTypes> extends SaveList<Match<T>> {
  /** The game on this tab's screen. Null for set-up. */
  readonly shown: Signal<SavedMatch<T> | null> = signal(null);

  constructor(private readonly game: GameId, format: SaveFormat<Match<T>>) {
    super(format);
  }

  /** Null goes back to set-up. */
  open(saved: SavedMatch<T> | null): void {
    keepProfiles();
    writeTabValue(this.#tabName, saved?.id ?? "");
    profileEntry(openGameFormat(this.game)).write(saved?.id ?? null);
    this.shown.value = saved;
  }

  /** Shows the game that the address names, or the player's own. Another player gets theirs, unless they sit in this. */
  start(): void {
    const linked = this.#saved(idIn(location.href));
    if (idIn(location.href) !== null) replaceAddress(location.pathname);
    if (linked) this.open(linked);
    const first = currentProfileId.peek();
    currentProfileId.subscribe((id) => {
      const shown = this.shown.peek();
      const stays = shown &&
        (shown === linked && id === first || shown.game.players.some(({ profile }) => profile === id));
      if (!stays) this.shown.value = this.#leftOpen();
      if (this.shown.peek()) writeTabValue(this.#tabName, this.shown.peek()!.id);
    });
  }

  get #tabName(): string {
    return `${this.game}-open-game/${currentProfileId.peek()}`;
  }

  #saved(id: string | null | undefined): SavedMatch<T> | null {
    const game = id && this.at(id).read();
    return game ? { id, game } : null;
  }

  /** A reload goes back to this tab's own game. Otherwise a finished one gives way to one that is under way. */
  #leftOpen(): SavedMatch<T> | null {
    const id = readTabValue(this.#tabName) ?? profileEntry(openGameFormat(this.game)).read();
    if (id === "" || id === null) return null;
    const left = this.#saved(id);
    const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    if (left && (navigation?.type === "reload" || this.format.describe!(left.game, left.id).address)) return left;
    const latest = underWayFor(currentProfileId.peek()).find(({ game }) => game === this.game);
    return this.#saved(latest && idIn(latest.address)) ?? left;
  }
}

/** A table knows its players only by name. Of this device's seats, one is a person's by that name, or the newcomer's. */
export function playersHere<T extends GameTypes>({ frame, bots }: Session<T>): Player[] {
  const { players, held } = frame.peek();
  if (bots) return players;
  const newcomer = currentProfile.peek().animal ? undefined : currentProfile.peek();
  const owners = held.map((seat) => profiles.peek().find((one) => isSameName(profileName(one), players[seat].name)));
  if (held.length > 0) owners[0] ??= newcomer;
  return players.map((player, seat) => ({ ...player, profile: owners[held.indexOf(seat)]?.id }));
}

/** Adds a finished game to the record of wins, and gives its winners a sticker, once however often it is opened. */
export function recordResult(game: GameId, key: string, players: Player[], winners: number[]): void {
  const entry = new SaveEntry(resultsFormat(game));
  const results: Results = entry.read() ?? {};
  if (key in results) return;
  keepProfiles();
  const seats = seatResults(players, winners, profiles.peek());
  entry.write({ ...results, [key]: seats });
  for (const { won, profile } of seats) if (won && profile) earnSticker(game, key, profile);
}

export function winsAt(game: GameId): WinCount[] {
  const format = resultsFormat(game);
  revisionOf(format).value;
  return winCounts(new SaveEntry(format).read() ?? {}, profiles.value);
}
