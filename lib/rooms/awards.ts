// What a round is remembered for, besides speed.
import { frontSize } from "./field.ts";

export type AwardKind = "sure-footed" | "thinker" | "improved" | "photo-finish" | "explorer";

export interface Award {
  kind: AwardKind;
  /** In order of joining. Several share it when they are level. */
  players: number[];
}

export interface Performance {
  player: number;
  place: number | null;
  finishMs: number | null;
  moves: number;
  points: number;
  /** Known for those who got through a maze. */
  wrongTurns?: number;
  /** Their points in the round before, if they played it. */
  pointsBefore?: number;
}

const PHOTO_FINISH_MS = 2000;

function best(among: Performance[], score: (one: Performance) => number): Performance[] {
  const top = Math.max(...among.map(score));
  return among.filter((one) => score(one) === top);
}

/** The two who finished closest together. */
function photoFinish(finishers: Performance[]): Performance[] {
  const inOrder = finishers.toSorted((a, b) => a.place! - b.place!);
  const gaps = inOrder.slice(1).map((one, index) => one.finishMs! - inOrder[index].finishMs!);
  const closest = gaps.indexOf(Math.min(...gaps));
  return gaps[closest] <= PHOTO_FINISH_MS ? inOrder.slice(closest, closest + 2) : [];
}

/** Each is true of its winners, and none says who was slow. A co-operative round has none that is about speed. */
export function awardsFor(performances: Performance[], together: boolean): Award[] {
  const played = performances.filter(({ moves }) => moves > 0);
  if (played.length < 2) return [];
  const finishers = played.filter(({ place }) => place !== null);
  const walkers = finishers.filter(({ wrongTurns }) => wrongTurns !== undefined);
  const sureFooted = best(walkers, ({ wrongTurns }) => -wrongTurns!);
  // Two have only each other, so to name both tells nothing.
  const front = finishers.filter(({ place }) => played.length === 2 || place! <= frontSize(played.length));
  const gain = ({ points, pointsBefore = points }: Performance): number => points - pointsBefore;
  const winners: [AwardKind, Performance[]][] = [
    ["sure-footed", sureFooted],
    ["thinker", walkers.length > 0 ? [] : best(finishers, ({ moves }) => -moves)],
    ["improved", together ? [] : best(played.filter((one) => gain(one) > 0), gain)],
    ["photo-finish", together ? [] : photoFinish(front)],
    [
      "explorer",
      best(front.filter((one) => walkers.includes(one) && !sureFooted.includes(one)), ({ moves }) => moves),
    ],
  ];
  // An award for all but one would be a mark on that one.
  return winners.filter(([, { length }]) => length > 0 && (length === 1 || length !== played.length - 1))
    .map(([kind, won]) => ({ kind, players: won.map(({ player }) => player).sort((a, b) => a - b) }));
}
