import assert from "node:assert/strict";
import { ADSENSE_SCRIPT } from "../../../lib/cheese/banner.ts";
import { assertAccessible, assertNoScrolling, boxOf, browserTest, PHONE, PHONE_WIDE } from "../../support/browser.ts";
import { until } from "../../support/environment.ts";
import { describePlayer, switchPlayer } from "../site/players.ts";
import { CheesePage, havingWon } from "./cheese_page.ts";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const title = (page, name) => page.getByRole("heading", { level: 1, name }).waitFor();

browserTest("each screen is accessible, and is left by Back or by the browser's back button", async ({ open }) => {
  const page = await open("/cheese", { ...PHONE, before: (page) => havingWon(page, 5) });
  await assertAccessible(page);
  for (const screen of ["Levels", "Help", "Settings", "About"]) {
    await button(page, screen).click();
    await title(page, screen);
    await assertAccessible(page);
    await assertNoScrolling(page);
    await page.goBack();
    await title(page, "Save My Cheese");
    await page.goForward();
    await button(page, "Back").click();
    await title(page, "Save My Cheese");
  }
});

browserTest("a link opens a screen, whose Back stays in the game, but not a locked level", async ({ open }) => {
  const page = await open("/cheese#about", PHONE_WIDE);
  await page.getByText("Concept by Şamil Korkmaz, copyright 2015.").waitFor();
  assert.equal(await page.getByRole("link", { name: "blog" }).getAttribute("href"), "http://samilkorkmaz.blogspot.com");
  await button(page, "Back").click();
  await title(page, "Save My Cheese");
  await assertNoScrolling(page);
  for (const place of ["play/cat", "play/constructor"]) {
    await page.goto("/");
    await page.goto(`/cheese#${place}`);
    await title(page, "Levels");
  }
});

browserTest("a finger scrolls the Help screen", async ({ open }) => {
  const page = await open("/cheese#help", PHONE);
  const help = page.getByRole("region", { name: "Help" });
  await help.waitFor();
  const devTools = await page.context().newCDPSession(page);
  for (const [type, y] of [["touchStart", 500], ["touchMove", 400], ["touchMove", 200]]) {
    await devTools.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x: 180, y }] });
  }
  await until(() => help.evaluate(({ scrollTop }) => scrollTop > 0));
});

browserTest("settings shape a free-play game, and are remembered", async ({ open }) => {
  const page = await CheesePage.page(open, "/cheese#settings", PHONE);
  await page.getByRole("slider", { name: "Number of mice" }).fill("12");
  for (const name of ["Stupid", "Large", "Owl"]) await page.getByRole("radio", { name }).check();
  await page.getByRole("switch", { name: "Music" }).uncheck();
  await page.reload();
  assert.ok(!await page.getByRole("switch", { name: "Music" }).isChecked());
  await button(page, "Play this game").click();
  await page.getByRole("img", { name: "Owl puzzle round the cheese, with 12 mice" }).waitFor();
  const { width, height } = await boxOf(page.getByRole("group", { name: "Board" }));
  assert.equal((width / height).toFixed(2), "1.30");
});

browserTest("each player has their own progress, and the daily puzzle opens", async ({ open }) => {
  const page = await CheesePage.page(open, "/cheese#levels", { before: (page) => havingWon(page, 2) });
  await switchPlayer(page, "Add a player");
  await page.getByRole("textbox", { name: "Name" }).fill("aDA ");
  await page.getByText("Someone else has that name.").waitFor();
  await new CheesePage(page).withRealFrames(assertAccessible);
  await describePlayer(page, { name: "<b>Şamil" });
  await button(page, "2. Apple, locked").waitFor();
  await switchPlayer(page, "Ada");
  await button(page, "2. Apple, 2 of 3 stars").waitFor();
  await page.getByRole("button", { name: "Daily level" }).click();
  await page.getByRole("timer").waitFor();
  await title(page, "Daily level");
});

browserTest("the daily puzzle is made in a worker, behind a waiting screen, and leaving ends it", async ({ open }) => {
  // The first worker is never given its job, so the wait lasts on any machine.
  const stallFirstWorker = () => {
    globalThis.workers = [];
    globalThis.Worker = class extends Worker {
      constructor(script) {
        super(script);
        if (workers.push(this) === 1) this.postMessage = () => {};
      }
      terminate() {
        this.ended = true;
        super.terminate();
      }
    };
  };
  const page = await CheesePage.page(open, "/cheese#levels", {
    before: (page) => page.addInitScript(stallFirstWorker),
  });
  await page.getByRole("button", { name: "Daily level" }).click();
  await until(() => page.evaluate(() => workers.length === 1));
  await page.getByText("Putting out the cheese…").waitFor();
  await page.goBack();
  await page.getByRole("button", { name: "Daily level" }).click();
  await button(page, "Pause").click();
  await button(page, "Start again").click();
  await page.getByRole("timer").waitFor();
  assert.deepEqual(await page.evaluate(() => workers.map(({ ended = false }) => ended)), [true, false]);
});

const STAND_IN_NETWORK = `
  const fill = () => {
    const unit = document.querySelector("ins.adsbygoogle");
    unit.textContent = ["Advert", unit.dataset.adClient, unit.dataset.adSlot, unit.dataset.tagForAgeTreatment].join(" ");
  };
  adsbygoogle.forEach(fill);
  adsbygoogle = { push: fill };`;

browserTest(
  "the network's script is let in once, and fills the banner each time that it is shown",
  async ({ open }) => {
    const asked = [];
    const intercept = (page) =>
      page.route(`${ADSENSE_SCRIPT}*`, (route) => {
        asked.push(route.request().url());
        const headers = { "Access-Control-Allow-Origin": "*" };
        return route.fulfill({ contentType: "text/javascript", headers, body: STAND_IN_NETWORK });
      });
    const page = await open("/cheese", { ...PHONE, before: intercept });
    const advert = page.getByText("Advert ca-pub-1234567890123456 42 1");
    await advert.waitFor();
    await assertNoScrolling(page);
    await button(page, "About").click();
    assert.equal(
      await page.getByRole("link", { name: "The game's blog" }).getAttribute("href"),
      "https://blog.example/",
    );
    await button(page, "Back").click();
    await advert.waitFor();
    assert.deepEqual(asked, [`${ADSENSE_SCRIPT}?client=ca-pub-1234567890123456`]);
  },
  { settings: { ADSENSE_UNIT: "ca-pub-1234567890123456/42", CHEESE_BLOG: "https://blog.example/" } },
);
