import { BOARD_IDS, BOARDS, ENDINGS } from "../../lib/candyland/boards.ts";
import { candyLand, type Options } from "../../lib/candyland/mod.ts";
import { simulateGame, summarise, type Summary } from "../../lib/candyland/simulation.ts";
import { seededRandom } from "../../lib/random/mod.ts";
import { choiceOption, readOptions, type Simulator, wholeNumberOption } from "./command.ts";
import { withProgress } from "./progress.ts";

export const candyLandSimulator: Simulator = {
  summary: "How many cards a game takes, and which seat wins",
  help: `Usage: deno task simulate candyland [OPTIONS]

  --board short|classic     The board (short)
  --ending round|stay|any   What a colour with no square ahead does (round on short, any on classic)
  --players N               1 to 6 (4)
  --games N                 How many games to play (10000)
  --seed N                  The same seed gives the same games (1)
  --json                    Print one line of JSON`,

  run(args) {
    const { board = "short", ending, players, games, seed } = readOptions(args, {
      board: choiceOption(BOARD_IDS),
      ending: choiceOption(ENDINGS),
      players: wholeNumberOption(4, 1, candyLand.seats.max),
      games: wholeNumberOption(10_000, 1),
      seed: wholeNumberOption(1, 0),
    });
    const options = { board, ending: ending ?? BOARDS[board].usualEnding, findSquare: false };
    const random = seededRandom(seed);
    const results = withProgress(games, "games").map(() => simulateGame(players, options, random));
    const summary = summarise(players, results);
    return { json: summary, text: describe(summary, options) };
  },
};

function describe({ games, meanCards, medianCards, minCards, winsBySeat }: Summary, options: Options): string {
  return [
    `Games: ${games.toLocaleString("en")} (${options.board} board, ending "${options.ending}")`,
    `Cards drawn: mean ${meanCards.toFixed(2)}, median ${medianCards}, fewest ${minCards}`,
    `Wins by seat: ${winsBySeat.map((wins) => `${(100 * wins / games).toFixed(1)}%`).join(", ")}`,
  ].join("\n");
}
