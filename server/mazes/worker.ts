// The server's worker for large maze files. `jobs.ts` starts it.
import { expose, transfer } from "comlink";
import { constants, gzipSync } from "node:zlib";
import { generateMaze, type Maze, writeMaze } from "../../lib/maze/mod.ts";
import { generateRuleMaze } from "../../lib/maze/rules/generate.ts";
import { readUploadForm } from "./upload_form.ts";

function writeFile(maze: Maze, gzip: boolean): Uint8Array<ArrayBuffer> {
  const file = gzip ? new Uint8Array(gzipSync(writeMaze(maze), { level: constants.Z_BEST_SPEED })) : writeMaze(maze);
  return transfer(file, [file.buffer]);
}

const jobs = { readUploadForm, writeFile, generateMaze, generateRuleMaze };
export type FileJobs = typeof jobs;

expose(jobs);
