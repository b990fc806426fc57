import { parseArgs } from "node:util";

/** The same figures, for programs and for people. */
export interface Report {
  json: unknown;
  text: string;
}

/** One game's part of `deno task simulate`. The dispatcher handles `--help` and `--json`. */
export interface Simulator {
  summary: string;
  help: string;
  run(args: string[]): Report | Promise<Report>;
}

/** A mistake on the command line, shown without a stack trace. */
export class UsageError extends Error {}

/** Turns an option's text, which is undefined if it was not given, into its value. */
export type Reader<Value> = (text: string | undefined, flag: string) => Value;

/** Reads `--name value` options, with one reader for each name. */
export function readOptions<Values>(args: string[], readers: { [Name in keyof Values]: Reader<Values[Name]> }): Values {
  const entries = Object.entries<Reader<unknown>>(readers);
  const texts = optionTexts(args, entries.map(([name]) => name));
  return Object.fromEntries(entries.map(([name, read]) => [name, read(texts[name], `--${name}`)])) as Values;
}

function optionTexts(args: string[], names: string[]): Record<string, string | undefined> {
  const options = Object.fromEntries(names.map((name) => [name, { type: "string" as const }]));
  try {
    return parseArgs({ args, options }).values;
  } catch (error) {
    throw new UsageError((error as Error).message, { cause: error });
  }
}

export function wholeNumberOption(fallback: number, min: number, max = Number.MAX_SAFE_INTEGER): Reader<number> {
  return (text, flag) => {
    if (text === undefined) return fallback;
    const value = Number(text);
    if (/^\d+$/.test(text) && value >= min && value <= max) return value;
    throw new UsageError(`${flag} must be a whole number from ${min} to ${max}, not "${text}".`);
  };
}

export function choiceOption<Choice extends string>(choices: readonly Choice[]): Reader<Choice | undefined> {
  return (text, flag) => {
    const choice = choices.find((choice) => choice === text);
    if (text === undefined || choice !== undefined) return choice;
    throw new UsageError(`${flag} must be one of ${choices.join(", ")}, not "${text}".`);
  };
}
