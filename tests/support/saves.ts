// Puts saves into a browser and reads them out. Keys are as in a backup.
import { formatOfKey } from "../../lib/backup/formats.ts";
import { newcomer, PROFILES_FORMAT } from "../../lib/players/profiles.ts";
import { isWork, makeSave } from "../../lib/saves.ts";
import { until } from "./environment.ts";

const PREFIX = "rainy-day:";

/** The save of a device with these people, of whom the first is playing. By default that is a newcomer with the id "me". */
export function playersSave(...people) {
  const profiles = (people.length > 0 ? people : [{ id: "me" }]).map((one) => ({ ...newcomer(one.id), ...one }));
  return { players: makeSave(PROFILES_FORMAT, { profiles, lastChosen: profiles[0].id }) };
}

/** Runs in the page. Stores `work`, and gives all that IndexedDB then has. */
function exchangeWork(work) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("rainy-day", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("saves");
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("saves", "readwrite");
      const store = transaction.objectStore("saves");
      for (const [key, text] of work) store.put({ text, at: Date.now() }, key);
      const [keys, records] = [store.getAllKeys(), store.getAll()];
      transaction.onabort = () => reject(transaction.error);
      transaction.oncomplete = () => {
        opening.result.close();
        resolve(Object.fromEntries(keys.result.map((key, index) => [key, records.result[index].text])));
      };
    };
  });
}

/** The next page to load finds them. A key that begins "rainy-day:" goes into `localStorage`, as an earlier release's. */
export async function putSaves(page, saves) {
  if (page.url() === "about:blank") await page.goto("/healthz");
  const isInDatabase = ([key]) => !key.startsWith(PREFIX) && isWork(formatOfKey(key));
  const entries = Object.entries(saves);
  const local = entries.filter((entry) => !isInDatabase(entry))
    .map(([key, text]) => [key.startsWith(PREFIX) ? key : PREFIX + key, text]);
  await page.evaluate((local) => void Object.assign(localStorage, local), Object.fromEntries(local));
  await page.evaluate(exchangeWork, entries.filter(isInDatabase));
}

/** The texts of all that the site has stored, wherever it is. */
export async function readSaves(page) {
  const local = Object.entries(await page.evaluate(() => ({ ...localStorage })))
    .filter(([key]) => key.startsWith(PREFIX)).map(([key, text]) => [key.slice(PREFIX.length), text]);
  return { ...Object.fromEntries(local), ...await page.evaluate(exchangeWork, []) };
}

/** The data of each save of a format. */
export async function savesOf(page, name) {
  return Object.entries(await readSaves(page)).filter(([key]) => key.split("/")[0] === name)
    .map(([, text]) => JSON.parse(text).data);
}

export function untilSaved(page, name, count = 1) {
  return until(async () => (await savesOf(page, name)).length === count, `${count} of ${name} to be stored`);
}

/** Give it to `page.addInitScript`. */
export function blockStorage() {
  for (const name of ["localStorage", "indexedDB"]) {
    Object.defineProperty(globalThis, name, {
      get() {
        throw new DOMException("Blocked", "SecurityError");
      },
    });
  }
}
