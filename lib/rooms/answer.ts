import type { MazeThemeName } from "../maze/levels.ts";
import { Translator } from "../messages/translator.ts";
import { type Caller, isOneOf } from "../online/caller.ts";
import type { Animal } from "../players/animals.ts";
import type { Award } from "./awards.ts";
import type { Aid, RoundTitle, Run } from "./referee.ts";
import type { Situation } from "./requests.ts";
import {
  isRoomHost,
  leads,
  type Lesson,
  memberFor,
  type Participant,
  type Room,
  type RoomRound,
  shownName,
  type TableDeal,
  type TaskSummary,
} from "./room.ts";
import { type RoundBoard, type RoundGame, roundTypeOf } from "./round_types.ts";
import { endsAt, participantOf, type RoomStatus, roomStatus } from "./rounds.ts";

export interface PlayerProgress extends Pick<Run, "moves" | "progress"> {
  player: number;
}

export interface RoomPlayer extends PlayerProgress {
  name: string;
  animal: Animal;
  place: number | null;
  connected: boolean;
  /** Over all the rounds that have ended, and for the latest alone once it has. */
  points: number;
  roundPoints: number | null;
  /** For the host alone. */
  aid?: Aid;
  /** For the host alone, even while made-up names are on show. Empty if none is stored. */
  typedName?: string;
}

export function countThrough(players: readonly RoomPlayer[]): number {
  return players.filter(({ place }) => place !== null).length;
}

/** A lesson as everyone in its room may see it. */
export interface LessonOutline extends Omit<Lesson, "tasks"> {
  tasks: (TaskSummary & { title: string })[];
}

function titleText(title: RoundTitle, translator: Translator): string {
  return typeof title === "string" ? title : translator.text(title);
}

export function outlineOf(
  { number, tasks, live, nextTask, setAt, dueAt, deletedAt }: Lesson,
  translator: Translator,
): LessonOutline {
  const titled = tasks.map(({ game, title, emblem }) => ({ game, title: titleText(title, translator), emblem }));
  return { number, tasks: titled, live, nextTask, setAt, dueAt, deletedAt };
}

/** A room as one caller may see it. This is the public interface: add to it, but never rename. */
export interface RoomAnswer {
  version: number;
  code: string;
  status: RoomStatus;
  /** 0 before the first. */
  round: number;
  /** The latest round. Everywhere else, a race is only how the projector shows one. */
  race: {
    game: RoundGame;
    /** In the caller's language. */
    title: string;
    together: boolean;
    /** Null while paused. */
    startsAt: number | null;
    endsAt: number | null;
    won: boolean;
    /** The maze's, if the round has one. */
    theme: MazeThemeName | null;
    /** None until the round is over. They may name someone who has since been removed. */
    awards: Award[];
  } | null;
  players: RoomPlayer[];
  /** The caller's number, if they play. */
  you: number | null;
  host: boolean;
  /** The caller may run the rounds: the host, or their stand-in. */
  leads: boolean;
  help: Participant["help"];
  locked: boolean;
  madeUpNames: boolean;
  /** A player is told only of their own table. */
  deal: TableDeal | null;
  lesson: LessonOutline | null;
  now: number;
}

/** What a stream sends between whole answers: the players who have moved. */
export interface RoomProgress {
  round: number;
  players: PlayerProgress[];
}

/** The caller's own board, and where they are on it. */
export interface BoardAnswer {
  round: number;
  /** Which of the lesson's tasks the round is, if any. */
  ofTask?: number;
  board: RoundBoard;
  run: Run;
}

/** The same for a task. `lesson` is the number of its lesson. */
export interface TaskBoardAnswer extends Omit<BoardAnswer, "round" | "ofTask"> {
  lesson: number;
  task: number;
  /** Tells this board from those that the task has for other aids. */
  boardId: string;
  hints: number;
}

/** How the room played a round that is over. */
export interface RoutesAnswer {
  round: number;
  board: RoundBoard;
  /** Each is one player's moves, as they were sent. */
  routes: unknown[][];
}

/** Their order says nothing of whose they are. Those who had an aid are left out, or their starts would show it. */
export function routesAnswerFor({ number, boards, racers }: RoomRound, moves: Map<number, unknown[]>): RoutesAnswer {
  const routes = racers.filter(({ player, aid }) => aid === "none" && moves.has(player))
    .map(({ player }) => moves.get(player)!)
    .sort((a, b) => a.length - b.length || JSON.stringify(a).localeCompare(JSON.stringify(b)));
  return { round: number, board: boards.none, routes };
}

/** Built from named fields, so that nothing added to a room can leak by default. */
export function roomAnswerFor(
  room: Room,
  caller: Caller,
  { runs, attendance, now }: Situation,
  translator: Translator,
): RoomAnswer {
  const { round, deal } = room;
  const [host, you] = [isRoomHost(room, caller), memberFor(room, caller)?.player];
  return {
    version: room.version,
    code: room.code,
    status: roomStatus(room),
    round: round?.number ?? 0,
    race: round && {
      game: round.boards.none.game,
      title: titleText(round.title, translator),
      together: round.together,
      startsAt: round.startsAt,
      endsAt: endsAt(round),
      won: round.result?.won ?? false,
      theme: roundTypeOf(round.boards.none).themeOf?.(round.boards.none) ?? null,
      awards: round.result?.awards ?? [],
    },
    players: room.members.map((member) => {
      const { player, animal, points, holder, aid, typedName } = member;
      // The latest round may have been a task, and so a cell of a classmate's row.
      const isShown = host || player === you || roomStatus(room) !== "own-pace";
      const [participant, run] = isShown ? [participantOf(round, player), runs.get(player)] : [];
      return {
        player,
        name: shownName(room, member),
        animal,
        moves: run?.moves ?? 0,
        progress: run?.progress ?? 0,
        place: participant?.place ?? null,
        connected: player === you || isOneOf(holder, attendance.present),
        points: isShown ? points : 0,
        roundPoints: participant?.points ?? null,
        ...host && { aid, typedName },
      };
    }),
    you: you ?? null,
    host,
    leads: leads(room, caller, attendance),
    help: participantOf(round, you)?.help ?? null,
    locked: room.locked,
    madeUpNames: room.madeUpNames,
    deal: deal && { ...deal, tables: deal.tables.filter(({ players }) => host || players.includes(you!)) },
    lesson: room.lesson && outlineOf(room.lesson, translator),
    now,
  };
}

/** Personal codes. The host's own has `THE_HOST` for its player. */
export interface CodesAnswer {
  codes: { player: number; code: string }[];
}

/** A line in a browser's list of its rooms. */
export interface RoomSummary {
  id: string;
  host: boolean;
  players: number;
  homework: boolean;
}
