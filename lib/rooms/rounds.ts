// A round from its countdown to its points. Moves themselves are in `referee.ts`.
import { type Message, message } from "../messages/message.ts";
import { isOneOf } from "../online/caller.ts";
import { reject } from "../online/rejection.ts";
import { ok } from "../result.ts";
import { awardsFor } from "./awards.ts";
import { frontSize } from "./field.ts";
import { type PreparedRound, type Run, THROUGH } from "./referee.ts";
import { isAtOwnPace, type Member, type Participant, type Room, type RoomChange, type RoomRound } from "./room.ts";
import type { RoundBoard } from "./round_types.ts";

export type RoomStatus = "waiting" | "playing" | "paused" | "over" | "tables" | "own-pace";

/** How far each player has got, by their number. Someone who has not moved is missing. */
export type RunsByPlayer = ReadonlyMap<number, Pick<Run, "moves" | "progress">>;

export interface RoundPlan extends PreparedRound<RoundBoard> {
  together: boolean;
  limitMs: number | null;
  gentleEnd?: boolean;
  task?: number;
}

const COUNTDOWN_MS = 3000;
const SHORTEST_GENTLE_END_MS = 60_000;
const MOST_ROUNDS = 200;
export const HELP_EVERY_MS = 4000;

const NO_ROUND = reject("too-late", message("room.noRound"));

export function roomStatus(room: Room): RoomStatus {
  const { round, deal } = room;
  if (deal && !deal.calledBack) return "tables";
  if (isAtOwnPace(room) && !roundUnderWay(room)) return "own-pace";
  return !round ? "waiting" : round.result ? "over" : round.startsAt === null ? "paused" : "playing";
}

export function roundUnderWay({ round }: Room): RoomRound | null {
  return round?.result ? null : round;
}

export function participantOf(round: RoomRound | null, player: number | undefined): Participant | undefined {
  return round?.racers.find((participant) => participant.player === player);
}

function playedMs({ playedMs, startsAt }: RoomRound, now: number): number {
  return playedMs + Math.max(0, now - (startsAt ?? now));
}

export function endsAt({ limitMs, playedMs, startsAt }: RoomRound): number | null {
  return limitMs === null || startsAt === null ? null : startsAt + limitMs - playedMs;
}

function isHere({ members }: Room, player: number, recent: readonly string[]): boolean {
  return isOneOf(members.find((member) => member.player === player)!.holder, recent);
}

/**
 * Whether the round is to be ended: everyone is through, or the time is up. It waits for someone who vanishes in the
 * middle, since they may be playing on without a connection.
 */
export function isDueToEnd(room: Room, now: number, recent: readonly string[]): boolean {
  const round = roundUnderWay(room);
  if (!round) return false;
  if (now >= (endsAt(round) ?? Infinity)) return true;
  return round.racers.some(({ place }) => place !== null) &&
    round.racers.every(({ player, place, wasAway }) => place !== null || wasAway && !isHere(room, player, recent));
}

function newParticipant({ player, aid }: Member, wasAway: boolean): Participant {
  return { player, aid, wasAway, place: null, finishMs: null, help: null, helpedAt: null, points: null };
}

function withRound(room: Room, changes: Partial<RoomRound>): Room {
  return { ...room, round: { ...room.round!, ...changes } };
}

function changeParticipant(room: Room, player: number, changes: Partial<Participant>): Room {
  return withRound(room, {
    racers: room.round!.racers.map((one) => one.player === player ? { ...one, ...changes } : one),
  });
}

/** A latecomer enters the round that is under way. */
export function withParticipant(room: Room, member: Member): Room {
  const round = roundUnderWay(room);
  return round ? withRound(room, { racers: [...round.racers, newParticipant(member, false)] }) : room;
}

/** Those who finished behind them move up. */
export function withoutParticipant(room: Room, player: number): Room {
  if (!room.round) return room;
  const vacated = participantOf(room.round, player)?.place ?? Infinity;
  const racers = room.round.racers.filter((participant) => participant.player !== player)
    .map((participant) =>
      participant.place !== null && participant.place > vacated
        ? { ...participant, place: participant.place - 1 }
        : participant
    );
  return withRound(room, { racers });
}

/** Why the room can have no further round, if there is a reason. */
export function furtherRoundRefusal({ round }: Room): Message | null {
  return (round?.number ?? 0) >= MOST_ROUNDS ? message("room.mostRounds", { most: MOST_ROUNDS }) : null;
}

/** It also calls the room back from its tables. */
export function startRound(room: Room, plan: RoundPlan, now: number, recent: readonly string[]): RoomChange {
  const number = (room.round?.number ?? 0) + 1;
  if (roundUnderWay(room)) return reject("too-late", message("room.roundJustStarted"));
  const refusal = furtherRoundRefusal(room);
  if (refusal) return reject("too-late", refusal);
  const clock = { startsAt: now + COUNTDOWN_MS, playedMs: 0 };
  const racers = room.members.map((member) => ({
    ...newParticipant(member, room.madeInBrowser && !isOneOf(member.holder, recent)),
    pointsBefore: participantOf(room.round, member.player)?.points || undefined,
  }));
  const round = { ...plan, ...clock, number, racers, result: null };
  const lesson = plan.task === undefined ? room.lesson : { ...room.lesson!, nextTask: plan.task + 1 };
  return ok({ ...room, round, lesson, deal: room.deal && { ...room.deal, calledBack: true } });
}

