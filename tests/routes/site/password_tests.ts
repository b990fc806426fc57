import assert from "node:assert/strict";
import { storeTest } from "../../support/postgres.ts";
import { testSite } from "../../support/site.ts";

const PRIVATE = { SITE_PASSWORD: "rainy dåy" };
const type = (visit, password, next = "/") =>
  visit(`/password?${new URLSearchParams({ next })}`, { method: "POST", body: new URLSearchParams({ password }) });

storeTest("a private site asks once for its password, before any page, file or call", async (store) => {
  await using site = await testSite({ ...store, ...PRIVATE });
  const visit = site.visitor();
  const paths = ["/", "/monopoly", "/mazes/first-steps.txt", "/maze-help.txt", "/sw.js", "/api/tables/x", "/nothing"];
  const statuses = () => Promise.all(paths.map(async (path) => (await visit(path)).status));
  assert.deepEqual(await statuses(), paths.map(() => 401));
  assert.equal((await visit("/api/tables", { method: "POST", body: "{}" })).status, 401);
  assert.match(await (await visit("/maze?columns=5")).text(), /action="\/password\?next=%2Fmaze%3Fcolumns%3D5"/);
  assert.equal((await visit("/healthz")).status, 200);

  assert.match(await (await type(visit, "rainy day")).text(), /That is not the password/);
  const right = await type(visit, "rainy da\u030ay ", "/maze?columns=5");
  assert.equal(right.headers.get("Location"), "/maze?columns=5");
  assert.doesNotMatch(right.headers.get("Set-Cookie"), /rainy d/);
  assert.deepEqual(await statuses(), [200, 200, 200, 200, 200, 404, 404]);
  assert.equal((await site.fetch("/")).status, 401);
});

Deno.test("a program sends the password in a header, and the form leads only to this site", async () => {
  await using site = await testSite({ SITE_PASSWORD: "puddle" });
  const withHeader = async (password) => (await site.fetch("/", { headers: { "Site-Password": password } })).status;
  assert.deepEqual([await withHeader("puddle"), await withHeader("muddle")], [200, 401]);
  for (const next of ["https://elsewhere.example/maze", "//elsewhere.example/maze", "/.//maze"]) {
    assert.equal((await type(site.fetch, "puddle", next)).headers.get("Location"), "/maze");
  }
});

Deno.test("a password that is not ASCII works in the header, as curl and as fetch send it", async () => {
  await using site = await testSite(PRIVATE);
  const asUtf8 = (text) => String.fromCharCode(...new TextEncoder().encode(text));
  for (const [sent, status] of [[asUtf8("rainy dåy"), 200], ["rainy dåy", 200], [asUtf8("rainy dşy"), 401]]) {
    assert.equal((await site.fetch("/", { headers: { "Site-Password": sent } })).status, status);
  }
});

Deno.test("wrong tries are limited by address, without shutting out those who are in", async () => {
  await using site = await testSite(PRIVATE);
  const [pupil, guesser] = [site.visitor(), site.visitor()];
  await type(pupil, PRIVATE.SITE_PASSWORD);
  for (let tries = 0; tries < 30; tries++) assert.equal((await type(guesser, `guess ${tries}`)).status, 401);
  const refused = await type(guesser, PRIVATE.SITE_PASSWORD);
  assert.deepEqual([refused.status, refused.headers.has("Retry-After")], [429, true]);
  assert.equal((await pupil("/")).status, 200);
  assert.equal((await type(site.visitor("127.0.0.2"), PRIVATE.SITE_PASSWORD)).status, 303);
});
