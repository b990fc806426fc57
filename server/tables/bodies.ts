import * as v from "valibot";
import { message } from "../../lib/messages/message.ts";
import { rule, type Schema, wholeNumber } from "../../lib/parse.ts";
import { type Animal, ANIMALS } from "../../lib/players/animals.ts";
import type { SeatPlan } from "../../lib/tables/new_table.ts";
import { turnSecondsSchema } from "../../lib/tables/turn_clock.ts";
import { BOT_LEVELS, nameSchema } from "../../lib/turns/player.ts";
import { TABLE_GAMES } from "./games.ts";

export interface NewTableBody {
  game: string;
  seats: SeatPlan[];
  options?: unknown;
  turnSeconds?: number | null;
}

const kind = v.picklist(["human", ...BOT_LEVELS]);
const kindAlone = v.pipe(kind, v.transform((kind): SeatPlan => ({ kind })));
const plan = v.object({
  kind,
  name: v.optional(nameSchema),
  piece: v.optional(v.string()),
  forHost: v.optional(v.boolean()),
});

export const newTableBody: Schema<NewTableBody> = v.object({
  game: v.picklist(Object.keys(TABLE_GAMES)),
  seats: v.array(v.lazy((seat) => typeof seat === "object" ? plan : kindAlone)),
  options: v.optional(v.unknown()),
  turnSeconds: v.optional(turnSecondsSchema),
});

export type SeatBody = ({ name: string; animal?: Animal; piece?: string; seat?: number } | { code: string }) & {
  key?: string;
};

/** Whoever knows a key can have its place, so it must be too long to guess. */
const SHORTEST_KEY = 16;

export const keySchema: Schema<string | undefined> = v.optional(
  v.pipe(v.string(), rule((key) => key.length >= SHORTEST_KEY, message("request.shortKey", { least: SHORTEST_KEY }))),
);
const named = v.object({
  key: keySchema,
  name: nameSchema,
  animal: v.optional(v.picklist(ANIMALS)),
  piece: v.optional(v.string()),
  seat: v.optional(wholeNumber(0)),
});
const moved = v.object({ key: keySchema, code: v.pipe(v.string(), v.transform((code) => code.replace(/[\s-]/g, ""))) });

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

const actionMessage = v.pipe(v.string(), v.parseJson(), actionBody);

/** From a socket's message. Null if it is anything else. */
export function actionIn(text: string): ActionBody | null {
  const parsed = v.safeParse(actionMessage, text);
  return parsed.success ? parsed.output : null;
}

export const moveCodeBody: Schema<{ seat: number }> = v.object({ seat: wholeNumber(0) });
