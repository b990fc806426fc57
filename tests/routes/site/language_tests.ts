import assert from "node:assert/strict";
import { LANGUAGE_IDS } from "../../../lib/messages/languages.ts";
import { readCatalogues } from "../../../server/catalogue_files.ts";
import { roomsClient, SMALL_MAZE } from "../../support/rooms.ts";
import { ORIGIN, testSite } from "../../support/site.ts";
import { tablesClient } from "../../support/tables.ts";

const accepting = (languages) => ({ headers: { "Accept-Language": languages } });
const languageOf = async (response) => (await response.text()).match(/<html lang="(\w+)"/)[1];
const choosing = (language, headers) => ({ method: "POST", body: new URLSearchParams({ language }), headers });

Deno.test("the page is in the browser's best liked language that the site has", async () => {
  await using site = await testSite();
  const cases = {
    "es": "es",
    "es-419,es;q=0.9,en;q=0.8": "es",
    "FR-ca": "fr",
    "de-CH,en;q=0.9,de;q=0.8": "de",
    "en;q=0.5,tr;q=0.8": "tr",
    "ja,pl;q=0.9,de;q=0.1": "de",
    "de;q=0,ja": "en",
    "*": "en",
    "": "en",
    "constructor,__proto__;q=x,,;": "en",
  };
  for (const [header, language] of Object.entries(cases)) {
    assert.equal(await languageOf(await site.fetch("/", accepting(header))), language, header);
  }
});

const PAGES = ["/", "/candyland", "/monopoly", "/maze", "/maze/first-steps", "/mazes", "/mazes/print", "/cheese"]
  .concat("/join", "/backup", "/credits", "/offline", "/nowhere");

Deno.test("every page says its language, has the switch, and names no other language's messages", async () => {
  await using site = await testSite();
  // All at once and twice over, since requests overlap and some pages are kept.
  const asked = [1, 2].flatMap(() => PAGES.flatMap((path) => LANGUAGE_IDS.map((language) => ({ path, language }))));
  await Promise.all(asked.map(async ({ path, language }) => {
    const response = await site.fetch(path, accepting(language));
    const html = await response.text();
    assert.equal(response.headers.get("Content-Language"), language, path);
    assert.match(response.headers.get("Vary"), /Accept-Language, Cookie/, path);
    assert.ok(html.includes(`<html lang="${language}"`), path);
    assert.ok(html.includes(`<span class="sr-only">${readCatalogues(language)["ui.language"]}</span>`), path);
    assert.doesNotMatch(html, new RegExp(`/messages/(?!${language}/)`), path);
  }));
});

Deno.test("the switch overrides the browser, is remembered, and returns to the page on this site", async () => {
  await using site = await testSite();
  const visit = site.visitor();
  const chosen = await visit("/language", choosing("tr", { Referer: `${ORIGIN}/maze?seed=5` }));
  assert.deepEqual([chosen.status, chosen.headers.get("Location")], [303, "/maze?seed=5"]);
  assert.equal(await languageOf(await visit("/", accepting("de"))), "tr");

  const elsewhere = await visit("/language", choosing("fr", { Referer: "https://example.org//example.net/" }));
  assert.equal(elsewhere.headers.get("Location"), "/example.net/");
  assert.equal((await visit("/language", choosing("xx"))).status, 422);
  assert.equal(await languageOf(await visit("/")), "fr");
});

Deno.test("a private site asks for its password in the visitor's language, and lets them change it", async () => {
  await using site = await testSite({ SITE_PASSWORD: "puddle" });
  const visit = site.visitor();
  assert.match(await (await visit("/", accepting("de"))).text(), /Diese Seite ist privat/);
  await visit("/language", choosing("es"));
  assert.match(await (await visit("/", accepting("de"))).text(), /Este sitio es privado/);
});

Deno.test("a refusal in JSON stays English, with its code and the caller's wording beside it", async () => {
  await using site = await testSite();
  const { body } = await tablesClient(site.fetch).call("", {
    body: { game: "candyland", seats: ["human"] },
    ...accepting("de"),
  });
  assert.deepEqual(body, {
    error: "This game has 2 to 6 seats.",
    code: "table.seatRange",
    params: { min: 2, max: 6 },
    localized: "Dieses Spiel hat 2 bis 6 Plätze.",
  });
});

Deno.test("a made-up name is in its owner's language, and results are in the host's", async () => {
  await using site = await testSite();
  const rooms = roomsClient(site.fetch);
  const room = await rooms.create();
  for (const language of ["en", "es", "tr"]) {
    await rooms.expect(200, "/join", { body: { code: room.code, animal: "Fox" }, ...accepting(language) });
  }
  assert.deepEqual((await room.look()).players.map(({ name }) => name), ["Jolly Fox", "Zorro Genial", "Güleç Tilki"]);

  await room.start(SMALL_MAZE);
  assert.equal((await room.look()).race.title, "Maze");
  await room.ask("end");
  const headingsFor = async (languages) => {
    const headers = { Authorization: `Bearer ${room.host}`, "Accept-Language": languages };
    return (await (await site.fetch(`/api/rooms/${room.id}/results.csv`, { headers })).text()).split("\r\n")[0];
  };
  assert.match(await headingsFor("*"), /"Name","Points","Round 1 points \(Maze\)"/);
  assert.match(await headingsFor("de-DE"), /"Name";"Punkte";"Runde 1: Punkte \(Labyrinth\)"/);
  assert.match(await headingsFor("es-MX"), /"Nombre","Puntos",/);
});
