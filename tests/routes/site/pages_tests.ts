import assert from "node:assert/strict";
import { lastingUrl } from "../../../components/platform/lasting_files.ts";
import { ORIGIN, testSite } from "../../support/site.ts";

Deno.test("pages, error pages and files all carry the security headers", async () => {
  await using site = await testSite();
  for (const [path, status] of [["/", 200], ["/nowhere", 404], ["/api/nowhere", 404], ["/styles.css", 200]]) {
    const response = await site.fetch(path);
    assert.equal(response.status, status, path);
    assert.match(response.headers.get("Content-Security-Policy"), /default-src 'self'; script-src 'self'/, path);
    assert.doesNotMatch(response.headers.get("Content-Security-Policy"), /script-src[^;]*unsafe/, path);
    assert.equal(response.headers.get("X-Content-Type-Options"), "nosniff", path);
    assert.equal(response.headers.get("Set-Cookie"), null, path);
    await response.body.cancel();
  }
});

Deno.test("the stylesheet that a page names is cached for good, and a stale address redirects", async () => {
  await using site = await testSite();
  const [address] = (await (await site.fetch("/")).text()).match(/\/styles\.css\?[^"]+/);
  assert.match((await site.fetch(address, { method: "HEAD" })).headers.get("Cache-Control"), /immutable/);
  const stale = await site.fetch(`${address}0`);
  assert.deepEqual([stale.status, stale.headers.get("Location")], [307, "/styles.css"]);
});

Deno.test("an error under /api is a sentence in JSON", async () => {
  await using site = await testSite();
  assert.equal((await (await site.fetch("/api/nowhere")).json()).error, "There is nothing at this address.");
});

Deno.test("a change is refused from another site, but not from this one, its public address or a program", async () => {
  await using site = await testSite({ PUBLIC_URL: "https://games.example" });
  const refused = async (headers) => (await site.fetch("/api/nowhere", { method: "POST", headers })).status === 403;
  assert.ok(await refused({ Origin: "https://elsewhere.example" }));
  assert.ok(await refused({ Origin: "null" }));
  assert.ok(await refused({ "Sec-Fetch-Site": "cross-site" }));
  assert.ok(!await refused({ Origin: ORIGIN }));
  assert.ok(!await refused({ Origin: "https://games.example" }));
  assert.ok(!await refused({}));
});

Deno.test("the health check answers, with or without a trailing slash", async () => {
  await using site = await testSite();
  assert.equal(await (await site.fetch("/healthz")).text(), "ok\n");
  assert.equal(await (await site.fetch("/healthz/")).text(), "ok\n");
});

Deno.test("the credits show the operator's contact as text, and link to the full notices", async () => {
  await using site = await testSite({ CONTACT: "<b>Ann</b> at the library" });
  assert.match(await (await site.fetch("/credits")).text(), /&lt;b>Ann&lt;\/b> at the library/);
  assert.match(await (await site.fetch("/notices.txt")).text(), /Microsoft[^]*Lucide[^]*SIL OPEN FONT LICENSE/);
});

Deno.test("assetlinks.json is served only where the operator has supplied it", async () => {
  const links = [{ relation: ["delegate_permission/common.handle_all_urls"] }];
  {
    await using site = await testSite({ ASSET_LINKS: JSON.stringify(links) });
    assert.deepEqual(await (await site.fetch("/.well-known/assetlinks.json")).json(), links);
  }
  await using site = await testSite();
  assert.equal((await site.fetch("/.well-known/assetlinks.json")).status, 404);
});

Deno.test("a broken escape is not found, the bundler's list of files is not served, and a font is a font", async () => {
  await using site = await testSite();
  const scripts = (await (await site.fetch("/maze")).text()).match(/\/_fresh\/js\/\w+\//)[0];
  for (
    const path of ["/maze/%E0%A4", "/t/%", "/api/rooms/%ff", `${scripts}metafile.json`, `${scripts}%6Detafile.json`]
  ) {
    assert.equal((await site.fetch(path)).status, 404, path);
  }
  const font = await site.fetch(lastingUrl("nunito-bold.ttf"));
  await font.body.cancel();
  assert.equal(font.headers.get("Content-Type"), "font/ttf");
});

Deno.test("fonts and pictures are kept for good, at addresses that do not name the release", async () => {
  await using site = await testSite();
  const text = await (await site.fetch("/monopoly")).text() + await (await site.fetch("/styles.css")).text();
  const addresses = new Set(Array.from(text.matchAll(/[("]\/?(lasting\/[^")#]*)/g), ([, address]) => `/${address}`));
  assert.ok([...addresses].some((address) => address.endsWith(".woff2")) && addresses.size > 8);
  for (const address of addresses) {
    assert.match(address, /^\/lasting\/[\w-]+\.\w{8}\.\w+$/);
    const response = await site.fetch(address);
    await response.bytes();
    assert.match(response.headers.get("Cache-Control"), /immutable/, address);
  }
});
