// Following a game through its events alone.
import { deedAt, JAIL, JAIL_TRIES } from "./board.ts";
import { type DeckId, getOutCardOf } from "./cards.ts";
import { type GameEvent, type Transfer, transfersIn } from "./events.ts";
import { type View, withPlayer } from "./state.ts";

function withSquares<Value>(values: Value[], squares: readonly number[], value: Value): Value[] {
  return values.map((current, square) => squares.includes(square) ? value : current);
}

function withTransfer(view: View, { from, to, amount }: Transfer): View {
  const changeFor = (party: Transfer["to"]): number => party === to ? amount : party === from ? -amount : 0;
  const players = view.players.map((player, seat) => ({ ...player, cash: player.cash + changeFor(seat) }));
  return { ...view, players, pot: view.pot + changeFor("pot") };
}

/** These get-out cards go to `seat`, or back to their decks, from whoever had them. */
function withCards(view: View, seat: number | null, cards: DeckId[]): View {
  const players = view.players.map((player, at) => ({
    ...player,
    getOutCards: player.getOutCards.filter((deck) => !cards.includes(deck)).concat(at === seat ? cards : []),
  }));
  return { ...view, players };
}

/** The position once an event has happened, as far as a board or a review needs it. It leaves out the pending decision. */
export function viewAfter(before: View, event: GameEvent): View {
  const view = transfersIn(event).reduce(withTransfer, before);
  switch (event.type) {
    case "roundBegan":
      return { ...view, round: event.round };
    case "dealt":
      return { ...view, owners: withSquares(view.owners, event.squares, event.seat) };
    case "timeCalled":
    case "playedOn":
      return { ...view, timeCalledBy: event.type === "timeCalled" ? event.seat : null };
    case "turnBegan":
      return { ...view, turn: event.seat, doubles: 0, turnBeganMs: event.playedMs };
    case "threw": {
      const { seat, dice, forRent } = event;
      if (forRent || view.players[seat].jailTries !== null) return { ...view, dice };
      return { ...view, dice, doubles: dice[0] === dice[1] ? view.doubles + 1 : 0 };
    }
    case "stayedInJail":
      return withPlayer(view, event.seat, { jailTries: Math.min(event.tries, JAIL_TRIES - 1) });
    case "moved":
      return withPlayer(view, event.seat, { square: event.to });
    case "jailed":
      return withPlayer(view, event.seat, { square: JAIL, jailTries: 0 });
    case "drew":
      return event.card === getOutCardOf(event.deck) ? withCards(view, event.seat, [event.deck]) : view;
    case "freed": {
      const getOutCards = view.players[event.seat].getOutCards.slice(event.by === "card" ? 1 : 0);
      return withPlayer(view, event.seat, { jailTries: null, getOutCards });
    }
    case "bought":
      return { ...view, owners: view.owners.with(event.square, event.seat) };
    case "mortgaged":
    case "redeemed":
      return { ...view, mortgaged: view.mortgaged.with(event.square, event.type === "mortgaged") };
    case "built":
      return { ...view, levels: view.levels.with(event.square, event.level) };
    case "sold": {
      const { set } = deedAt(event.square);
      return { ...view, levels: view.levels.map((level, square) => event.levels[set.indexOf(square)] ?? level) };
    }
    case "traded": {
      const { from, to, give, take } = event.offer;
      return {
        ...withCards(withCards(view, to, give.cards), from, take.cards),
        owners: withSquares(withSquares(view.owners, give.deeds, to), take.deeds, from),
      };
    }
    case "retired":
      return {
        ...withPlayer(withCards(view, event.heir, view.players[event.seat].getOutCards), event.seat, {
          outInRound: view.round,
          jailTries: null,
        }),
        owners: withSquares(view.owners, event.squares, event.heir),
        levels: withSquares(view.levels, event.squares, 0),
        mortgaged: event.heir === null ? withSquares(view.mortgaged, event.squares, false) : view.mortgaged,
      };
    default:
      return view;
  }
}
