import assert from "node:assert/strict";
import build from "../../_fresh/server.js";
import { parseSettings } from "../../server/settings.ts";
import { openSite } from "../../server/site.ts";
import { tempFolder } from "./environment.ts";

export const ORIGIN = "http://localhost";

/** The built app with a new, empty database, called without a port. Use one at a time, with `await using`. */
export async function testSite(variables = {}, clock = Date.now) {
  const folder = tempFolder();
  const settings = parseSettings((name) => ({ DATA_DIR: folder.path, ...variables })[name]);
  assert.ok(settings.ok, settings.error);
  const site = await openSite(settings.value, clock);

  /** A caller at `address` who keeps the cookie that they are given. */
  function visitor(address = "127.0.0.1") {
    let cookie;
    return async (path, init = {}) => {
      const request = new Request(new URL(path, ORIGIN), init);
      if (cookie) request.headers.set("Cookie", cookie);
      const response = await build.fetch(request, { remoteAddr: { transport: "tcp", hostname: address, port: 1 } });
      cookie = response.headers.get("Set-Cookie")?.split(";")[0] ?? cookie;
      return response;
    };
  }
  return {
    ...site,
    visitor,
    fetch: (path, init) => visitor()(path, init),
    async [Symbol.asyncDispose]() {
      await site.close();
      folder[Symbol.dispose]();
    },
  };
}
