import { join } from "node:path";
import type { Settings } from "../settings.ts";
import type { Database } from "./database.ts";
import { SqliteDatabase } from "./sqlite.ts";

export async function openDatabase({ dataDir }: Settings): Promise<Database> {
  await Deno.mkdir(dataDir, { recursive: true });
  return new SqliteDatabase(join(dataDir, "rainy-day.sqlite"));
}
