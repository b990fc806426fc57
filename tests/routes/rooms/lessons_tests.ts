import assert from "node:assert/strict";
import { FIRST_PLAN } from "../../../lib/cheese/editing.ts";
import { PUZZLES } from "../../../lib/cheese/puzzles/campaign.ts";
import { solvePuzzle } from "../../../lib/cheese/puzzles/solver.ts";
import { PuzzleRound } from "../../../lib/cheese/puzzles/turns.ts";
import { writeMaze } from "../../../lib/maze/mod.ts";
import { generateMaze } from "../../../lib/maze/generate.ts";
import { findProgramLevel } from "../../../lib/maze/programs/levels.ts";
import { removeOldData } from "../../../server/upkeep.ts";
import { programOf, step } from "../../lib/maze/programs/examples.ts";
import { storeTest } from "../../support/postgres.ts";
import { roomsClient, routeFrom, SMALL_MAZE } from "../../support/rooms.ts";
import { testSite } from "../../support/site.ts";
import { stillClock, tablesClient } from "../../support/tables.ts";

const DAY = 24 * 60 * 60 * 1000;
const TASKS = [SMALL_MAZE, { game: "maze", maze: "first-steps" }, { game: "cheese", puzzle: 1 }];

async function classroom(store, lesson = { tasks: TASKS, days: 7 }) {
  const clock = stillClock();
  const site = await testSite(store, clock);
  const api = roomsClient(site.fetch);
  const room = await api.create();
  const [ann, ben] = [await room.join("Ann"), await room.join("=Ben")];
  const set = lesson && await room.setLesson(lesson);
  const states = async () => (await room.grid()).players.map(({ tasks }) => tasks.map(({ status }) => status).join());
  return { site, api, clock, room, ann, ben, set, states, [Symbol.asyncDispose]: site[Symbol.asyncDispose] };
}

storeTest("pupils work at their own pace, and only the host sees everyone's row", async (store) => {
  await using lesson = await classroom(store);
  const { site, api, room, ann, ben, states } = lesson;
  assert.deepEqual(await states(), ["new,new,new", "new,new,new"]);
  const cells = routeFrom(await room.board(ann, 0));
  for (const _twice of [1, 2]) {
    assert.deepEqual((await room.post("moves", ann, { task: 0, from: 0, cells })).body, { moves: cells.length });
  }
  await room.walk(ben, 0.5, 1);
  const { moves } = solvePuzzle(new PuzzleRound(PUZZLES[0]));
  assert.equal((await room.post("moves", ben, { task: 2, from: 0, moves })).status, 200);
  assert.deepEqual(await states(), ["done,new,new", "new,started,done"]);
  assert.deepEqual((await room.grid(ben)).players.map(({ player }) => player), [2]);

  const statusOf = async (body, token = ben) => (await room.post("moves", token, { from: 0, cells, ...body })).status;
  assert.equal(await statusOf({ task: 0, cells: [24] }), 422);
  assert.equal(await statusOf({ task: 3 }), 409);
  assert.equal(await statusOf({ task: 0, lesson: 2 }), 409);
  assert.equal(await statusOf({ round: 1 }), 409);
  assert.equal(await statusOf({}), 422);
  assert.equal(await statusOf({ task: 0 }, room.host), 403);
  assert.equal(await statusOf({ task: 0, player: 1 }), 403, "one pupil's moves never count as another's");

  const route = `/${room.id}/lesson/route?player=1&task=0`;
  assert.deepEqual((await api.expect(200, route, { token: room.host })).route, cells);
  for (const path of [route, `/${room.id}/lesson.csv`]) await api.expect(403, path, { token: ben });
  await api.expect(401, `/${room.id}/lesson`);
  for (const path of ["lesson", "lesson/pace"]) {
    assert.equal((await room.post(path, ann, { tasks: TASKS })).status, 403);
  }

  const csv = await site.fetch(`/api/rooms/${room.id}/lesson.csv`, {
    headers: { Authorization: `Bearer ${room.host}` },
  });
  const [, first, second] = (await csv.text()).split("\r\n");
  assert.equal(first, `"Ann",1,"Done",${cells.length},0,"Not begun",0,0,"Not begun",0,0`);
  assert.ok(second.startsWith(`"'=Ben",1,`));
});

