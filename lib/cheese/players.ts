import type { Profile } from "../players/profiles.ts";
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

/** What is stored for one person. */
export interface CheeseProgress {
  /** Absent until they choose one. */
  difficulty?: Difficulty;
  /** By a level's id, or a daily level's date, or a puzzle's `puzzleScoreId`. */
  scores: Record<string, LevelScore>;
}

/** Someone as this game sees them. The id is their profile's. */
export interface CheesePlayer extends Required<CheeseProgress> {
  id: string;
}

export function cheesePlayer({ id, age }: Pick<Profile, "id" | "age">, progress?: CheeseProgress): CheesePlayer {
  return {
    id,
    difficulty: progress?.difficulty ?? (age === "3-5" ? "gentle" : "normal"),
    scores: progress?.scores ?? {},
  };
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

function mergeScores(here: LevelScore, restored: LevelScore): LevelScore {
  return {
    stars: Math.max(here.stars, restored.stars),
    losses: Math.max(here.losses, restored.losses),
    ...(here.bestSeconds || restored.bestSeconds) && { bestSeconds: fastest(here.bestSeconds, restored.bestSeconds) },
    ...(here.skipped || restored.skipped) && { skipped: true },
  };
}

/** The better of each score. A difficulty that was chosen here stays. */
export function mergeProgress(here: CheeseProgress, restored: CheeseProgress): CheeseProgress {
  const scores = { ...here.scores };
  for (const [id, score] of Object.entries(restored.scores)) scores[id] = mergeScores(scores[id] ?? score, score);
  return { difficulty: here.difficulty ?? restored.difficulty, scores };
}

/** Has finished no level against the clock, and has not changed the difficulty. */
export function isNewToTheClock({ scores, difficulty }: CheesePlayer): boolean {
  return difficulty === "normal" && LEVELS.every(({ id }) => !(id in scores));
}
