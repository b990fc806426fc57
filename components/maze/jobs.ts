import { signal } from "@preact/signals";
import { proxy } from "comlink";
import { FILE_TOO_LARGE, type GridSize, MAX_FILE_BYTES } from "../../lib/maze/maze.ts";
import { type Message, message } from "../../lib/messages/message.ts";
import { fail, ok, type Result } from "../../lib/result.ts";
import { t } from "../platform/messages.ts";
import { WorkerPool, WorkerStartError } from "../platform/worker.ts";
import type { MAZE_JOBS } from "./job_list.ts";
import type { RuleJobs } from "./rules/worker.ts";

/** Calls one of `jobs`, and returns what it returns. */
type Job<Jobs, Value> = (jobs: Jobs, onProgress: (share: number) => void) => Value | Promise<Value>;

/** Null if `cancel` fires first. A job that fails gives a sentence with its cause. */
type Runner<Jobs> = <Value>(
  job: Job<Jobs, Value>,
  cancel: AbortSignal,
  onProgress?: (share: number) => void,
) => Promise<Result<Value, string> | null>;

/** Up to this size a job takes a few milliseconds, which is less than starting a worker. */
export function isSmallMaze({ columns, rows }: GridSize): boolean {
  return columns * rows <= 10_000;
}

export function runnerOf<Jobs>(script: string): Runner<Jobs> {
  const pool = new WorkerPool<Jobs>(script);
  return async (job, cancel, onProgress = () => {}) => {
    try {
      // The worker's jobs differ only in returning promises, which a `Job` may.
      return await pool.run(async (jobs) => ok(await job(jobs as unknown as Jobs, proxy(onProgress))), cancel);
    } catch (error) {
      if (error instanceof WorkerStartError) return fail(t("maze.job.notStarted"));
      return fail(t("maze.job.failed", { cause: error instanceof Error ? error.message : String(error) }));
    }
  };
}

export const runInWorker: Runner<typeof MAZE_JOBS> = runnerOf("/scripts/maze_worker.js");
export const RULES_WORKER = "/scripts/maze_rules_worker.js";
export const runInRulesWorker: Runner<RuleJobs> = runnerOf(RULES_WORKER);

/** Quicker work is over before a dialog could be read. */
const QUIET_MS = 250;

/** The one job that the player is waiting for. */
export class ForegroundJob {
  /** Null until a job has gone on long enough to be shown. `percent` is missing where it can't be known. */
  readonly progress = signal<{ title: string; percent?: number } | null>(null);
  #stop = new AbortController();

  constructor(private readonly onFailure: (reason: string) => void) {}

  /** Null if it fails or is cancelled, or another job takes its place. */
  run<Value>(title: string, job: Job<typeof MAZE_JOBS, Value>): Promise<Value | null> {
    return this.runWith(runInWorker, title, job);
  }

  /** Reads a file that someone chose. Null as for `run`. */
  async readFile(
    file: File,
  ): Promise<ReturnType<typeof MAZE_JOBS.readMaze> | { ok: false; readings?: never } & Message | null> {
    if (file.size > MAX_FILE_BYTES) return { ok: false, ...FILE_TOO_LARGE };
    const contents = await file.arrayBuffer().catch(() => null);
    if (!contents) return { ok: false, ...message("mazeFile.browserFailed") };
    return this.run(t("mazeFile.reading"), (jobs) => jobs.readMaze(new Uint8Array(contents)));
  }

  async runWith<Jobs, Value>(runner: Runner<Jobs>, title: string, job: Job<Jobs, Value>): Promise<Value | null> {
    this.cancel();
    const stop = this.#stop = new AbortController();
    let percent: number | undefined;
    const show = (): void => {
      if (!stop.signal.aborted) this.progress.value = { title, percent };
    };
    const timer = setTimeout(show, QUIET_MS);
    try {
      const done = await runner(job, stop.signal, (share) => {
        percent = Math.floor(share * 100);
        if (this.progress.peek()) show();
      });
      if (done?.ok === false) this.onFailure(done.error);
      return done?.ok ? done.value : null;
    } finally {
      clearTimeout(timer);
      if (this.#stop === stop) this.cancel();
    }
  }

  cancel(): void {
    this.#stop.abort();
    this.progress.value = null;
  }
}
