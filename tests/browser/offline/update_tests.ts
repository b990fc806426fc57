import assert from "node:assert/strict";
import { assertNoScrolling, boxOf, browserTest, PHONE } from "../../support/browser.ts";
import { until } from "../../support/environment.ts";
import { installed, WITH_WORKER } from "./worker.ts";

/** Stands in front of the site and renames its build, which is all that a browser can tell of a new release. */
async function releases(server) {
  const [, build] = (await (await fetch(`${server.url}/sw.js`)).text()).match(/id:"(\w+)"/);
  let current = "release1";
  const proxy = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, async (request) => {
    const { pathname, search } = new URL(request.url);
    const response = await fetch(server.url + (pathname + search).replaceAll(current, build), { redirect: "manual" });
    const isText = /^text\//.test(response.headers.get("Content-Type"));
    const body = isText ? (await response.text()).replaceAll(build, current) : response.body;
    // The policy names the page's script by its hash, which the renaming changes.
    const stale = /^(content-(length|encoding|security-policy)|link|etag)$/;
    const headers = [...response.headers].filter(([name]) => !stale.test(name));
    return new Response(body, { status: response.status, headers });
  });
  return {
    url: `http://127.0.0.1:${proxy.addr.port}`,
    publish: (name) => current = name,
    [Symbol.asyncDispose]: () => proxy.shutdown(),
  };
}

const releaseOf = (page) => page.evaluate(() => document.querySelector("script[src]").src.match(/release\d/)[0]);
const comeBackTo = (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

browserTest(
  "a new version waits for the game to be over, is then offered, and old ones are cleared",
  async ({ open, server }) => {
    await using site = await releases(server);
    const page = await open("/candyland", { ...WITH_WORKER, baseURL: site.url });
    const offer = page.getByRole("button", { name: "Update to the new version" });
    await installed(page);
    assert.equal(await offer.count(), 0);

    site.publish("release2");
    await comeBackTo(page);
    await offer.waitFor();
    await page.setViewportSize(PHONE.viewport);
    const [bar, main] = [await boxOf(offer), await boxOf(page.getByRole("main"))];
    assert.ok(bar.y + bar.height <= main.y, "The offer covers nothing.");
    await assertNoScrolling(page);
    // The old page's remaining code has gone from the server, and comes from the old cache.
    await page.getByRole("button", { name: "Play", exact: true }).click();
    await page.getByRole("button", { name: /^Go/ }).waitFor();
    assert.deepEqual([await releaseOf(page), await offer.count()], ["release1", 0]);

    await page.getByRole("button", { name: "New game" }).click();
    await Promise.all([page.waitForEvent("load"), offer.click()]);
    assert.deepEqual([await releaseOf(page), await offer.count()], ["release2", 0]);

    // Any ordinary visit gets the newest, with no need to accept an offer.
    site.publish("release3");
    await page.goto("/");
    assert.equal(await releaseOf(page), "release3");
    await comeBackTo(page);
    await until(
      async () => String(await page.evaluate(() => caches.keys())) === "release2?en,release3?en",
      "old caches to go",
      60_000,
    );
    assert.equal(await offer.count(), 0);

    site.publish("release4");
    await comeBackTo(page);
    await page.getByRole("button", { name: "Not now" }).click({ timeout: 60_000 });
    assert.equal(await offer.count(), 0);
    await page.context().close();
  },
);
