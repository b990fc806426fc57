// Whoever is present can always make progress, and nobody gains a place or a power that isn't theirs.
import fc from "fast-check";
import assert from "node:assert/strict";
import { candyLand } from "../../../lib/candyland/mod.ts";
import { generateMaze } from "../../../lib/maze/mod.ts";
import { seededRandom } from "../../../lib/random/mod.ts";
import { roomAnswerFor } from "../../../lib/rooms/answer.ts";
import { dealOut } from "../../../lib/rooms/deal.ts";
import { mazeBoards } from "../../../lib/rooms/maze_round.ts";
import { admit } from "../../../lib/rooms/members.ts";
import { applyRoomRequest } from "../../../lib/rooms/requests.ts";
import { isInRoom, leads, memberFor, newRoom } from "../../../lib/rooms/room.ts";
import {
  endRound,
  isDueToEnd,
  moveRefusal,
  racerOf,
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
const holderOf = (who) => ({ browser: who, token: `${who}'s token` });

const player = fc.integer({ min: 1, max: 7 });
const requests = fc.oneof(
  fc.record({ type: fc.constantFrom("pause", "resume", "end", "call-back", "back-to-tables") }),
  fc.record({ type: fc.constant("set-limit"), seconds: fc.constantFrom(null, 5) }),
  fc.record({ type: fc.constantFrom("lock", "made-up-names"), on: fc.boolean() }),
  fc.record({ type: fc.constantFrom("remove", "help"), player }),
  fc.record({ type: fc.constant("rename"), player, name: fc.constantFrom("Sam", "sam", "Jolly Fox") }),
  fc.record({ type: fc.constant("set-aid"), player, aid: fc.constant("easier") }),
);
const steps = fc.record({
  who: fc.constantFrom("host", ...PEOPLE),
  does: fc.constantFrom("join", "join", "leave", "start", "finish", "finish", "deal", "ask", "ask"),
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

  #attempt({ who, does, request, together }) {
    const { room, now, situation } = this;
    if (does === "join") {
      return admit(room, holderOf(who), {
        name: "Sam",
        animal: "Fox",
        fromBrowser: true,
        translator: translatorFor("en"),
      });
    }
    if (!isInRoom(room, who)) return;
    if (does === "ask") return applyRoomRequest(room, who, request, situation);
    const ended = endRound(room, situation.runs, [...this.here]);
    if (does === "start") {
      return leads(room, who, situation.attendance) && startRound(ended, { ...PLAN, together }, now, [...this.here]);
    }
    if (does === "deal") return who === "host" && this.#deal(ended);
    const racer = racerOf(roundUnderWay(room), memberFor(room, who)?.player);
    return racer?.place === null && !moveRefusal(room.round, now) &&
      { ok: true, value: withFinish(room, racer.player, now) };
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
function hostsBusiness({ host, locked, madeUpNames, members }, who) {
  const others = members.filter(({ holder }) => holder.browser !== who).map((member) => ({ ...member, points: 0 }));
  return { host, locked, madeUpNames, others };
}

function assertSound({ room, here, situation }) {
  const present = [...here].filter((who) => isInRoom(room, who));
  const leaders = present.filter((who) => leads(room, who, situation.attendance));
  assert.equal(leaders.length, Math.min(1, present.length), "one of those present leads");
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
  assert.equal(new Set(room.members.map(({ holder }) => holder.browser)).size, players.length, "nobody is in twice");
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
        const before = hostsBusiness(session.room, step.who);
        session.take(step);
        if (step.who !== "host") assert.deepEqual(hostsBusiness(session.room, step.who), before);
        assertSound(session);
        seen.add(roomAnswerFor(session.room, "host", session.situation, translatorFor("en")).status);
      }
    }),
    { seed: 16, numRuns: 150 },
  );
  assert.deepEqual([...seen].sort(), ["over", "paused", "playing", "tables", "waiting"]);
});
