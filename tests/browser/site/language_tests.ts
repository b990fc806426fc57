import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { filesIn } from "../../../cli/build/sources.ts";
import { LANGUAGE_IDS, LANGUAGES } from "../../../lib/messages/languages.ts";
import { readCatalogues } from "../../../server/catalogue_files.ts";
import { assertAccessible, assertNoScrolling, boxOf, browserTest, PHONE } from "../../support/browser.ts";
import { until } from "../../support/environment.ts";
import { clientOf } from "../../support/tables.ts";
import { CheesePage } from "../cheese/cheese_page.ts";
import { installed, WITH_WORKER } from "../offline/worker.ts";

const button = (page, name) => page.getByRole("button", { name, exact: true });

async function choose(page, name) {
  await page.locator("[data-language-switch] summary").click();
  await button(page, name).click();
}

browserTest("the switch changes the language in mid-game, keeps the game, and is remembered", async ({ open }) => {
  const page = await open("/monopoly", { ...PHONE, locale: "de-AT" });
  await button(page, "Spielen").click();
  const steps = await page.evaluate(() => history.length);
  await page.getByTitle("Sprache").click();
  await assertAccessible(page);
  await assertNoScrolling(page);
  await page.keyboard.press("ArrowDown");
  await page.locator(":focus", { hasText: "English" }).waitFor();
  await page.keyboard.press("Escape");
  await button(page, "English").waitFor({ state: "hidden" });

  await choose(page, "English");
  await button(page, "Throw the dice").waitFor();
  assert.equal(await page.evaluate(() => history.length), steps);
  await page.goto("/");
  await page.getByRole("link", { name: /Monopoly.*Continue/ }).waitFor();
});

browserTest("a change of language in a timed round adds nothing for Back to pass through", async ({ open }) => {
  const page = await open("/cheese#levels", PHONE);
  await page.getByRole("button", { name: /House/ }).or(page.getByRole("link", { name: /House/ })).first().click();
  await page.getByRole("button", { name: /^Normal/ }).click();
  const cheese = await CheesePage.on(page, "house");
  await page.getByRole("timer").waitFor({ state: "detached" });
  await cheese.drag(2);
  await choose(page, "Deutsch");
  await page.locator("[lang=de] dialog").waitFor();
  await page.evaluate(() => history.back());
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await page.evaluate(() => history.back());
  await page.waitForURL(/#levels$/);
});

browserTest("a page that the browser kept for Back follows a change of language", async ({ open }) => {
  const page = await open("/");
  await page.request.post("/language", { form: { language: "de" } });
  // Chromium keeps no pages while it is under test.
  await page.evaluate(() => dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true })));
  await page.getByText("Was spielen wir?").waitFor();
});

browserTest("a switch that is opened before the game's script arrives stays open", async ({ open }) => {
  const page = await open("/credits");
  const scripts = Promise.withResolvers();
  await page.route(/\.js/, (route) => scripts.promise.then(() => route.continue()));
  await page.goto("/candyland", { waitUntil: "commit" });
  await page.getByTitle("Language").click();
  scripts.resolve();
  await page.locator("[data-from-server]").waitFor({ state: "detached" });
  assert.ok(await button(page, "Deutsch").isVisible());
  await page.keyboard.press("Escape");
  await button(page, "Deutsch").waitFor({ state: "hidden" });
});

browserTest("a title too long for one line of a phone's bar takes two, in a bar as high", async ({ open }) => {
  const heights = [];
  for (const [locale, title] of [["en", "Class or party"], ["de", "Klasse oder Party"]]) {
    const page = await open("/", { ...PHONE, locale });
    await page.locator('form[action="/r"] button').click();
    await page.locator("[data-code]").waitFor();
    await page.evaluate(() => document.fonts.ready);
    assert.ok(await page.locator("h1 span").evaluate((span) => span.scrollHeight <= span.clientHeight + 2), title);
    heights.push((await boxOf(page.locator("header").first())).height);
  }
  assert.equal(heights[1], heights[0]);
});

browserTest("the switch works without scripts", async ({ open }) => {
  const page = await open("/credits", { javaScriptEnabled: false });
  await choose(page, "Français");
  await page.getByRole("heading", { name: "Crédits et droits" }).waitFor();
});

