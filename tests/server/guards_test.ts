import assert from "node:assert/strict";
import { readBody } from "../../server/body.ts";
import { RateLimiter } from "../../server/rate_limit.ts";

Deno.test("a caller past the limit waits out their own minute, and others are unaffected", () => {
  const limiter = new RateLimiter();
  assert.deepEqual([0, 1000, 20_000].map((now) => limiter.take("a", 2, now)), [0, 0, 40]);
  assert.equal(limiter.take("b", 2, 20_000), 0);
  assert.equal(limiter.take("a", 2, 60_000), 0);
});

Deno.test("an endless body is refused as soon as it passes the limit", async () => {
  let sent = 0;
  const body = new ReadableStream({
    pull(stream) {
      sent += 100;
      stream.enqueue(new Uint8Array(100));
    },
  });
  const request = new Request("http://localhost", { method: "POST", body });
  await assert.rejects(readBody(request, { bytes: 1000, refusal: { code: "request.jsonTooLarge" } }), {
    status: 413,
    message: /at most 64 KiB/,
  });
  assert.ok(sent <= 1300, `${sent}`);
});
