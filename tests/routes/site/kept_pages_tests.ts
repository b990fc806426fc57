import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { testSite } from "../../support/site.ts";
import { browser } from "../../support/tables.ts";

Deno.test("a page that is the same for all is rendered once, and sent in any encoding or not at all", async () => {
  await using site = await testSite();
  const first = await site.fetch("/monopoly");
  const html = await first.text();
  for (
    const [offer, encoding, decode] of [["gzip, br", "br", brotliDecompressSync], ["br;q=0, gzip", "gzip", gunzipSync]]
  ) {
    const response = await site.fetch("/monopoly", { headers: { "Accept-Encoding": offer } });
    assert.equal(response.headers.get("Content-Encoding"), encoding);
    // A second rendering would have another nonce.
    assert.equal(decode(await response.bytes()).toString(), html);
  }
  const unchanged = await site.fetch("/monopoly", { headers: { "If-None-Match": first.headers.get("ETag") } });
  assert.equal(unchanged.status, 304);
  assert.equal(unchanged.headers.get("Content-Security-Policy"), first.headers.get("Content-Security-Policy"));
});

Deno.test("a kept page allows its own script by hash, and not by the nonce that everyone is sent", async () => {
  await using site = await testSite();
  const response = await site.fetch("/candyland");
  const [, code] = (await response.text()).match(/<script type="module"[^>]*>(.*?)<\/script>/s);
  const policy = response.headers.get("Content-Security-Policy");
  assert.ok(policy.includes(`'sha256-${createHash("sha256").update(code).digest("base64")}'`));
  assert.doesNotMatch(policy, /nonce/);
});

Deno.test("nobody's tables reach the kept home page, or the copy for playing offline", async () => {
  await using site = await testSite();
  const host = browser(site);
  const { id } = await host.create();
  const lists = async (response) => (await (await response).text()).includes(id);
  assert.equal(await lists(host.visit("/")), true);
  assert.equal(await lists(site.fetch("/")), false);
  assert.equal(await lists(host.visit("/", { headers: { "Offline-Copy": "1" } })), false);
  assert.equal(await lists(host.visit("/")), true);
});

Deno.test("a kept file is the same each time, and lasts only at its own build's address", async () => {
  await using site = await testSite();
  const [address] = (await (await site.fetch("/")).text()).match(/\/styles\.css[^"]*/);
  const [first, again] = [await site.fetch(address), await site.fetch(address)];
  assert.deepEqual([[...again.headers], await again.text()], [[...first.headers], await first.text()]);
  assert.match(again.headers.get("Cache-Control"), /immutable/);
  assert.doesNotMatch((await site.fetch("/styles.css")).headers.get("Cache-Control"), /immutable/);
  assert.equal((await site.fetch(address, { method: "POST" })).status, 405);
});
