import { setTimeout as delay } from "node:timers/promises";
import { DatabaseUnavailable, type Statement } from "./database.ts";

/** A commit costs as much as a dozen moves, so a busy server starts at most one for each frame of a screen. */
const GATHER_MS = 16;
/** A quiet server's commits have fewer batches, and nothing waits. */
const BUSY_BATCHES = 4;

interface WaitingBatch extends PromiseWithResolvers<boolean> {
  statements: Statement[];
}

/** A batch's first value is the id of the row that it locks. Instances that lock in one order cannot deadlock. */
function byRowLocked(a: WaitingBatch, b: WaitingBatch): number {
  const [first, second] = [a, b].map(({ statements }) => String(statements[0].values?.[0]));
  return first < second ? -1 : first > second ? 1 : 0;
}

/**
 * Batches that arrive while a commit is waiting for the disk share the next one. So a server that falls behind gets
 * cheaper, and catches up.
 */
export class GroupCommit {
  #waiting: WaitingBatch[] = [];
  #committing: Promise<void> | undefined;

  /** `commit` runs statements as one transaction, and gives false if a `mustChange` undid it. */
  constructor(private readonly commit: (statements: Statement[]) => Promise<boolean>) {}

  add(statements: Statement[]): Promise<boolean> {
    if (statements.length === 0) return Promise.resolve(true);
    const batch = { statements, ...Promise.withResolvers<boolean>() };
    this.#waiting.push(batch);
    this.#committing ??= this.#commitWaiting();
    return batch.promise;
  }

  /** Resolves once every batch has been answered. */
  async settled(): Promise<void> {
    await this.#committing;
  }

  async #commitWaiting(): Promise<void> {
    while (this.#waiting.length > 0) {
      const group = this.#waiting.splice(0).sort(byRowLocked);
      await Promise.all([this.#commitGroup(group), group.length >= BUSY_BATCHES && delay(GATHER_MS)]);
    }
    this.#committing = undefined;
  }

  /** A group that fails is halved, until the batch that caused it stands alone. */
  async #commitGroup(group: WaitingBatch[]): Promise<void> {
    try {
      const isKept = await this.commit(group.flatMap(({ statements }) => statements));
      if (isKept || group.length === 1) return group.forEach(({ resolve }) => resolve(isKept));
    } catch (error) {
      if (group.length === 1 || error instanceof DatabaseUnavailable) {
        return group.forEach(({ reject }) => reject(error));
      }
    }
    await this.#commitGroup(group.slice(0, group.length >> 1));
    await this.#commitGroup(group.slice(group.length >> 1));
  }
}
