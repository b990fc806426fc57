import * as v from "valibot";
import { type Schema, wholeNumber } from "../../lib/parse.ts";
import type { SeatKind } from "../../lib/tables/seating.ts";
import { BOT_LEVELS, nameSchema } from "../../lib/turns/player.ts";
import { TABLE_GAMES } from "./games.ts";

export interface NewTableBody {
  game: string;
  seats: SeatKind[];
  options?: unknown;
}

export const newTableBody: Schema<NewTableBody> = v.object({
  game: v.picklist(Object.keys(TABLE_GAMES)),
  seats: v.array(v.picklist(["human", ...BOT_LEVELS])),
  options: v.optional(v.unknown()),
});

export type SeatBody = { name: string; piece?: string } | { code: string };

const named = v.object({ name: nameSchema, piece: v.optional(v.string()) });
const moved = v.object({ code: v.pipe(v.string(), v.transform((code) => code.replace(/[\s-]/g, ""))) });

export const seatBody: Schema<SeatBody> = v.lazy((body) => v.is(v.object({ code: v.string() }), body) ? moved : named);

export interface ActionBody {
  id: string | number;
  version: number;
  action: unknown;
}

export const actionBody: Schema<ActionBody> = v.object({
  id: v.union([v.pipe(v.string(), v.nonEmpty()), v.number()]),
  version: wholeNumber(0),
  action: v.unknown(),
});

export const moveCodeBody: Schema<{ seat: number }> = v.object({ seat: wholeNumber(0) });
