import { candyLandSimulator } from "./simulate/candyland.ts";
import { cheeseSimulator } from "./simulate/cheese.ts";
import { type Simulator, UsageError } from "./simulate/command.ts";
import { monopolySimulator } from "./simulate/monopoly.ts";

const SIMULATORS = new Map<string, Simulator>([
  ["candyland", candyLandSimulator],
  ["monopoly", monopolySimulator],
  ["cheese", cheeseSimulator],
]);

const HELP = `Plays many games by computer, through the rules that the site uses.

Usage: deno task simulate GAME [OPTIONS]

Games:
${[...SIMULATORS].map(([name, { summary }]) => `  ${name.padEnd(12)}${summary}`).join("\n")}

For a game's options: deno task simulate GAME --help`;

function asksForHelp(arg: string): boolean {
  return arg === "--help" || arg === "-h";
}

async function outputFor([game, ...args]: string[]): Promise<string> {
  if (game === undefined || asksForHelp(game)) return HELP;
  const simulator = SIMULATORS.get(game);
  if (!simulator) {
    throw new UsageError(`There is no game "${game}". Choose from: ${[...SIMULATORS.keys()].join(", ")}.`);
  }
  if (args.some(asksForHelp)) return simulator.help;

  const report = await simulator.run(args.filter((arg) => arg !== "--json"));
  return args.includes("--json") ? JSON.stringify(report.json) : report.text;
}

try {
  console.log(await outputFor(Deno.args));
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  console.error(error.message);
  Deno.exit(2);
}
