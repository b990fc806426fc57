import { type Board, castleOf } from "../../../lib/candyland/boards.ts";
import type { GameEvent } from "../../../lib/candyland/state.ts";

/** From the start to the castle. Each has an equal share of the track, a host, and a colour in board.css. */
export const LANDS = ["meadow", "wood", "hollow", "hills", "snow", "garden"] as const;
export type Land = typeof LANDS[number];

/** What grows in each land: in wide spaces, and in narrow ones. */
export const GROWTH: Record<Land, { large: string[]; small: string[] }> = {
  meadow: { large: ["lollipop-grove", "lollipop-tree"], small: ["sugar-flower", "lollipop-tree"] },
  wood: { large: ["mint-pine", "cane-tree", "mint-pine"], small: ["toadstool", "cane-tree"] },
  hollow: { large: ["cottage", "biscuit-tree", "biscuit-tree"], small: ["truffle", "biscuit-tree"] },
  hills: { large: ["gumdrops", "gumdrop-hill"], small: ["bonbon", "gumdrop-hill"] },
  snow: { large: ["cone-tree", "snowball"], small: ["snowball", "cone-tree"] },
  garden: { large: ["cake", "floss-tree", "floss-tree"], small: ["sugar-flower", "cupcake"] },
};

export function landAt(board: Board, square: number): Land {
  return LANDS[Math.floor(square * LANDS.length / board.squares.length)];
}

/** What a land's host says to someone who has come by. */
export interface Remark {
  land: Land;
  kind: "greet" | "cheer" | "console";
}

/** The remark that a turn has earned, if any. At the castle there is a party instead. */
export function remarkOn(turn: GameEvent[], board: Board): Remark | null {
  const moves = turn.filter((event) => event.type === "moved" || event.type === "stayed");
  const [first, last] = [moves[0], moves.at(-1)];
  if (!last) return null;
  if (last.type === "stayed") return { land: landAt(board, last.square), kind: "console" };
  if (last.to === castleOf(board)) return null;
  const land = landAt(board, last.to);
  const from = first.type === "moved" ? first.from : last.from;
  if (last.to < from || board.squares[last.to].sticky) return { land, kind: "console" };
  if (last.route === "sweet" || last.route === "shortcut") return { land, kind: "cheer" };
  return from === 0 || land !== landAt(board, from) ? { land, kind: "greet" } : null;
}