storeTest("hints are counted once, and someone who tries and gets no nearer is stuck", async (store) => {
  await using lesson = await classroom(store);
  const { clock, room, ann, ben } = lesson;
  for (const hints of [1, 2, 2, 1]) await room.post("lesson/hints", ann, { task: 0, hints });
  const route = routeFrom(await room.board(ben, 0));
  const [made] = [await room.walk(ann, 0.5, 0), await room.walk(ben, 0.5, 0)];
  const firstCells = async (token) => (await room.grid(token)).players.map(({ tasks }) => tasks[0]);
  const stuck = async () => (await firstCells()).map(({ stuck }) => stuck);
  let from = made;
  const wanderAfter = async (ms) => {
    clock.skip(ms);
    await room.post("moves", ben, { task: 0, from, cells: [route[made - 2], route[made - 1]] });
    from += 2;
  };
  await wanderAfter(1000);
  clock.skip(DAY);
  assert.deepEqual(await stuck(), [false, false], "a wrong step before bed is not being stuck");
  await wanderAfter(0);
  assert.deepEqual(await stuck(), [false, false], "and the night is no time spent trying");
  for (const _twice of [1, 2]) await wanderAfter(30_000);
  assert.deepEqual(await firstCells(), [
    { status: "started", stuck: false, moves: made, hints: 2 },
    { status: "started", stuck: true, moves: from, hints: 0 },
  ]);
  assert.equal((await firstCells(ben))[0].stuck, undefined, "nobody is told that they are stuck");

  for (const pupil of [ann, ben]) await room.walk(pupil, 0.5, 0);
  clock.skip(1000);
  await room.walk(ben, 0.5, 1);
  assert.deepEqual(await stuck(), [false, false]);
  clock.skip(120_000);
  for (const pupil of [ann, ben]) await room.look(pupil);
  assert.deepEqual(await stuck(), [true, false], "she sits before it, and he has gone on to another");
});

storeTest("the teacher sees a pupil's last program, however many came before", async (store) => {
  await using lesson = await classroom(store, { tasks: [{ game: "program", level: "until-1" }] });
  const { api, room, ann } = lesson;
  const { answer } = findProgramLevel("until-1");
  const programs = [...Array(30).fill(programOf(...Array(80).fill(step))), answer];
  for (const [from, program] of programs.entries()) {
    await room.post("moves", ann, { task: 0, from, programs: [program] });
  }
  const { route } = await api.expect(200, `/${room.id}/lesson/route?player=1&task=0`, { token: room.host });
  assert.deepEqual(route.at(-1), answer);
});

storeTest("homework that nobody has opened yet is kept, and stays on its teacher's home page", async (store) => {
  const clock = stillClock();
  await using site = await testSite(store, clock);
  const Cookie = (await site.fetch("/r", { method: "POST" })).headers.get("Set-Cookie").split(";")[0];
  const api = roomsClient((path, init) => site.fetch(path, { ...init, headers: { ...init.headers, Cookie } }));
  const room = await api.create();
  const { lesson } = await room.setLesson({ tasks: [SMALL_MAZE], days: 10, dueInDays: 3 });
  assert.deepEqual([lesson.dueAt, lesson.deletedAt], [clock() + 3 * DAY, clock() + 10 * DAY]);
  clock.skip(4 * DAY);
  await removeOldData(site.database, clock());
  for (let later = 0; later < 5; later++) await api.create();
  assert.ok((await (await site.fetch("/", { headers: { Cookie } })).text()).includes(`/r/${room.id}`));
});

