// Reads and writes large mazes, and makes slow ones, in a worker, so that the server goes on answering other requests.
import { type Remote, transfer, wrap } from "comlink";
import { Buffer } from "node:buffer";
import { generateMaze, type Maze } from "../../lib/maze/mod.ts";
import type { Recipe } from "../../lib/maze/recipe.ts";
import type { RuleRecipe } from "../../lib/maze/rules/recipe.ts";
import { RULES_VERSION, SIGNATURE } from "../../lib/maze/shaped_file.ts";
import { type Message, message } from "../../lib/messages/message.ts";
import { Budget } from "../budget.ts";
import { Refusal } from "../errors.ts";
import { collectGarbageSoon } from "../memory.ts";
import { WORKER_URLS } from "../worker_urls.ts";
import { readUploadForm, type UploadForm } from "./upload_form.ts";
import type { FileJobs } from "./worker.ts";

/** Up to this size reading takes a few milliseconds, which is less than starting a worker. */
const SMALL_FILE_BYTES = 64 * 1024;

/** One at a time: the largest job needs a third of the memory that the server may use. Addresses take turns. */
const workers = new Budget(1, { ms: 30_000, refusal: message("mazeLibrary.busyReading") });

interface WorkerTurn {
  url: string;
  address: string | null;
  cancel?: AbortSignal;
  /** How long the job may run, and what its caller is then told. */
  patience?: { ms: number; refusal: Message };
}

/** Each job has a worker of its own, whose end both cancels the job and gives back its memory. */
export async function inWorker<Jobs, Value>(
  { url, address, cancel, patience }: WorkerTurn,
  job: (jobs: Remote<Jobs>) => Promise<Value>,
): Promise<Value> {
  using _turn = await workers.claim(1, address);
  const cancelled = new Refusal(400, message("mazeLibrary.cancelled"));
  if (cancel?.aborted) throw cancelled;
  const worker = new Worker(url, { type: "module" });
  let timer: ReturnType<typeof setTimeout> | undefined;
  try {
    return await new Promise((resolve, reject) => {
      cancel?.addEventListener("abort", () => reject(cancelled));
      timer = patience && setTimeout(() => reject(new Refusal(422, patience.refusal)), patience.ms);
      worker.onerror = (event) => {
        // An error that is left unhandled would end the server too.
        event.preventDefault();
        reject(new Error(event.message));
      };
      job(wrap<Jobs>(worker)).then(resolve, reject);
    });
  } finally {
    clearTimeout(timer);
    worker.terminate();
    collectGarbageSoon();
  }
}

function inMazeWorker<Value>(
  address: string | null,
  job: (jobs: Remote<FileJobs>) => Promise<Value>,
  cancel?: AbortSignal,
): Promise<Value> {
  return inWorker({ url: WORKER_URLS.mazes, address, cancel }, job);
}

/** Rejects with a `Refusal` if the request is aborted first. A large `body` moves to the worker, and is left empty. */
export async function readUploadFor(
  req: Request,
  body: Uint8Array<ArrayBuffer>,
  address: string | null = null,
): Promise<UploadForm> {
  const type = req.headers.get("Content-Type") ?? "";
  // A small picture can unpack to a huge one, and a small maze with rules can take a long search.
  const isQuick = body.length <= SMALL_FILE_BYTES &&
    !["IHDR", `${SIGNATURE} ${RULES_VERSION}`].some((sign) => Buffer.from(body).includes(sign));
  if (isQuick) return readUploadForm(body, type);
  return await inMazeWorker<UploadForm>(
    address,
    (jobs) => jobs.readUploadForm(transfer(body, [body.buffer]), type),
    req.signal,
  );
}

export function writeLargeMaze(
  maze: Maze,
  gzip: boolean,
  address: string | null = null,
): Promise<Uint8Array<ArrayBuffer>> {
  return inMazeWorker(address, (jobs) => jobs.writeFile(maze, gzip));
}

/** For a round. At that size it takes milliseconds, unless it has rules, or Wilson's walks wander in an outline. */
export async function makeMaze(recipe: Recipe | RuleRecipe, address: string | null): Promise<Maze> {
  if ("rules" in recipe) return await inMazeWorker(address, (jobs) => jobs.generateRuleMaze(recipe));
  if (recipe.algorithm !== "wilson" || !recipe.outline) return generateMaze(recipe);
  return await inMazeWorker(address, (jobs) => jobs.generateMaze(recipe));
}
