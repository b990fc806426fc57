// What a host sends to say what is to be played, as a round or as a lesson's task.
import * as v from "valibot";
import type { Schema } from "../parse.ts";
import { ok, type Result } from "../result.ts";
import type { RoundSources } from "./referee.ts";
import { limitSecondsSchema } from "./requests.ts";
import { ROUND_TYPES, type RoundGame, roundTypeOf } from "./round_types.ts";
import type { RoundPlan } from "./rounds.ts";

/** With the fields that its game's round type asks for. */
export interface RoundBody {
  game: RoundGame;
  together?: boolean;
  limitSeconds?: number | null;
  gentleEnd?: boolean;
  [field: string]: unknown;
}

const roundOptions = {
  together: v.optional(v.boolean()),
  limitSeconds: v.optional(limitSecondsSchema),
  gentleEnd: v.optional(v.boolean()),
};

export const roundBodySchema: Schema<RoundBody> = v.variant(
  "game",
  Object.entries(ROUND_TYPES).map(([game, { choiceSchema }]) =>
    v.object({ game: v.literal(game), ...choiceSchema.entries, ...roundOptions })
  ),
) as Schema<RoundBody>;

export async function planRound(body: RoundBody, sources: RoundSources): Promise<Result<RoundPlan>> {
  const prepared = await roundTypeOf(body).prepare(body, sources);
  if (!prepared.ok) return prepared;
  const limitMs = body.limitSeconds ? body.limitSeconds * 1000 : null;
  return ok({ ...prepared.value, together: body.together ?? false, limitMs, gentleEnd: body.gentleEnd });
}
