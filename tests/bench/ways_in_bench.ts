// The taps and words between a newcomer and play. The targets are what version 1.1.0 needed.
import { LAPTOP, launchBrowser, PHONE, TABLET } from "../support/browser.ts";
import { startServer } from "../support/server.ts";
import { report } from "./report.ts";

const TV = { viewport: { width: 1920, height: 1080 } };

/** Runs in the page. A word has a letter in it, and is at least partly in sight: in the top dialog, if one is open. */
function countWords() {
  const WORD = /\S*\p{L}\S*/gu;
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const overlap = (a, b) => a.top < b.bottom && a.bottom > b.top && a.left < b.right && a.right > b.left;
  function isInSight(box, element) {
    if (!element.checkVisibility({ visibilityProperty: true, opacityProperty: true })) return false;
    for (let frame = element; frame !== document.body; frame = frame.parentElement) {
      const edges = frame.getBoundingClientRect();
      // Words for screen readers are clipped to a pixel.
      if (getComputedStyle(frame).overflow !== "visible" && (edges.width <= 1 || !overlap(box, edges))) return false;
    }
    return overlap(box, new DOMRect(0, 0, innerWidth, innerHeight));
  }

  let count = 0;
  const texts = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    for (const { 0: word, index } of texts.currentNode.data.matchAll(WORD)) {
      const range = new Range();
      range.setStart(texts.currentNode, index);
      range.setEnd(texts.currentNode, index + word.length);
      if (isInSight(range.getBoundingClientRect(), texts.currentNode.parentElement)) count++;
    }
  }
  for (const field of top.querySelectorAll(":placeholder-shown")) {
    if (isInSight(field.getBoundingClientRect(), field)) count += field.placeholder.match(WORD)?.length ?? 0;
  }
  return count;
}

const onTablet = (...names) => async ({ open, tap }) => await tap(await open(TABLET, "/"), ...names);

/** The host opens a room, and a pupil joins it before the host goes on. */
const inRoom = (...names) =>
  async function ({ open, tap }) {
    const host = await open(LAPTOP, "/");
    await tap(host, /^Class or party/);
    await host.locator("[data-code]").waitFor();
    const pupil = await open(PHONE, host.url());
    await pupil.getByRole("textbox").fill("Ann");
    await tap(pupil, "Join");
    await tap(host, ...names);
    await pupil.locator("canvas, .lesson-walker").first().waitFor();
  };

const WAYS_IN = {
  "One tablet, Candy Land for two": { walk: onTablet(/^Candy Land/, /^Little ones/), taps: 2, words: 103 },
  "One tablet, Monopoly": { walk: onTablet(/^Monopoly/, "Play"), taps: 2, words: 179 },
  "One tablet, a maze": { walk: onTablet(/^Maze/, "Play maze 1"), taps: 2, words: 138 },
  "One tablet, Save My Cheese": { walk: onTablet(/^Save My Cheese/, "Start", /^Normal/), taps: 3, words: 118 },
  "A TV and two phones": {
    async walk({ open, tap }) {
      const tv = await open(TV, "/");
      await tap(tv, /^Candy Land/, "Play on the TV");
      await tv.locator("[data-code]").waitFor();
      for (const name of ["Ann", "Ben"]) {
        const phone = await open(PHONE, new URL(tv.url()).pathname);
        await phone.getByRole("textbox").fill(name);
        await tap(phone, "Take a seat");
      }
      await tap(tv, /^Start/);
    },
    taps: 5,
    words: 308,
  },
  "A class, racing": { walk: inRoom("Start a race", "Start"), taps: 4, words: 163 },
  // Version 1.1.0 had no lessons.
  "A class, in a live lesson": { walk: inRoom("Lessons", /^First steps/, "Start", /^Start task/) },
  "A class, with homework": { walk: inRoom("Lessons", /^First steps/, "Homework", "Start") },
};

async function countAlong(walk) {
  let [taps, words] = [0, 0];
  async function open(device, path) {
    const page = await browser.newPage({ ...device, baseURL: server.url, reducedMotion: "reduce" });
    await page.goto(path);
    return page;
  }
  /** Every word of the screen is counted at each tap. */
  async function tap(page, ...names) {
    for (const name of names) {
      const [button, link, radio] = ["button", "link", "radio"].map((role) =>
        page.getByRole(role, { name, exact: true })
      );
      const control = button.or(link).or(radio).last();
      await control.waitFor();
      await page.waitForTimeout(700);
      words += await page.evaluate(countWords);
      taps++;
      await control.click();
    }
  }
  await walk({ open, tap });
  await Promise.all(browser.contexts().map((context) => context.close()));
  return { taps, words };
}

await using server = await startServer({ PUBLIC_URL: "https://games.example.org" });
await using browser = await launchBrowser();
for (const [name, { walk, ...before }] of Object.entries(WAYS_IN)) {
  const { taps, words } = await countAlong(walk);
  report(`${name}: taps`, taps, "", { atMost: before.taps });
  report(`${name}: words`, words, "", { atMost: before.words });
}
