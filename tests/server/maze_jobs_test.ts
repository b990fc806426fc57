import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { blankMaze } from "../../lib/maze/maze.ts";
import { writeMaze } from "../../lib/maze/mod.ts";
import { readMaze } from "../../lib/maze/read.ts";
import { readUploadFor, writeLargeMaze } from "../../server/mazes/jobs.ts";
import { utf8 } from "../lib/maze/examples.ts";

const LARGE = blankMaze({ columns: 510, rows: 500 });
const FILE = writeMaze(LARGE);
const headers = { "Content-Type": "multipart/form-data; boundary=edge" };
const request = (signal) => new Request("http://localhost/mazes", { signal, headers });
const OPENING = utf8('--edge\r\nContent-Disposition: form-data; name="file"; filename="Big.txt"\r\n\r\n');
const upload = (file, signal) =>
  readUploadFor(request(signal), new Uint8Array(Buffer.concat([OPENING, file, utf8("\r\n--edge--\r\n")])));

Deno.test("more large jobs than there are workers all get their own answers", async () => {
  const cut = FILE.slice(0, -3);
  const answers = [upload(FILE), upload(cut), writeLargeMaze(LARGE, false)];
  assert.deepEqual(await Promise.all(answers), [{
    maze: readMaze(FILE).value.maze,
    notices: [],
    name: "Big",
    newSecret: "",
  }, {
    status: 422,
    error: { code: readMaze(cut).code, params: readMaze(cut).params },
  }, FILE]);
});

Deno.test("an aborted request cancels its job, running or queued, and the next job still runs", async () => {
  const leaving = new AbortController();
  const cancelled = Array.from({ length: 3 }, () => upload(FILE, leaving.signal));
  const next = writeLargeMaze(LARGE, false);
  leaving.abort();
  cancelled.push(upload(FILE, leaving.signal));
  await Promise.all(cancelled.map((job) => assert.rejects(job, /cancelled/)));
  assert.deepEqual(await next, FILE);
});
