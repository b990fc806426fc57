import assert from "node:assert/strict";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { assertAccessible, assertNoScrolling, browserTest, PHONE, PHONE_WIDE } from "../../support/browser.ts";
import { until } from "../../support/environment.ts";
import { savesOf } from "../../support/saves.ts";
import { clientOf } from "../../support/tables.ts";
import {
  button,
  NO_SOCKETS,
  rewriteTable,
  sitDown,
  titleSaysYourTurn,
  twoAtATable,
  watchForReloads,
} from "./guests.ts";

const go = (page) => button(page, /^Go/);
const cardsDrawn = async (table) => (await table.look()).view.cardsDrawn;

/** Runs in the page until the game is won. Escape cuts each move's showing short, and Go ignores an early tap. */
function keepPressingGo() {
  const timer = setInterval(() => {
    if (document.querySelector(".candy-celebration")) return clearInterval(timer);
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "Escape", bubbles: true }));
    document.querySelector(".candy-go").click();
  }, 25);
}

browserTest(
  "two browsers and a bot finish a game across a killed server, then go on to a rematch",
  async ({ open, server }) => {
    // A name other than localhost, over plain HTTP, as on a home network.
    const baseURL = server.url.replace("127.0.0.1", "den.test");
    const ann = await open("/candyland", { baseURL });
    await button(ann, /Change rules/).click();
    await ann.getByRole("radio", { name: /Any colour/ }).check();
    await button(ann, "Done").click();
    await button(ann, "Play online").click();
    await ann.getByText("Play starts when you and one guest sit down.").waitFor();
    await sitDown(ann, "Ann");
    for (const seats of [3, 4]) {
      await button(ann, "Add a seat").click();
      await button(ann, "Add bot").nth(seats - 2).waitFor();
    }
    await ann.getByRole("img", { name: "QR code of the link" }).waitFor();
    await button(ann, "Copy").click();
    await button(ann, "Copied").waitFor();
    await assertAccessible(ann);

    const link = await ann.getByRole("textbox", { name: "Link to this table" }).inputValue();
    const ben = await open(link, { baseURL, ...PHONE });
    await sitDown(ben, "Ben");
    await button(ann, "Add bot").first().click();
    await button(ann, "Start with 3").click();
    const table = clientOf(server).table(link.split("/").at(-1));
    const reloads = watchForReloads(ann, ben);

    await go(ann).click();
    await titleSaysYourTurn(ben);
    await server.stop("SIGKILL");
    await ann.getByText("Reconnecting").waitFor();
    await server.start();
    for (const page of [ann, ben]) await page.evaluate(keepPressingGo);
    const { outcome, players } = await until(
      async () => {
        const answer = await table.look();
        return answer.status === "over" && answer;
      },
      "the game to end",
      180_000,
    );

    const headline = `${players[outcome.winners[0]].name} wins!`;
    for (const page of [ann, ben]) await page.getByRole("heading", { name: headline }).waitFor();
    assert.equal(reloads(), 0);

    await button(ann, "Play again").click();
    await button(ben.getByRole("dialog", { name: "A rematch has begun." }), "Join it").click();
    await ben.waitForURL(`**/t/${(await table.look()).rematch}`);
    await go(ann).click();
    await titleSaysYourTurn(ben);
  },
  { settings: { BOT_DELAY_MS: "0" } },
);

browserTest("a newcomer's win earns a sticker, and a rematch asked for offline keeps who draws two", async (site) => {
  const { table, ann, ben } = await twoAtATable(site, { game: "candyland", options: { ending: "any" } });
  await button(ben, "Draw two, choose one").click();
  await ben.getByRole("switch").click();
  await until(async () => (await table.look()).view.choosers);
  await rewriteTable(site, table, ann, (data) => data.replace('"positions":[0,0]', '"positions":[35,0]'));
  await ann.reload();
  await button(ann, "Play again").waitFor();
  await ann.context().setOffline(true);
  await button(ann, "Play again").click();
  await ann.getByText("Your move is waiting to be sent").waitFor();
  await ann.context().setOffline(false);
  await go(ann).and(ann.locator("[aria-disabled=false]")).waitFor();
  assert.deepEqual([(await savesOf(ann, "stickers")).length, (await savesOf(ben, "stickers")).length], [1, 0]);
  assert.deepEqual((await clientOf(site.server).table((await table.look()).rematch).look()).view.choosers, [1]);
});

browserTest("a move made offline shows as pending, leaves the board alone, and counts once", async (site) => {
  const { table, ann, ben } = await twoAtATable(site, undefined, [PHONE, PHONE_WIDE]);
  await ann.context().setOffline(true);
  await go(ann).click();
  await ann.getByText("Your move is waiting to be sent").waitFor();
  assert.equal(await ann.getByText(/Ann drew/).count(), 0);
  assert.equal(await cardsDrawn(table), 0);
  await assertAccessible(ann);

  await ann.context().setOffline(false);
  for (const page of [ann, ben]) {
    await page.getByText(/Ann drew/).waitFor();
    await assertNoScrolling(page);
  }
  assert.equal(await cardsDrawn(table), 1);
});

