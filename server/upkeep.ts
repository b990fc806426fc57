import { logFailure, repeat } from "./background.ts";
import type { Database } from "./database/database.ts";
import { forgetOldCodes } from "./join_codes.ts";
import { forgetOldSenders } from "./mazes/senders.ts";
import { TICK_MS } from "./rooms/broadcaster.ts";
import type { Rooms } from "./rooms/rooms.ts";
import { removeUnusedRooms } from "./rooms/store.ts";
import { forgetExpired } from "./streams/presence.ts";
import { removeAbandoned } from "./tables/store.ts";
import type { Tables } from "./tables/tables.ts";
import { BEAT_MS, Uptime } from "./uptime.ts";

export async function removeOldData(database: Database, now: number): Promise<void> {
  for (const remove of [forgetExpired, removeAbandoned, removeUnusedRooms, forgetOldCodes, forgetOldSenders]) {
    await remove(database, now);
  }
}

export function closeStreams({ tables, rooms }: { tables: Tables; rooms: Rooms }): void {
  for (const { broadcaster } of [tables, rooms]) broadcaster.streams.closeAll();
}

/** Starts the work that tables and rooms need between requests. Returns the function that stops it. */
export async function startUpkeep(
  tables: Tables,
  rooms: Rooms,
  database: Database,
  uptime: Uptime,
  clock: () => number,
): Promise<() => Promise<void>> {
  await logFailure(uptime.beat());
  await tables.broadcaster.listen();
  const stoppers = [
    repeat(BEAT_MS, () => uptime.beat()),
    repeat(TICK_MS, () => rooms.broadcaster.tick()),
    // The slow poll behind announcements. It also notices presence that has expired.
    repeat(5000, () => tables.broadcaster.refreshAll()),
    ...[tables, rooms].map(({ broadcaster }) => repeat(15_000, () => broadcaster.streams.ping())),
    repeat(5000, () => tables.service.keptMoves.countMore()),
    repeat(20_000, () => removeOldData(database, clock())),
  ];
  return async () => {
    closeStreams({ tables, rooms });
    tables.bots.stop();
    await Promise.all(stoppers.map((stop) => stop()));
    await Promise.all([tables, rooms].map(({ service }) => service.queue.drained()));
  };
}
