import { parseArgs } from "node:util";
import { convert } from "./maze/convert.ts";
import { solve } from "./maze/solve.ts";

const USAGE = `Usage: deno task maze COMMAND

  solve [--json] FILE...   each maze's size and fewest moves; --json prints one JSON line a file
  convert FILE             the maze in the native format, on standard output

A FILE of - is standard input. The exit status is 1 if a file is refused, and 2 for a wrong command.`;

function misuse(problem: string): number {
  console.error(`${problem}\n\n${USAGE}`);
  return 2;
}

function parse(args: string[]) {
  const options = { json: { type: "boolean" }, help: { type: "boolean", short: "h" } } as const;
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    Deno.exit(misuse((error as Error).message));
  }
}

async function main(args: string[]): Promise<number> {
  const { values, positionals: [command, ...files] } = parse(args);
  if (values.help) {
    console.log(USAGE);
    return 0;
  }
  switch (command) {
    case "solve":
      return files.length > 0 ? await solve(files, values.json ?? false) : misuse("solve needs at least one file.");
    case "convert":
      return files.length === 1 ? await convert(files[0]) : misuse("convert needs exactly one file.");
    default:
      return misuse(command ? `There is no command "${command}".` : "Give a command.");
  }
}

Deno.exitCode = await main(Deno.args);