browserTest("a move that is waiting to be sent outlives a reload", async (site) => {
  const { table, ann, ben } = await twoAtATable(site, undefined, [NO_SOCKETS]);
  await ann.route("**/actions", (route) => route.abort());
  await go(ann).click();
  await ann.getByText("Your move is waiting to be sent").waitFor();
  await ann.reload();
  assert.equal(await cardsDrawn(table), 0);
  await ann.unrouteAll();
  await ben.getByText(/Ann drew/).waitFor();
  assert.equal(await cardsDrawn(table), 1);
});

browserTest("a reload and a second tab keep the seat, and a code moves it to another device", async (site) => {
  const { table, ann, ben } = await twoAtATable(site);
  await ann.reload();
  const secondTab = await ann.context().newPage();
  await secondTab.goto(ann.url());
  await go(secondTab).click();
  await ann.getByText(/Ann drew/).waitFor();

  const phone = await site.open(ann.url(), PHONE);
  await button(phone, "People at the table").waitFor();
  assert.ok(await go(phone).isDisabled(), "a latecomer only watches");
  await button(ben, "People at the table").click();
  await assertAccessible(ben);
  await button(ben, "Move Ben to another device").click();
  const code = await ben.locator("output").textContent();
  await assertAccessible(ben);
  await button(phone, "People at the table").click();
  await button(phone, "I have a code").click();
  await phone.getByRole("textbox", { name: /six digits/ }).fill(code);
  await assertAccessible(phone);
  await button(phone, "Move my seat here").click();
  await titleSaysYourTurn(phone);
  await titleSaysYourTurn(ben, false);
  await phone.getByRole("dialog").first().waitFor({ state: "detached" });
  await go(phone).click();
  await until(async () => await cardsDrawn(table) === 2);
});

browserTest(
  "a hidden tab gives up its stream, stays present, and its title still says when it is your turn",
  async (site) => {
    const sockets = [];
    const before = (page) => page.on("websocket", (socket) => sockets.push(socket)).clock.install();
    const { ann, ben } = await twoAtATable(site, undefined, [{}, { before }]);
    const streamEnded = until(() => sockets.length > 0 && sockets.every((socket) => socket.isClosed()));
    await ben.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange"));
    });
    await streamEnded;

    await go(ann).click();
    await titleSaysYourTurn(ann, false);
    await ben.clock.fastForward(20_000);
    await titleSaysYourTurn(ben);
    await ann.getByTitle("Ben: Connected").waitFor();
  },
);

browserTest(
  "the others can hand a silent seat to a bot, and its owner sees the countdown and can stop it",
  async (site) => {
    const { table, ann, ben } = await twoAtATable(site);
    // Ages the stored table, in place of waiting a real minute.
    using database = new DatabaseSync(join(site.server.dataDir, "rainy-day.sqlite"), { timeout: 5000 });
    database.prepare("UPDATE tables SET data = json_set(data, '$.seats[0].awaitedSince', 1) WHERE id = ?").run(
      table.id,
    );
    // Any change at the table sends it out again.
    await ben.request.post(`/api/tables/${table.id}/codes`, { data: { seat: 1 } });

    await button(ben, "Let a bot play").waitFor();
    await assertAccessible(ben);
    await button(ben, "Let a bot play").click();
    await ben.getByRole("timer").waitFor();
    await button(ann, "I'm here!").click();
    await ben.getByRole("timer").waitFor({ state: "detached" });
    assert.equal(await cardsDrawn(table), 0);
  },
);

browserTest(
  "on a site that only its own machine can open, the lobby says how to change that",
  async ({ open, server }) => {
    const table = await clientOf(server).create();
    const page = await open(`/t/${table.id}`, PHONE);
    await assertAccessible(page);
    await sitDown(page, "<b>Ann</b>");
    await page.getByText("--host 0.0.0.0").waitFor();
    assert.equal(await page.getByRole("img", { name: /QR/ }).count(), 0);

    await button(page, "Another player on this device").click();
    await sitDown(page, "Tot");
    await page.getByRole("link", { name: "Rainy Day home" }).click();
    await page.getByRole("link", { name: /<b>Ann<\/b>, Tot.*Your turn/ }).waitFor();
    await assertAccessible(page);
  },
);

browserTest("in find the square, only the device that can find it is told to", async (site) => {
  const { ann, ben } = await twoAtATable(site, { game: "candyland", options: { findSquare: true } });
  await go(ann).click();
  await ann.getByText(/^Find the/).waitFor();
  await ben.getByText("Ann is looking…").waitFor();
});
