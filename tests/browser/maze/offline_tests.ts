import { PDFDocument } from "@cantoo/pdf-lib";
import assert from "node:assert/strict";
import { browserTest } from "../../support/browser.ts";
import { installed, WITH_WORKER } from "../offline/worker.ts";

const LARGE = "/maze?columns=150&rows=150&seed=1";
const analysed = (page) => page.getByRole("button", { name: "Hint", disabled: false }).waitFor();

browserTest("a job that fails shows its true cause", async ({ open }) => {
  const page = await open("/maze");
  await page.route(/maze_worker/, (route) => route.abort());
  await page.goto("/maze?columns=150&rows=150&seed=1");
  await page.getByRole("dialog").getByText("did not start").waitFor();
  await page.unroute(/maze_worker/);
  await page.addInitScript(() => {
    Worker.prototype.postMessage = () => {
      throw new Error("Out of memory");
    };
  });
  await page.goto("/maze?columns=150&rows=150&seed=1");
  await page.getByRole("dialog").getByText("The page met an error: Out of memory").waitFor();
});

browserTest(
  "with the server stopped, a large maze is still made in a worker, and a class set as a PDF",
  async ({ open, server }) => {
    const page = await open("/", WITH_WORKER);
    await installed(page);
    await server.stop();
    await page.goto(LARGE);
    await analysed(page);
    assert.equal(await page.workers()[0].evaluate(() => location.pathname), "/scripts/maze_worker.js");
    await page.goto("/maze?puzzle=keys-1");
    await page.getByText("Par 10").waitFor();
    for (const query of ["maze=rose-garden", "columns=150&rows=150&seed=1"]) {
      await page.goto(`/maze/search?${query}`);
      await page.getByText("A* found a route").waitFor({ state: "attached" });
    }

    await page.goto("/mazes/print?count=2&seed=123456");
    const [download] = await Promise.all([page.waitForEvent("download"), page.getByLabel("Download PDF").click()]);
    assert.equal((await PDFDocument.load(await Deno.readFile(await download.path()))).getPageCount(), 3);
  },
  { settings: {} },
);
