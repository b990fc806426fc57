import type { Database, SqlValue } from "../../server/database/database.ts";
import { DAY_MS } from "../../server/mazes/senders.ts";
import { removeRoom } from "../../server/rooms/store.ts";
import { removeTable } from "../../server/tables/store.ts";
import { counted } from "./backups.ts";
import { deleteUploadById, idIn } from "./content.ts";

export interface BulkOptions {
  like?: string;
  unplayed?: boolean;
  olderThan?: string;
  yes?: boolean;
}

interface Kind {
  noun: string;
  /** SQL: where they are kept, when each was last used, and whether nobody has played it. */
  from: string;
  usedAt: string;
  unplayed?: string;
  remove(database: Database, id: string): Promise<unknown>;
}

const KINDS: Record<string, Kind> = {
  tables: {
    noun: "table",
    from: "tables",
    usedAt: "moved_at",
    unplayed: `data LIKE '%"unplayed":true%'`,
    remove: (database, id) => removeTable(database, id, Date.now()),
  },
  rooms: { noun: "room", from: "rooms", usedAt: "used_at", unplayed: "joined = 0", remove: removeRoom },
  uploads: {
    noun: "upload",
    from: "mazes LEFT JOIN maze_makers USING (id)",
    usedAt: "created_at",
    remove: deleteUploadById,
  },
};

/** These share a commit, which is short enough not to hold up the site. */
const AT_A_TIME = 200;

async function idsMatching(
  database: Database,
  kind: Kind,
  { like, unplayed, olderThan }: BulkOptions,
): Promise<string[]> {
  const [tests, values]: [string[], SqlValue[]] = [[], []];
  if (like !== undefined) {
    const sql = `SELECT maker FROM ${kind.from} WHERE id = $1 AND maker IS NOT NULL`;
    const [example] = await database.query<{ maker: number }>(sql, [idIn(like)]);
    if (!example) throw new Error(`There is no ${kind.noun} ${idIn(like)}, or its maker was not noted.`);
    tests.push(`maker = $${values.push(example.maker)}`);
  }
  if (olderThan !== undefined) {
    if (!/^\d+(\.\d+)?$/.test(olderThan)) throw new Error("--older-than must be a number of days.");
    tests.push(`${kind.usedAt} <= $${values.push(Math.round(Date.now() - Number(olderThan) * DAY_MS))}`);
  }
  if (unplayed && !kind.unplayed) throw new Error("--unplayed is for tables and rooms.");
  if (unplayed) tests.push(kind.unplayed!);
  if (tests.length === 0) throw new Error("Say which, with --like, --unplayed or --older-than.");
  const rows = await database.query<{ id: string }>(`SELECT id FROM ${kind.from} WHERE ${tests.join(" AND ")}`, values);
  return rows.map(({ id }) => id);
}

export async function deleteMany(database: Database, things: string, options: BulkOptions): Promise<string> {
  if (!Object.hasOwn(KINDS, things)) throw new Error("Say what to delete: tables, rooms or uploads.");
  const kind = KINDS[things];
  const ids = await idsMatching(database, kind, options);
  if (!options.yes) return `That would delete ${counted(ids.length, kind.noun)}. Add --yes to do it.`;
  for (let start = 0; start < ids.length; start += AT_A_TIME) {
    await Promise.all(ids.slice(start, start + AT_A_TIME).map((id) => kind.remove(database, id)));
  }
  return `Deleted ${counted(ids.length, kind.noun)}.`;
}