storeTest("a live lesson's rounds fill the grid, and pupils go on from there at home", async (store) => {
  await using lesson = await classroom(store, { tasks: TASKS, live: true });
  const { api, clock, room, ann, ben, states } = lesson;
  await api.expect(409, `/${room.id}/board?task=0`, { token: ann });
  await room.ask("set-aid", { player: 2, aid: "head-start" });
  await room.start({ task: 0 });
  assert.equal((await room.post("rounds", room.host, { task: 0 })).status, 409, "a second press starts nothing");
  clock.skip(3000);
  await room.walk(ann);
  const made = await room.walk(ben, 0.5);
  assert.deepEqual(await states(), ["done,new,new", "started,new,new"]);
  const bensBoard = await room.board(ben);
  await room.start({ task: 1 });
  assert.equal((await room.look()).lesson.nextTask, 2);
  clock.skip(3000);
  for (const pupil of [ann, ben]) await room.walk(pupil, 0.5);
  await room.ask("set-aid", { player: 2, aid: "none" });

  const { body: home } = await room.post("lesson/pace", room.host, { days: 3, madeUpNames: true });
  assert.deepEqual([home.status, home.lesson.deletedAt], ["own-pace", clock() + 3 * DAY]);
  assert.deepEqual((await room.look(ann)).players.map(({ moves }) => moves > 0), [true, false]);
  const resumed = await room.board(ben, 0);
  assert.deepEqual([resumed.board, resumed.run.moves], [bensBoard.board, made]);
  await room.walk(ben, 1, 0);
  assert.deepEqual(await states(), ["done,started,new", "done,started,new"]);
  assert.doesNotMatch(JSON.stringify(await lesson.site.database.query("SELECT data FROM rooms")), /Ann|=Ben/);

  await room.setLesson({ tasks: [SMALL_MAZE] });
  assert.deepEqual(await states(), ["new", "new"]);
});

storeTest("a task with no moves is played on the board that the pupil holds", async (store) => {
  await using lesson = await classroom(store);
  const { api, room, ann, ben, states } = lesson;
  const held = await room.board(ann, 0);
  await room.ask("set-aid", { player: 1, aid: "head-start" });
  const aided = await room.board(ann, 0);
  assert.notEqual(aided.boardId, held.boardId);
  const boardNamed = (boardId) => api.expect(200, `/${room.id}/board?task=0&boardId=${boardId}`, { token: ann });
  assert.deepEqual([await boardNamed(held.boardId), await boardNamed("unknown")], [held, aided]);

  await room.post("lesson/hints", ann, { task: 0, hints: 1 });
  const moves = { task: 0, from: 0, cells: routeFrom(held) };
  assert.equal((await room.post("moves", ann, moves)).status, 422);
  assert.equal((await room.post("moves", ann, { ...moves, boardId: held.boardId })).status, 200);
  assert.deepEqual((await boardNamed(aided.boardId)).board, held.board);
  await room.walk(ben, 0.5, 0);
  assert.deepEqual(await states(), ["done,new,new", "started,new,new"]);
});

storeTest("a finish counts, though another device has taken the task a different way", async (store) => {
  const program = { game: "program", level: 2 };
  await using lesson = await classroom(store, { tasks: [SMALL_MAZE, SMALL_MAZE, program], days: 7 });
  const { api, room, ann, states } = lesson;
  const send = async (task, from, fields) => (await room.post("moves", ann, { task, from, ...fields })).body.moves;
  const routeAt = (task) => api.expect(200, `/${room.id}/lesson/route?player=1&task=${task}`, { token: room.host });
  const held = await room.board(ann, 0);
  const cells = routeFrom(held);

  await send(0, 0, { cells: [cells[0], cells[1], cells[0]] });
  assert.equal(await send(0, 2, { cells: [cells[2]] }), 3, "what does not finish is taken for a repeat");
  assert.equal(await send(0, 2, { cells: cells.slice(2) }), cells.length);
  assert.deepEqual((await routeAt(0)).route, cells);

  await room.ask("set-aid", { player: 1, aid: "head-start" });
  await room.walk(ann, 0.5, 1);
  assert.equal(await send(1, 0, { cells, boardId: held.boardId }), cells.length);
  assert.deepEqual(await routeAt(1), { board: held.board, route: cells });

  const { answer } = findProgramLevel(2);
  assert.equal(await send(2, 0, { programs: [{ ...answer, main: answer.main.slice(1) }] }), 1);
  assert.equal(await send(2, 0, { programs: [answer] }), 2);
  assert.deepEqual(await states(), ["done,done,done", "new,new,new"]);
  assert.deepEqual((await room.post("lesson/hints", ann, { task: 0, hints: 2 })).body, { hints: 2 });
});

