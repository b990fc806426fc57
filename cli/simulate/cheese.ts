import { type Command, Option } from "commander";
import { LEVELS } from "../../lib/cheese/levels/campaign.ts";
import { PUZZLES } from "../../lib/cheese/puzzles/campaign.ts";
import { campaignFaults, provePuzzle } from "../../lib/cheese/puzzles/proof.ts";
import { type Proof, prove } from "../../lib/cheese/simulation/prove.ts";
import { seedsFrom } from "../../lib/cheese/simulation/trials.ts";
import { countWithProgress, figureTable, wholeNumberOption } from "../terminal.ts";

interface Flags {
  level?: number;
  games?: number;
  puzzles?: boolean;
  seed: number;
  json?: boolean;
}

export function addCheese(program: Command): Command {
  return program.command("cheese")
    .description("proves that each level can be won, and that it takes thought")
    .addHelpText("after", "\nThe exit status is 1 if a level misses a target.")
    .addOption(wholeNumberOption("--level", `only that level, from 1 to ${LEVELS.length}`, 1, LEVELS.length))
    .addOption(
      wholeNumberOption(
        "--games",
        "how many seeds each kind of player plays on each level (default: 50, or 2000 on a puzzle)",
        1,
        10_000,
      ),
    )
    .addOption(wholeNumberOption("--seed", "the first seed", 0).default(1))
    .addOption(new Option("--puzzles", "the turn-based puzzles instead").conflicts("level"))
    .action((flags: Flags) => flags.puzzles ? simulatePuzzles(flags) : simulate(flags));
}

function simulate({ level, games = 50, seed, json }: Flags): void {
  const chosen = level ? [LEVELS[level - 1]] : LEVELS;
  const seeds = seedsFrom(seed, games);
  const levels = [...countWithProgress(chosen.length, "levels").map((index) => prove(chosen[index], seeds))];
  if (levels.some(({ faults }) => faults.length > 0)) Deno.exitCode = 1;
  console.log(json ? JSON.stringify({ levels }) : describe(levels, games));
}

function describe(proofs: Proof[], games: number): string {
  const percent = (rate: number): string => `${Math.round(rate * 100)}%`;
  const faults = proofs.flatMap(({ id, faults }) => faults.map((fault) => `${id}: ${fault}`));
  const headings = [
    "Level",
    "Idle",
    "Good player",
    "Random order",
    "Without bomb",
    "Slow, Gentle",
    "Good, Hard",
    "Random, Hard",
  ];
  const rows = proofs.map(({ id, idleLoses, botWinRate, randomOrderWinRate, bomb, gentleWinRate, ...proof }) => [
    id,
    idleLoses ? "all lost" : "not all lost",
    percent(botWinRate),
    percent(randomOrderWinRate),
    bomb ? `${bomb.item} ${percent(bomb.winRateWithout)}` : "",
    percent(gentleWinRate),
    percent(proof.hardWinRate),
    percent(proof.hardRandomOrderWinRate),
  ]);
  return [
    `Rounds won, on ${games} seeds (half as many for the good player at Hard)`,
    figureTable([headings, ...rows]),
    ...faults.length > 0 ? faults : ["Every target is met."],
  ].join("\n");
}

function simulatePuzzles({ games = 2000, seed, json }: Flags): void {
  const puzzles = [
    ...countWithProgress(PUZZLES.length, "puzzles").map((index) => provePuzzle(PUZZLES[index], games, seed)),
  ];
  const faults = campaignFaults(puzzles);
  if (faults.length > 0) Deno.exitCode = 1;
  if (json) return console.log(JSON.stringify({ puzzles }));
  const rows = puzzles.map(({ id, fewestMoves, randomWinRate, greedyWins, tool, needsTool }) => [
    id,
    `${fewestMoves ?? "none"}`,
    `${(randomWinRate * 100).toFixed(1)}%`,
    greedyWins ? "wins" : "loses",
    needsTool ? tool : "",
  ]);
  console.log(figureTable([["Puzzle", "Fewest moves", "Random wins", "Greedy", "Needs"], ...rows]));
  console.log(faults.join("\n") || "Every target is met.");
}
