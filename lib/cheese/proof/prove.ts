import { atDifficulty, type Level } from "../level.ts";
import type { CampaignLevel } from "../levels/campaign.ts";
import { starsFor } from "../stars.ts";
import { SLOWNESS, Trials, winRate } from "./trials.ts";

export const TARGETS = { goodWinsAtLeast: 0.9, othersWinUnder: 0.5, orderMattersFromLevel: 5 };

export interface Proof {
  id: string;
  idleLoses: boolean;
  botWinRate: number;
  randomOrderWinRate: number;
  /** Only where the level is said to need a bomb: the same good player, with none. */
  bomb?: { item: string; winRateWithout: number };
  /** Half the seeds are played in a random order, and half in the worst. */
  gentleWinRate: number;
  /** A good player at the usual pace, on half the seeds. */
  hardWinRate: number;
  /** Whether a good player at the usual pace ever earns them. */
  threeStarsPossible: boolean;
  /** The targets that it misses. */
  faults: string[];
}

export function withoutBombs(level: Level): Level {
  return { ...level, charges: {} };
}

function faultsOf(level: CampaignLevel, proof: Omit<Proof, "faults">): string[] {
  const { goodWinsAtLeast, othersWinUnder, orderMattersFromLevel } = TARGETS;
  const checks = {
    "idling does not always lose": !proof.idleLoses,
    "a good player loses too often": proof.botWinRate < goodWinsAtLeast,
    "order does not matter": level.number >= orderMattersFromLevel && proof.randomOrderWinRate >= othersWinUnder,
    "its bomb is not needed": (proof.bomb?.winRateWithout ?? 0) >= othersWinUnder,
    "Gentle can be lost": proof.gentleWinRate < 1,
    "Hard cannot be won": proof.hardWinRate === 0,
    "three stars are out of reach": !proof.threeStarsPossible,
  };
  return Object.entries(checks).filter(([, failed]) => failed).map(([fault]) => fault);
}

export function prove(level: CampaignLevel, seeds: number[]): Proof {
  const trials = new Trials(level, seeds);
  const halfTrials = new Trials(level, seeds.slice(0, Math.ceil(seeds.length / 2)));
  const gentle = atDifficulty(level, "gentle");
  const figures = {
    id: level.id,
    idleLoses: trials.idle(level).every(({ outcome }) => outcome === "lost"),
    botWinRate: winRate(trials.good(level)),
    randomOrderWinRate: winRate(trials.randomOrder(level)),
    bomb: level.needs && { item: level.needs, winRateWithout: winRate(trials.good(withoutBombs(level))) },
    gentleWinRate: winRate([
      ...halfTrials.randomOrder(gentle, SLOWNESS.littleOne),
      ...halfTrials.worstOrder(gentle, SLOWNESS.littleOne),
    ]),
    hardWinRate: winRate(halfTrials.good(atDifficulty(level, "hard"), SLOWNESS.usual)),
    threeStarsPossible: halfTrials.good(level, SLOWNESS.usual).some((round) => starsFor(round, level.parSeconds) === 3),
  };
  return { ...figures, faults: faultsOf(level, figures) };
}
