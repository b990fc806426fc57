import * as v from "valibot";
import { type Message, message } from "../messages/message.ts";
import { wholeNumber } from "../parse.ts";
import { beginsWith, furtherCopy, isSameJson, type SaveFormat } from "../saves.ts";
import { checksum } from "../checksum.ts";
import { DIFFICULTIES, type Difficulty } from "./level.ts";
import { levelCalled } from "./levels/campaign.ts";
import { type FreePlay, freePlaySchema } from "./levels/free_play.ts";
import { isSamePlan, type LevelPlan, planSchema } from "./plan.ts";
import { BEST_KINDS, type CheesePlayer, type CheeseProgress, mergeProgress } from "./players.ts";
import { PUZZLES } from "./puzzles/campaign.ts";
import { type PuzzlePosition, puzzlePositionSchema } from "./puzzles/turns.ts";
import { type Snapshot, snapshotSchema } from "./snapshot.ts";

const difficulty = v.picklist(DIFFICULTIES);

const scores = v.record(
  v.string(),
  v.object({
    stars: wholeNumber(0, 3),
    losses: wholeNumber(0),
    bestSeconds: v.optional(v.record(v.picklist(BEST_KINDS), v.number())),
    skipped: v.optional(v.boolean()),
  }),
);

export const PROGRESS_FORMAT: SaveFormat<CheeseProgress> = {
  name: "cheese-progress",
  perProfile: true,
  schema: v.object({ difficulty: v.optional(difficulty), scores }),
  merge: mergeProgress,
};

/** Version 1 had no ids. Made from the whole record, one is the same in every tab and differs between devices. */
function addPlayerIds(older: unknown): unknown {
  const { players, playing } = older as { players: object[]; playing: number };
  const ids = players.map((player, index) => `${checksum(JSON.stringify(player))}-${index}`);
  return {
    players: players.map((player, index) => ({ ...player, id: ids[index], otherIds: [] })),
    lastChosen: ids[playing] ?? "",
  };
}

/** Version 2 had one best time for all difficulties. */
function splitBestTimes(older: unknown): unknown {
  const list = older as { players: { scores: Record<string, { bestSeconds?: unknown }> }[] };
  for (const score of list.players.flatMap(({ scores }) => Object.values(scores))) {
    if (score.bestSeconds !== undefined) score.bestSeconds = { unknown: score.bestSeconds };
  }
  return list;
}

interface PlayerList {
  /** `otherIds` are the same person's on other devices, under which a restored backup's rounds were stored. */
  players: (CheesePlayer & { name: string; otherIds: string[] })[];
  lastChosen: string;
}

/** The game's own players, from before the site had profiles. It is only read. */
export const PLAYER_LIST_FORMAT: SaveFormat<PlayerList> = {
  name: "cheese-players",
  schema: v.pipe(
    v.object({
      players: v.array(
        v.object({ id: v.string(), otherIds: v.array(v.string()), name: v.string(), difficulty, scores }),
      ),
      lastChosen: v.string(),
    }),
    v.check(({ players, lastChosen }) => players.some(({ id }) => id === lastChosen), "Nobody is playing"),
    v.check(({ players }) => new Set(players.map(({ id }) => id)).size === players.length, "Two players have one id"),
  ),
  migrations: [addPlayerIds, splitBestTimes],
};

/** Free play has settings of its own. Any other level has a difficulty. */
export type RoundSettings = Difficulty | FreePlay;

/** An unfinished round. It is stored under its player's id and its level's name. */
export interface SavedRound {
  /** The level's name in the address: its id, "free", or "daily-" and a date. */
  puzzle: string;
  /** Those that it began with, and keeps to its end. */
  settings: RoundSettings;
  savedAt: number;
  snapshot: Snapshot;
  /** Whose it is, only in the one round that version 1 stored for all players. */
  playerName?: string;
}

export const DAILY_PREFIX = "daily-";

/** Version 1's `setup` was JSON: free play's settings, or the level or date, the player's name and the difficulty. */
function unpackSetup(older: unknown): unknown {
  const { puzzle, setup, snapshot } = older as { puzzle: string; setup: string; snapshot: unknown };
  if (puzzle === "free") return { puzzle, settings: JSON.parse(setup), savedAt: 0, snapshot };
  const [id, playerName, settings] = JSON.parse(setup);
  return { puzzle: puzzle === "daily" ? DAILY_PREFIX + id : puzzle, settings, savedAt: 0, snapshot, playerName };
}

