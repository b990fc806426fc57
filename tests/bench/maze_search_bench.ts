// Two searches side by side on 250,000 cells, on a projector.
import { generateMaze } from "../../lib/maze/mod.ts";
import { recipeQuery } from "../../lib/maze/recipe.ts";
import { recordSearches, SEARCH_METHODS } from "../../lib/maze/search/methods.ts";
import { launchBrowser } from "../support/browser.ts";
import { startServer } from "../support/server.ts";
import { medianMs, percentile, report } from "./report.ts";

const RECIPE = { columns: 500, rows: 500, algorithm: "kruskal", loops: 30, seed: 11 };

/** Runs in the page. Gives the time between frames, all painting included, while `scrubs` moves the slider or not. */
async function frameGaps(scrubs) {
  const slider = document.querySelector("input[type=range]");
  const gaps = [];
  for (let frame = 0, last = performance.now(); frame < 90; frame++) {
    if (scrubs) {
      slider.value = slider.max * (frame * 0.37 % 1);
      slider.dispatchEvent(new Event("input"));
    }
    await new Promise(requestAnimationFrame);
    gaps.push(performance.now() - last);
    last = performance.now();
  }
  return gaps;
}

/** Runs in the page. Gives the time from the next press's end to the frame after both searches have run again. */
function timeRerun() {
  globalThis.rerun = new Promise((resolve) =>
    addEventListener("pointerup", () => {
      const start = performance.now();
      const pane = document.querySelector("section[aria-busy]");
      new MutationObserver(() =>
        pane.ariaBusy === "false" && requestAnimationFrame(() => resolve(performance.now() - start))
      )
        .observe(pane, { attributeFilter: ["aria-busy"] });
    }, { once: true, capture: true })
  );
}

const maze = generateMaze(RECIPE);
for (const method of SEARCH_METHODS) {
  report(`Record ${method} on 500 × 500`, medianMs(() => recordSearches(maze, [method])), "ms", { atMost: 100 });
}

await using server = await startServer();
await using browser = await launchBrowser();
for (const [grid, rate] of [["square", 1], ["square", 4], ["hexagon", 1]]) {
  const page = await browser.newPage({
    viewport: { width: 1920, height: 1080 },
    reducedMotion: "reduce",
    serviceWorkers: "block",
  });
  await page.goto(`${server.url}/maze/search?${recipeQuery({ ...RECIPE, grid })}`);
  await page.getByText("A* found a route").waitFor({ state: "attached" });
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate });
  const what = `250,000 ${grid}s${rate > 1 ? `, slowed ${rate} times` : ""}`;
  const smooth = { atMost: rate > 1 ? 1000 / 30 : 20 };
  report(`Scrub ${what}, median frame`, percentile(await page.evaluate(frameGaps, true), 0.5), "ms", smooth);
  await page.getByRole("slider").fill("0");
  await page.getByRole("button", { name: "Play", exact: true }).click();
  report("  Play, median frame", percentile(await page.evaluate(frameGaps, false), 0.5), "ms", smooth);
  await page.getByRole("slider").press("End");
  await page.getByRole("button", { name: "Mud" }).click();
  const reruns = [];
  for (let stroke = 0; stroke < 5; stroke++) {
    await page.evaluate(timeRerun);
    await page.mouse.click(400 + stroke * 30, 500);
    reruns.push(await page.evaluate(() => rerun));
  }
  report("  Search again after painting mud, median", percentile(reruns, 0.5), "ms", { atMost: 250 * Math.sqrt(rate) });
  for (let zoom = 0; zoom < 8; zoom++) await page.getByRole("button", { name: "Zoom in" }).click();
  await page.waitForTimeout(2000);
  report(
    "  Scrub, zoomed in to shapes, median frame",
    percentile(await page.evaluate(frameGaps, true), 0.5),
    "ms",
    smooth,
  );
  await page.close();
}
