import { LEVELS } from "../../lib/cheese/levels/campaign.ts";
import { type Proof, prove } from "../../lib/cheese/proof/prove.ts";
import { seedsFrom } from "../../lib/cheese/proof/trials.ts";
import { readOptions, type Simulator, wholeNumberOption } from "./command.ts";
import { withProgress } from "./progress.ts";

export const cheeseSimulator: Simulator = {
  summary: "Proves that each level can be won, and that it takes thought",
  help: `Usage: deno task simulate cheese [OPTIONS]

  --level N   Only that level, from 1 to ${LEVELS.length}
  --games N   How many seeds each kind of player plays on each level (50)
  --seed N    The first seed (1)
  --json      Print one line of JSON

The exit status is 1 if a level misses a target.`,

  run(args) {
    const { level, games, seed } = readOptions(args, {
      level: wholeNumberOption(0, 1, LEVELS.length),
      games: wholeNumberOption(50, 1, 10_000),
      seed: wholeNumberOption(1, 0),
    });
    const chosen = level ? [LEVELS[level - 1]] : LEVELS;
    const seeds = seedsFrom(seed, games);
    const levels = [...withProgress(chosen.length, "levels").map((index) => prove(chosen[index], seeds))];
    if (levels.some(({ faults }) => faults.length > 0)) Deno.exitCode = 1;
    return { json: { levels }, text: describe(levels, games) };
  },
};

function row([name, ...figures]: string[]): string {
  return name.padEnd(12) + figures.map((figure) => figure.padStart(14)).join("");
}

function describe(proofs: Proof[], games: number): string {
  const percent = (rate: number): string => `${Math.round(rate * 100)}%`;
  const faults = proofs.flatMap(({ id, faults }) => faults.map((fault) => `${id}: ${fault}`));
  return [
    `Rounds won, on ${games} seeds (half as many at Hard)`,
    row(["Level", "Idle", "Good player", "Random order", "Without bomb", "Slow, Gentle", "Good, Hard"]),
    ...proofs.map(({ id, idleLoses, botWinRate, randomOrderWinRate, bomb, gentleWinRate, hardWinRate }) =>
      row([
        id,
        idleLoses ? "all lost" : "not all lost",
        percent(botWinRate),
        percent(randomOrderWinRate),
        bomb ? `${bomb.item} ${percent(bomb.winRateWithout)}` : "",
        percent(gentleWinRate),
        percent(hardWinRate),
      ])
    ),
    ...faults.length > 0 ? faults : ["Every target is met."],
  ].join("\n");
}
