import assert from "node:assert/strict";
import { testSite } from "../../support/site.ts";

const policyOf = async (site, path) => (await site.fetch(path)).headers.get("Content-Security-Policy");
const htmlOf = async (site) => await (await site.fetch("/cheese")).text();

Deno.test("by default the welcome screen is readable without scripts, shows our other games and lets no host in", async () => {
  await using site = await testSite();
  const html = await htmlOf(site);
  for (const part of ["<title>Save My Cheese", "Start", "Help", "Settings", "About", 'href="/maze"', "mouse-smart"]) {
    assert.ok(html.includes(part), part);
  }
  assert.doesNotMatch(await policyOf(site, "/cheese"), /http/);
  assert.equal((await site.fetch("/ads.txt")).status, 404);
});

Deno.test("the operator's own banner lets in only its picture's host, only on that page, and its text stays text", async () => {
  await using site = await testSite({
    BANNER_IMAGE: "https://pictures.example/fair.png",
    BANNER_LINK: "https://school.example/fair",
    BANNER_TEXT: '"><script>Fair',
  });
  const html = await htmlOf(site);
  assert.ok(
    html.includes('src="https://pictures.example/fair.png"') && html.includes('href="https://school.example/fair"'),
  );
  assert.ok(!html.replace(/<script type="module".*?<\/script>/gs, "").includes("<script>Fair"));
  const opened = (await policyOf(site, "/cheese")).split("; ").filter((directive) => directive.includes("http"));
  assert.deepEqual(opened, ["img-src 'self' data: blob: https://pictures.example"]);
  assert.doesNotMatch(await policyOf(site, "/"), /http/);
});

Deno.test("AdSense is tagged as for children, named in ads.txt, and let in on that page alone", async () => {
  await using site = await testSite({ ADSENSE_UNIT: "ca-pub-1234567890123456/42" });
  assert.match(
    await htmlOf(site),
    /<ins [^>]*data-ad-client="ca-pub-1234567890123456"[^>]*data-tag-for-age-treatment="1"/,
  );
  assert.match(
    await policyOf(site, "/cheese"),
    /script-src 'nonce-\w+' 'unsafe-inline' 'unsafe-eval' 'strict-dynamic' https: http:;/,
  );
  assert.notEqual(await policyOf(site, "/cheese"), await policyOf(site, "/cheese"));
  for (const path of ["/", "/maze", "/candyland", "/cheese/nothing"]) {
    assert.doesNotMatch(await policyOf(site, path), /http/);
  }
  assert.equal(
    await (await site.fetch("/ads.txt")).text(),
    "google.com, pub-1234567890123456, DIRECT, f08c47fec0942fa0\n",
  );
});
