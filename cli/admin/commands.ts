import type { Database } from "../../server/database/database.ts";
import { openDatabase } from "../../server/database/open.ts";
import { settingsOrExit } from "../../server/settings.ts";
import { newProgram } from "../terminal.ts";
import { backUp, restore } from "./backups.ts";
import { deleteMany } from "./bulk.ts";
import {
  deleteRoom,
  deleteTable,
  deleteUploadById,
  describeRooms,
  describeTables,
  describeUploads,
} from "./content.ts";

async function runOnDatabase(run: (database: Database) => Promise<string>): Promise<void> {
  const database = await openDatabase(settingsOrExit());
  try {
    console.log(await run(database));
  } finally {
    await database.close();
  }
}

export async function admin(args: string[]): Promise<void> {
  const program = newProgram("deno task admin", 1)
    .description("Works on the database that DATA_DIR or DATABASE_URL names, while the site runs.")
    .option("--json", "list as JSON")
    .option("--replace", "restore over a database that holds anything")
    .option("--like <ID>", "delete those made from the same address as this one")
    .option("--unplayed", "delete tables where no person has moved, or rooms that nobody has joined")
    .option("--older-than <DAYS>", "delete those last changed that long ago")
    .option("--yes", "delete them, and not just count them");
  const add = (
    usage: string,
    description: string,
    run: (database: Database, operand: string) => Promise<string>,
  ): void => {
    // An id may start with a dash.
    program.command(usage).description(description).allowUnknownOption()
      .action((operand) => runOnDatabase((database) => run(database, operand)));
  };
  add("uploads", "list the uploaded mazes", (database) => describeUploads(database, program.opts().json));
  add("tables", "list the online tables", (database) => describeTables(database, program.opts().json));
  add("rooms", "list the rooms", (database) => describeRooms(database, program.opts().json));
  add("delete-upload <ID>", "delete an upload, given its id or link", deleteUploadById);
  add("delete-table <ID>", "delete a table, given its id or link", deleteTable);
  add("delete-room <ID>", "delete a room and its tables, given its id, link or code", deleteRoom);
  add(
    "delete-many <KIND>",
    "delete the tables, rooms or uploads that match every option",
    (database, things) => deleteMany(database, things, program.opts()),
  );
  add("backup <FILE>", "write everything to a new SQLite file", backUp);
  add("restore <FILE>", "load a backup", (database, path) => restore(database, path, program.opts().replace));

  if (args.length === 0) program.help();
  await program.parseAsync(args, { from: "user" }).catch((error) => {
    console.error(error instanceof Error ? error.message : error);
    Deno.exitCode = 1;
  });
}
