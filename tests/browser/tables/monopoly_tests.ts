import assert from "node:assert/strict";
import { assertAccessible, assertNoScrolling, boxOf, browserTest, PHONE } from "../../support/browser.ts";
import { until } from "../../support/environment.ts";
import { arranged } from "../../support/monopoly_table.ts";
import { clientOf } from "../../support/tables.ts";
import { button, rewriteTable, sitDown, titleSaysYourTurn, twoAtATable, watchForReloads } from "./guests.ts";

const arrange = (site, table, page, position) => rewriteTable(site, table, page, (data) => arranged(data, position));

browserTest("two browsers make a trade, with the server killed between the offer and its answer", async (site) => {
  const { table, ann, ben } = await twoAtATable(site, { game: "monopoly" }, [{}, PHONE]);
  await arrange(site, table, ann, { deeds: { 37: 1, 39: 0, 5: 1 } });
  const reloads = watchForReloads(ann, ben);

  // It is Ann's turn, and Ben makes the offer.
  await button(ben, "Trade").click();
  await ben.getByRole("checkbox", { name: /Boardwalk/ }).check();
  await ben.getByRole("checkbox", { name: /Reading Railroad/ }).check();
  await button(ann, "Trade").click();
  await button(ben, "Send the offer").click();
  await ann.getByText("Ben has made you an offer. Close this to see it.").waitFor();
  await button(ann, "Close").click();
  await ann.getByRole("dialog", { name: "An offer for Ann" }).waitFor();

  await site.server.stop("SIGKILL");
  await button(ann, "Accept").click();
  await ben.getByText("Reconnecting").waitFor();
  // Only the top layer shows above her dialog.
  await ann.locator(":popover-open", { hasText: "Your move is waiting" }).waitFor();
  await until(() => button(ann, "Refuse").isDisabled(), "her answer to be fixed");
  await site.server.start();

  const { view } = await until(async () => {
    const answer = await table.look();
    return answer.view.offer === null && answer;
  });
  assert.deepEqual([view.owners[39], view.owners[5]], [1, 0]);
  await button(ben, "Build").waitFor();
  await ann.getByRole("dialog").waitFor({ state: "detached" });
  assert.equal(reloads(), 0);
  await assertNoScrolling(ben);
  await assertAccessible(ben);
}, { settings: {} });

browserTest(
  "someone composing a counter-offer is told when the offer is withdrawn, and can still send theirs",
  async (site) => {
    const { table, ann, ben } = await twoAtATable(site, { game: "monopoly" });
    await arrange(site, table, ann, { deeds: { 39: 0, 5: 1 } });
    await button(ben, "Trade").click();
    for (const name of [/Boardwalk/, /Reading Railroad/]) await ben.getByRole("checkbox", { name }).check();
    await button(ben, "Send the offer").click();
    await button(ann, "Counter").click();
    await button(ben, "Withdraw").click();
    await ann.getByText("Their offer is no longer open, so yours will be a new one.").waitFor();
    await button(ann, "Send the offer").click();
    await ben.getByRole("dialog", { name: "An offer for Ben" }).waitFor();
  },
);

browserTest("an auction passes from one device to the other", async (site) => {
  const { table, ann, ben } = await twoAtATable(site, { game: "monopoly", options: { auctions: true } });
  const tasks = [{ type: "endTurn", seat: 0 }, { type: "purchase", seat: 0, square: 39 }];
  await arrange(site, table, ann, { tasks, players: [{ square: 39 }] });
  await button(ann, /Don.t buy/).click();
  await titleSaysYourTurn(ben);
  await button(ben, /^Bid/).first().click();
  await button(ann, "Pass").click();
  await until(async () => (await table.look()).view.owners[39] === 1);
});

