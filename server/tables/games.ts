import { candyLand } from "../../lib/candyland/game.ts";
import { monopoly } from "../../lib/monopoly/game.ts";
import type { AnyGame } from "../../lib/tables/table.ts";

/** The games that can be played at a table, by id. */
export const TABLE_GAMES: Record<string, AnyGame> = { candyland: candyLand, monopoly };

export function gameOf({ game }: { game: string }): AnyGame {
  return TABLE_GAMES[game];
}
