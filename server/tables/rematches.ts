// A run of tables, each the rematch of the last. The first one's link leads on to the latest.
import { message } from "../../lib/messages/message.ts";
import type { Caller } from "../../lib/online/caller.ts";
import { isMember } from "../../lib/tables/host.ts";
import { rematchOf } from "../../lib/tables/new_table.ts";
import { nextVersion, statusOf } from "../../lib/tables/table.ts";
import type { Allowance } from "../allowance.ts";
import { logFailure } from "../background.ts";
import { changeOrRefuse } from "../change_queue.ts";
import { Refusal } from "../errors.ts";
import { unguessableId } from "../secrets.ts";
import { markingSeen } from "../streams/presence.ts";
import { gameOf } from "./games.ts";
import type { TableService } from "./table_service.ts";
import { requireMember, type Tables } from "./tables.ts";

function isGone(error: unknown): boolean {
  return error instanceof Refusal && (error.status === 404 || error.status === 410);
}

/** Points a run's first table at its latest, and keeps it as long as a table that was played today. */
async function leadOn(service: TableService, first: string, latest: string): Promise<void> {
  await service.change(first, (table) => {
    if (table.latest === latest) return null;
    return changeOrRefuse(nextVersion({ ...table, latest, movedAt: service.world().now }));
  }).catch((error) => isGone(error) || Promise.reject(error));
}

/** The id of the table that follows this one. The first to ask makes it. */
export async function openRematch(tables: Tables, id: string, caller: Caller, allowance: Allowance): Promise<string> {
  const { service } = tables;
  const { rematch, first } = await service.change(id, async (table) => {
    requireMember(table, caller);
    if (table.rematch) return null;
    if (statusOf(gameOf(table), table) !== "over") throw new Refusal(409, message("table.notOver"));
    await tables.requireSpaceFor(1, allowance);

    const nextId = unguessableId();
    const attendance = await tables.attendance(id);
    const world = service.world();
    const next = changeOrRefuse(rematchOf(gameOf(table), table, caller, attendance, world));
    const listFor = table.seats.flatMap(({ holder }) => holder?.browser ?? []);
    // Those on their way over keep their place in line to host.
    const seen = [caller!, ...attendance.present].filter((other) => isMember(next.table, other))
      .map((caller) => markingSeen({ id: nextId, caller }, world.now));
    const linked = { ...next.table, first: table.first ?? id };
    const also = [...service.creating(nextId, { ...next, table: linked, listFor }, allowance.mark), ...seen];
    return {
      ...changeOrRefuse(nextVersion({ ...table, rematch: nextId, ...!table.first && { movedAt: world.now } })),
      also,
    };
  });
  if (first) await logFailure(leadOn(service, first, rematch!));
  return rematch!;
}

/** The id of the last table in this one's run. A room's players choose when to go on. */
export async function latestRematch(tables: Tables, id: string): Promise<string> {
  const { latest, rematch, room } = await tables.service.read(id);
  const next = room ? null : latest ?? rematch;
  return next ? latestRematch(tables, next).catch((error) => isGone(error) ? id : Promise.reject(error)) : id;
}
