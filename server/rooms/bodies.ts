import * as v from "valibot";
import { message } from "../../lib/messages/message.ts";
import { parseWith, type Schema, wholeNumber } from "../../lib/parse.ts";
import { type Animal, ANIMALS } from "../../lib/players/animals.ts";
import { limitSecondsSchema } from "../../lib/rooms/requests.ts";
import { ROUND_TYPES, type RoundBoard, type RoundGame, roundTypeOf } from "../../lib/rooms/round_types.ts";
import { nameSchema } from "../../lib/turns/player.ts";
import { Refusal } from "../errors.ts";
import { keySchema } from "../tables/bodies.ts";
import { TABLE_GAMES } from "../tables/games.ts";

export interface JoinBody {
  code?: string;
  /** The room's id, from its link, in place of a code. */
  room?: string;
  name?: string;
  animal?: Animal;
  key?: string;
}

export const joinBody: Schema<JoinBody> = v.pipe(
  v.object({
    code: v.optional(v.pipe(v.union([v.string(), v.number()]), v.transform(String))),
    room: v.optional(v.string()),
    name: v.optional(nameSchema),
    animal: v.optional(v.picklist(ANIMALS)),
    key: keySchema,
  }),
  v.check(({ code, room }) => code !== undefined || room !== undefined, "It needs a code."),
);

/** With the fields that its game's round type asks for. */
export interface RoundBody {
  game: RoundGame;
  together?: boolean;
  limitSeconds?: number | null;
  gentleEnd?: boolean;
}

const roundOptions = {
  together: v.optional(v.boolean()),
  limitSeconds: v.optional(limitSecondsSchema),
  gentleEnd: v.optional(v.boolean()),
};

export const roundBody: Schema<RoundBody> = v.variant(
  "game",
  Object.entries(ROUND_TYPES).map(([game, { choiceSchema }]) =>
    v.object({ ...choiceSchema.entries, ...roundOptions, game: v.literal(game) })
  ),
) as Schema<RoundBody>;

/** With the moves, in the field that the round's type names. */
export interface MovesBody {
  round: number;
  from: number;
}

export const movesBody: Schema<MovesBody> = v.looseObject({ round: wholeNumber(0, 2 ** 30), from: wholeNumber(0) });

export function movesIn(body: MovesBody, board: RoundBoard): unknown[] {
  const { field, moveSchema, most } = roundTypeOf(board).batch;
  const batch = v.pipe(v.array(moveSchema), v.maxLength(most));
  const parsed = parseWith(v.object({ [field]: batch }), body);
  if (!parsed.ok) throw new Refusal(422, message("request.invalid", { detail: parsed.error }));
  return parsed.value[field];
}

export interface DealBody {
  game: string;
  options?: unknown;
}

export const dealBody: Schema<DealBody> = v.object({
  game: v.picklist(Object.keys(TABLE_GAMES)),
  options: v.optional(v.unknown()),
});
