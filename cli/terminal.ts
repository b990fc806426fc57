// What the commands share: how their arguments are read, and how they show progress.
import { Command, InvalidArgumentError, Option } from "commander";

/** A command that exits with `misuseStatus` after a mistake on the command line. */
export function newProgram(name: string, misuseStatus = 2): Command {
  return new Command(name)
    .configureHelp({ optionTerm: ({ flags }) => flags.replace(/[<>]/g, "") })
    // Asking whether there are colours would need leave to read the environment.
    .configureOutput({ getOutHasColors: () => false, getErrHasColors: () => false })
    .showHelpAfterError()
    .exitOverride(({ exitCode }) => Deno.exit(exitCode === 0 ? 0 : misuseStatus));
}

export function wholeNumberOption(
  flag: string,
  description: string,
  min: number,
  max = Number.MAX_SAFE_INTEGER,
): Option {
  return new Option(`${flag} <N>`, description).argParser((text) => {
    const value = Number(text);
    if (/^\d+$/.test(text) && value >= min && value <= max) return value;
    throw new InvalidArgumentError(`${flag} must be a whole number from ${min} to ${max}.`);
  });
}

export function parseChoice<Choice extends string>(what: string, choices: readonly Choice[], text: string): Choice {
  const choice = choices.find((choice) => choice === text);
  if (choice === undefined) {
    throw new InvalidArgumentError(`${what} must be one of ${choices.join(", ")}, not "${text}".`);
  }
  return choice;
}

export function choiceOption(flag: string, description: string, choices: readonly string[]): Option {
  return new Option(`${flag} <${choices.join("|")}>`, description).argParser((text) =>
    parseChoice(flag, choices, text)
  );
}

const REDRAW_MS = 200;

/** A line on the terminal that a long run rewrites. A short run, or one whose output is piped, shows nothing. */
export class ProgressLine implements Disposable {
  #drawnAt = performance.now();

  show(text: string): void {
    if (performance.now() - this.#drawnAt < REDRAW_MS) return;
    this.#draw(text);
    this.#drawnAt = performance.now();
  }

  [Symbol.dispose](): void {
    this.#draw("");
  }

  #draw(text: string): void {
    if (Deno.stderr.isTerminal()) Deno.stderr.writeSync(new TextEncoder().encode(`\r\x1b[K${text}`));
  }
}

/** Counts from 0 to `total - 1`, showing how far it has got. */
export function* countWithProgress(total: number, noun: string): Generator<number> {
  using line = new ProgressLine();
  for (let done = 0; done < total; done++) {
    line.show(`${done} of ${total} ${noun}`);
    yield done;
  }
}

/** Lines up rows that each hold a name and then its figures. */
export function figureTable(rows: string[][]): string {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const padded = (cell: string, column: number): string =>
    column === 0 ? cell.padEnd(widths[0]) : cell.padStart(widths[column] + 2);
  return rows.map((row) => row.map(padded).join("")).join("\n");
}

/** Makes `--host` and `--port` the settings HOST and PORT, for shells in which `HOST=… deno` is not a command. */
export function readListenFlags(name: string): void {
  const { host, port } = newProgram(name)
    .description("Serves the site. Its other settings are environment variables: see docs/hosting.md.")
    .option("--host <HOST>", "where to listen; 0.0.0.0 lets other devices in")
    .option("--port <PORT>", "the port")
    .parse(Deno.args, { from: "user" }).opts();
  if (host) Deno.env.set("HOST", host);
  if (port) Deno.env.set("PORT", port);
}
