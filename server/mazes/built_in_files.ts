import { join } from "node:path";

/** The text of each `.txt` file in `mazes/`, by file name. */
export function readBuiltInFiles(): Map<string, string> {
  const folder = join(import.meta.dirname!, "..", "..", "mazes");
  const names = [...Deno.readDirSync(folder)].map(({ name }) => name).filter((name) => /\.txt$/i.test(name));
  return new Map(names.sort().map((name) => [name, Deno.readTextFileSync(join(folder, name))]));
}
