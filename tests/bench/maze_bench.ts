import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { ALGORITHMS, fewestMoves, generateMaze, MAX_FILE_BYTES, readMaze, writeMaze } from "../../lib/maze/mod.ts";
import { generateRuleMaze } from "../../lib/maze/rules/generate.ts";
import { RULE_NAMES } from "../../lib/maze/rules/pieces.ts";
import { blocksOf } from "../lib/maze/examples.ts";
import { drawPng } from "../lib/maze/pictures.ts";
import { tempFolder } from "../support/environment.ts";
import { startServer } from "../support/server.ts";
import { medianMs, report } from "./report.ts";

const square = (side, algorithm) => generateMaze({ columns: side, rows: side, algorithm, seed: 1 });
const [MILLION, LARGEST] = [writeMaze(square(1000)), writeMaze(square(2000))];

/** The most memory that a new process gains while it reads and solves a file, in MiB. Linux keeps the peak. */
async function peakMemory(file) {
  using folder = tempFolder();
  const path = `${folder.path}/maze.txt`;
  await Deno.writeFile(path, file);
  const code = `import { readMaze } from "${import.meta.resolve("../../lib/maze/mod.ts")}";
    const before = Deno.memoryUsage().rss;
    readMaze(Deno.readFileSync(Deno.args[0]));
    const peakKib = parseInt(Deno.readTextFileSync("/proc/self/status").split("VmHWM:")[1]);
    console.log((peakKib * 1024 - before) / 2 ** 20);`;
  const { stdout } = await new Deno.Command(Deno.execPath(), { args: ["eval", code, path], env: { NO_COLOR: "1" } })
    .output();
  return parseFloat(new TextDecoder().decode(stdout));
}

async function benchReading() {
  const [small, large] = [MILLION, LARGEST].map((file) => medianMs(() => readMaze(file), 5));
  report("Read and solve 1000 × 1000", small, "ms", { atMost: 500 });
  report("2000 × 2000 against that, in time", large / small, "×", { atMost: 5 });
  const [less, more] = [await peakMemory(MILLION), await peakMemory(LARGEST)];
  report("Peak memory for 1000 × 1000", less, "MiB");
  report("2000 × 2000 against that, in memory", more / less, "×", { atMost: 5 });
  const page = drawPng(blocksOf(generateMaze({ columns: 40, rows: 56, seed: 1 })), {
    wall: 6,
    corridor: 48,
    margins: [157, 239, 157, 239],
    softness: 0.2,
  });
  const readPage = () => assert.equal(readMaze(page).value.maze.columns, 81);
  report("Read a picture of an A4 page at 300 dpi", medianMs(readPage, 3), "ms", { atMost: 2000 });
  const hexagons = () => fewestMoves(generateMaze({ grid: "hexagon", columns: 500, rows: 500, seed: 1 }));
  report("Generate and solve 250,000 hexagons", medianMs(hexagons, 3), "ms", { atMost: 1000 });
  const ruleTimes = Array.from({ length: 31 }, (_, seed) => {
    const rules = RULE_NAMES.filter((_, at) => seed + 1 >> at & 1);
    return medianMs(() => generateRuleMaze({ rules, difficulty: "hard", seed }), 1);
  });
  report("Generate a hard maze, slowest of the 31 choices of rules", Math.max(...ruleTimes), "ms", { atMost: 2000 });
  for (const algorithm of ALGORITHMS) {
    report(
      `Generate 1000 × 1000, ${algorithm}`,
      medianMs(() => square(1000, algorithm), 1),
      "ms",
    );
  }
}

/** The longest that a health check waits while `job` runs. */
async function longestWait(server, job) {
  let [running, longest] = [true, 0];
  const finished = job().finally(() => running = false);
  while (running) {
    const start = performance.now();
    await (await fetch(`${server.url}/healthz`)).text();
    longest = Math.max(longest, performance.now() - start);
  }
  await finished;
  return longest;
}

async function benchServing(server) {
  const padded = (opening, filling) =>
    Buffer.concat([Buffer.from(opening), Buffer.alloc(MAX_FILE_BYTES - opening.length, filling)]);
  const files = {
    "2000 × 2000": LARGEST,
    "32 MiB of title lines": padded("", "a\n"),
    "32 MiB of surplus rows": padded("2 2\n0 0 1 1\n", "1.0\n"),
    "32 MiB of spaces": padded("2 2\n0 0 1 1\n", " "),
  };
  let id;
  for (const [kind, file] of Object.entries(files)) {
    const form = new FormData();
    form.set("file", new Blob([file]), "maze.txt");
    // Encoded beforehand, so that this process is free to time the server.
    const encoded = new Response(form);
    const request = {
      method: "POST",
      headers: { ...Object.fromEntries(encoded.headers), Accept: "application/json" },
      body: await encoded.bytes(),
    };
    const upload = async () => {
      const answer = await (await fetch(`${server.url}/mazes`, request)).json();
      id ??= answer.id;
    };
    report(`Others' longest wait, upload of ${kind}`, await longestWait(server, upload), "ms", { atMost: 250 });
  }
  for (const [what, path] of [["page", `/maze/${id}`], ["download", `/mazes/${id}.txt`]]) {
    const get = async () => await (await fetch(server.url + path)).body.pipeTo(new WritableStream());
    report(`Others' longest wait, ${what} of 2000 × 2000`, await longestWait(server, get), "ms", { atMost: 250 });
  }
}

await benchReading();
await using server = await startServer();
await benchServing(server);
