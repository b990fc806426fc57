// The visitor whose waits the load bench times. It is a worker, so that making the load does not delay it.
import { expose } from "comlink";
import { setTimeout as delay } from "node:timers/promises";

let visiting = false;

expose({
  /** Asks for a page and for /healthz again and again until `stop`, and gives the longest wait. */
  async visit(origin) {
    let longest = 0;
    for (visiting = true; visiting; await delay(20)) {
      for (const path of ["/monopoly", "/healthz"]) {
        const start = performance.now();
        const response = await fetch(origin + path, { headers: { "X-Forwarded-For": "192.0.2.200" } });
        await response.bytes();
        longest = Math.max(longest, response.ok ? performance.now() - start : NaN);
      }
    }
    return longest;
  },
  stop: () => void (visiting = false),
});
