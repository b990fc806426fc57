import type { Message } from "../lib/messages/message.ts";
import type { Rejection } from "../lib/online/rejection.ts";
import type { Result } from "../lib/result.ts";
import { type ErrorStatus, Refusal } from "./errors.ts";

const STATUSES: Record<Rejection["kind"], ErrorStatus> = {
  "not-allowed": 403,
  "too-late": 409,
  "too-often": 429,
  illegal: 422,
};

export function changeOrRefuse<Change>(attempt: Result<Change, Rejection>): Change {
  if (attempt.ok) return attempt.value;
  throw new Refusal(STATUSES[attempt.error.kind], attempt.error.reason);
}

/** Each lost race means that another instance's write won, so something this contested is not being played. */
const MOST_TRIES = 20;

/** Changes to one table or room queue up here, so that only other instances can race with them. */
export class ChangeQueue {
  #queues = new Map<string, Promise<unknown>>();

  constructor(private whenBusy: Message) {}

  add<Value>(id: string, work: () => Promise<Value>): Promise<Value> {
    const result = (this.#queues.get(id) ?? Promise.resolve()).then(work);
    const settled: Promise<unknown> = result.catch(() => {}).then(() =>
      this.#queues.get(id) === settled && this.#queues.delete(id)
    );
    this.#queues.set(id, settled);
    return result;
  }

  /** Repeats `attempt` while it gives null, which means that another write came first. */
  untilStored<Value>(id: string, attempt: () => Promise<Value | null>): Promise<Value> {
    return this.add(id, async () => {
      for (let tries = 0; tries < MOST_TRIES; tries++) {
        const stored = await attempt();
        if (stored !== null) return stored;
      }
      throw new Refusal(503, this.whenBusy, { "Retry-After": "1" });
    });
  }

  async drained(): Promise<void> {
    await Promise.all(this.#queues.values());
  }
}
