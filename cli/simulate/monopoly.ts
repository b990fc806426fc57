import { PRESET_IDS, PRESETS, SEATS } from "../../lib/monopoly/options.ts";
import { emptyTally, playNextGame, type Series, type Tally } from "../../lib/monopoly/simulation.ts";
import { seededRandom } from "../../lib/random/mod.ts";
import { BOT_LEVELS, type BotLevel } from "../../lib/turns/player.ts";
import { choiceOption, type Reader, readOptions, type Simulator, UsageError, wholeNumberOption } from "./command.ts";
import { withProgress } from "./progress.ts";

const botsOption: Reader<BotLevel[]> = (text = "normal,normal,normal,normal", flag) => {
  const levels = text.split(",").map((name) => choiceOption(BOT_LEVELS)(name.trim(), `Each of ${flag}`)!);
  if (levels.length >= SEATS.min && levels.length <= SEATS.max) return levels;
  throw new UsageError(`${flag} must list ${SEATS.min} to ${SEATS.max} bots, not ${levels.length}.`);
};

export const monopolySimulator: Simulator = {
  summary: "Which bots win, how long games last, and where throws end",
  help: `Usage: deno task simulate monopoly [OPTIONS]

  --bots LEVEL,LEVEL,…             2 to 8 of easy, normal and hard; seats rotate between games (four normal)
  --rules classic|official|quick   The preset (classic)
  --games N                        How many games to play (2000)
  --max-rounds N                   A game still going after this many is abandoned, and nobody wins it (300)
  --seed N                         The same seed gives the same games (1)
  --json                           Print one line of JSON`,

  run(args) {
    const { bots, rules = "classic", games, "max-rounds": maxRounds, seed } = readOptions(args, {
      bots: botsOption,
      rules: choiceOption(PRESET_IDS),
      games: wholeNumberOption(2000, 1),
      "max-rounds": wholeNumberOption(300, 1),
      seed: wholeNumberOption(1, 0),
    });
    const series: Series = {
      levels: bots,
      options: { theme: "standard", ...PRESETS[rules] },
      maxRounds,
      random: seededRandom(seed),
    };
    const tally = emptyTally(bots.length);
    const start = performance.now();
    for (const _ of withProgress(games, "games")) playNextGame(series, tally);
    const seconds = (performance.now() - start) / 1000;

    const { finished, wins, rounds, landings } = tally;
    return {
      json: { games, finished, wins, meanRounds: rounds / games, seconds, landings },
      text: describe(series, tally, seconds),
    };
  },
};

function describe({ levels, maxRounds }: Series, { games, finished, wins, rounds }: Tally, seconds: number): string {
  const share = (count: number): string => `${(100 * count / games).toFixed(1)}%`;
  return [
    `Games: ${games.toLocaleString("en")} in ${seconds.toFixed(1)} s`,
    `Left one player within ${maxRounds} rounds: ${share(finished)}`,
    `Mean rounds: ${(rounds / games).toFixed(1)}`,
    `Wins: ${levels.map((level, bot) => `${level} ${share(wins[bot])}`).join(", ")}`,
  ].join("\n");
}
