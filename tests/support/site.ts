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

/** A site that can be taken down for a time by a `clock` that can skip, and comes back on the same database. */
export async function siteWithOutages(variables, clock) {
  const folder = tempFolder();
  const open = () => testSite({ DATA_DIR: folder.path, ...variables }, clock);
  let site = await open();
  return {
    fetch: (path, init) => site.fetch(path, init),
    current: () => site,
    async goDownFor(ms) {
      // Beats are timed by the real clock, so the last one is put back.
      await site.database.batch([{ sql: "UPDATE uptime SET alive_at = alive_at - $1", values: [ms] }]);
      await site[Symbol.asyncDispose]();
      clock.skip(ms);
      site = await open();
    },
    async [Symbol.asyncDispose]() {
      await site[Symbol.asyncDispose]();
      folder[Symbol.dispose]();
    },
  };
}
