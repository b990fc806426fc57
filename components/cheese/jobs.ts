import type { Remote } from "comlink";
import { useLayoutEffect, useState } from "preact/hooks";
import { fail, ok, type Result } from "../../lib/result.ts";
import { t } from "../platform/messages.ts";
import { WorkerPool, WorkerStartError } from "../platform/worker.ts";
import type { CheeseJobs } from "./worker.ts";

const workers = new WorkerPool<CheeseJobs>("/scripts/cheese_worker.js");

type CheeseJob<Value> = (jobs: Remote<CheeseJobs>) => Promise<Value>;

function causeOf(error: unknown): string {
  if (error instanceof WorkerStartError) return t("cheese.fetchFailed");
  return t("cheese.jobFailed", { detail: error instanceof Error ? error.message : String(error) });
}

/**
 * Runs a job in a worker, and again whenever `key` changes. Undefined until it ends, or while there is no job. A new key,
 * or leaving the screen, ends the worker.
 */
export function useCheeseJob<Value>(
  key: unknown,
  job: CheeseJob<Value> | undefined,
): Result<Value, string> | undefined {
  const [done, setDone] = useState<{ key: unknown; result: Result<Value, string> }>();
  useLayoutEffect(() => {
    setDone(undefined);
    if (!job) return;
    const left = new AbortController();
    workers.run(job, left.signal).then(
      (value) => value !== null && setDone({ key, result: ok(value) }),
      (error) => setDone({ key, result: fail(causeOf(error)) }),
    );
    return () => left.abort();
  }, [key, job === undefined]);
  return job && done && done.key === key ? done.result : undefined;
}
