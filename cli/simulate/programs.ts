import type { Command } from "commander";
import { memorisedRoute, PROGRAM_LEVELS } from "../../lib/maze/programs/levels.ts";
import { mazesPassed, passesLevel } from "../../lib/maze/programs/trial.ts";
import { figureTable } from "../terminal.ts";

export function addPrograms(program: Command): Command {
  return program.command("programs")
    .description("runs each programming level's own answer, and a memorised route, on all of the level's mazes")
    .addHelpText("after", "\nThe exit status is 1 if an answer fails a maze.")
    .action(simulate);
}

function simulate({ json }: { json?: boolean }): void {
  const levels = PROGRAM_LEVELS.map((level) => ({
    id: level.id,
    parBlocks: level.par,
    mazesTried: level.courses().length,
    mazesPassed: mazesPassed(level.answer, level),
    memorisedRoutePasses: passesLevel(memorisedRoute(level.courses()[0], level.blocks), level),
  }));
  if (levels.some(({ mazesTried, mazesPassed }) => mazesPassed < mazesTried)) Deno.exitCode = 1;
  if (json) return console.log(JSON.stringify({ levels }));
  const rows = levels.map(({ id, parBlocks, mazesTried, mazesPassed, memorisedRoutePasses }) => [
    id,
    `${parBlocks}`,
    `${mazesPassed} of ${mazesTried}`,
    memorisedRoutePasses ? "passes" : "fails",
  ]);
  console.log(figureTable([["Level", "Par in blocks", "Mazes passed", "Memorised route"], ...rows]));
}
