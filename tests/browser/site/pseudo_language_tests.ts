// The site's own pages, tables and rooms in the pseudo-language, on a phone. Each game has a test like it.
import assert from "node:assert/strict";
import { assertAccessible, browserTest, PHONE } from "../../support/browser.ts";
import { assertAllTranslated, PSEUDO_SITE } from "../../support/language.ts";
import { pseudo } from "../../support/pseudo_language.ts";
import { roomsOn } from "../../support/rooms.ts";
import { clientOf } from "../../support/tables.ts";

const PSEUDO = { command: PSEUDO_SITE };
const NAMES = ["Ann", "Ben", "Drizzle", "games.example.org/join"];

const press = (page, label) => page.getByRole("button", { name: pseudo(label), exact: true }).last().click();
const see = (page, text) => page.getByText(pseudo(text)).first().waitFor();

async function checkHome(page) {
  await page.goto("/");
  // The picture of Monopoly's board has its streets' names.
  await page.locator("a[href='/monopoly'] > [aria-hidden]").evaluate((picture) => picture.replaceChildren());
  await assertAllTranslated(page, NAMES);
}

/** Opens a dialog, checks it, and closes it. */
async function checkDialog(page, label) {
  await press(page, label);
  await page.getByRole("dialog").waitFor();
  await assertAllTranslated(page, NAMES);
  await page.keyboard.press("Escape");
}

browserTest("a word left in the code, and text that overflows, are found", async ({ open }) => {
  const page = await open("/backup", PHONE);
  const button = page.getByRole("button", { name: pseudo("Download a backup") });
  await assertAllTranslated(page);
  await button.evaluate((button) => button.style = "width: 3rem; white-space: nowrap");
  await assert.rejects(assertAllTranslated(page), /text overflows/);
  await button.evaluate((button) => button.title = "Download");
  await assert.rejects(assertAllTranslated(page), /no catalogue/);
}, PSEUDO);

browserTest("the site's own pages are translated, and fit", async ({ open }) => {
  const page = await open("/", PHONE);
  await checkHome(page);
  for (const path of ["/join", "/offline", "/nowhere", `/t/${"a".repeat(22)}`]) {
    await page.goto(path);
    await assertAllTranslated(page);
  }
  await page.goto("/credits");
  await assertAllTranslated(page, [
    /.*\((MIT|ISC|Apache 2.0)\)/,
    /Fredoka|Nunito|Baloo Bhaijaan|SIL Open Font License|Şamil Korkmaz/,
  ]);
}, PSEUDO);

browserTest("a table is translated, and fits", async ({ open, server }) => {
  const { id } = await clientOf(server).create(["human", "human", "normal"], { game: "candyland" });
  const [ann, ben] = [await open(`/t/${id}`, PHONE), await open(`/t/${id}`, PHONE)];
  for (const [page, name] of [[ann, "Ann"], [ben, "Ben"]]) {
    await assertAllTranslated(page, NAMES);
    await page.getByRole("textbox", { name: pseudo("Name") }).fill(name);
    await press(page, "Take a seat");
    await see(page, "On this device");
    await assertAllTranslated(page, NAMES);
    if (page === ann) await checkDialog(page, "I have a code");
  }
  for (const label of ["People at the table", "Say something"]) await checkDialog(ann, label);
  await press(ben, "Say something");
  await press(ben, "Well played!");
  await see(ann, "Well played!");
  await assertAllTranslated(ann, NAMES);
  await checkHome(ben);
}, PSEUDO);

browserTest("a room is translated, and fits", async ({ open, server }) => {
  const host = await open("/", PHONE);
  await host.locator('form[action="/r"] button').click();
  const code = await host.locator("[data-code]").innerText();
  await roomsOn(server).expect(200, "/join", { body: { code, name: "Ben" } });
  const ann = await open(host.url(), PHONE);
  await assertAllTranslated(ann);
  await ann.getByRole("textbox").fill("Ann");
  await press(ann, "Join");
  await see(ann, "You're in! The game starts when the host is ready.");
  const checkBoth = () => Promise.all([host, ann].map((page) => assertAllTranslated(page, NAMES)));
  await checkBoth();
  await checkDialog(host, "Players");

  for (const kind of ["New maze", "Cheese puzzle"]) {
    await press(host, kind === "New maze" ? "Start a race" : "Next round");
    for (const shown of ["Saved maze", kind]) {
      await host.getByRole("radio", { name: pseudo(shown) }).check();
      await assertAllTranslated(host, NAMES);
    }
    await press(host, "Start");
    await ann.locator("canvas").first().waitFor();
    await checkBoth();
    await press(host, "End round");
    await assertAllTranslated(host, NAMES);
    await host.getByRole("dialog").getByRole("button", { name: pseudo("End round") }).click();
    await ann.locator(".room-ceremony").waitFor();
    await checkBoth();
  }
  await host.getByRole("button", { name: pseudo("Candy Land") }).click();
  await see(host, "Watch");
  await assertAllTranslated(host, NAMES);
}, PSEUDO);

browserTest("a lesson is translated, fits, and is accessible", async ({ open }) => {
  const dates = /\w+day|January|February|March|April|June|July|August|\w+ber|\bat\b|[AP]M/;
  const check = async (page) => {
    await assertAllTranslated(page, [...NAMES, dates]);
    await assertAccessible(page);
  };
  const follow = (page, label) => page.getByRole("link", { name: pseudo(label), exact: true }).click();
  const host = await open("/lessons", PHONE);
  await check(host);
  await host.getByRole("button", { name: pseudo("Keys and cheese") }).click();
  await press(host, "Change a copy");
  await check(host);
  await press(host, "Run this lesson");
  await press(host, "Start");
  await host.locator("[data-code]").waitFor();
  const ann = await open(host.url(), PHONE);
  await ann.getByRole("textbox").fill("Ann");
  await press(ann, "Join");
  await press(host, "Lessons");
  await check(host);
  await press(host, "Send home or change pace");
  await check(host);
  await press(host, "Start");
  await ann.locator(".lesson-walker").waitFor();
  for (const page of [host, ann]) await check(page);
  await ann.locator(".lesson-task").first().click();
  await press(ann, "Hint");
  await check(ann);

  await press(host, "Class grid");
  await follow(host, "Only I can see");
  await host.locator("tbody [data-state=started]").waitFor();
  await check(host);
  await follow(host, "Slips");
  await host.locator("[data-personal-code]").waitFor();
  await check(host);

  // The typed names come back from the teacher's browser.
  await host.goto(ann.url());
  await press(host, "Players");
  await host.getByRole("switch", { name: pseudo("Made-up names only") }).click();
  await press(ann, "Map");
  await ann.getByRole("heading", { name: "Ann" }).waitFor();
}, PSEUDO);
