import { existsSync, globSync } from "node:fs";
import { join } from "node:path";
import type { Language } from "../lib/messages/languages.ts";

const ROOT = join(import.meta.dirname!, "..");

export const CATALOGUE_FOLDERS: string[] = globSync("{components,lib,server}/**/locales", { cwd: ROOT })
  .sort()
  .map((folder) => join(ROOT, folder));

/** All of one language's ICU messages, by code. */
export function readCatalogues(language: Language): Record<string, string> {
  const files = CATALOGUE_FOLDERS.map((folder) => join(folder, `${language}.json`)).filter(existsSync);
  return Object.assign({}, ...files.map((file) => JSON.parse(Deno.readTextFileSync(file))));
}
