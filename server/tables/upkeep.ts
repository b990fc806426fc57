import type { Database } from "../database/database.ts";
import { inBackground, inSlices, repeat } from "./background.ts";
import { forgetExpired } from "./presence.ts";
import { removeAbandoned } from "./removal.ts";
import { tablesDue } from "./store.ts";
import type { Tables } from "./tables.ts";

/** Moves the bots whose alarm was lost with a stopped instance, or failed while the database was down. */
export async function wakeOverdue({ keeper }: Tables, database: Database, now: number): Promise<void> {
  const due = await tablesDue(database, now);
  await inSlices(due, (ids) => Promise.all(ids.map((id) => inBackground(keeper.wake(id)))));
}

/** Starts the work that tables need between requests. Returns the function that stops it. */
export async function startUpkeep(
  tables: Tables,
  database: Database,
  clock: () => number,
): Promise<() => Promise<void>> {
  await tables.rooms.listen();
  const stoppers = [
    repeat(1000, () => wakeOverdue(tables, database, clock())),
    // The slow poll behind announcements. It also notices presence that has expired.
    repeat(5000, () => tables.rooms.refreshAll()),
    repeat(15_000, () => tables.rooms.ping()),
    repeat(20_000, () => removeAbandoned(database, clock()).then(() => forgetExpired(database, clock()))),
  ];
  return async () => {
    tables.rooms.closeAll();
    await Promise.all(stoppers.map((stop) => stop()));
    await tables.keeper.stop();
  };
}
