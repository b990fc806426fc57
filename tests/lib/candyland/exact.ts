// The length of a game as a Markov chain. It shares no movement code with the rules, so it can check them.

function landing({ squares }, ending, from, card) {
  const castle = squares.length - 1;
  if (squares[from].sticky && card.colour !== squares[from].colour) return from;
  if (card.sweet) return squares.findIndex((square) => square.sweet === card.sweet);

  const matches = [...squares.keys()].filter((index) => squares[index].colour === card.colour);
  const ahead = matches.filter((index) => index > from);
  const beyond = { round: matches, stay: [ahead.at(-1) ?? from], any: [castle] }[ending];
  const stops = [...ahead, ...beyond].slice(0, card.count);
  const to = stops.includes(castle) ? castle : stops.at(-1);
  return squares[to].shortcut ?? to;
}

/** The chance that one player is still on the way after 0, 1, 2… cards. */
function survival(board, ending) {
  const track = board.squares.slice(0, -1);
  const landings = track.map((_, from) => board.deck.map((card) => landing(board, ending, from, card)));
  const curve = [1];
  let chances = track.map((_, square) => square === 0 ? 1 : 0);
  while (curve.at(-1) > 1e-12) {
    const next = board.squares.map(() => 0);
    landings.forEach((targets, from) => targets.forEach((to) => next[to] += chances[from] / targets.length));
    chances = next.slice(0, -1);
    curve.push(chances.reduce((sum, chance) => sum + chance));
  }
  return curve;
}

/** The mean and standard deviation of the number of cards drawn by all players. */
export function exactLength(board, ending, players) {
  const curve = survival(board, ending);
  let mean = 0;
  let meanSquare = 0;
  for (let cards = 0; cards < (curve.length - 1) * players; cards++) {
    const round = Math.floor(cards / players);
    const ahead = cards % players;
    const unfinished = curve[round + 1] ** ahead * curve[round] ** (players - ahead);
    mean += unfinished;
    meanSquare += (2 * cards + 1) * unfinished;
  }
  return { mean, deviation: Math.sqrt(meanSquare - mean ** 2) };
}
