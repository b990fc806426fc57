import { shownName } from "../../lib/rooms/room.ts";
import { roomStatus } from "../../lib/rooms/rounds.ts";
import { parseStoredRoom } from "../../lib/rooms/stored.ts";
import { parseStoredTable } from "../../lib/tables/stored.ts";
import { statusOf } from "../../lib/tables/table.ts";
import type { Database } from "../../server/database/database.ts";
import { deleteUpload } from "../../server/mazes/store.ts";
import { removeRoom } from "../../server/rooms/store.ts";
import { gameOf } from "../../server/tables/games.ts";
import { removeTable } from "../../server/tables/store.ts";

type Row = Record<string, string | number | string[]>;

/** Names are other people's text, so nothing in them may reach the terminal as a control character. */
function listing(rows: Row[], json: boolean, whenEmpty: string): string {
  if (json) return JSON.stringify(rows);
  if (rows.length === 0) return whenEmpty;
  const cells = [Object.keys(rows[0]), ...rows.map((row) => Object.values(row).map(String))];
  const widths = cells[0].map((_, column) => cells.reduce((widest, row) => Math.max(widest, row[column].length), 0));
  const line = (row: string[]): string => row.map((cell, column) => cell.padEnd(widths[column])).join("  ");
  return cells.map((row) => line(row).replace(/\p{Cc}/gu, "?").trimEnd()).join("\n");
}

export function idIn(idOrLink: string): string {
  return (URL.parse(idOrLink)?.pathname ?? idOrLink).split("/").at(-1)!.replace(/\.txt$/, "");
}

export async function describeUploads(database: Database, json: boolean): Promise<string> {
  const rows = await database.query<{ id: string; created_at: number; stored_bytes: number; name: string }>(
    "SELECT id, created_at, stored_bytes, name FROM mazes ORDER BY created_at",
  );
  const uploads = rows.map(({ id, created_at, stored_bytes, name }) => (
    { id, uploaded: new Date(created_at).toISOString(), bytes: stored_bytes, name }
  ));
  return listing(uploads, json, "There are no uploads.");
}

export async function describeTables(database: Database, json: boolean): Promise<string> {
  const rows = await database.query<{ id: string; data: string }>("SELECT id, data FROM tables ORDER BY moved_at");
  const tables = rows.map(({ id, data }) => {
    const table = parseStoredTable(data);
    const [status, lastMove] = [statusOf(gameOf(table), table), new Date(table.movedAt).toISOString()];
    return { id, game: table.game, status, lastMove, players: table.seats.map(({ name }) => name).filter(Boolean) };
  });
  return listing(tables, json, "There are no tables.");
}

export async function describeRooms(database: Database, json: boolean): Promise<string> {
  const rows = await database.query<{ id: string; used_at: number; data: string }>(
    "SELECT id, used_at, data FROM rooms ORDER BY used_at",
  );
  const rooms = rows.map(({ id, used_at, data }) => {
    const room = parseStoredRoom(data);
    const players = room.members.map((member) => shownName(room, member));
    return { id, code: room.code, status: roomStatus(room), lastChange: new Date(used_at).toISOString(), players };
  });
  return listing(rooms, json, "There are no rooms.");
}

export async function deleteUploadById(database: Database, idOrLink: string): Promise<string> {
  const id = idIn(idOrLink);
  const [upload] = await database.query<{ owner: string }>("SELECT owner FROM mazes WHERE id = $1", [id]);
  if (!upload || !await deleteUpload(database, id, upload.owner)) throw new Error(`There is no upload ${id}.`);
  return `Deleted the upload ${id}.`;
}

export async function deleteTable(database: Database, idOrLink: string): Promise<string> {
  const id = idIn(idOrLink);
  if (!await removeTable(database, id, Date.now())) throw new Error(`There is no table ${id}.`);
  return `Deleted the table ${id}.`;
}

export async function deleteRoom(database: Database, idLinkOrCode: string): Promise<string> {
  const sql = "SELECT room_id AS id FROM join_codes WHERE code = $1 AND room_id IS NOT NULL";
  const [{ id } = { id: idIn(idLinkOrCode) }] = await database.query<{ id: string }>(sql, [idLinkOrCode]);
  if (!await removeRoom(database, id)) throw new Error(`There is no room ${id}.`);
  return `Deleted the room ${id}.`;
}
