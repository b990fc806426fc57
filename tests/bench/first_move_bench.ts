// What a first visit to each game downloads up to its first move, and how long that takes on a slow link.
import { gzipSync } from "node:zlib";
import { launchBrowser, PHONE } from "../support/browser.ts";
import { until } from "../support/environment.ts";
import { startServer } from "../support/server.ts";
import { percentile, report } from "./report.ts";

const SLOW_LINK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const RUNS = 3;

/** Playwright's own waits look only every half second after the first few tries, which would be a third of the figure. */
async function shown(locator) {
  await until(() => locator.first().isVisible().catch(() => false), `${locator}`);
  return locator.first();
}

const usable = (locator) => shown(locator.and(locator.page().locator(":enabled")));
const enter = async (page, name) => (await usable(page.getByRole("button", { name, exact: true }))).press("Enter");

/** Each `reach` ends when the first move can be made, and `move` makes it and waits for it to show. */
const GAMES = [
  {
    path: "/candyland",
    reach: (page) => enter(page, "Play").then(() => shown(page.getByRole("button", { name: "Go", exact: true }))),
    move: (page) => enter(page, "Go").then(() => page.getByText(/ drew /).waitFor()),
  },
  {
    path: "/monopoly",
    reach: (page) => enter(page, "Play").then(() => shown(page.locator("[data-main]"))),
    move: (page) => enter(page, "Throw the dice"),
  },
  {
    path: "/maze",
    async reach(page) {
      await enter(page, "Play maze 1");
      await usable(page.getByRole("button", { name: /Hint/ }));
    },
    async move(page) {
      for (const key of ["ArrowRight", "ArrowDown"]) await page.keyboard.press(key);
      await page.getByText(/^[12]\s*moves?$/).first().waitFor();
    },
  },
  {
    path: "/maze?puzzle=keys-1",
    reach: (page) => usable(page.getByRole("button", { name: /Hint/ })),
    move: (page) => page.keyboard.press("ArrowLeft").then(() => page.getByText(/^1\s*move$/).first().waitFor()),
  },
  {
    path: "/cheese",
    async reach(page) {
      await enter(page, "Start");
      await enter(page, /^Normal/);
      await shown(page.locator("canvas[aria-busy=false]"));
    },
    move: (page) => page.getByRole("button", { name: /^Piece 1,/ }).press("Enter"),
  },
  {
    path: "a guest's way to a Monopoly table",
    async make() {
      const { id } = await post("/api/tables", { game: "monopoly", seats: ["human", "human"] });
      await post(`/api/tables/${id}/seats`, { name: "Ada" });
      return `/t/${id}`;
    },
    async reach(page) {
      await (await usable(page.getByRole("textbox"))).fill("Ben");
      await enter(page, "Take a seat");
      await shown(page.locator("[data-main]"));
    },
  },
  {
    path: "a guest's way into a room",
    make: async () => `/r/${(await post("/api/rooms", {})).id}`,
    async reach(page) {
      await (await usable(page.getByRole("textbox"))).fill("Ben");
      await enter(page, "Join");
      await shown(page.getByText(/You.re in!/));
    },
  },
];

const post = async (path, body) =>
  await (await fetch(server.url + path, {
    method: "POST",
    body: JSON.stringify(body),
    headers: { "Content-Type": "application/json" },
  })).json();

async function kilobytesOf(urls) {
  let bytes = 0;
  for (const url of urls) bytes += gzipSync(await (await fetch(url)).bytes()).length;
  return bytes / 1000;
}

async function firstMove({ path, make, reach, move }) {
  const address = await make?.() ?? path;
  await using context = await browser.newContext({ ...PHONE, reducedMotion: "reduce", serviceWorkers: "block" });
  const page = await context.newPage();
  await (await context.newCDPSession(page)).send("Network.emulateNetworkConditions", SLOW_LINK);
  const requested = new Set();
  context.on("request", (request) => requested.add(request.url().split("#")[0]));

  const start = performance.now();
  await page.goto(server.url + address, { waitUntil: "commit" });
  await reach(page);
  const seconds = (performance.now() - start) / 1000;
  const requests = requested.size;
  await move?.(page);

  // A file counts once it has been asked for, whether or not it has arrived.
  const urls = [...requested].filter((url) => url.startsWith("http") && !url.includes("/api/"));
  return { seconds, requests, everything: await kilobytesOf(urls) };
}

await using server = await startServer();
await using browser = await launchBrowser();
for (const game of GAMES) {
  const runs = [];
  for (let run = 0; run < RUNS; run++) runs.push(await firstMove(game));
  const figure = (name, share) => percentile(runs.map((run) => run[name]), share);
  const target = (atMost) => game.make ? {} : { atMost };
  report(`${game.path} requests`, figure("requests", 1), "", target(25));
  report(`${game.path} everything, gzipped`, figure("everything", 1), "kB", target(300));
  report(`${game.path} time at 1.6 Mbit/s and 150 ms (aim: 1.5)`, figure("seconds", 0.5), "s", target(1.7));
}
