import * as v from "valibot";
import { resultsFormat } from "../players/wins.ts";
import { furtherCopy, type SaveFormat } from "../saves.ts";
import { type Match, matchSchema } from "../turns/match.ts";
import {
  describeMatch,
  type Entrant,
  ENTRANT_FIELDS,
  matchGoesOnFrom,
  openGameFormat,
  type Setup,
} from "../turns/saves.ts";
import { candyLand } from "./game.ts";
import { type CandyLandTypes, type Options, type TokenId, TOKENS } from "./state.ts";

export interface CandyLandEntrant extends Entrant {
  token: TokenId;
  computer: boolean;
  drawsTwo?: boolean;
}

export type CandyLandSetup = Setup<CandyLandEntrant, Options>;

export const CANDY_LAND_SETUP_FORMAT: SaveFormat<CandyLandSetup> = {
  name: "candyland-setup",
  perProfile: true,
  schema: v.object({
    entrants: v.pipe(
      v.array(
        v.object({
          ...ENTRANT_FIELDS,
          token: v.picklist(TOKENS),
          computer: v.boolean(),
          drawsTwo: v.optional(v.boolean()),
        }),
      ),
      v.minLength(candyLand.seats.min),
      v.maxLength(candyLand.seats.max),
    ),
    options: candyLand.optionsSchema,
  }),
};

export const CANDY_LAND_FORMAT: SaveFormat<Match<CandyLandTypes>> = {
  name: "candyland",
  schema: matchSchema(candyLand),
  merge: furtherCopy(matchGoesOnFrom),
  describe: (match, id) => describeMatch("candyland", id, match, candyLand.outcome(match.state) !== null),
};

/** Everything that the game stores. */
export const CANDY_LAND_SAVES: SaveFormat<unknown>[] = [
  CANDY_LAND_FORMAT,
  CANDY_LAND_SETUP_FORMAT,
  openGameFormat("candyland"),
  resultsFormat("candyland"),
];