storeTest("a puzzle's finish counts from where another device branched off", async (store) => {
  await using lesson = await classroom(store);
  const { room, ann, states } = lesson;
  const { moves } = solvePuzzle(new PuzzleRound(PUZZLES[0]));
  const takenBack = [moves[0], { kind: "undo", moves: 1 }];
  await room.post("moves", ann, { task: 2, from: 0, moves: [...takenBack, ...takenBack] });
  assert.deepEqual((await room.post("moves", ann, { task: 2, from: 2, moves })).body, { moves: 2 + moves.length });
  assert.deepEqual(await states(), ["new,new,done", "new,new,new"]);
});

storeTest("homework outlasts its upload and its short code, and is deleted on its day", async (store) => {
  await using lesson = await classroom(store, null);
  const { site, api, clock, room, ann, states } = lesson;
  const body = new FormData();
  body.set("file", new File([writeMaze(generateMaze({ columns: 6, rows: 6, seed: 3 }))], "mine.txt"));
  const maze = (await site.fetch("/mazes", { method: "POST", body })).headers.get("Location").split(/[/?]/)[2];
  const { code } = await room.setLesson({ tasks: [{ game: "maze", maze }], days: 14 });
  await site.database.batch([{ sql: "DELETE FROM mazes" }]);
  assert.match(code, /^\d{12}$/);
  await room.join("Cy");
  await room.post("codes", room.host, { of: "players" });

  clock.skip(14 * DAY - 1000);
  await removeOldData(site.database, clock());
  await api.expect(404, "/join", { body: { code: room.code, name: "Di" } });
  await api.expect(200, "/join", { body: { code: code.replace(/\d{3}/g, "$& "), name: "Di" } });
  await room.walk(ann, 0.5, 0);
  assert.deepEqual(await states(), ["started", "new", "new", "new"]);
  const { body: longer } = await room.post("lesson/pace", room.host, { days: 14 });
  assert.equal(longer.lesson.deletedAt, clock() + 1000, "it cannot be stretched past 14 days");

  clock.skip(1000);
  for (const path of ["", "/lesson", "/board?task=0"]) await api.expect(404, `/${room.id}${path}`, { token: ann });
  await removeOldData(site.database, clock());
  for (const table of ["rooms", "room_runs", "lessons", "lesson_tasks", "join_codes", "room_browsers"]) {
    assert.equal((await site.database.query(`SELECT * FROM ${table}`)).length, 0, table);
  }
});

storeTest("a personal code moves one person's place, until it is cancelled", async (store) => {
  await using lesson = await classroom(store);
  const { site, api, room, ann, ben } = lesson;
  const codesOf = async (token, of) => (await room.post("codes", token, { of })).body.codes;
  const enter = ({ code }, status = 200) => api.expect(status, "/join", { body: { code } });
  const slips = await codesOf(room.host, "players");
  assert.deepEqual(await codesOf(room.host, "players"), slips, "printing again changes no code");
  assert.equal((await room.post("codes", ben, { of: "players" })).status, 403);
  assert.deepEqual((await codesOf(ben, "self")).map(({ player }) => player), [2]);
  const made = await room.walk(ann, 0.5, 0);
  await room.ask("lock", { on: true });

  let token = ann;
  for (let devices = 0; devices < 7; devices++) ({ token } = await enter((await codesOf(token, "self"))[0]));
  const atHome = await enter(slips[0]);
  assert.deepEqual([atHome.player, (await room.board(atHome.token, 0)).run.moves], [1, made]);
  for (const old of [ann, token]) await api.expect(401, `/${room.id}/lesson`, { token: old });
  const stored = await site.database.query("SELECT * FROM join_codes WHERE player = 1");
  assert.equal(stored.length, 6);
  assert.equal((await site.database.query("SELECT * FROM room_browsers")).length, 3);
  assert.ok(!JSON.stringify(stored).includes(slips[0].code));

  assert.equal((await room.post("requests", ben, { type: "cancel-codes", player: 1 })).status, 403);
  await room.ask("cancel-codes", { player: 1 });
  await enter(slips[0], 404);
  await api.expect(401, `/${room.id}/lesson`, { token: atHome.token });
  await enter((await codesOf(room.host, "players"))[0]);
  await room.ask("remove", { player: 2 });
  await enter(slips[1], 404);

  const [own] = await codesOf(room.host, "self");
  const { token: phone } = await enter(own);
  assert.deepEqual([(await room.look(phone)).host, (await room.look()).host], [true, true]);
  await room.ask("cancel-codes", { player: 0 }, phone);
  await api.expect(401, `/${room.id}`, { token: room.host });
  await enter(own, 404);
});

