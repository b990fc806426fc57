import type { Database } from "../../server/database/database.ts";
import { openDatabase } from "../../server/database/open.ts";
import { settingsOrExit } from "../../server/settings.ts";
import { backUp, restore } from "./backups.ts";
import { deleteTable, deleteUploadById, listTables, listUploads } from "./content.ts";

const HELP = `Usage: deno task admin COMMAND

Works on the database that DATA_DIR or DATABASE_URL names, while the site runs.

  uploads [--json]          List the uploaded mazes
  tables [--json]           List the online tables
  delete-upload ID          Delete an upload, given its id or link
  delete-table ID           Delete a table, given its id or link
  backup FILE               Write everything to a new SQLite file
  restore FILE [--replace]  Load a backup. A database that holds anything needs --replace`;

interface Flags {
  json: boolean;
  replace: boolean;
}

interface Command {
  operand?: string;
  run(database: Database, operand: string, flags: Flags): Promise<string>;
}

const COMMANDS = new Map<string, Command>([
  ["uploads", { run: (database, _, { json }) => listUploads(database, json) }],
  ["tables", { run: (database, _, { json }) => listTables(database, json) }],
  ["delete-upload", { operand: "an id", run: deleteUploadById }],
  ["delete-table", { operand: "an id", run: deleteTable }],
  ["backup", { operand: "a file", run: backUp }],
  ["restore", { operand: "a file", run: (database, path, { replace }) => restore(database, path, replace) }],
]);

async function run(args: string[]): Promise<string> {
  // Not parseArgs, since an id may start with a dash.
  const isFlag = (arg: string): boolean => /^--(json|replace|help)$/.test(arg);
  const flags = { json: args.includes("--json"), replace: args.includes("--replace") };
  const [name, ...operands] = args.filter((arg) => !isFlag(arg));
  if (args.includes("--help") || name === undefined) return HELP;

  const command = COMMANDS.get(name);
  if (!command) throw new Error(`There is no command "${name}". See --help.`);
  if (operands.length !== (command.operand ? 1 : 0)) {
    throw new Error(`"${name}" takes ${command.operand ?? "nothing"}.`);
  }

  const database = await openDatabase(settingsOrExit());
  try {
    return await command.run(database, operands[0], flags);
  } finally {
    await database.close();
  }
}

export async function admin(args: string[]): Promise<void> {
  try {
    console.log(await run(args));
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    Deno.exitCode = 1;
  }
}
