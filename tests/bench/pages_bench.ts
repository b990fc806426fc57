// The script that each page loads on opening, gzipped file by file, and how far its layout shifts meanwhile.
import { gzipSync } from "node:zlib";
import saves from "../fixtures/1/browser-storage.json" with { type: "json" };
import { LAPTOP, launchBrowser, PHONE, PHONE_WIDE, TABLET } from "../support/browser.ts";
import { startServer } from "../support/server.ts";
import { clientOf } from "../support/tables.ts";
import { report } from "./report.ts";

const BUDGETS_KB = {
  "/": 3,
  "/candyland": 32,
  "/maze": 45,
  "/maze/first-steps": 45,
  "/maze?columns=200&rows=150&seed=7": 45,
  "/mazes": 45,
  "/mazes/print": 45,
  "/cheese": 60,
  "/cheese#levels": 60,
  "/cheese#play/house": 60,
  "/monopoly": 70,
};
const SCREENS = [PHONE, PHONE_WIDE, TABLET, LAPTOP];
/** Scripts, fonts and pictures come this late, as on a slow network, so that the page is seen before them. */
const DELAY_MS = 300;

const IN_MID_GAME = saves;
const BETWEEN_GAMES = Object.fromEntries(
  Object.entries(saves).filter(([key]) => !/(:candyland|open-game|cheese-round|maze-walk)$/.test(key)),
);

function sumLayoutShifts() {
  return new Promise((resolve) => {
    let sum = 0;
    const add = (list) => list.getEntries().forEach(({ value }) => sum += value);
    new PerformanceObserver(add).observe({ type: "layout-shift", buffered: true });
    setTimeout(() => resolve(sum), 100);
  });
}

async function visit(url, screen, storage = {}) {
  await using context = await browser.newContext({ ...screen, serviceWorkers: "block" });
  await context.route(/\.(js|woff2|svg)(\?|$)/, (route) => setTimeout(() => route.continue(), DELAY_MS));
  // The two fonts seldom arrive together.
  await context.route(/fredoka/, (route) => setTimeout(() => route.continue(), 2 * DELAY_MS));
  await context.addInitScript((storage) => Object.assign(localStorage, storage), storage);
  const page = await context.newPage();
  const scripts = [];
  page.on("response", (response) => response.request().resourceType() === "script" && scripts.push(response.body()));
  await page.goto(url, { waitUntil: "networkidle" });
  const shift = await page.evaluate(sumLayoutShifts);
  const bytes = (await Promise.all(scripts)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  return { kilobytes: bytes / 1000, shift };
}

const worst = (visits, figure) => Math.max(...visits.map((visit) => visit[figure]));

await using server = await startServer();
await using browser = await launchBrowser();
for (const [path, budget] of Object.entries(BUDGETS_KB)) {
  const [first, returning] = [[], []];
  for (const screen of SCREENS) first.push(await visit(server.url + path, screen));
  for (const screen of [PHONE, LAPTOP]) {
    for (const storage of [IN_MID_GAME, BETWEEN_GAMES]) returning.push(await visit(server.url + path, screen, storage));
  }
  report(`${path} script, gzipped`, worst(first, "kilobytes"), "kB", { atMost: budget });
  report(`${path} with a game to resume`, worst(returning, "kilobytes"), "kB");
  report(`${path} layout shift`, worst([...first, ...returning], "shift"), "CLS", { atMost: 0 });
}
for (const game of ["candyland", "monopoly"]) {
  const { id } = await clientOf(server).create(["human", "human"], { game });
  const visits = [await visit(`${server.url}/t/${id}`, PHONE), await visit(`${server.url}/t/${id}`, LAPTOP)];
  report(`A ${game} table's script, gzipped`, worst(visits, "kilobytes"), "kB");
  report(`A ${game} table's layout shift`, worst(visits, "shift"), "CLS", { atMost: 0 });
}
