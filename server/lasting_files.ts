import { join } from "node:path";
import type { LastingFiles } from "../lib/lasting_files.ts";

export function readLastingFiles(): LastingFiles {
  return JSON.parse(Deno.readTextFileSync(join(import.meta.dirname!, "..", "_generated", "lasting.json")));
}
