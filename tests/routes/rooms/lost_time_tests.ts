import assert from "node:assert/strict";
import { pick, seededRandom } from "../../../lib/random/mod.ts";
import { storeTest } from "../../support/postgres.ts";
import { roomsClient, routeFrom, SMALL_MAZE } from "../../support/rooms.ts";
import { siteWithOutages } from "../../support/site.ts";
import { stillClock } from "../../support/tables.ts";

async function classroom(store, pupils) {
  const clock = stillClock();
  const site = await siteWithOutages({ RATE_LIMITS: "off", ...store }, clock);
  const room = await roomsClient(site.fetch).create();
  const tokens = [];
  while (tokens.length < pupils) tokens.push(await room.join(`Pupil ${tokens.length}`));
  const headers = { Authorization: `Bearer ${room.host}` };
  /** Each pupil's points, place, seconds and moves in that round. */
  const results = async (round) => {
    const rows = (await (await site.fetch(`/api/rooms/${room.id}/results.csv`, { headers })).text()).split("\r\n");
    return tokens.map((_, pupil) =>
      rows.find((row) => row.startsWith(`"Pupil ${pupil}"`)).split(",").slice(4 * round - 2, 4 * round + 2).map(Number)
    );
  };
  return { site, clock, room, tokens, results, [Symbol.asyncDispose]: () => site[Symbol.asyncDispose]() };
}

storeTest("a timed round's clock stops while the server is down, unless it was paused anyway", async (store) => {
  await using lesson = await classroom(store, 2);
  const { site, clock, room, tokens: [ann], results } = lesson;
  const secondsLeft = async () => {
    const { race, now } = await room.look();
    return (race.endsAt - now) / 1000;
  };
  await room.start({ ...SMALL_MAZE, limitSeconds: 60 });
  clock.skip(23_000);
  await room.walk(ann, 0.5);
  await site.goDownFor(300_000);
  await room.walk(ann);
  const left = await secondsLeft();
  assert.ok(left >= 40 && left < 60, `${left} s are left`);

  await room.ask("pause");
  await site.goDownFor(300_000);
  await room.ask("resume");
  assert.ok(await secondsLeft() < left + 3.1);
  clock.skip(63_000);
  const [[points, place, seconds]] = await results(1);
  assert.ok(points === 100 && place === 1 && seconds < 26, `${[points, place, seconds]}`);
});

storeTest("every move that is answered as the host ends the round is in the results", async (store) => {
  await using lesson = await classroom(store, 20);
  const { clock, room, tokens, results } = lesson;
  const bigMaze = { game: "maze", recipe: { columns: 40, rows: 40, seed: 1 } };
  const endings = [() => room.ask("end"), () => room.start(bigMaze), () => clock.skip(3_700_000)];
  for (const end of endings) {
    const { round } = await room.start({ ...bigMaze, limitSeconds: 3600 });
    clock.skip(3000);
    const route = routeFrom(await room.board(tokens[0]));
    const answered = await Promise.all(tokens.map(async (token, pupil) => {
      let [moves, ending] = [0];
      while ((await room.move(token, round, moves, [route[moves]])).status === 200) {
        if (++moves === 3 && pupil === 7) ending = end();
      }
      await ending;
      return moves;
    }));
    assert.deepEqual((await results(round)).map((cells) => cells[3]), answered);
  }
});

Deno.test("asking for round 201 leaves round 200 running", async () => {
  await using lesson = await classroom({}, 1);
  const { site, clock, room, tokens: [ann] } = lesson;
  await room.start();
  await site.current().database.batch([{ sql: "UPDATE rooms SET data = json_set(data, '$.round.number', 200)" }]);
  assert.equal((await room.post("rounds", room.host, SMALL_MAZE)).body.code, "room.mostRounds");
  clock.skip(3000);
  assert.ok(await room.walk(ann, 0.5) > 0);
  assert.partialDeepStrictEqual(await room.look(), { round: 200, status: "playing" });
});

Deno.test("End in a minute never adds time", async () => {
  await using lesson = await classroom({}, 1);
  const { clock, room } = lesson;
  await room.start({ ...SMALL_MAZE, limitSeconds: 120 });
  const { endsAt } = (await room.ask("set-limit", { seconds: 60 })).race;
  assert.ok(endsAt <= clock() + 63_000);
  clock.skip(43_000);
  assert.equal((await room.ask("set-limit", { seconds: 60 })).race.endsAt, endsAt);
});

Deno.test("through clocks and outages, a refused request changes nothing and an answered move counts", async () => {
  const seen = new Set();
  for (const seed of [1, 2, 3]) {
    await using lesson = await classroom({}, 2);
    const { site, clock, room, tokens, results } = lesson;
    const random = seededRandom(seed);
    const state = async () => {
      const { version, round, status, players } = await room.look();
      return { version, round, status, players: players.map(({ moves, points }) => ({ moves, points })) };
    };
    /** By round and pupil. */
    const answered = [];
    const start = (body) => room.post("rounds", room.host, body);
    const ask = (type, token = room.host) => room.post("requests", token, { type, seconds: 100 });
    const requests = {
      start: () => start({ game: "maze", recipe: { columns: 9, rows: 9 }, limitSeconds: 100 }),
      startBadly: () => start({ game: "cheese", puzzle: 0 }),
      dealBadly: () => room.post("tables", room.host, { game: "monopoly", options: { roundLimit: -1 } }),
      lead: () => ask(pick(random, ["pause", "resume", "resume", "end", "set-limit", "back-to-tables"])),
      usurp: () => ask("end", tokens[0]),
      async move() {
        const pupil = pick(random, [0, 1]);
        const board = await room.board(tokens[pupil]);
        const cells = routeFrom(board).slice(0, 9);
        const answer = await room.move(tokens[pupil], board.round, board.run.moves, cells);
        if (answer.status === 200) (answered[board.round] ??= [0, 0])[pupil] = answer.body.moves;
        return answer;
      },
    };
    await requests.start();
    for (let step = 0; step < 100; step++) {
      clock.skip(pick(random, [0, 3500, 3500, 30_000]));
      const before = await state();
      if (step % 20 === 19) {
        await site.goDownFor(600_000);
        assert.deepEqual(await state(), before, `seed ${seed}, step ${step}`);
        seen.add(`outage while ${before.status}`);
      }
      const does = pick(random, [...Object.keys(requests), "move", "move", "move", "lead"]);
      const { status } = await requests[does]();
      if (status >= 400) assert.deepEqual(await state(), before, `seed ${seed}, step ${step}`);
      seen.add(`${does} ${status >= 400 ? "refused" : "answered"}`);
    }
    await room.ask("end");
    for (const [round, moves] of Object.entries(answered)) {
      assert.deepEqual((await results(round)).map((cells) => cells[3]), moves, `seed ${seed}, round ${round}`);
    }
  }
  for (const kind of ["outage while playing", "move answered", "move refused", "lead refused", "dealBadly refused"]) {
    assert.ok(seen.has(kind), kind);
  }
});