function roundGoesOnFrom(later: SavedRound, earlier: SavedRound): boolean {
  const [now, then] = [later.snapshot, earlier.snapshot];
  return isSameJson(later.settings, earlier.settings) && later.savedAt >= earlier.savedAt && now.steps >= then.steps &&
    then.filledBy.every((piece, slot) => piece === null || piece === now.filledBy[slot]);
}

/** `number` is its place in a campaign, if it has one. */
function labelOf(kind: "level" | "puzzle", name: string, number: number | undefined): Message {
  if (number) return message(`saved.${kind}`, { number });
  if (name.startsWith(DAILY_PREFIX)) return message(`saved.daily.${kind}`, { date: name.match(/\d.*\d/)?.[0] ?? "" });
  return message(name === "free" ? "saved.freePlay" : "saved.ownLevel");
}

export const ROUND_FORMAT: SaveFormat<SavedRound> = {
  name: "cheese-round",
  perProfile: true,
  schema: v.pipe(
    v.object({
      puzzle: v.string(),
      settings: v.union([difficulty, freePlaySchema]),
      savedAt: wholeNumber(0),
      snapshot: snapshotSchema,
      playerName: v.optional(v.string()),
    }),
    v.check(
      ({ puzzle, settings }) => (puzzle === "free") === (typeof settings === "object"),
      "The settings are another puzzle's",
    ),
  ),
  migrations: [unpackSetup],
  merge: furtherCopy(roundGoesOnFrom),
  describe: ({ puzzle, savedAt }, id) => ({
    label: labelOf("level", puzzle, levelCalled(puzzle)?.number),
    at: savedAt,
    address: `/cheese#play/${id}`,
  }),
};

/** A puzzle that has been begun. It is stored under its player's id and its name. */
export interface PuzzleAttempt {
  puzzle: string;
  savedAt: number;
  /** Every position from the start, so that moves can be undone after a reload. */
  history: PuzzlePosition[];
  hints: number;
}

export const ATTEMPT_FORMAT: SaveFormat<PuzzleAttempt> = {
  name: "cheese-attempt",
  perProfile: true,
  schema: v.object({
    puzzle: v.string(),
    savedAt: wholeNumber(0),
    history: v.array(puzzlePositionSchema),
    hints: wholeNumber(0),
  }),
  merge: furtherCopy((later, earlier) => later.hints >= earlier.hints && beginsWith(later.history, earlier.history)),
  describe: ({ puzzle, savedAt, history }, id) => ({
    label: labelOf("puzzle", puzzle, PUZZLES.find(({ id }) => id === puzzle)?.number),
    at: savedAt,
    address: history.length > 1 && history.at(-1)!.outcome !== "won" ? `/cheese#puzzle/${id}` : undefined,
  }),
};

/** A level from the editor, finished or not. */
export interface MadeLevel {
  plan: LevelPlan;
  savedAt: number;
}

export const MADE_LEVEL_FORMAT: SaveFormat<MadeLevel> = {
  name: "cheese-made-level",
  schema: v.object({ plan: planSchema, savedAt: wholeNumber(0) }),
  // Nothing in a level says whether it was made from the other.
  merge: (here, restored) => isSamePlan(here.plan, restored.plan) ? here : undefined,
  describe: ({ plan, savedAt }) => ({ label: message("saved.madeLevel", { title: plan.title }), at: savedAt }),
};

export const FREE_PLAY_FORMAT: SaveFormat<FreePlay> = { name: "cheese-free-play", schema: freePlaySchema };

export const SOUND_FORMAT: SaveFormat<{ effects: boolean; music: boolean }> = {
  name: "cheese-sound",
  schema: v.object({ effects: v.boolean(), music: v.boolean() }),
};

/** Everything that the game stores. */
export const CHEESE_SAVES: SaveFormat<unknown>[] = [
  PROGRESS_FORMAT,
  ROUND_FORMAT,
  ATTEMPT_FORMAT,
  MADE_LEVEL_FORMAT,
  FREE_PLAY_FORMAT,
  SOUND_FORMAT,
];
