import assert from "node:assert/strict";
import { assertAccessible, boxOf, browserTest, overlap, PHONE } from "../../support/browser.ts";
import { until } from "../../support/environment.ts";
import { button, NO_SOCKETS, titleSaysYourTurn, twoAtATable } from "./guests.ts";

const reconnect = (page) => page.evaluate(() => dispatchEvent(new Event("online")));

browserTest("a page that a proxy turns away for a while carries on by itself", async (site) => {
  const setup = { game: "candyland", options: { board: "classic" } };
  const { ann, ben } = await twoAtATable(site, setup, [{}, { ...PHONE, ...NO_SOCKETS }]);
  await ben.route("**/api/tables/**", (route) => route.fulfill({ status: 429, json: { message: "Slow down" } }));
  await reconnect(ben);
  await ben.getByText("Reconnecting").waitFor();
  assert.ok(
    !overlap(await boxOf(ben.getByText("Reconnecting")), await boxOf(button(ben, "whole board"))),
  );
  await ben.unrouteAll();
  await button(ann, "Go").click();
  await titleSaysYourTurn(ben);
});

browserTest("a slow answer to an old question does not take the board back", async (site) => {
  const { table, ann, ben } = await twoAtATable(site);
  const [read, released] = [Promise.withResolvers(), Promise.withResolvers()];
  await ben.route(`**/api/tables/${table.id}`, async (route) => {
    const response = await route.fetch();
    read.resolve();
    await released.promise;
    await route.fulfill({ response });
  }, { times: 1 });
  await ben.evaluate(() => dispatchEvent(new Event("offline")));
  await read.promise;
  await button(ann, "Go").click();
  await titleSaysYourTurn(ben);

  // A new stream is asked for, and the old answer overtakes it.
  await ben.route("**/events", () => {});
  await reconnect(ben);
  await ben.evaluate(() => {
    const { json } = Response.prototype;
    Response.prototype.json = function () {
      return json.call(this).finally(() => setTimeout(() => globalThis.answered = true));
    };
  });
  released.resolve();
  await ben.waitForFunction(() => globalThis.answered);
  assert.match(await ben.title(), /^Your turn/);
});

browserTest("a table that has been removed says so, and leads home", async (site) => {
  const { ann } = await twoAtATable(site, undefined, [{ ...PHONE, ...NO_SOCKETS }]);
  await ann.route("**/api/tables/**", (route) => route.fulfill({ status: 410, json: { error: "It was removed." } }));
  await reconnect(ann);
  await ann.getByText("It was removed.").waitFor();
  await assertAccessible(ann);
  await button(ann, "Home").click();
  await ann.getByRole("heading", { name: "What shall we play?" }).waitFor();
});

browserTest("a seat that is given up in mid-game is offered to a latecomer, who plays on", async (site) => {
  const { ann, ben } = await twoAtATable(site);
  await button(ann, "People at the table").click();
  await button(ann, "Free Ann's seat").click();
  await assertAccessible(ann);
  await button(ann, "Free it").click();

  const latecomer = await site.open(ann.url(), PHONE);
  await button(latecomer, "Take it").click();
  await button(latecomer, "Go").click();
  await titleSaysYourTurn(ben);
});

browserTest("Play online with no connection says so", async ({ open }) => {
  const page = await open("/candyland", PHONE);
  await page.locator("button:enabled", { hasText: "Play online" }).waitFor();
  await page.context().setOffline(true);
  await button(page, "Play online").click();
  await page.getByRole("dialog").getByText("needs a connection").waitFor();
  await assertAccessible(page);
});

browserTest("someone who closes the page is shown as away at once", async (browser) => {
  const { ann, ben } = await twoAtATable(browser);
  await ann.getByTitle("Ben: Connected").waitFor();
  await ben.close();
  await ann.getByTitle("Ben: Away").waitFor();
});

browserTest("someone who closes a hidden tab is shown as away at once", async (browser) => {
  const { table, ann, ben } = await twoAtATable(browser);
  const polled = ben.waitForResponse((response) => response.url().endsWith(`/api/tables/${table.id}`));
  await ben.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await polled;
  await ann.getByTitle("Ben: Connected").waitFor();
  await ben.close({ runBeforeUnload: true });
  await ann.getByTitle("Ben: Away").waitFor();
});

browserTest("moves go by socket, and by POST where sockets are blocked or a socket falls silent", async (site) => {
  let isSilent = false;
  const silenced = {
    before: (page) =>
      page.routeWebSocket(/./, (socket) => {
        socket.connectToServer().onMessage((message) => isSilent || socket.send(message));
      }),
  };
  const { table, ann, ben } = await twoAtATable(site, undefined, [silenced, NO_SOCKETS]);
  const posted = [];
  for (const [name, page] of Object.entries({ ann, ben })) {
    page.on("request", (request) => request.url().endsWith("/actions") && posted.push(name));
  }
  const draw = async (page, other) => {
    await titleSaysYourTurn(page);
    await button(page, "Go").click();
    await titleSaysYourTurn(other);
  };
  await draw(ann, ben);
  await draw(ben, ann);
  assert.deepEqual(posted, ["ben"]);

  isSilent = true;
  await draw(ann, ben);
  await titleSaysYourTurn(ann, false);
  await until(() => posted.includes("ann"));
  assert.equal((await table.look()).view.cardsDrawn, 3);
});