browserTest(
  "Play online keeps the chosen edition, and the host picks how well a bot plays",
  async ({ open, server }) => {
    const page = await open("/monopoly");
    await page.getByRole("radio", { name: "New Zealand" }).check();
    await button(page, "Play online").click();
    await page.getByRole("radio", { name: /sheep/i }).check();
    await sitDown(page, "Ann");
    await page.getByRole("combobox", { name: /How well/ }).first().selectOption("hard");
    await assertAccessible(page);
    await button(page, "Start with 4").click();
    await button(page, "Trade").waitFor();

    const { options, players } = await clientOf(server).table(page.url().split("/").at(-1)).look();
    assert.deepEqual([options.theme, players[0].piece, players[1].bot], ["nz", "sheep", "hard"]);
  },
);

browserTest("the lobby tells of odds and advice, and everyone is told when the clock makes a move", async (site) => {
  const setup = { game: "monopoly", options: { liveOdds: true, advice: true }, turnSeconds: 10 };
  const lobby = await site.open(`/t/${(await clientOf(site.server).create(["human", "human"], setup)).id}`);
  await lobby.getByText("mortgages break sets, live odds, advice").waitFor();
  const { ann, ben } = await twoAtATable(site, setup, [{}, PHONE]);
  await Promise.all([ann, ben].map((page) => page.getByText(/^(Ann|Ben) Out of time, so a bot moved\.$/).waitFor()));
});

browserTest("a table's odds, clock and phrases are seen by all, and phrases can be muted", async (site) => {
  const setup = { game: "monopoly", options: { liveOdds: true }, turnSeconds: 120 };
  const { ann, ben } = await twoAtATable(site, setup, [{}, PHONE]);
  for (const page of [ann, ben]) {
    await page.getByRole("img", { name: /^Chances of winning/ }).waitFor();
    await page.getByRole("list", { name: "Who is here" }).getByRole("timer").waitFor();
  }
  await assertNoScrolling(ben);
  const say = async (page, phrase) => {
    await button(page, "Say something").click();
    await button(page, phrase).click();
  };
  await say(ann, "Add some cash");
  await ben.getByText("Ann Add some cash").waitFor();

  await button(ben, "Say something").click();
  await ben.getByRole("switch", { name: /Mute the others/ }).check();
  await button(ben, "Close").click();
  await say(ann, "Deal!");
  await ann.getByText("Ann Deal!").waitFor();
  await say(ben, "Oops!");
  await ben.getByText("Ben Oops!").waitFor();
  assert.equal(await ben.getByText("Ann Deal!").count(), 0);
});

browserTest("what is said does not cover the table's notice", async (site) => {
  const { ann, ben } = await twoAtATable(site, { game: "monopoly" }, [{}, PHONE]);
  await button(ben, "People at the table").click();
  await button(ben, "Free Ben's seat").click();
  await button(ben, "Free it").click();
  await button(ben, "Close").click();
  const notice = await boxOf(ben.getByRole("status").getByRole("button").locator(".."));
  await button(ann, "Say something").click();
  await button(ann, "Oops!").click();
  const bubble = await boxOf(ben.getByText("Ann Oops!").locator(".."));
  assert.ok(bubble.y >= notice.y + notice.height);
});

browserTest("each player reads the edition, the log and a refusal in their own language", async (site) => {
  const table = await clientOf(site.server).create(["human", "human"], {
    game: "monopoly",
    options: { theme: "world" },
  });
  const [ann, ben] = [await site.open(`/t/${table.id}`), await site.open(`/t/${table.id}`, { locale: "de" })];
  await sitDown(ann, "Ann");
  await ben.getByRole("textbox", { name: "Name" }).fill("Ben");
  await ben.keyboard.press("Enter");
  await button(ann, "People at the table").waitFor();
  await arrange(site, table, ann, { deeds: { 39: 1 }, players: [{}, { cash: 0 }] });

  await button(ben, "Tokio, gehört Ben").click();
  await button(ben, /^Beleihen/).click();
  await ann.getByRole("log").getByText("Ben mortgages Tokyo for €200.").waitFor();
  await ben.getByRole("log").getByText("Ben beleiht Tokio für 200 €.").waitFor();
  await button(ben, /^Ablösen/).click({ force: true });
  await ben.getByRole("dialog").getByText("Das kostet 220, und du hast 200.").waitFor();
}, { settings: {} });