Deno.test("a seat at one of the room's tables follows its pupil to another device", async () => {
  await using lesson = await classroom({}, null);
  const { site, api, room, ann } = lesson;
  const { body: { deal } } = await room.post("tables", room.host, { game: "candyland" });
  const [{ code }] = (await room.post("codes", ann, { of: "self" })).body.codes;
  const { token } = await api.expect(200, "/join", { body: { code } });
  const seatsOf = async (token) => (await tablesClient(site.fetch).table(deal.tables[0].id).look(token)).seats.length;
  assert.deepEqual([await seatsOf(ann), await seatsOf(token)], [0, 1]);
});

Deno.test("guessing at long codes is stopped like any other", async () => {
  await using lesson = await classroom({});
  const guess = async (code) => (await lesson.api.call("/join", { body: { code: String(code) } })).status;
  for (let tries = 0; tries < 120; tries++) assert.equal(await guess((tries % 2 ? 1e11 : 1e14) + tries), 404);
  assert.equal(await guess(1e14), 429);
});

Deno.test("a lesson that cannot be played is refused with its cause, and the last one stays", async () => {
  await using lesson = await classroom({});
  const { room, ann, states } = lesson;
  await room.walk(ann, 1, 0);
  const overrun = { ...FIRST_PLAN, stride: 8, mice: [0, 1.5, 3, 4.5, 6, 7.5, 9, 10.5], charges: {}, fences: 0 };
  const refused = [
    [{ tasks: [] }, 422, /at least one task/],
    [{ tasks: Array(21).fill(SMALL_MAZE) }, 422, /20 tasks at most/],
    [{ tasks: TASKS, days: 15 }, 422, /days.*14/],
    [{ tasks: [SMALL_MAZE, { game: "maze", maze: "none" }] }, 404, /^Task 2: /],
    [{ tasks: [SMALL_MAZE, { game: "cheese", puzzle: 99 }] }, 422, /^Task 2: There is no such puzzle/],
    [{ tasks: [{ game: "cheese", plan: overrun }] }, 422, /^Task 1: That puzzle cannot be won/],
  ];
  for (const [body, status, error] of refused) {
    const answer = await room.post("lesson", room.host, body);
    assert.equal(answer.status, status, String(error));
    assert.match(answer.body.error, error);
  }
  assert.equal((await states())[0], "done,new,new");
  const { lesson: made } = await room.setLesson({
    tasks: [{ game: "cheese", plan: { ...PUZZLES[1], title: "Mine" } }],
  });
  assert.equal(made.tasks[0].title, "Mine");
});

Deno.test("lessons are bounded in all, and for each address", async () => {
  await using site = await testSite({ MAX_LESSONS: "2", MAX_LESSONS_PER_ADDRESS: "1" });
  const statuses = [];
  for (const address of ["10.0.0.1", "10.0.0.1", "10.0.0.2", "10.0.0.3"]) {
    const room = await roomsClient(site.visitor(address)).create();
    statuses.push((await room.post("lesson", room.host, { tasks: [SMALL_MAZE] })).status);
  }
  assert.deepEqual(statuses, [201, 429, 201, 503]);
});
