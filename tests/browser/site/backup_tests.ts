import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import storage from "../../fixtures/1/browser-storage.json" with { type: "json" };
import { assertAccessible, browserTest, PHONE } from "../../support/browser.ts";
import { readSaves, untilSaved } from "../../support/saves.ts";

const SAMPLE = Deno.readFileSync(new URL("../../fixtures/2/backup.json", import.meta.url));

async function restore(page, content, report) {
  const file = { name: "backup.json", mimeType: "application/json", buffer: Buffer.from(content) };
  await page.getByLabel("Restore a backup").setInputFiles(file);
  await page.getByRole("status").getByText(report).waitFor();
}

browserTest(
  "a released backup restores and says what it did, and its saves can be seen and deleted",
  async ({ open }) => {
    const page = await open("/backup", PHONE);
    await restore(page, SAMPLE.slice(0, -40), "cut short");
    assert.deepEqual(await readSaves(page), {});
    await restore(page, SAMPLE, "Saves added: 7.");
    await restore(page, SAMPLE, "Nothing has changed");

    await page.locator("summary", { hasText: /Maze.*2 saves/ }).click();
    await assertAccessible(page);
    await page.getByRole("button", { name: "Delete “The Long Way Round”" }).click();
    await page.getByRole("button", { name: "Delete", exact: true }).click();
    await untilSaved(page, "maze-walk", 0);
    await page.goto("/candyland");
    await page.getByText(/Zoë.s turn/).waitFor();
  },
);

/** Storage that is full for any save of Monopoly. */
function refuseMonopoly() {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (value, key) {
    const request = put.call(this, value, key);
    if (key.startsWith("monopoly/") && !sessionStorage.hasRoom) this.transaction.abort();
    return request;
  };
}

browserTest("of a backup that does not wholly fit, the rest is restored", async ({ open }) => {
  const page = await open("/backup", { before: (page) => page.addInitScript(refuseMonopoly) });
  await restore(page, SAMPLE, "Saves that did not fit: 1.");
  await page.getByText("Saves added: 6.").waitFor();
});

browserTest(
  "when the browser's own quota runs out, play goes on, says so, and the next move with room saves it all",
  async ({ open, server }) => {
    const page = await open("/candyland");
    const devTools = await page.context().newCDPSession(page);
    await devTools.send("Storage.overrideQuotaForOrigin", { origin: server.url, quotaSize: 1 });
    await page.reload();
    await page.getByRole("button", { name: "Play", exact: true }).click();
    await page.getByRole("alert").getByText(/won't be saved/).waitFor();
    await page.getByRole("button", { name: "Go", exact: true }).click();
    await page.getByText(/Pepper.s turn/).waitFor();

    await devTools.send("Storage.overrideQuotaForOrigin", { origin: server.url });
    await page.getByRole("button", { name: "Go", exact: true }).click();
    await untilSaved(page, "candyland", 1);
    await page.reload();
    await page.getByText(/^Pepper drew /).waitFor();
  },
);

browserTest("old saves stay until their copies read back, even if they fill localStorage", async ({ open }) => {
  const page = await open("/credits", { saves: storage, before: (page) => page.addInitScript(refuseMonopoly) });
  const hasOldGame = () =>
    page.evaluate(() => Object.keys(localStorage).some((key) => key.startsWith("rainy-day:monopoly/")));
  await page.evaluate(() => {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
      } catch { /* Half as much may fit. */ }
    }
  });
  await page.goto("/monopoly");
  await page.getByRole("alert").getByText(/won't be saved/).waitFor();
  await page.getByRole("button", { name: "Throw the dice" }).waitFor();
  assert.equal(await hasOldGame(), true);

  await page.evaluate(() => sessionStorage.hasRoom = true);
  await page.reload();
  await page.getByRole("button", { name: "Throw the dice" }).waitFor();
  assert.deepEqual([await hasOldGame(), await page.getByRole("alert").count()], [false, 0]);
  await untilSaved(page, "monopoly", 1);
});

browserTest(
  "once there is something to keep, the browser is asked to, and Safari's players are told",
  async ({ open }) => {
    const likeSafari = () => {
      navigator.standalone = false;
      navigator.storage.persist = () => Promise.resolve(globalThis.askedToPersist = true);
    };
    const page = await open("/", { before: (page) => page.addInitScript(likeSafari) });
    const advice = page.getByText("Safari erases saved games");
    assert.equal(await advice.isVisible(), false);

    await page.goto("/candyland");
    await page.getByRole("button", { name: "Turn sound off" }).click();
    assert.equal(await page.evaluate(() => globalThis.askedToPersist), undefined);
    await page.getByRole("button", { name: "Play", exact: true }).click();
    await page.waitForFunction(() => globalThis.askedToPersist);

    await page.goto("/");
    await advice.waitFor();
  },
);
