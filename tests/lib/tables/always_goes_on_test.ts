// People come, go and lose answers at random. They act only on what their own answer offers, as a page does, and the
// test keeps its own record of who sat where and when.
import assert from "node:assert/strict";
import { candyLand } from "../../../lib/candyland/mod.ts";
import { monopoly } from "../../../lib/monopoly/mod.ts";
import { pick, seededRandom } from "../../../lib/random/mod.ts";
import { noteArrival } from "../../../lib/tables/absence.ts";
import { answerFor, summaryFor } from "../../../lib/tables/answer.ts";
import { newTable, rematchOf } from "../../../lib/tables/new_table.ts";
import { playAction, wake, wakeTime } from "../../../lib/tables/play.ts";
import { applyRequest } from "../../../lib/tables/requests.ts";
import { claimSeat, offerMove, seatExpected } from "../../../lib/tables/seating.ts";
import { tableAfterOutages } from "../../../lib/tables/turn_clock.ts";
import { isSameName } from "../../../lib/turns/player.ts";

const PEOPLE = ["ann", "ben", "cy", "di", "ed"];
const NAMES = ["Ann", "ANN", "Ann 2", "Ben", "drizzle", "n".repeat(24)];
const GAMES = [[candyLand, { board: "short", ending: "any" }], [monopoly, { roundLimit: 10 }]];

class Evening {
  here = new Set(PEOPLE.slice(0, 3));
  /** Each token's person, in the order that they sat down. */
  owners = new Map();
  tokensMade = 0;

  constructor(seed, seen) {
    this.seen = seen;
    this.world = { random: seededRandom(seed), now: 0 };
    [this.game, this.options] = GAMES[seed % 5 === 0 ? 1 : 0];
    this.maker = this.pick(["ann", null]);
    const others = Array.from(
      { length: this.pick([1, 2, 3]) },
      () => ({ kind: this.pick(["human", "human", "easy"]) }),
    );
    const seats = [{ kind: "human", forHost: this.pick([true, false]) }, ...others];
    const turnSeconds = this.pick([null, 15]);
    this.table = newTable(this.game, { seats, options: this.options, turnSeconds }, this.maker, this.world).value.table;
  }

  pick = (items) => pick(this.world.random, items);
  attendance = () => ({ present: [...this.here], recent: [...this.here] });
  look = (person) => answerFor(this.game, this.table, person, this.attendance(), this.world.now);
  seatsOf = (person) => this.look(person).seats;
  seated = () => PEOPLE.flatMap((person) => this.seatsOf(person).map(() => person));
  ask = (person, request) =>
    this.store(applyRequest(this.game, this.table, person, request, this.attendance(), this.world));

  store(attempt) {
    if (attempt?.ok) this.table = attempt.value.table;
    return attempt?.ok ?? false;
  }

  /** Who may host, first to last, by the test's own record. */
  line() {
    const held = [...this.owners].filter(([token]) => this.seatsOf(token).length > 0).map(([, person]) => person);
    return this.maker ? [this.maker, ...held] : held;
  }

  claim(person, claim) {
    const holder = { token: `token ${this.tokensMade++}`, browser: person };
    const send = () => this.store(claimSeat(this.game, this.table, claim, holder, this.attendance(), this.world));
    if (!send()) return null;
    const seats = this.seatsOf(holder.token);
    if (this.world.random() < 0.3) {
      const before = this.seated();
      assert.ok(send(), "a claim whose answer was lost is granted again");
      assert.deepEqual([this.seatsOf(holder.token), this.seated()], [seats, before]);
      this.seen.add("a lost answer");
    }
    assert.equal(seats.length, 1);
    return holder.token;
  }

  join(person, seat = this.pick([undefined, 0, 1, 2])) {
    const before = this.seated();
    const token = this.claim(person, { name: this.pick(NAMES), seat });
    if (!token) return;
    this.owners.set(token, person);
    assert.deepEqual(this.seated(), [...before, person].sort(), "sitting down unseats nobody");
    if (seat !== undefined) assert.deepEqual(this.seatsOf(token), [seat]);
  }

