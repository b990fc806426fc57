import {
  atDifficulty,
  type CheeseLevel,
  type Difficulty,
  marksThreatsAt,
  parAt,
  type ScoredLevel,
} from "../../../lib/cheese/level.ts";
import { type CampaignLevel, CHAPTERS, levelCalled } from "../../../lib/cheese/levels/campaign.ts";
import { freePlayLevel } from "../../../lib/cheese/levels/free_play.ts";
import { timedLevel } from "../../../lib/cheese/plan.ts";
import { type CheesePlayer, isUnlocked, withResult } from "../../../lib/cheese/players.ts";
import { Round, starsFor } from "../../../lib/cheese/round.ts";
import type { RoundSettings, SavedRound } from "../../../lib/cheese/saves.ts";
import { resumeRound, takeSnapshot } from "../../../lib/cheese/snapshot.ts";
import type { MessageCode } from "../../../lib/messages/message.ts";
import { originalId } from "../../../lib/saves.ts";
import { t } from "../../platform/messages.ts";
import { earnSticker } from "../../stickers/earning.ts";
import { random } from "../../platform/world.ts";
import { dailyScoreId, isTodays, planOf, SHARED_PREFIX, sizeOf, titleOf, todaysDaily } from "../level_names.ts";
import { place } from "../navigation.ts";
import { keepOnScreen, keptOnScreen } from "../on_screen.ts";
import { freePlay, player, roundsOf, updatePlayer } from "../saves.ts";
import { LiveRound, SECONDS_A_COUNT } from "./live_round.ts";

export interface ChosenLevel {
  /** Its name in the address. */
  name: string;
  /** The board of a daily puzzle, which a worker has made. */
  daily?: ScoredLevel;
  /** A try from the editor, which never becomes a round to finish. */
  isTrial?: boolean;
}

export interface Scoring {
  id: string;
  difficulty: Difficulty;
  parSeconds: number;
}

/** A level, a daily puzzle or free play, as set up for one round of one player. */
export interface RoundSetup extends ChosenLevel {
  title: string;
  tip: string;
  level: CheeseLevel;
  /** The round and its result are theirs, whoever is chosen meanwhile. */
  owner: CheesePlayer;
  settings: RoundSettings;
  marksThreats: boolean;
  /** Free play and players' own levels earn no stars. */
  scoring?: Scoring;
  campaign?: CampaignLevel;
}

/**
 * Where an address must lead instead, if it cannot be played as it is. The daily puzzle's address gains its date, so
 * that a reload after midnight finds the same puzzle. Another day's opens only to be finished.
 */
export function redirectFrom(name: string): string | undefined {
  if (name !== originalId(name)) {
    roundsOf(player.peek()).bringForward(name);
    return `play/${originalId(name)}`;
  }
  if (name.startsWith(SHARED_PREFIX)) return planOf(name) ? undefined : `level/${name.slice(SHARED_PREFIX.length)}`;
  const isBegun = titleOf(name) && (keptOnScreen().round ?? roundsOf(player.peek()).at(name).read());
  if (name === "free" || isTodays(name) || isBegun) return undefined;
  if (name.startsWith("daily")) return `play/${todaysDaily(sizeOf(name))}`;
  const level = levelCalled(name);
  return level && isUnlocked(player.peek(), level) ? undefined : "levels";
}

/** What a new round of this level would begin with. */
export function presentSettings(name: string): RoundSettings {
  return name === "free" ? freePlay.peek() : player.peek().difficulty;
}

function scored(
  id: string,
  level: ScoredLevel,
  difficulty: Difficulty,
): Pick<RoundSetup, "level" | "scoring" | "marksThreats"> {
  return {
    level: atDifficulty(level, difficulty),
    marksThreats: marksThreatsAt(difficulty, CHAPTERS[0].levels.some((level) => level.id === id)),
    scoring: { id, difficulty, parSeconds: parAt(level.parSeconds, difficulty) },
  };
}

