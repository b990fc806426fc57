import type { Command } from "commander";
import { MAZE_PUZZLES } from "../../lib/maze/rules/chapters.ts";
import { bookFaults, proveMaze } from "../../lib/maze/rules/proof.ts";
import { figureTable } from "../terminal.ts";

export function addMaze(program: Command): Command {
  return program.command("maze")
    .description("proves that each maze with rules can be won at its par, and that its rules matter")
    .addHelpText("after", "\nThe exit status is 1 if a maze misses a target.")
    .action(simulate);
}

function simulate({ json }: { json?: boolean }): void {
  const puzzles = MAZE_PUZZLES.map(proveMaze);
  const faults = bookFaults(puzzles);
  if (faults.length > 0) Deno.exitCode = 1;
  if (json) return console.log(JSON.stringify({ puzzles }));
  const rows = puzzles.map(({ id, fewestMoves, movesWithoutRules, greedyWins }) => [
    id,
    `${fewestMoves ?? "none"}`,
    `${movesWithoutRules}`,
    greedyWins ? "wins" : "loses",
  ]);
  console.log(figureTable([["Maze", "Fewest moves", "Without rules", "Greedy"], ...rows]));
  console.log(faults.join("\n") || "Every target is met.");
}
