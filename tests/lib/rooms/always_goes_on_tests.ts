// Whoever is present can always make progress, and nobody gains a place or a power that isn't theirs.
import fc from "fast-check";
import assert from "node:assert/strict";
import { candyLand } from "../../../lib/candyland/mod.ts";
import { generateMaze } from "../../../lib/maze/mod.ts";
import { seededRandom } from "../../../lib/random/mod.ts";
import { roomAnswerFor } from "../../../lib/rooms/answer.ts";
import { dealOut } from "../../../lib/rooms/deal.ts";
import { hasPerson, moveToDevice } from "../../../lib/rooms/devices.ts";
import { gridFor } from "../../../lib/rooms/lessons/grid.ts";
import { liveTaskRefusal, ownPaceRefusal, setLesson, setPace, summaryOf } from "../../../lib/rooms/lessons/lesson.ts";
import { mazeBoards } from "../../../lib/rooms/maze_round.ts";
import { admit } from "../../../lib/rooms/members.ts";
import { applyRoomRequest } from "../../../lib/rooms/requests.ts";
import { isAtOwnPace, isInRoom, isRoomHost, leads, memberFor, newRoom } from "../../../lib/rooms/room.ts";
import {
  endRound,
  isDueToEnd,
  moveRefusal,
  participantOf,
  roundUnderWay,
  startRound,
  withFinish,
} from "../../../lib/rooms/rounds.ts";
import { seatsHeld } from "../../../lib/tables/table.ts";
import { translatorFor } from "../../../server/language.ts";

const PEOPLE = ["host", "ann", "ben", "cy", "di", "ed"];
const PLAN = {
  title: "Maze",
  boards: mazeBoards(generateMaze({ columns: 4, rows: 4, seed: 1 }), "garden", 1).value,
  limitMs: null,
};
const DAY = 24 * 60 * 60 * 1000;
const holderOf = (who) => ({ browser: who, token: `${who}'s token` });

const player = fc.integer({ min: 1, max: 7 });
const requests = fc.oneof(
  fc.record({ type: fc.constantFrom("pause", "resume", "end", "call-back", "back-to-tables") }),
  fc.record({ type: fc.constant("set-limit"), seconds: fc.constantFrom(null, 5) }),
  fc.record({ type: fc.constantFrom("lock", "made-up-names"), on: fc.boolean() }),
  fc.record({ type: fc.constantFrom("remove", "help", "leave-device", "cancel-codes"), player }),
  fc.record({ type: fc.constant("rename"), player, name: fc.constantFrom("Sam", "sam", "Jolly Fox") }),
  fc.record({ type: fc.constant("set-aid"), player, aid: fc.constant("easier") }),
);
const steps = fc.record({
  who: fc.constantFrom("host", ...PEOPLE),
  does: fc.constantFrom(
    "join",
    "join",
    "leave",
    "start",
    "finish",
    "finish",
    "deal",
    "ask",
    "ask",
    "lesson",
    "pace",
    "task",
    "slip",
  ),
  pace: fc.record({
    live: fc.boolean(),
    days: fc.constantFrom(undefined, 1, 14),
    dueInDays: fc.constantFrom(undefined, 1, 12),
    madeUpNames: fc.constantFrom(undefined, true),
  }),
  // Whose slip is used, or which task is started.
  number: fc.integer({ min: 1, max: 3 }),
  request: requests,
  together: fc.boolean(),
  // The answer is lost, so it is sent again.
  twice: fc.boolean(),
});

class Session {
  room = newRoom("123456", holderOf("host"), true);
  here = new Set(["host"]);
  now = 0;

  get situation() {
    return { runs: new Map(), attendance: { present: [...this.here], recent: [...this.here] }, now: this.now };
  }

  #attempt({ who, does, request, together, pace, number }) {
    const { room, now, situation } = this;
    if (does === "join") {
      return admit(room, holderOf(who), {
        name: "Sam",
        animal: "Fox",
        fromBrowser: true,
        translator: translatorFor("en"),
      });
    }
    if (does === "slip") {
      return hasPerson(room, number) && { ok: true, value: moveToDevice(room, number, holderOf(who), true) };
    }
    if (!isInRoom(room, who)) return;
    if (does === "ask") return applyRoomRequest(room, who, request, situation);
    const ended = endRound(room, situation.runs, [...this.here]);
    if (does === "start") {
      return leads(room, who, situation.attendance) && startRound(ended, { ...PLAN, together }, now, [...this.here]);
    }
    if (does === "lesson") return isRoomHost(room, who) && setLesson(ended, [PLAN, PLAN].map(summaryOf), pace, now);
    if (does === "pace") return isRoomHost(room, who) && setPace(ended, pace, now);
    if (does === "task") {
      return leads(room, who, situation.attendance) && !liveTaskRefusal(room, number - 1) &&
        startRound(ended, { ...PLAN, together, task: number - 1 }, now, [...this.here]);
    }
    if (does === "deal") return who === "host" && this.#deal(ended);
    const participant = participantOf(roundUnderWay(room), memberFor(room, who)?.player);
    return participant?.place === null && !moveRefusal(room.round, now) &&
      { ok: true, value: withFinish(room, participant.player, now) };
  }

  #deal(room) {
    const plan = { game: candyLand, options: {}, roomId: "room", newTableId: () => crypto.randomUUID() };
    const dealt = dealOut(room, plan, [...this.here], { now: this.now, random: seededRandom(this.now) });
    if (!dealt.ok) return dealt;
    for (const { id, table } of dealt.value.tables) {
      const { players } = dealt.value.room.deal.tables.find((listed) => listed.id === id);
      assert.notEqual(table.state, null, "a dealt table has started");
      for (const who of PEOPLE) {
        assert.equal(seatsHeld(table, who).length, +players.includes(memberFor(room, who)?.player));
      }
    }
    return { ok: true, value: dealt.value.room };
  }

  take(step) {
    this.now += 2000;
    if (step.does === "leave") return void this.here.delete(step.who);
    this.here.add(step.who);
    const attempt = this.#attempt(step);
    if (attempt?.ok) this.room = attempt.value;
    if (isDueToEnd(this.room, this.now, [...this.here])) this.room = endRound(this.room, new Map(), [...this.here]);
  }
}

