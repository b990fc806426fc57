import { type Attendance, type Caller, type Holder, holds, isOneOf } from "../online/caller.ts";
import type { Rejection } from "../online/rejection.ts";
import type { Animal } from "../players/animals.ts";
import type { Result } from "../result.ts";
import type { Award } from "./awards.ts";
import type { Aid, RoundTitle } from "./referee.ts";
import type { RoundBoards, RoundGame } from "./round_types.ts";

export interface Member {
  /** From 1, in the order of joining. A number is never given out twice. */
  player: number;
  holder: Holder;
  /** Empty if they typed none. */
  typedName: string;
  madeUpName: string;
  animal: Animal;
  aid: Aid;
  points: number;
}

/** A member's part in one round. */
export interface Participant {
  player: number;
  /** As it was when they entered, so that a board never changes under a player. */
  aid: Aid;
  /** They had left before the round began, so it does not wait for them unless they come back. */
  wasAway: boolean;
  place: number | null;
  finishMs: number | null;
  /** The latest help that they were sent, and when they last sent any. */
  help: { from: number; at: number } | null;
  helpedAt: number | null;
  /** Given when the round ends. */
  points: number | null;
  /** For the awards: counted as they get through a maze, and carried over from the round before. */
  wrongTurns?: number;
  pointsBefore?: number;
}

export interface RoomRound {
  /** From 1. */
  number: number;
  title: RoundTitle;
  /** Which of the lesson's tasks it is, if any. */
  task?: number;
  /** Co-operative: the room wins when everyone is through. */
  together: boolean;
  boards: RoundBoards;
  /** Its participants, under the name that rooms are stored with. */
  racers: Participant[];
  /** When play starts, or starts again after a pause. Null while paused. */
  startsAt: number | null;
  /** The time played before `startsAt`, less any that was lost to an outage. */
  playedMs: number;
  limitMs: number | null;
  /** Once most are through, the rest have a little longer and the round ends. */
  gentleEnd?: boolean;
  /** Null until the round ends. Only a co-operative round is won or not. */
  result: { won: boolean; awards?: Award[] } | null;
}

/** The tables that the room has been dealt out to. They are kept after a call back, to be gone on with. */
export interface TableDeal {
  game: string;
  options: unknown;
  tables: { id: string; players: number[] }[];
  calledBack: boolean;
}

/** A task's boards are stored apart, since the room is read often. */
export interface TaskSummary {
  game: RoundGame;
  title: RoundTitle;
  /** Tells its game which picture stands for it. */
  emblem?: string;
}

export interface Lesson {
  /** From 1, among the room's lessons. */
  number: number;
  tasks: TaskSummary[];
  live: boolean;
  /** The one after the latest that was played as a round. */
  nextTask: number;
  setAt: number;
  /** What pupils are told. Later work is still taken. */
  dueAt?: number;
  /** For homework. The whole room goes then, and not before. */
  deletedAt: number | null;
}

/** All that is stored of a room, but for its moves, tasks and past results. A new shape needs a new format. */
export interface Room {
  format: 3;
  version: number;
  code: string;
  host: Holder;
  /** The latest device to have been given the host's personal code. */
  otherHost: Holder | null;
  /** How often each person's codes have been cancelled, so that their next one differs. */
  cancelledCodes: Record<number, number>;
  /** A program keeps no page open, so in its room nobody is taken to be away. */
  madeInBrowser: boolean;
  members: Member[];
  joined: number;
  /** The latest whom the host has removed, so that they can be told. */
  removed: Holder[];
  locked: boolean;
  madeUpNames: boolean;
  /** The latest round. */
  round: RoomRound | null;
  deal: TableDeal | null;
  lesson: Lesson | null;
  /** All the time that the site had lost to outages when the round's clock was last put right. */
  lostMs: number;
}

export type RoomChange = Result<Room, Rejection>;

export function newRoom(code: string, host: Holder, madeInBrowser: boolean): Room {
  const empty = { members: [], joined: 0, locked: false, madeUpNames: false, round: null, deal: null };
  const alone = { otherHost: null, cancelledCodes: {}, lesson: null };
  return { format: 3, version: 1, code, host, madeInBrowser, removed: [], lostMs: 0, ...empty, ...alone };
}

export function isRoomHost({ host, otherHost }: Room, caller: Caller): boolean {
  return holds(caller, { holder: host }) || holds(caller, { holder: otherHost });
}

export function isAtOwnPace({ lesson }: Room): boolean {
  return lesson !== null && !lesson.live;
}

export function memberFor({ members }: Room, caller: Caller): Member | undefined {
  return members.findLast((member) => holds(caller, member));
}

export function isInRoom(room: Room, caller: Caller): boolean {
  return isRoomHost(room, caller) || memberFor(room, caller) !== undefined;
}

export function wasRemovedFrom({ removed }: Room, caller: Caller): boolean {
  return removed.some((holder) => holds(caller, { holder }));
}

/**
 * Whether the caller may run the rounds. While the host is away, the longest-standing player who is here stands in.
 * That gives a pupil no power over people, and no sight of their aids. Pupils at their own pace need no stand-in.
 */
export function leads(room: Room, caller: Caller, { recent }: Attendance): boolean {
  if (isRoomHost(room, caller)) return true;
  if (!room.madeInBrowser || isAtOwnPace(room) || recent.some((other) => isRoomHost(room, other))) return false;
  return holds(caller, room.members.find(({ holder }) => isOneOf(holder, [caller, ...recent])));
}

export function shownName({ madeUpNames }: Room, { typedName, madeUpName }: Member): string {
  return madeUpNames ? madeUpName : typedName || madeUpName;
}

export function withMember(room: Room, player: number, changes: Partial<Member>): Room {
  return { ...room, members: room.members.map((one) => one.player === player ? { ...one, ...changes } : one) };
}