function setUpRound({ name, daily, isTrial }: ChosenLevel, settings: RoundSettings): RoundSetup {
  const common = { name, daily, isTrial, title: titleOf(name)!, owner: player.peek(), settings };
  const marksThreats = marksThreatsAt(typeof settings === "object" ? common.owner.difficulty : settings, false);
  if (typeof settings === "object") {
    const tip = t("cheese.tip.freePlay");
    return { ...common, tip, level: freePlayLevel(settings), marksThreats };
  }
  const plan = planOf(name);
  if (plan) {
    const tip = t("cheese.tip.shared");
    return { ...common, tip, level: atDifficulty(timedLevel(plan), settings), marksThreats };
  }
  if (daily) {
    const tip = isTodays(name) ? t("cheese.tip.daily") : t("cheese.tip.earlierDaily");
    return { ...common, tip, ...scored(dailyScoreId(name), daily, settings) };
  }
  const campaign = levelCalled(name)!;
  return {
    ...common,
    tip: t(`cheese.levelTip.${campaign.id}` as MessageCode),
    campaign,
    ...scored(name, campaign, settings),
  };
}

interface RoundSession {
  setup: RoundSetup;
  game: LiveRound;
}

const newSeed = (): number => Math.floor(random() * 2 ** 32);

export function hasPiecePlaced({ filledBy }: Pick<Round, "filledBy">): boolean {
  return filledBy.some((piece) => piece !== null);
}

function newSession(chosen: ChosenLevel, secondsACount: number): RoundSession {
  const setup = setUpRound(chosen, presentSettings(chosen.name));
  return { setup, game: new LiveRound(new Round(setup.level, newSeed()), secondsACount) };
}

/** The result that a reload interrupted, or the player's saved round, paused and with its own settings, or a new one. */
export function openRound(chosen: ChosenLevel): RoundSession {
  const { round: shown, outcome } = keptOnScreen();
  const saved = shown ?? (chosen.isTrial ? undefined : roundsOf(player.peek()).at(chosen.name).read());
  if (!saved) return newSession(chosen, SECONDS_A_COUNT.first);
  const setup = setUpRound(chosen, saved.settings);
  const game = new LiveRound(resumeRound(setup.level, newSeed(), saved.snapshot), SECONDS_A_COUNT.again);
  if (outcome) game.phase.value = game.round.outcome = outcome;
  else game.pause();
  return { setup, game };
}

/** A round with no piece placed leaves alone one that has some, which another tab has saved meanwhile. */
function mayReplaceSave({ setup: { owner, name, isTrial }, game }: RoundSession): boolean {
  if (isTrial) return false;
  const saved = roundsOf(owner).at(name).read();
  return !saved || hasPiecePlaced(game.round) || !hasPiecePlaced(saved.snapshot);
}

export function discardRound(session: RoundSession): void {
  const { setup, game } = session;
  // Paused first, or leaving the screen would pause it and save it again.
  game.pause();
  keepOnScreen({});
  if (!game.round.outcome && mayReplaceSave(session)) roundsOf(setup.owner).at(setup.name).remove();
}

export function restartRound(session: RoundSession): RoundSession {
  discardRound(session);
  return newSession(session.setup, SECONDS_A_COUNT.again);
}

/** Saves the round at each move and pause, and the player's result at its end. Returns the function that stops it. */
export function autosaveRound(session: RoundSession): () => void {
  const { setup: { name, owner, settings, scoring, isTrial }, game } = session;
  const { round } = game;
  const asSaved = (): SavedRound => ({ puzzle: name, settings, savedAt: Date.now(), snapshot: takeSnapshot(round) });
  // Leaving pauses the round after the place has changed.
  const home = place.peek();
  return game.listen(({ kind }) => {
    if (kind === "won" || kind === "lost") {
      keepOnScreen({ round: asSaved(), outcome: kind });
      if (mayReplaceSave(session)) roundsOf(owner).at(name).remove();
      if (!scoring) return;
      const { id, difficulty, parSeconds } = scoring;
      const result = { stars: starsFor(round, parSeconds), seconds: round.seconds, difficulty };
      updatePlayer(owner.id, (player) => withResult(player, id, result));
      if (kind === "won") earnSticker("cheese", id, owner.id);
    } else if (["snapped", "blast", "paused"].includes(kind) && !round.outcome) {
      if (round.steps === 0 && !hasPiecePlaced(round)) return;
      if (mayReplaceSave(session)) roundsOf(owner).at(name).write(asSaved());
      else if (isTrial && place.peek() === home) keepOnScreen({ round: asSaved() });
    }
  });
}
