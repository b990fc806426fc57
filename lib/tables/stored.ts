import * as v from "valibot";
import type { SaveFormat } from "../saves.ts";
import { unusedName } from "../turns/player.ts";
import type { Seat, Table } from "./table.ts";

type Format3Seat = Omit<Seat, "waitedMs" | "arriving">;
type Format3 = Omit<Table, "format" | "lostMs" | "seats"> & { format: 3; seats: Format3Seat[] };
type Format2Seat = Omit<Format3Seat, "clockSince">;
type Format2 = Omit<Format3, "format" | "turnSeconds" | "reactions" | "seats"> & { format: 2; seats: Format2Seat[] };
/** Format 1 had no `format` field. */
type Format1 = Omit<Format2, "format" | "freed" | "seats"> & { seats: Omit<Format2Seat, "arrival" | "forHost">[] };

function fromFormat1(table: Format1): Format2 {
  const seats: Format2Seat[] = [];
  for (const seat of table.seats) {
    const name = unusedName(seat.name, seats.map(({ name }) => name));
    // The order of seats is what decided the host.
    seats.push({ ...seat, name, arrival: seats.length, forHost: false });
  }
  return { ...table, format: 2, seats, freed: [] };
}

function fromFormat2(table: Format2): Format3 {
  const seats = table.seats.map((seat) => ({ ...seat, clockSince: seat.awaitedSince }));
  return { ...table, format: 3, seats, turnSeconds: null, reactions: [] };
}

function fromFormat3(table: Format3): Table {
  const seats = table.seats.map((seat) => ({ ...seat, waitedMs: 0, arriving: false }));
  return { ...table, format: 4, seats, lostMs: 0 };
}

/** Reads a table as any release stored it. It is stored in today's format when it next changes. */
export function parseStoredTable(json: string): Table {
  const stored: Table | Format3 | Format2 | Format1 = JSON.parse(json);
  const second = "format" in stored ? stored : fromFormat1(stored);
  const third = second.format === 2 ? fromFormat2(second) : second;
  return third.format === 3 ? fromFormat3(third) : third;
}

/** The name that a newcomer last sat down under. Anyone else goes by their profile's. */
export const TABLE_NAME_FORMAT: SaveFormat<string> = { name: "table-name", schema: v.string() };

/** Whether this browser hides other people's reactions. */
export const REACTIONS_MUTED_FORMAT: SaveFormat<boolean> = { name: "table-reactions-muted", schema: v.boolean() };