browserTest(
  "a visitor keeps only their own language, which plays offline, also after a change",
  async ({ open, server }) => {
    const page = await open("/", { ...WITH_WORKER, locale: "es" });
    const keptLanguages = () =>
      page.evaluate(async () => {
        const kept = await (await caches.open((await caches.keys()).at(-1))).keys();
        return [...new Set(kept.flatMap(({ url }) => url.match(/\/(?:messages\/|only-)(\w+)/)?.[1] ?? []))];
      });
    await installed(page);
    assert.deepEqual(await keptLanguages(), ["es"]);

    await choose(page, "Türkçe");
    await page.getByText("Ne oynayalım?").waitFor();
    await until(
      () => page.evaluate(() => navigator.serviceWorker.controller.scriptURL.endsWith("?tr")),
      "a new worker",
      60_000,
    );
    await installed(page);
    assert.deepEqual(await keptLanguages(), ["tr"]);

    await server.stop();
    await page.goto("/candyland");
    await button(page, "Çevrimiçi oyna").click();
    await page.getByText("Siteye ulaşılamıyor.").waitFor();
    await page.keyboard.press("Escape");
    await choose(page, "Deutsch");
    await page.getByText("Başka bir dil için bağlantı gerekir.").waitFor();
  },
  { settings: {} },
);

browserTest("at one table, each person reads their own language", async ({ open, server }) => {
  const { id } = await clientOf(server).create(["human", "human"], { game: "candyland" });
  const [ann, ben] = [await open(`/t/${id}`, { locale: "de" }), await open(`/t/${id}`, { locale: "tr" })];
  await ann.getByRole("button", { name: "Platz nehmen" }).click();
  await ann.getByText("An diesem Gerät", { exact: true }).waitFor();
  await ben.getByRole("button", { name: "Masaya otur" }).click();
  await ann.getByRole("button", { name: "Sag etwas" }).click();
  await ann.getByRole("button", { name: "Gut gespielt!" }).click();
  await ben.getByText("İyi oynadın!").waitFor();
});

Deno.test("no script but the messages' own holds a sentence of the screens or the server", () => {
  const scripts = filesIn("_fresh/static").map((path) => readFileSync(path, "utf8")).join("");
  assert.match(scripts, /"ui\.language"/);
  // Pages run the same rules that outside programs do, and those carry their refusals in English.
  const rules = filesIn("lib").filter((path) => path.endsWith("en.json")).map((path) => readFileSync(path, "utf8"))
    .join("");
  const sentences = Object.values(readCatalogues("en"))
    .filter((text) => /^[\w ,]{25,}\.$/.test(text) && !rules.includes(text));
  assert.ok(sentences.length > 50);
  assert.deepEqual(sentences.filter((sentence) => scripts.includes(sentence)), []);
});

browserTest("our own fonts have every letter of every language, in text and in headings", async ({ open }) => {
  for (const language of LANGUAGE_IDS) {
    const page = await open("/offline", { locale: language });
    const text = Object.values(readCatalogues(language)).join("");
    const letters = [...new Set((text + text.toLocaleUpperCase(language)).match(/[\p{L}\p{P}\p{Sc}]/gu))].join(" ");
    const devTools = await page.context().newCDPSession(page);
    await devTools.send("DOM.enable");
    await devTools.send("CSS.enable");
    for (const selector of ["h1", "main p"]) {
      await page.locator(selector).evaluate((element, letters) => {
        element.textContent = letters;
        element.getBoundingClientRect();
        return document.fonts.ready.then(() => new Promise(requestAnimationFrame));
      }, letters);
      const { root } = await devTools.send("DOM.getDocument");
      const { nodeId } = await devTools.send("DOM.querySelector", { nodeId: root.nodeId, selector });
      const { fonts } = await devTools.send("CSS.getPlatformFontsForNode", { nodeId });
      // A word in two fonts looks wrong, which only the odd foreign name may.
      const own = LANGUAGES[language].extendedLatin ? /^Nunito/ : /^(Fredoka|Nunito|Baloo)/;
      const others = fonts.map(({ familyName }) => familyName).filter((family) => !own.test(family));
      assert.deepEqual(others, [], `${language} ${selector}`);
    }
  }
});

/** Does what Chrome's translation does: wraps each text node, now and as more appear, in <font> elements. */
function shoutEverything() {
  const translate = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes.filter((node) => node.data.trim() && !node.parentElement.closest("font, script, svg"))) {
      const font = document.createElement("font");
      font.append(Object.assign(document.createElement("font"), { textContent: node.data.toUpperCase() }));
      node.replaceWith(font);
    }
  };
  translate();
  setInterval(translate, 20);
}

browserTest("a game goes on changing under the browser's own translation", async ({ open }) => {
  const pages = [await open("/monopoly", { seed: 3 }), await open("/monopoly", { seed: 3 })];
  for (const page of pages) await page.getByRole("button", { name: "Play", exact: true }).click();
  await pages[1].evaluate(shoutEverything);
  const wordsOn = (page) => page.locator("[data-main]").locator("../../..").textContent();
  for (let press = 0; press < 3; press++) {
    const before = await wordsOn(pages[0]);
    for (const page of pages) await page.locator("[data-main]:not([aria-disabled=true])").click();
    await until(async () => {
      const [plain, translated] = await Promise.all(pages.map(wordsOn));
      return plain !== before && translated === plain.toUpperCase();
    }, "the translated page to catch up");
  }
});
