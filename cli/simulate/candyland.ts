import type { Command } from "commander";
import { BOARD_IDS, BOARDS, ENDINGS } from "../../lib/candyland/boards.ts";
import { candyLand, type Options } from "../../lib/candyland/mod.ts";
import {
  GIVING_STYLES,
  type GivingStyle,
  simulateGame,
  summarise,
  type Summary,
} from "../../lib/candyland/simulation.ts";
import { seededRandom } from "../../lib/random/mod.ts";
import { choiceOption, countWithProgress, wholeNumberOption } from "../terminal.ts";

interface Flags extends Pick<Options, "board">, Partial<Pick<Options, "ending">> {
  players: number;
  choosers: number;
  together?: GivingStyle;
  games: number;
  seed: number;
  json?: boolean;
}

export function addCandyLand(program: Command): Command {
  return program.command("candyland")
    .description("how many cards a game takes, and which seat wins")
    .addOption(choiceOption("--board", "the board", BOARD_IDS).default("short"))
    .addOption(
      choiceOption("--ending", "what a colour with no square ahead does (round on short, any on classic)", ENDINGS),
    )
    .addOption(wholeNumberOption("--players", "1 to 6", 1, candyLand.seats.max).default(4))
    .addOption(
      wholeNumberOption("--choosers", "the first N seats draw two and keep the better", 0, candyLand.seats.max).default(
        0,
      ),
    )
    .addOption(choiceOption("--together", "beat the rain, giving cards in this way", GIVING_STYLES))
    .addOption(wholeNumberOption("--games", "how many games to play", 1).default(10_000))
    .addOption(wholeNumberOption("--seed", "the same seed gives the same games", 0).default(1))
    .action(simulate);
}

function simulate(
  { board, ending = BOARDS[board].usualEnding, players, choosers, together, games, seed, json }: Flags,
): void {
  const options = { board, ending, findSquare: false, choosers: [...Array(choosers).keys()], together: !!together };
  const random = seededRandom(seed);
  const summary = summarise(
    players,
    countWithProgress(games, "games").map(() => simulateGame(players, options, random, together)),
  );
  console.log(json ? JSON.stringify({ ...summary, won: together && summary.won }) : describe(summary, options));
}

function describe({ games, meanCards, medianCards, minCards, winsBySeat, won }: Summary, options: Options): string {
  const share = (count: number): string => `${(100 * count / games).toFixed(1)}%`;
  return [
    `Games: ${games.toLocaleString("en")} (${options.board} board, ending "${options.ending}")`,
    `Cards drawn: mean ${meanCards.toFixed(2)}, median ${medianCards}, fewest ${minCards}`,
    options.together ? `Beat the rain: ${share(won)}` : `Wins by seat: ${winsBySeat.map(share).join(", ")}`,
  ].join("\n");
}