  /** To the same browser, since the record knows a person by theirs. */
  moveByCode(person) {
    const [seat] = this.seatsOf(person);
    if (seat === undefined) return;
    const old = this.table.seats[seat].holder.token;
    this.store(offerMove(this.table, seat, "code", this.world.now));
    const token = this.claim(person, { codeHash: "code" });
    this.owners = new Map([...this.owners].map(([held, owner]) => [held === old ? token : held, owner]));
    assert.deepEqual([this.seatsOf(old), this.seatsOf(token)], [[], [seat]]);
  }

  free(person) {
    const { host, status, players, seats } = this.look(person);
    const { seat, open, minded, freeable } = this.pick(players);
    const owner = PEOPLE.find((other) => this.seatsOf(other).includes(seat));
    const line = this.line();
    const freed = this.ask(person, { type: "free-seat", seat });
    if (!open) assert.equal(freed, freeable, "the answer says truly what can be freed");
    if (!freed) return;
    assert.equal(this.look(person).players[seat].minded, minded, "a bot that minds a seat plays on");
    if (!owner || owner === person) return;
    const outranks = status === "waiting" || line.indexOf(person) < line.indexOf(owner);
    assert.ok(host && outranks || minded && seats.length > 0, `${person} may not free ${owner}`);
    assert.ok(this.look(owner).freed && summaryFor(this.game, "id", this.table, owner), "they are told");
    this.seen.add(minded ? "a minded seat freed" : "a player freed");
  }

  request(person) {
    const { host, players } = this.look(person);
    const type = this.pick(["add-seat", "start", "add-bot", "hand-over", "hand-over", "take-back"]);
    const before = this.seated();
    const granted = this.ask(person, { type, seat: this.pick(players).seat, level: "easy" });
    if (granted && !["hand-over", "take-back"].includes(type)) assert.ok(host, `${person} may not ${type}`);
    assert.deepEqual(this.seated(), before);
  }

  arrive(person) {
    this.here.add(person);
    this.store(noteArrival(this.table, person, this.world.now));
    const before = this.seated();
    const expected = this.table.freed.filter(({ holder }) => holder.browser === person);
    if (!this.store(seatExpected(this.game, this.table, person, this.world))) return;
    for (const { holder: { token } } of expected) {
      if (this.seatsOf(token).length > 0 && this.owners.delete(token)) this.owners.set(token, person);
    }
    assert.deepEqual(this.seated().filter((other) => other !== person), before.filter((other) => other !== person));
    this.seen.add("a late arrival at a rematch");
  }

  rematch(person) {
    const before = this.seated();
    assert.ok(this.store(rematchOf(this.game, this.table, person, this.attendance(), this.world)));
    for (const other of this.seated()) assert.ok(this.here.has(other) && before.includes(other), `${other} has gone`);
    assert.ok(this.seatsOf(person).length > 0);
    const { players } = this.look(person);
    assert.ok(players.every(({ yours, moveDueAt }) => yours || moveDueAt === null), "no clock runs unseen");
    this.seen.add(this.seated().length < before.length ? "a rematch without someone" : "a rematch");
  }

  /** One step towards the next move, by those who are here. False if none of them has or can get a seat. */
  pushOn() {
    const players = [...this.here].filter((person) => this.seatsOf(person).length > 0);
    const { status, players: seats } = this.look(null);
    if (players.length === 0) {
      if (this.here.size === 0 || status === "over" || !seats.some(({ open }) => open)) return false;
      for (const person of this.here) this.join(person, seats.find(({ open }) => open).seat);
    } else if (status === "over") this.rematch(players[0]);
    else if (status === "waiting") {
      const host = [...this.here].find((person) => this.look(person).host);
      if (host !== this.line()[0]) this.seen.add("a stand-in host");
      if (this.ask(host, { type: "start" })) return true;
      assert.ok(this.ask(host, { type: "add-bot", seat: seats.find(({ open }) => open).seat, level: "easy" }));
    } else this.pushPlayOn(players, seats.find(({ awaited }) => awaited));
    return true;
  }

