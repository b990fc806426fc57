import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { until } from "../../support/environment.ts";
import { clientOf } from "../../support/tables.ts";

export const button = (page, name) => page.getByRole("button", { name });

/** Options for a page on a network that blocks WebSockets. Its streams are then requests, which a test can hold up. */
export const NO_SOCKETS = { before: (page) => page.routeWebSocket(/./, (socket) => socket.close()) };

export async function sitDown(page, name) {
  await page.getByRole("textbox", { name: "Name" }).fill(name);
  await button(page, "Take a seat").click();
  await page.getByRole("listitem").filter({ hasText: name }).filter({ hasText: "On this device" }).waitFor();
}

/** Ann and Ben, each in a browser of their own, at a table that has started. */
export async function twoAtATable({ open, server }, setup, [annsScreen, bensScreen] = []) {
  const table = await clientOf(server).create(["human", "human"], setup);
  const [ann, ben] = [await open(`/t/${table.id}`, annsScreen), await open(`/t/${table.id}`, bensScreen)];
  await sitDown(ann, "Ann");
  await sitDown(ben, "Ben");
  await button(ann, "People at the table").waitFor();
  return { table, ann, ben };
}

/** Rewrites a stored table's JSON. A player's `page` then makes a change, which sends the table out again. */
export async function rewriteTable({ server }, table, page, rewrite) {
  using database = new DatabaseSync(join(server.dataDir, "rainy-day.sqlite"), { timeout: 5000 });
  const { data } = database.prepare("SELECT data FROM tables WHERE id = ?").get(table.id);
  database.prepare("UPDATE tables SET data = ? WHERE id = ?").run(rewrite(data), table.id);
  const { seats: [seat] } = await (await page.request.get(`/api/tables/${table.id}`)).json();
  await page.request.post(`/api/tables/${table.id}/codes`, { data: { seat } });
}

/** Gives a function that counts how often these pages have been loaded since. */
export function watchForReloads(...pages) {
  let loads = 0;
  for (const page of pages) page.on("load", () => loads++);
  return () => loads;
}

export const titleSaysYourTurn = (page, says = true) =>
  until(async () => (await page.title()).startsWith("Your turn") === says, `the title to say your turn: ${says}`);
