import assert from "node:assert/strict";
import { assertAccessible, assertNoScrolling, browserTest, PHONE } from "../../support/browser.ts";
import { until } from "../../support/environment.ts";
import { arranged } from "../../support/monopoly_table.ts";
import { savesOf } from "../../support/saves.ts";
import { clientOf } from "../../support/tables.ts";
import { press } from "../monopoly/page.ts";
import { button, rewriteTable, sitDown } from "./guests.ts";

const TV = { viewport: { width: 1920, height: 1080 } };
const deadButtons = (page) => page.locator('button:is(:disabled, [aria-disabled="true"]):visible').allTextContents();

/** A TV that has made a table, and phones that have joined it by its code. */
async function gatherRound({ open, server }, game, names, options) {
  const tv = await open(`/${game}`, TV);
  const seats = [{ kind: "human", forHost: true }, "human"];
  const { id } = await tv.evaluate(
    async (body) => (await fetch("/api/tables", { method: "POST", body })).json(),
    JSON.stringify({ game, seats, options }),
  );
  await tv.goto(`/t/${id}`);
  await button(tv, "Play on the TV").click();
  await tv.getByRole("heading", { name: "Join with your phone" }).waitFor();
  const code = await tv.locator("[data-code]", { hasText: /\d/ }).textContent();
  const phones = [];
  for (const name of names) {
    const phone = await open("/join", PHONE);
    await phone.getByRole("textbox").first().fill(code);
    await phone.keyboard.press("Enter");
    await phone.waitForURL(`**/t/${id}`);
    await sitDown(phone, name);
    phones.push(phone);
  }
  return { tv, phones, table: clientOf(server).table(id) };
}

browserTest(
  "Monopoly is played to its winner on a TV with three phones, and the link leads to the rematch",
  async (site) => {
    const { tv, phones, table } = await gatherRound(site, "monopoly", ["Ann", "Ben", "Cy"], {
      auctions: true,
      roundLimit: 1,
    });
    const [ann, ben, cy] = phones;
    await button(tv, "Start with 3").click();
    await ann.getByRole("region", { name: "Ann’s hand" }).waitFor();
    assert.equal(await ann.locator(".mono-board").count(), 0);
    const tasks = [{ type: "endTurn", seat: 0 }, { type: "purchase", seat: 0, square: 39 }];
    await rewriteTable(
      site,
      table,
      ann,
      (data) => arranged(data, { tasks, players: [{ square: 39 }], deeds: { 5: 1, 37: 2, 1: 1, 3: 1, 16: 0, 24: 1 } }),
    );

    await button(ann, /Don.t buy/).click();
    await press(ben, "Bid");
    await tv.locator("[data-auction]", { hasText: "$10" }).waitFor();
    assert.deepEqual(await deadButtons(tv), []);
    await assertNoScrolling(tv);
    for (const phone of [cy, ann]) {
      await button(phone, "Pass").and(phone.locator('[aria-disabled="false"]')).click();
    }
    await ben.getByRole("region", { name: "Ben’s hand" }).getByText("Boardwalk").waitFor();
    await assertAccessible(ben);

    await button(ben, "Trade").click();
    await ben.getByLabel("To whom?").selectOption("2");
    for (const name of [/Reading Railroad/, /Park Place/]) {
      await ben.getByRole("checkbox", { name }).check();
    }
    await button(ben, "Send the offer").click();
    await tv.locator("[data-offer]", { hasText: "Park Place" }).waitFor();
    await button(cy, "Accept").click();

    await button(cy, "Board").and(cy.locator("header *")).click();
    await cy.reload();
    await cy.locator(".mono-board").waitFor();

    // The phones skip their animations, and so reach the end before the TV does.
    await tv.emulateMedia({ reducedMotion: "no-preference" });
    await until(async () => {
      for (const phone of phones) {
        const main = phone.locator('[data-main][aria-disabled="false"]', { hasNotText: /results|Bid/ });
        await main.or(button(phone, "Pass")).evaluateAll(([next]) => next?.click());
      }
      return (await table.look()).status === "over";
    }, "the game to end");
    await Promise.all([
      tv.getByRole("dialog", { name: /wins|share the win/ }).waitFor(),
      button(ann, "Play again").click(),
    ]);
    const rematch = await until(async () => (await table.look()).rematch);
    await tv.waitForURL(`**/t/${rematch}?screen=tv`);
    await ben.goto(`/t/${table.id}`);
    assert.ok(ben.url().endsWith(rematch));
    await ben.getByRole("region", { name: "Ben’s hand" }).waitFor();
    const { winners } = (await table.look()).view;
    for (const [seat, phone] of phones.entries()) {
      if (phone === ann) await ann.waitForURL(`**/t/${rematch}`);
      assert.equal((await savesOf(phone, "stickers")).length, winners.includes(seat) ? 1 : 0);
    }
  },
);

browserTest(
  "Candy Land is played on the TV from a phone, and from the TV itself by a child with none",
  async (site) => {
    const { tv, phones: [ann], table } = await gatherRound(site, "candyland", ["Ann"], { together: true });
    await button(tv, "Seats, or play here").click();
    await tv.getByRole("textbox", { name: "Name" }).fill("Bo");
    await button(tv, "Take a seat").click();
    await button(tv, "Start with 2").click();
    const go = (page) => page.locator('.candy-go[aria-disabled="false"]');
    await go(ann).waitFor();
    assert.deepEqual(await deadButtons(tv), []);
    await go(ann).click();
    await assertNoScrolling(ann);
    await until(async () => {
      await ann.locator(".candy-choice").evaluateAll(([first]) => first?.click());
      return await go(tv).isVisible();
    }, "the child's turn");
    const { version } = await table.look();
    await go(tv).click();
    await until(async () => (await table.look()).version > version);
  },
);

browserTest("a wide screen becomes the TV in one press, with no bots in the room", async ({ open }) => {
  const tv = await open("/monopoly", TV);
  await button(tv, "Play on the TV").click();
  await tv.getByRole("heading", { name: "Join with your phone" }).waitFor();
  assert.equal(await tv.getByRole("list", { name: "Seats" }).getByRole("listitem").count(), 0);
});

browserTest("the TV shows a phone's two cards, and has no buttons for them", async (site) => {
  const { tv, phones: [ann] } = await gatherRound(site, "candyland", ["Ann", "Bo"], { choosers: [0, 1] });
  await button(tv, "Start with 2").click();
  await ann.locator('.candy-go[aria-disabled="false"]').click();
  await tv.locator(".candy-controls .candy-card").nth(1).waitFor();
  assert.deepEqual(await deadButtons(tv), []);
});