  pushPlayOn(players, { seat, handOverAllowedAt }) {
    const mover = players.find((person) => this.seatsOf(person).includes(seat));
    const wakeAt = wakeTime(this.table, 0);
    if (mover) {
      const { version, view } = this.look(mover);
      const action = this.game.botAction(view, seat, { level: "easy", caretaker: true }, this.world.random);
      assert.ok(this.store(playAction(this.game, this.table, mover, { version, action }, this.world)));
    } else if (wakeAt !== null) {
      this.world.now = Math.max(this.world.now, wakeAt);
      assert.ok(this.store(wake(this.game, this.table, 0, this.world)));
    } else {
      this.world.now = Math.max(this.world.now, handOverAllowedAt);
      assert.ok(this.ask(players[0], { type: "hand-over", seat }));
    }
  }

  /** Within a few steps and 70 seconds there is a new event, or a new game. */
  assertGoesOn() {
    const progress = () => this.table.latestEvents.at(-1) ?? this.table.state;
    const [before, began] = [progress(), this.world.now];
    for (let steps = 0; progress() === before || progress() === null; steps++) {
      assert.ok(steps < 8 && this.world.now - began <= 70_000, "the table is stuck");
      const { state } = this.table;
      if (!this.pushOn() || state !== null && this.table.state !== null && state !== this.table.state) return;
    }
  }

  /** Stops at a rematch's lobby, so that people can come and go there. */
  playAWhile() {
    for (let moves = 0; moves < 12; moves++) {
      if (this.look(null).status === "over") return this.pushOn();
      this.assertGoesOn();
    }
  }

  /** Every countdown has as long to run afterwards as it had before. */
  outage() {
    const timesLeft = () =>
      this.look(null).players.flatMap((seat) => [seat.moveDueAt, seat.handOverAt, seat.handOverAllowedAt])
        .map((time) => time && time - this.world.now);
    const before = timesLeft();
    this.world.now += 300_000;
    this.table = tableAfterOutages(this.table, this.table.lostMs + 300_000);
    assert.deepEqual(timesLeft(), before);
    if (this.look(null).players.some(({ moveDueAt }) => moveDueAt)) this.seen.add("an outage on the clock");
  }

  assertSound() {
    const hosts = [...this.here].filter((person) => this.look(person).host);
    assert.deepEqual(hosts, this.line().filter((person) => this.here.has(person)).slice(0, 1));
    for (const { holder } of this.table.seats) if (holder) assert.equal(holder.browser, this.owners.get(holder.token));
    const names = this.table.seats.map(({ name }) => name).filter(Boolean);
    assert.ok(names.every((name, at) => names.findIndex((other) => isSameName(name, other)) === at), String(names));
    assert.equal(new Set(this.table.seats.map(({ piece }) => piece)).size, this.table.seats.length);
  }

  step() {
    const person = this.pick(PEOPLE);
    if (!this.here.has(person)) return this.arrive(person);
    this.pick([
      () => this.here.delete(person),
      () => this.join(person),
      () => this.free(person),
      () => this.request(person),
      () => this.moveByCode(person),
      () => this.world.now += 45_000,
      () => this.outage(),
      () => this.assertGoesOn(),
      () => this.playAWhile(),
    ])();
  }
}

Deno.test("whoever is here can always go on, and nobody gains a seat or the host's role that isn't theirs", () => {
  const seen = new Set();
  for (let seed = 0; seed < 200; seed++) {
    const evening = new Evening(seed, seen);
    for (let step = 0; step < 80; step++) {
      try {
        evening.step();
        evening.assertSound();
      } catch (cause) {
        throw new Error(`Seed ${seed}, step ${step}`, { cause });
      }
    }
  }
  assert.deepEqual([...seen].sort(), [
    "a late arrival at a rematch",
    "a lost answer",
    "a minded seat freed",
    "a player freed",
    "a rematch",
    "a rematch without someone",
    "a stand-in host",
    "an outage on the clock",
  ]);
});
