import {
  type Board,
  BOARDS,
  type Card,
  castleOf,
  type Colour,
  type Square,
  type Sweet,
} from "../../../lib/candyland/boards.ts";
import { moveFor } from "../../../lib/candyland/movement.ts";
import type { CandyLandTypes, GameEvent, State } from "../../../lib/candyland/state.ts";
import type { Player } from "../../../lib/turns/mod.ts";
import { t } from "../../platform/messages.ts";
import type { Remark } from "../board/lands.ts";
import type { Frame } from "../../turns/session.ts";

/** Colours and sweets have gender and case, so each has its own sentences. This ends their codes. */
export function cardKey(card: Card): Sweet | Colour | `double.${Colour}` {
  if ("sweet" in card) return card.sweet;
  return card.count === 2 ? `double.${card.colour}` : card.colour;
}

export function squareName({ colour, sweet }: Square): string {
  return t(`candyland.square.${sweet ?? colour ?? "start"}`);
}

/** Names the square that the card really leads to, which near the castle is not always the one that it shows. */
function findLine({ options, positions, turn }: State, card: Card): string {
  if ("sweet" in card) return t(`candyland.find.${card.sweet}`);
  const board = BOARDS[options.board];
  const [wanted, next] = [card.count, 1 as const].map((count) => {
    const move = moveFor(board, options.ending, positions[turn], { ...card, count });
    return "to" in move ? move.to : undefined;
  });
  if (wanted === castleOf(board)) return t("candyland.find.castle");
  return t(`candyland.find.${wanted === next ? "next" : "second"}.${card.colour}`);
}

function winLine({ name }: Player): string {
  return t("candyland.say.wins", { name });
}

export function remarkLine({ land, kind }: Remark): string {
  return t(`candyland.${kind}.${land}`);
}

/** Not orders, since the line stays up under the next player's name. */
function movedLine({ from, to, route }: Extract<GameEvent, { type: "moved" }>, board: Board): string {
  const { colour, sweet, sticky } = board.squares[to];
  if (route === "sweet") return t(to < from ? `candyland.rideTo.${sweet!}` : `candyland.aheadTo.${sweet!}`);
  const line = t(
    route === "ahead" ? `candyland.offTo.${to === castleOf(board) ? "castle" : colour!}` : `candyland.say.${route}`,
  );
  return sticky ? `${line} ${t("candyland.say.sticky")}` : line;
}

/** What is said, and captioned, for an event. Short, so that the voice keeps up with play. */
export function eventLine(event: GameEvent, players: Player[], board: Board): string {
  const { name } = players[event.seat];
  switch (event.type) {
    case "drew":
    case "kept":
      return t(`candyland.drew.${cardKey(event.card)}`, { name });
    case "drewTwo":
      return t("candyland.say.drewTwo", { name });
    case "gave":
      return t("candyland.say.gave", { name: players[event.to].name });
    case "arrived":
      return t("candyland.say.arrived", { name });
    case "beatRain":
    case "rained":
      return t(`candyland.say.${event.type}`);
    case "moved":
      return movedLine(event, board);
    case "stayed":
      if (event.reason === "stuck") return t(`candyland.stuck.${board.squares[event.square].colour!}`);
      return t(event.reason === "already-there" ? "candyland.say.alreadyThere" : "candyland.say.noneAhead");
    case "won":
      return winLine(players[event.seat]);
  }
}

export function turnLine({ name }: Player): string {
  return t("candyland.say.turn", { name });
}

/** What the table is waiting for, or who has won. */
export function promptLine({ view, players, held, outcome }: Frame<CandyLandTypes>): string {
  if (outcome && view.options.together) return t(`candyland.say.${outcome.winners.length > 0 ? "beatRain" : "rained"}`);
  if (outcome) return view.winner === undefined ? winLine(players[outcome.winners[0]]) : t("candyland.say.allArrived");
  const player = players[view.turn];
  if (view.hand || view.giving) {
    const step = !held.includes(view.turn) ? "choosing" : view.hand ? "keep" : "give";
    return t(`candyland.say.${step}`, { name: player.name });
  }
  if (!view.finding || !view.card) return turnLine(player);
  // A child on another device, told to find the square, would tap in vain.
  return held.includes(view.turn) ? findLine(view, view.card) : t("candyland.say.looking", { name: player.name });
}

/** The events from the last card drawn or kept onwards. */
export function latestTurn(events: GameEvent[]): GameEvent[] {
  return events.slice(Math.max(events.findLastIndex(({ type }) => ["drew", "drewTwo", "kept"].includes(type)), 0));
}
