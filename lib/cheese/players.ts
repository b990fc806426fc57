import { type Message, message } from "../messages/message.ts";
import { clipName, isSameName, MAX_NAME_LENGTH, unusedName } from "../turns/player.ts";
import { DIFFICULTIES, type Difficulty } from "./level.ts";
import { type CampaignLevel, LEVELS } from "./levels/campaign.ts";

const LOSSES_BEFORE_EASING = 2;
const LOSSES_BEFORE_SKIP = 3;

/** Saves of version 2 and before did not note the difficulty of a best time. */
export const BEST_KINDS = [...DIFFICULTIES, "unknown"] as const;
type BestTimes = Partial<Record<typeof BEST_KINDS[number], number>>;

function fastest(one: BestTimes = {}, other: BestTimes = {}): BestTimes {
  const timed = BEST_KINDS.filter((kind) => kind in one || kind in other);
  return Object.fromEntries(timed.map((kind) => [kind, Math.min(one[kind] ?? Infinity, other[kind] ?? Infinity)]));
}

/** How one player has done at one level. */
export interface LevelScore {
  stars: number;
  losses: number;
  bestSeconds?: BestTimes;
  skipped?: boolean;
}

export interface CheesePlayer {
  /** Unlike the name, it never changes. */
  id: string;
  /** The same person's ids on other devices, under which a restored backup's rounds are stored. */
  otherIds: string[];
  name: string;
  difficulty: Difficulty;
  /** By a level's id, or a daily level's date, or a puzzle's `puzzleScoreId`. */
  scores: Record<string, LevelScore>;
}

export function newPlayer(id: string, name: string): CheesePlayer {
  return { id, otherIds: [], name, difficulty: "normal", scores: {} };
}

export function scoreAt({ scores }: CheesePlayer, levelId: string): LevelScore {
  return scores[levelId] ?? { stars: 0, losses: 0 };
}

function withScore(player: CheesePlayer, levelId: string, change: Partial<LevelScore>): CheesePlayer {
  return { ...player, scores: { ...player.scores, [levelId]: { ...scoreAt(player, levelId), ...change } } };
}

interface LevelResult {
  /** None for a loss. */
  stars: number;
  seconds: number;
  difficulty: Difficulty;
}

export function withResult(
  player: CheesePlayer,
  levelId: string,
  { stars, seconds, difficulty }: LevelResult,
): CheesePlayer {
  const before = scoreAt(player, levelId);
  if (stars === 0) return withScore(player, levelId, { losses: before.losses + 1 });
  const bestSeconds = fastest(before.bestSeconds, { [difficulty]: seconds });
  return withScore(player, levelId, { stars: Math.max(stars, before.stars), bestSeconds });
}

export function withStars(player: CheesePlayer, levelId: string, stars: number): CheesePlayer {
  return withScore(player, levelId, { stars: Math.max(stars, scoreAt(player, levelId).stars) });
}

export function withSkip(player: CheesePlayer, levelId: string): CheesePlayer {
  return withScore(player, levelId, { skipped: true });
}

function isPassed(player: CheesePlayer, { id }: CampaignLevel): boolean {
  const { stars, skipped } = scoreAt(player, id);
  return stars > 0 || skipped === true;
}

export function maySkip(player: CheesePlayer, level: CampaignLevel): boolean {
  return !isPassed(player, level) && scoreAt(player, level.id).losses >= LOSSES_BEFORE_SKIP;
}

/** The next difficulty down, for a player who keeps losing a level and may not know that there is one. */
export function easierFor(player: CheesePlayer, levelId: string): Difficulty | undefined {
  const { stars, losses } = scoreAt(player, levelId);
  return stars === 0 && losses >= LOSSES_BEFORE_EASING
    ? DIFFICULTIES[DIFFICULTIES.indexOf(player.difficulty) - 1]
    : undefined;
}

