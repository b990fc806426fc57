const WINDOW_MS = 60_000;

/** Counts requests by key, in windows of a minute that start with a key's first request. */
export class RateLimiter {
  // In the order that the windows opened, so those that have closed are at the front.
  #windows = new Map<string, { closesAt: number; count: number }>();

  /** Counts one request. Gives the seconds to wait if it is past `limit`, and otherwise 0. */
  take(key: string, limit: number, now: number): number {
    for (const [oldKey, { closesAt }] of this.#windows) {
      if (closesAt > now) break;
      this.#windows.delete(oldKey);
    }
    const window = this.#windows.get(key) ?? { closesAt: now + WINDOW_MS, count: 0 };
    this.#windows.set(key, window);
    return ++window.count > limit ? Math.ceil((window.closesAt - now) / 1000) : 0;
  }
}
