// What a first visit to each game downloads up to its first move, and how long that takes on a slow link.
import { gzipSync } from "node:zlib";
import { LANGUAGE_IDS } from "../../lib/messages/languages.ts";
import { launchBrowser, PHONE } from "../support/browser.ts";
import { startServer } from "../support/server.ts";
import { percentile, report } from "./report.ts";

const SLOW_LINK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const EVERYTHING_KB = 300;
const RUNS = 3;

const enter = (page, name) =>
  page.getByRole("button", { name, exact: true }).and(page.locator(":enabled")).press("Enter");

/** Each `reach` ends when the first move can be made, and `move` makes it and waits for it to show. */
const GAMES = [
  {
    path: "/candyland",
    scriptKb: 60,
    reach: (page) => enter(page, "Play").then(() => page.getByRole("button", { name: "Go", exact: true }).waitFor()),
    move: (page) => enter(page, "Go").then(() => page.getByText(/ drew /).waitFor()),
  },
  {
    path: "/monopoly",
    scriptKb: 110,
    reach: (page) => enter(page, "Play").then(() => page.getByRole("region", { name: "The next step" }).waitFor()),
    move: (page) => enter(page, "Throw the dice"),
  },
  {
    path: "/maze",
    scriptKb: 90,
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
    scriptKb: 90,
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

async function firstMove({ path, reach, move }) {
  await using context = await browser.newContext({ ...PHONE, reducedMotion: "reduce", serviceWorkers: "block" });
  const page = await context.newPage();
  await (await context.newCDPSession(page)).send("Network.emulateNetworkConditions", SLOW_LINK);
  const requested = new Set();
  context.on("request", (request) => requested.add(request.url().split("#")[0]));

  const start = performance.now();
  await page.goto(server.url + path, { waitUntil: "commit" });
  await reach(page);
  const seconds = (performance.now() - start) / 1000;
  await move(page);

  // A file counts once it has been asked for, whether or not it has arrived.
  const urls = [...requested].filter((url) => url.startsWith("http"));
  const scripts = urls.filter((url) => new URL(url).pathname.endsWith(".js"));
  const inEachLanguage = LANGUAGE_IDS.map((language) =>
    scripts.map((url) => url.replace("/messages/en/", `/messages/${language}/`))
  );
  const script = Math.max(...await Promise.all(inEachLanguage.map(kilobytesOf)));
  return { seconds, script, everything: await kilobytesOf(urls) };
}

await using server = await startServer();
await using browser = await launchBrowser();
for (const game of GAMES) {
  const runs = [];
  for (let run = 0; run < RUNS; run++) runs.push(await firstMove(game));
  const figure = (name, share) => percentile(runs.map((run) => run[name]), share);
  report(`${game.path} script with messages, gzipped, in the longest language`, figure("script", 1), "kB", {
    atMost: game.scriptKb,
  });
  report(`${game.path} everything, gzipped`, figure("everything", 1), "kB", { atMost: EVERYTHING_KB });
  report(`${game.path} time at 1.6 Mbit/s and 150 ms (aim: 2.5)`, figure("seconds", 0.5), "s");
}
