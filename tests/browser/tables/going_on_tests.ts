import assert from "node:assert/strict";
import { assertAccessible, browserTest, PHONE } from "../../support/browser.ts";
import { until } from "../../support/environment.ts";
import { arranged } from "../../support/monopoly_table.ts";
import { clientOf } from "../../support/tables.ts";
import { button, rewriteTable, sitDown, twoAtATable } from "./guests.ts";

const radio = (page, name) => page.getByRole("radio", { name });

browserTest(
  "Play online brings names, tokens and bots, and keeps the host a seat",
  async (site) => {
    const page = await site.open("/candyland", PHONE);
    await button(page, /Change players/).click();
    await page.getByRole("textbox").nth(0).fill("Ann");
    await page.getByRole("textbox").nth(1).fill("Ben");
    await page.getByRole("textbox").nth(3).fill("Robo");
    await page.getByRole("dialog").getByRole("listitem").nth(3).getByLabel(/computer/i).click();
    await button(page, "Done").click();
    await button(page, "Play online").click();
    await page.waitForURL("**/t/*");
    const table = clientOf(site.server).table(page.url().split("/").at(-1));
    assert.deepEqual((await table.look()).players.map(({ name, piece, bot }) => [name, piece, bot]), [
      ["Ann", "bow", null],
      ["Ben", "cap", null],
      ["", "crown", null],
      ["Robo", "glasses", "normal"],
    ]);

    await table.sit("Ben");
    await page.getByTitle("Free Ben's seat").waitFor();
    assert.equal(await button(page, /^Start/).count(), 0);
    await assertAccessible(page);
    await button(page, "Take a seat").click();
    await button(page, "Start with 3").waitFor();
  },
);

browserTest("a name that is taken is refused, and a guest whose answer is lost still gets one seat", async (site) => {
  const table = await clientOf(site.server).create(["human", "human", "human"]);
  await table.sit("Ann");
  const page = await site.open(`/t/${table.id}`, PHONE);
  await page.getByRole("textbox", { name: "Name" }).fill(" aNN");
  await page.getByText("Someone else has that name.").waitFor();
  assert.ok(await button(page, "Take a seat").isDisabled());

  await page.route("**/seats", async (route) => {
    await table.post("seats", null, route.request().postDataJSON());
    await route.abort();
  }, { times: 1 });
  await sitDown(page, "Ben");
  assert.deepEqual((await table.look()).players.map(({ name }) => name), ["Ann", "Ben", ""]);
});

browserTest("a freed player is told, and with two seats free a newcomer chooses", async (site) => {
  const table = await clientOf(site.server).create(["human", "human", "human"]);
  const [ann] = [await table.sit("Ann"), await table.sit("Ben")];
  const cy = await site.open(`/t/${table.id}`, PHONE);
  await cy.getByRole("textbox", { name: "Name" }).fill("Cy");
  await button(cy, "Take a seat").click();
  await button(cy, "People at the table").waitFor();
  for (const seat of [1, 2]) await table.post("requests", ann, { type: "free-seat", seat });
  await cy.getByText("Your seat as Cy was freed.").waitFor();

  const phone = await site.open(`/t/${table.id}`, PHONE);
  await button(phone, "Choose a seat").click();
  assert.ok(await button(phone, "Take a seat").isDisabled());
  await assertAccessible(phone);
  await radio(phone, "Cy").check();
  await button(phone, "Take a seat").click();
  await phone.getByRole("dialog").waitFor({ state: "detached" });
  assert.deepEqual((await table.look()).players.map(({ open }) => open), [false, true, false]);
  await button(cy, "OK").click();
  await cy.getByText("Ben's seat is free.").waitFor();
});

browserTest("someone composing a trade keeps their turn, and is asked above the dialog if they stop", async (site) => {
  const { table, ann, ben } = await twoAtATable(site, { game: "monopoly" }, [PHONE]);
  const waitAMinute = () =>
    rewriteTable(site, table, ben, (data) => {
      const stored = JSON.parse(arranged(data, { deeds: { 39: 0, 5: 1 } }));
      stored.seats[0].awaitedSince -= 60_000;
      return JSON.stringify(stored);
    });
  await waitAMinute();
  await button(ben, "Let a bot play").waitFor();
  await button(ann, "Trade").click();
  await button(ben, "Let a bot play").waitFor({ state: "detached" });

  await waitAMinute();
  await button(ben, "Let a bot play").click();
  await button(ann, "I'm here!").click();
  await until(async () => (await table.look()).players[0].handOverAt === null);
  await ann.getByRole("checkbox", { name: /Boardwalk/ }).check();
});

browserTest("a refusal is shown in the dialog that caused it, and goes when that closes", async (site) => {
  const { table, ann } = await twoAtATable(site, { game: "monopoly" }, [PHONE]);
  await button(ann, "People at the table").click();
  await button(ann, "I have a code").click();
  await ann.getByRole("textbox", { name: /six digits/ }).fill("000000");
  await button(ann, "Move my seat here").click();
  await ann.getByText("That code is wrong").waitFor();
  await ann.keyboard.press("Escape");
  await ann.getByText("That code is wrong").waitFor({ state: "detached" });
  await ann.keyboard.press("Escape");

  await button(ann, /menu/i).click();
  await ann.getByRole("menuitem", { name: /Change token/ }).click();
  const tokens = ann.getByRole("dialog").getByRole("radio");
  const { version } = await table.look();
  for (let tries = 0; tries < 2; tries++) {
    await tokens.nth(1).click();
    await ann.getByRole("dialog").getByText("Ben has that piece.").waitFor();
    await until(() => tokens.nth(0).isChecked());
  }
  assert.equal((await table.look()).version, version);
});

browserTest("a new table is on the home page after Back", async ({ open }) => {
  const page = await open("/");
  await page.getByRole("link", { name: /Candy Land/ }).click();
  await button(page, "Play online").click();
  await page.waitForURL("**/t/*");
  await page.goBack();
  await page.goBack();
  await page.getByRole("link", { name: /Not started/ }).waitFor();
});

browserTest("a watcher of a rematch is not handed an absent player's seat", async (site) => {
  const client = clientOf(site.server);
  const { table, ann, ben } = await client.started(undefined, { game: "monopoly" });
  await table.act(ben, (await table.look()).version, { type: "leave", seat: 1 });
  const page = await site.open(`/t/${(await table.post("rematch", ann)).body.id}`, PHONE);
  await radio(page, "Ben").waitFor();
  assert.equal(await page.getByRole("textbox", { name: "Name" }).inputValue(), "");
  assert.ok(await button(page, "Take a seat").isDisabled());
});