export function pauseRound(room: Room, now: number): RoomChange {
  const round = roundUnderWay(room);
  return round ? ok(withRound(room, { startsAt: null, playedMs: playedMs(round, now) })) : NO_ROUND;
}

export function unpauseRound(room: Room, now: number): RoomChange {
  const round = roundUnderWay(room);
  return round ? ok(withRound(room, { startsAt: round.startsAt ?? now + COUNTDOWN_MS })) : NO_ROUND;
}

/** Ends the round within `ms` from now, or takes its limit away. */
export function limitRound(room: Room, ms: number | null, now: number): RoomChange {
  const round = roundUnderWay(room);
  if (!round) return NO_ROUND;
  return ok(withRound(room, { limitMs: ms && Math.min(round.limitMs ?? Infinity, playedMs(round, now) + ms) }));
}

/** Takes the time that the site has lost since the room was stored off the clock of a round that was running. */
export function roomAfterOutages(room: Room, lostMs: number): Room {
  const delay = lostMs - room.lostMs;
  if (delay <= 0) return room;
  const round = roundUnderWay(room);
  return { ...round && round.startsAt !== null ? withRound(room, { playedMs: round.playedMs - delay }) : room, lostMs };
}

/** Why no move can be made now, if there is a reason. */
export function moveRefusal(round: RoomRound, now: number): Message | null {
  if (round.result || now >= (endsAt(round) ?? Infinity)) return message("room.roundOver");
  if (round.startsAt === null) return message("room.roundPaused");
  return now < round.startsAt ? message("room.roundNotStarted") : null;
}

export function withFinish(room: Room, player: number, now: number, wrongTurns?: number): Room {
  const round = room.round!;
  const place = round.racers.filter(({ place }) => place !== null).length + 1;
  // An outage can put the clock back a little, which must not make a later finish a quicker one.
  const finishMs = Math.max(playedMs(round, now), 0, ...round.racers.map(({ finishMs }) => finishMs ?? 0));
  const finished = changeParticipant(room, player, { place, finishMs, wrongTurns });
  if (!round.gentleEnd || place < frontSize(round.racers.filter(({ wasAway }) => !wasAway).length)) return finished;
  // The rest get half as long again. A later finish changes nothing, since a limit is never put off.
  const limitMs = finishMs + Math.max(SHORTEST_GENTLE_END_MS, Math.round(finishMs / 2));
  return withRound(finished, { limitMs: Math.min(round.limitMs ?? Infinity, limitMs) });
}

export function sendHelp(room: Room, from: number | undefined, to: number, now: number): RoomChange {
  const round = roundUnderWay(room);
  const [helper, helped] = [participantOf(round, from), participantOf(round, to)];
  if (!round?.together || !helper?.place) {
    return reject("not-allowed", message("room.cannotHelp"));
  }
  if (helped?.place !== null) return reject("too-late", message("room.noHelpNeeded"));
  if (now - (helper.helpedAt ?? -Infinity) < HELP_EVERY_MS) {
    return reject("too-often", message("room.helpTooSoon"));
  }
  return ok(
    changeParticipant(changeParticipant(room, to, { help: { from: helper.player, at: now } }), helper.player, {
      helpedAt: now,
    }),
  );
}

const POINTS = { podium: [100, 90, 80], finishing: 50, trying: 40, winningTogether: 100 };

/** Finishing is worth half of winning, and getting part of the way earns part of a little less. */
function pointsFor({ place }: Participant, progress: number, { together }: RoomRound, won: boolean): number {
  if (place === null) return Math.round(POINTS.trying * progress / THROUGH);
  if (together) return won ? POINTS.winningTogether : POINTS.finishing;
  return POINTS.podium[place - 1] ?? Math.max(POINTS.finishing, POINTS.podium.at(-1)! - place);
}

/** Gives out the points. Someone who is no longer among the `recent` callers cannot cost the room its win. */
export function endRound(room: Room, runs: RunsByPlayer, recent: readonly string[]): Room {
  const round = roundUnderWay(room);
  if (!round) return room;
  const won = round.together && round.racers.some(({ place }) => place !== null) &&
    round.racers.every(({ player, place }) => place !== null || !isHere(room, player, recent));
  const racers = round.racers.map((participant) => (
    { ...participant, points: pointsFor(participant, runs.get(participant.player)?.progress ?? 0, round, won) }
  ));
  const performances = racers.map((participant) => ({
    ...participant,
    moves: runs.get(participant.player)?.moves ?? 0,
  }));
  const ended = { ...round, racers, result: { won, awards: awardsFor(performances, round.together) } };
  const members = room.members.map((one) => ({
    ...one,
    points: one.points + participantOf(ended, one.player)!.points!,
  }));
  return { ...room, round: ended, members };
}
