import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { EXAMPLE } from "../lib/maze/examples.ts";

function maze(args, input = "") {
  return spawnSync(Deno.execPath(), ["run", "--allow-read", "cli/maze.ts", ...args], { input, encoding: "utf8" });
}

Deno.test("maze solve prints a JSON line a file, and goes on past a bad one", () => {
  const { status, stdout } = maze(["solve", "--json", "missing.txt", "-"], EXAMPLE);
  assert.deepEqual(stdout.trim().split("\n").map((line) => JSON.parse(line)), [
    { file: "missing.txt", error: "There is no such file." },
    { file: "-", columns: 6, rows: 5, moves: 29, notices: [] },
  ]);
  assert.equal(status, 1);
});

Deno.test("maze convert prints the native form alone, with notices on standard error", () => {
  const { status, stdout, stderr } = maze(["convert", "-"], EXAMPLE.replace(/\b0(\d)/g, "$1").replaceAll(" ", ";"));
  assert.deepEqual([status, stdout], [0, EXAMPLE]);
  assert.match(stderr, /leading zero/);
});

Deno.test("maze explains itself when given a wrong option", () => {
  const { status, stderr } = maze(["solve", "--jsno"]);
  assert.equal(status, 2);
  assert.match(stderr, /--jsno.*Usage/s);
});
