import { parseArgs } from "node:util";
import { ALGORITHMS } from "../lib/maze/recipe.ts";
import { convert } from "./maze/convert.ts";
import { generate } from "./maze/generate.ts";
import { solve } from "./maze/solve.ts";

const USAGE = `Usage: deno task maze COMMAND

  solve [--json] FILE...     each maze's size and fewest moves; --json prints one JSON line a file
  convert [--drawing] FILE   the maze in the native format, or as a micromouse drawing, on standard output
  generate --columns N --rows N [--algorithm NAME] [--loops PERCENT] [--seed N] [--drawing]
                             a new maze on standard output; the same options always give the same maze
                             NAME is one of ${ALGORITHMS.join(", ")}; the first is the default
                             PERCENT is the chance that a dead end is knocked through, 0 by default

A FILE is a native maze, a micromouse drawing, a .maz or a .num file; - is standard input.
The exit status is 1 if a file is refused, and 2 for a wrong command.`;

function misuse(problem: string): number {
  console.error(`${problem}\n\n${USAGE}`);
  return 2;
}

function parse(args: string[]) {
  const [flag, text] = [{ type: "boolean" }, { type: "string" }] as const;
  const recipe = { columns: text, rows: text, algorithm: text, loops: text, seed: text };
  const options = { json: flag, drawing: flag, help: { ...flag, short: "h" }, ...recipe } as const;
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    Deno.exit(misuse((error as Error).message));
  }
}

async function main(args: string[]): Promise<number> {
  const { values: { help, json = false, drawing, ...recipe }, positionals: [command, ...files] } = parse(args);
  if (help) {
    console.log(USAGE);
    return 0;
  }
  const format = drawing ? "drawing" : "native";
  const [recipeOption] = Object.keys(recipe);
  if (recipeOption && command !== "generate") return misuse(`--${recipeOption} is only for generate.`);
  switch (command) {
    case "generate":
      return files.length === 0 ? await generate(recipe, format, misuse) : misuse("generate takes no file.");
    case "solve":
      return files.length > 0 ? await solve(files, json) : misuse("solve needs at least one file.");
    case "convert":
      return files.length === 1 ? await convert(files[0], format) : misuse("convert needs exactly one file.");
    default:
      return misuse(command ? `There is no command "${command}".` : "Give a command.");
  }
}

Deno.exitCode = await main(Deno.args);
