import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { generateMaze } from "../../lib/maze/mod.ts";
import { EXAMPLE, load, TWO_WAYS } from "../lib/maze/examples.ts";

function maze(args, input = "") {
  return spawnSync(Deno.execPath(), ["run", "--allow-read", "cli/maze.ts", ...args], { input, encoding: "utf8" });
}

Deno.test("maze solve prints a JSON line a file, and goes on past a bad one", () => {
  const { status, stdout } = maze(["solve", "--json", "missing.txt", "-"], EXAMPLE);
  assert.deepEqual(stdout.trim().split("\n").map((line) => JSON.parse(line)), [
    { file: "missing.txt", error: "There is no such file.", code: "mazeFile.notFound" },
    { file: "-", columns: 6, rows: 5, moves: 29, notices: [] },
  ]);
  assert.equal(status, 1);
});

Deno.test("maze convert prints the native form alone, with notices on standard error", () => {
  const { status, stdout, stderr } = maze(["convert", "-"], EXAMPLE.replace(/\b0(\d)/g, "$1").replaceAll(" ", ";"));
  assert.deepEqual([status, stdout], [0, EXAMPLE]);
  assert.match(stderr, /leading zero/);
});

Deno.test("maze generate prints the seed's maze, and names the seed when it chose one", () => {
  const size = ["generate", "--columns", "7", "--rows", "4"];
  const seeded = maze([...size, "--algorithm", "prim", "--loops", "50", "--seed", "9", "--drawing"]);
  assert.deepEqual(
    load(seeded.stdout).maze,
    generateMaze({ columns: 7, rows: 4, algorithm: "prim", loops: 50, seed: 9 }),
  );
  const { stdout, stderr } = maze(size);
  assert.deepEqual(load(stdout).maze, generateMaze({ columns: 7, rows: 4, seed: Number(stderr.match(/\d+/)) }));
  const refused = maze(["generate", "--columns", "2001", "--rows", "2000"]);
  assert.deepEqual([refused.status, refused.stdout], [2, ""]);
  assert.match(refused.stderr, /4,000,000/);
});

Deno.test("maze generate takes a grid and an outline", () => {
  const recipe = { columns: 14, rows: 14, grid: "hexagon", outline: "heart", seed: 9 };
  const { stdout } = maze(["generate", ...Object.entries(recipe).map(([name, value]) => `--${name}=${value}`)]);
  assert.deepEqual(load(stdout).maze, generateMaze(recipe));
});

Deno.test("maze explains itself when given a wrong option", () => {
  const { status, stderr } = maze(["solve", "--jsno"]);
  assert.equal(status, 2);
  assert.match(stderr, /--jsno.*Usage/s);
});

Deno.test("maze refuses a file that can be read two ways, and takes the wall and the ends as options", () => {
  const refused = maze(["solve", "-"], TWO_WAYS);
  assert.equal(refused.status, 1);
  assert.match(refused.stdout, /two ways.*--wall/);
  const { stdout } = maze(["solve", "--json", "--wall", "1", "--start", "0,5", "--finish", "5,0", "-"], TWO_WAYS);
  assert.deepEqual(JSON.parse(stdout), { file: "-", columns: 7, rows: 6, moves: 10, notices: [] });
  assert.equal(maze(["solve", "--start", "left", "-"], TWO_WAYS).status, 2);
});

Deno.test("maze generates and solves a maze with rules, and says when a search stops", () => {
  const { stdout: file } = maze(["generate", "--rules", "keys,ice", "--difficulty", "easy", "--seed", "7"]);
  assert.match(file, /^rainy-day-maze 2\n[^]*-door [^]*\nice /);
  assert.ok(JSON.parse(maze(["solve", "--json", "-"], file).stdout).moves >= 6);
  assert.equal(maze(["generate", "--rules", "ice", "--rows", "9"]).status, 2);
  const cells = `${"0".repeat(30)}\n`.repeat(30);
  const keys = "circle-key 31 62 93 4 35 66 97 8 39 70 101 12";
  const huge = `rainy-day-maze 2\ngrid square\nsize 30 30\nstart 0\nfinish 899\n${cells}${keys}\nend\n`;
  const { status, stdout } = maze(["solve", "--json", "-"], huge);
  assert.deepEqual([status, JSON.parse(stdout).code], [1, "maze.rules.tooManyPositions"]);
});

Deno.test("maze search prints a JSON line a method, a table without --json, and a bad file's cause", () => {
  const lines = maze(["search", "--json", "-"], EXAMPLE).stdout.trim().split("\n").map((line) => JSON.parse(line));
  const methods = ["bfs", "dfs", "greedy", "dijkstra", "astar"];
  assert.deepEqual(lines, methods.map((method) => ({ method, expanded: 30, moves: 29 })));
  assert.match(maze(["search", "-"], EXAMPLE).stdout, /^Search +Expanded +Moves\nBreadth-first +30 +29\n/);
  const { status, stdout } = maze(["search", "--json", "missing.txt"]);
  assert.deepEqual([status, JSON.parse(stdout).code], [1, "mazeFile.notFound"]);
});
