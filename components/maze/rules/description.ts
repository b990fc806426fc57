// A maze with rules in words, for those who can't see the board.
import { compassName } from "../../../lib/maze/geometry.ts";
import { DIRECTIONS, type Maze, type Piece } from "../../../lib/maze/maze.ts";
import { KEYS, placedPieces, slotBetween, slotCell, slotOf, slotOnCell } from "../../../lib/maze/rules/pieces.ts";
import { isCaught, type RuleMove, WAIT } from "../../../lib/maze/rules/position.ts";
import type { RuleWalk } from "../../../lib/maze/rules/walk.ts";
import { neighboursOf } from "../../../lib/maze/topology.ts";
import { formatList, t } from "../../platform/messages.ts";
import { placeName } from "../play/play_mode.ts";

export function pieceName(piece: Piece): string {
  return t(`maze.piece.${piece === "back-arrow" ? "arrow" : piece}`);
}

export function ruleMoveName(move: RuleMove): string {
  return move === WAIT ? t("maze.rules.wait") : t(`maze.compass.${DIRECTIONS[move]}`);
}

/** What is on a cell and in its passages. `now` gives a piece as it stands, or null if it has gone. */
export function piecesAround(maze: Maze, cell: number, now = (piece: Piece, _: number): Piece | null => piece): string {
  const named = (slot: number, way?: string, backward = false): string[] => {
    const placed = maze.pieces?.get(slot);
    const piece = placed && now(placed, slot);
    if (!piece) return [];
    const against = piece === (backward ? "arrow" : "back-arrow");
    const name = against ? t("maze.piece.noEntry") : pieceName(piece);
    return [way ? t("maze.say.pieceAt", { piece: name, place: way }) : `${name}.`];
  };
  return [
    ...[slotOf(cell), slotOnCell("cat", cell)].flatMap((slot) => named(slot)),
    ...neighboursOf(maze, cell).flatMap((other) =>
      named(slotBetween(maze, cell, other), t(`maze.compass.${compassName(maze, cell, other)}`), other < cell)
    ),
  ].join(" ");
}

export function piecesNow({ rules, position }: RuleWalk): (piece: Piece, slot: number) => Piece | null {
  return (piece, slot) =>
    piece === "cat" || rules.isUsed(position, slot)
      ? null
      : piece.endsWith("gate")
      ? (rules.isShut(position, slot) ? "shut-gate" : "open-gate")
      : piece;
}

export function describeRuleWalk(walk: RuleWalk): string {
  const { maze, rules, position, forecasts, moves } = walk;
  if (isCaught(position)) return t("maze.rules.caught");
  const place = (cell: number): string => placeName(maze, cell);
  const held = KEYS.flatMap((key, shape) =>
    Array.from({ length: rules.keysHeld(position, shape) }, () => pieceName(key))
  );
  const sought = moves > 0 ? [] : placedPieces(maze, [...KEYS, "switch"]);
  return [
    t("maze.say.position", { place: place(position.cell) }),
    piecesAround(maze, position.cell, piecesNow(walk)),
    held.length > 0 && t("maze.say.holding", { keys: formatList(held) }),
    position.cat >= 0 && t("maze.say.pieceAt", { piece: pieceName("cat"), place: place(position.cat) }),
    ...forecasts.map(({ move, position: next }) =>
      t(isCaught(next) ? "maze.say.moveCaught" : next.cat === position.cat ? "maze.say.move" : "maze.say.moveChased", {
        move: ruleMoveName(move),
        place: place(next.cell),
        chaser: place(next.cat),
      })
    ),
    moves === 0 && t("maze.say.finishAt", { place: place(maze.finish) }),
    ...sought.map(([slot, piece]) => t("maze.say.pieceAt", { piece: pieceName(piece), place: place(slotCell(slot)) })),
  ].filter(Boolean).join(" ");
}