export function isUnlocked(player: CheesePlayer, { number }: CampaignLevel): boolean {
  return number === 1 || isPassed(player, LEVELS[number - 2]);
}

/** The first level still to pass, or with all passed the first that lacks a star. */
export function upNext(player: CheesePlayer): CampaignLevel {
  return LEVELS.find((level) => !isPassed(player, level)) ??
    LEVELS.find(({ id }) => scoreAt(player, id).stars < 3) ?? LEVELS[0];
}

export function starsEarned(player: CheesePlayer): number {
  return LEVELS.reduce((sum, { id }) => sum + scoreAt(player, id).stars, 0);
}

/** Why a player cannot have this name, if there is a reason. */
export function nameProblem(name: string, taken: string[]): Message | undefined {
  if (name === "") return message("cheeseMenus.name.empty");
  if (clipName(name) !== name) return message("cheeseMenus.name.tooLong", { most: MAX_NAME_LENGTH });
  return taken.some((other) => isSameName(other, name)) ? message("cheeseMenus.name.taken") : undefined;
}

/** Everyone who plays in one browser. */
export interface PlayerList {
  players: CheesePlayer[];
  /** The id of the player whom a new tab starts with. */
  lastChosen: string;
}

export function idsOf({ id, otherIds }: CheesePlayer): string[] {
  return [id, ...otherIds];
}

/** The player with this id, or if they have been removed, the one last chosen. */
export function playerOrLastChosen({ players, lastChosen }: PlayerList, id: string | null): CheesePlayer {
  return players.find((player) => player.id === id) ?? players.find((player) => player.id === lastChosen)!;
}

function mergeScores(here: LevelScore, restored: LevelScore): LevelScore {
  return {
    stars: Math.max(here.stars, restored.stars),
    losses: Math.max(here.losses, restored.losses),
    ...(here.bestSeconds || restored.bestSeconds) && { bestSeconds: fastest(here.bestSeconds, restored.bestSeconds) },
    ...(here.skipped || restored.skipped) && { skipped: true },
  };
}

function mergePlayers(here: CheesePlayer, restored: CheesePlayer): CheesePlayer {
  const scores = { ...restored.scores, ...here.scores };
  for (const [levelId, score] of Object.entries(restored.scores)) scores[levelId] = mergeScores(scores[levelId], score);
  const otherIds = [...new Set([...here.otherIds, ...idsOf(restored)])].filter((id) => id !== here.id);
  return { ...here, otherIds, scores };
}

/**
 * Adds a backup's players, with the better of each score. Two are one person if they share an id or, since each device
 * gives ids of its own, a name. Names and difficulties stay as they are here.
 */
export function mergePlayerLists(here: PlayerList, restored: PlayerList): PlayerList {
  const sharesId = (a: CheesePlayer, b: CheesePlayer): boolean => idsOf(a).some((id) => idsOf(b).includes(id));
  const unmatched = [...restored.players];
  const take = (matches: (other: CheesePlayer) => boolean): CheesePlayer | undefined => {
    const index = unmatched.findIndex(matches);
    return index < 0 ? undefined : unmatched.splice(index, 1)[0];
  };
  // Ids first, since a name may have passed to someone else.
  const byId = here.players.map((player) => take((other) => sharesId(player, other)));
  const players = here.players.map((player, index) => {
    const same = byId[index] ?? take((other) => isSameName(player.name, other.name));
    return same ? mergePlayers(player, same) : player;
  });
  for (const player of unmatched) {
    const index = players.findIndex((other) => sharesId(player, other));
    if (index >= 0) players[index] = mergePlayers(players[index], player);
    else players.push({ ...player, name: unusedName(player.name, players.map(({ name }) => name)) });
  }
  return { ...here, players };
}

/** Has finished no level against the clock, and has not changed the difficulty. */
export function isNewToTheClock({ scores, difficulty }: CheesePlayer): boolean {
  return difficulty === "normal" && LEVELS.every(({ id }) => !(id in scores));
}
