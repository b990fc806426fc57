import { type Attendance, type Caller, type Holder, holds, isOneOf } from "../online/caller.ts";
import type { Rejection } from "../online/rejection.ts";
import type { Animal } from "../players/animals.ts";
import type { Result } from "../result.ts";
import type { Award } from "./awards.ts";
import type { Aid, RoundTitle } from "./referee.ts";
import type { RoundBoards } from "./round_types.ts";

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
export interface Racer {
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
  /** Co-operative: the room wins when everyone is through. */
  together: boolean;
  boards: RoundBoards;
  racers: Racer[];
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

/** All that is stored of a room, but for its players' moves and its past results. A new shape needs a new format. */
export interface Room {
  format: 2;
  version: number;
  code: string;
  host: Holder;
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
  /** All the time that the site had lost to outages when the round's clock was last put right. */
  lostMs: number;
}

export type RoomChange = Result<Room, Rejection>;

export function newRoom(code: string, host: Holder, madeInBrowser: boolean): Room {
  const empty = { members: [], joined: 0, locked: false, madeUpNames: false, round: null, deal: null };
  return { format: 2, version: 1, code, host, madeInBrowser, removed: [], lostMs: 0, ...empty };
}

export function isRoomHost({ host }: Room, caller: Caller): boolean {
  return holds(caller, { holder: host });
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
 * That gives a pupil no power over people, and no sight of their aids.
 */
export function leads(room: Room, caller: Caller, { recent }: Attendance): boolean {
  if (isRoomHost(room, caller)) return true;
  if (!room.madeInBrowser || isOneOf(room.host, recent)) return false;
  return holds(caller, room.members.find(({ holder }) => isOneOf(holder, [caller, ...recent])));
}

export function shownName({ madeUpNames }: Room, { typedName, madeUpName }: Member): string {
  return madeUpNames ? madeUpName : typedName || madeUpName;
}

export function withMember(room: Room, player: number, changes: Partial<Member>): Room {
  return { ...room, members: room.members.map((one) => one.player === player ? { ...one, ...changes } : one) };
}
