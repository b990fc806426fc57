// Nobody is ever seen to be last. These are the rules of what any screen may show of a race.

/** How many at the back are never told apart. */
function rearSize(racers: number): number {
  return Math.max(2, Math.ceil(racers / 5));
}

/** How many finishers may be named. Once that many are through, the race is closing. */
export function frontSize(racers: number): number {
  return Math.max(1, racers - rearSize(racers));
}

interface Contender {
  player: number;
  progress: number;
  moves: number;
  place: number | null;
  connected: boolean;
}

export interface Placed<Player> {
  racer: Player;
  /** Where they are drawn. */
  progress: number;
  isNamed: boolean;
}

export interface Field<Player> {
  /** In order of arrival. The rear is never among them. */
  arrived: Player[];
  /** In order of joining. Empty once the race is closing. */
  running: Placed<Player>[];
  /** So few race that any order would show the last, so they run in disguise. */
  isDisguised: boolean;
  /** Only the rear is left, and nothing is shown of who or how many. */
  isClosing: boolean;
}

const MOST_DISGUISED = 3;
const MOST_LEADERS_NAMED = 4;

/** The rear runs as one pack, level with the foremost of it, and the leaders are named only until someone is through. */
export function fieldOf<Player extends Contender>(players: readonly Player[]): Field<Player> {
  // Someone who has left is no company for the last.
  const active = players.filter(({ connected, moves }) => connected || moves > 0);
  const front = frontSize(active.length);
  const arrived = players.filter(({ place }) => place !== null && place <= front).sort((a, b) => a.place! - b.place!);
  const isDisguised = active.length <= MOST_DISGUISED;
  if (arrived.length === front) return { arrived, running: [], isDisguised, isClosing: true };

  const byProgress = active.filter(({ place }) => place === null).sort((a, b) => b.progress - a.progress);
  const pack = isDisguised ? 0 : byProgress.at(-rearSize(active.length))!.progress;
  const leaders = isDisguised || arrived.length > 0
    ? []
    : byProgress.slice(0, MOST_LEADERS_NAMED).filter(({ progress }) => progress > pack);
  const running = (active.length > 0 ? active : players).filter(({ place }) => place === null).map((racer) => (
    { racer, progress: Math.max(racer.progress, pack), isNamed: leaders.includes(racer) }
  ));
  return { arrived, running, isDisguised, isClosing: false };
}
