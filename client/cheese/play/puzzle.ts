import { atDifficulty, type Level } from "../../../lib/cheese/level.ts";
import { type CampaignLevel, levelCalled } from "../../../lib/cheese/levels/campaign.ts";
import { dailyLevel } from "../../../lib/cheese/levels/daily.ts";
import { freePlayLevel } from "../../../lib/cheese/levels/free_play.ts";
import { isUnlocked } from "../../../lib/cheese/progress.ts";
import { today } from "../calendar.ts";
import { freePlay, player } from "../saves.ts";

/** A level, the daily puzzle or free play, as set up for the present player. */
export interface Puzzle {
  /** Its name in the address. */
  name: string;
  title: string;
  tip: string;
  level: Level;
  /** Tells a saved round of this very puzzle from one by another player, or with other settings. */
  setup: string;
  /** Hard leaves the player to work out which piece is needed. */
  marksThreats: boolean;
  /** Free play earns no stars. */
  scoring?: { id: string; parSeconds: number };
  campaign?: CampaignLevel;
}

const GENTLE_PAR_TIMES = 2;

function scored(
  id: string,
  level: Level & { parSeconds: number },
): Pick<Puzzle, "level" | "setup" | "scoring" | "marksThreats"> {
  const { name, difficulty } = player.peek();
  return {
    level: atDifficulty(level, difficulty),
    setup: JSON.stringify([id, name, difficulty]),
    marksThreats: difficulty !== "hard",
    scoring: { id, parSeconds: level.parSeconds * (difficulty === "gentle" ? GENTLE_PAR_TIMES : 1) },
  };
}

/** Undefined for a name that is no puzzle's, or a level that is still locked. */
export function puzzleCalled(name: string): Puzzle | undefined {
  if (name === "free") {
    const settings = freePlay.peek();
    const tip = "Your game, your rules. Change them in Settings.";
    return {
      name,
      title: "Free play",
      tip,
      level: freePlayLevel(settings),
      setup: JSON.stringify(settings),
      marksThreats: true,
    };
  }
  if (name === "daily") {
    const tip = "Everyone gets the same puzzle today, and a new one tomorrow.";
    return { name, title: "Daily puzzle", tip, ...scored(today(), dailyLevel(today())) };
  }
  const campaign = levelCalled(name);
  if (!campaign || !isUnlocked(player.peek(), campaign)) return undefined;
  return {
    name,
    title: `${campaign.number}. ${campaign.figure.name}`,
    tip: campaign.tip,
    campaign,
    ...scored(name, campaign),
  };
}
