// What a first visit to each game downloads up to its first move, and how long that takes on a slow link.
import { gzipSync } from "node:zlib";
import { launchBrowser, PHONE } from "../support/browser.ts";
import { startServer } from "../support/server.ts";
import { percentile, report } from "./report.ts";

const SLOW_LINK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const RUNS = 3;

const enter = (page, name) =>
  page.getByRole("button", { name, exact: true }).and(page.locator(":enabled")).press("Enter");

/** Each `reach` ends when the first move can be made, and `move` makes it and waits for it to show. */
const GAMES = [
  {
    path: "/candyland",
    reach: (page) => enter(page, "Play").then(() => page.getByRole("button", { name: "Go", exact: true }).waitFor()),
    move: (page) => enter(page, "Go").then(() => page.getByText(/ drew /).waitFor()),
  },
  {
    path: "/monopoly",
    reach: (page) => enter(page, "Play").then(() => page.getByRole("region", { name: "The next step" }).waitFor()),
    move: (page) => enter(page, "Throw the dice"),
  },
  {
    path: "/maze",
    async reach(page) {
      await page.getByRole("link", { name: /First Steps/ }).press("Enter");
      await page.getByRole("button", { name: /Hint/ }).and(page.locator(":enabled")).waitFor();
    },
    async move(page) {
      for (const key of ["ArrowRight", "ArrowDown"]) await page.keyboard.press(key);
      await page.getByText(/^[12]\s*moves?$/).first().waitFor();
    },
  },
  {
    path: "/cheese",
    async reach(page) {
      await page.getByRole("button", { name: /^Start/ }).and(page.locator(":enabled")).first().press("Enter");
      await page.getByRole("button", { name: /^Normal/ }).press("Enter");
      await page.locator("canvas[aria-busy=false]").waitFor();
    },
    move: (page) => page.getByRole("button", { name: /^Piece 1,/ }).press("Enter"),
  },
];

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
  await move(page);

  // A file counts once it has been asked for, whether or not it has arrived.
  const urls = [...requested].filter((url) => url.startsWith("http"));
  return { seconds, requests, everything: await kilobytesOf(urls) };
}

await using server = await startServer();
await using browser = await launchBrowser();
for (const game of GAMES) {
  const runs = [];
  for (let run = 0; run < RUNS; run++) runs.push(await firstMove(game));
  const figure = (name, share) => percentile(runs.map((run) => run[name]), share);
  report(`${game.path} requests`, figure("requests", 1), "", { atMost: 25 });
  report(`${game.path} everything, gzipped`, figure("everything", 1), "kB", { atMost: 300 });
  report(`${game.path} time at 1.6 Mbit/s and 150 ms (aim: 1.5)`, figure("seconds", 0.5), "s", { atMost: 1.7 });
}
