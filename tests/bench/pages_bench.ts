// The script that each page loads on opening, gzipped file by file, and how far its layout shifts meanwhile.
import { gzipSync } from "node:zlib";
import { LAPTOP, launchBrowser, PHONE } from "../support/browser.ts";
import { startServer } from "../support/server.ts";
import { report } from "./report.ts";

const BUDGETS_KB = { "/": 3, "/candyland": 32, "/maze": 45, "/cheese": 60, "/monopoly": 70 };
/** Scripts and fonts come this late, as on a slow network, so that the page is seen before them. */
const DELAY_MS = 300;
/** A tenth of what the Web Vitals call good: a late font may still nudge a centred line. */
const UNNOTICED_SHIFT = 0.01;

function sumLayoutShifts() {
  return new Promise((resolve) => {
    let sum = 0;
    const add = (list) => list.getEntries().forEach(({ value }) => sum += value);
    new PerformanceObserver(add).observe({ type: "layout-shift", buffered: true });
    setTimeout(() => resolve(sum), 300);
  });
}

async function visit(browser, url, screen) {
  const context = await browser.newContext({ ...screen, serviceWorkers: "block" });
  await context.route(/\.(js|woff2)(\?|$)/, (route) => setTimeout(() => route.continue(), DELAY_MS));
  const page = await context.newPage();
  const scripts = [];
  page.on("response", (response) => response.request().resourceType() === "script" && scripts.push(response.body()));
  await page.goto(url, { waitUntil: "networkidle" });
  const shift = await page.evaluate(sumLayoutShifts);
  const bytes = (await Promise.all(scripts)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  await context.close();
  return { bytes, shift };
}

await using server = await startServer();
await using browser = await launchBrowser();
for (const [path, budget] of Object.entries(BUDGETS_KB)) {
  const visits = [await visit(browser, server.url + path, PHONE), await visit(browser, server.url + path, LAPTOP)];
  report(`${path} script, gzipped`, Math.max(...visits.map(({ bytes }) => bytes)) / 1000, "kB", { atMost: budget });
  report(`${path} layout shift`, Math.max(...visits.map(({ shift }) => shift)), "CLS", { atMost: UNNOTICED_SHIFT });
}
