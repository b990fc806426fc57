import { candyLand } from "../../lib/candyland/game.ts";
import { monopoly } from "../../lib/monopoly/game.ts";
import type { AnyGame } from "../../lib/tables/table.ts";

/** The games that can be played at a table, by id. The type check then asks for each one's page in `routes/t/`. */
export const TABLE_GAMES = { candyland: candyLand, monopoly };

export type TableGameId = keyof typeof TABLE_GAMES;

export function gameOf({ game }: { game: string }): AnyGame {
  return TABLE_GAMES[game as TableGameId];
}