/** All that only the host may change, apart from the caller's own coming and going. */
function hostsBusiness({ host, otherHost, locked, madeUpNames, members, lesson }, own) {
  const others = members.filter(({ player }) => !own.includes(player)).map((member) => ({ ...member, points: 0 }));
  return { host, otherHost, locked, madeUpNames, others, lesson: { ...lesson, nextTask: 0 } };
}

function assertLessonSound(room, now) {
  const { live, nextTask, tasks, setAt, dueAt, deletedAt } = room.lesson;
  assert.ok(dueAt === undefined || dueAt <= deletedAt);
  assert.ok(nextTask <= tasks.length && (deletedAt ?? 0) <= setAt + 14 * DAY);
  for (const task of tasks.keys()) {
    const isRound = roundUnderWay(room)?.task === task;
    assert.equal(!ownPaceRefusal(room, task), !live && !isRound, "a task is open to pupils, or is the host's to start");
  }
  const work = room.members.map(({ player }) => ({ player, task: 0, moves: player, progress: 0, gainedAt: -DAY }));
  for (const who of PEOPLE.slice(1)) {
    const { players } = gridFor(room, who, work, { attendance: { present: [] }, now }, translatorFor("en"));
    const own = memberFor(room, who)?.player;
    const rows = players.map(({ player, tasks: [{ moves, stuck }] }) => [player, moves, stuck]);
    assert.deepEqual(rows, own ? [[own, own, undefined]] : [], "a pupil sees only their own row");
  }
}

function assertSound({ room, here, situation }) {
  const present = [...here].filter((who) => isInRoom(room, who));
  const leaders = present.filter((who) => leads(room, who, situation.attendance));
  const needsLeader = here.has("host") || present.length > 0 && !isAtOwnPace(room);
  assert.equal(leaders.length, +needsLeader, "one of those present leads, unless pupils go at their own pace");
  if (here.has("host")) assert.deepEqual(leaders, ["host"]);
  for (const who of leaders) {
    const ended = applyRoomRequest(room, who, { type: "end" }, situation);
    assert.ok(
      startRound(ended.value, { ...PLAN, together: false }, situation.now, present).ok,
      "a new round can be started",
    );
    assert.ok(applyRoomRequest(room, who, { type: "call-back" }, situation).ok, "the room can be called back");
  }

  const { players } = roomAnswerFor(room, "host", situation, translatorFor("en"));
  assert.equal(new Set(players.map(({ name }) => name.toLowerCase())).size, players.length, "no two names are alike");
  const devices = room.members.flatMap(({ holder }) => holder.browser || []);
  assert.equal(new Set(devices).size, devices.length, "nobody is in twice");
  if (room.lesson) assertLessonSound(room, situation.now);
  const places = players.flatMap(({ place }) => place ?? []).sort();
  assert.deepEqual(places, places.map((_, index) => index + 1));
  assert.ok(players.every(({ points }) => points >= 0));
  if (roundUnderWay(room)) assert.equal(room.round.racers.length, players.length, "everyone is in the round");
  for (const who of PEOPLE.slice(1)) {
    assert.doesNotMatch(JSON.stringify(roomAnswerFor(room, who, situation, translatorFor("en"))), /easier|token/);
  }
}

Deno.test("a room can always go on", () => {
  const seen = new Set();
  fc.assert(
    fc.property(fc.array(steps, { minLength: 30, maxLength: 80 }), (steps) => {
      const session = new Session();
      for (const step of steps.flatMap((step) => step.twice ? [step, step] : [step])) {
        const before = session.room;
        session.take(step);
        const own = [before, session.room].map((room) => memberFor(room, step.who)?.player);
        if (step.who !== "host") assert.deepEqual(hostsBusiness(session.room, own), hostsBusiness(before, own));
        const hasNewPlace = own[1] !== undefined && own[1] !== own[0];
        if (hasNewPlace) {
          assert.equal(own[1], step.does === "slip" ? step.number : before.joined + 1, "it takes a slip");
        }
        assertSound(session);
        seen.add(roomAnswerFor(session.room, "host", session.situation, translatorFor("en")).status);
      }
    }),
    { seed: 16, numRuns: 150 },
  );
  assert.deepEqual([...seen].sort(), ["over", "own-pace", "paused", "playing", "tables", "waiting"]);
});
