import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT: string = fileURLToPath(new URL("../../", import.meta.url));

/** A second static folder, for what the build takes from packages. */
export const GENERATED: string = join(ROOT, "_generated");

/** The full paths of the files below these folders of the project. */
export function filesIn(...folders: string[]): string[] {
  return folders.map((folder) => join(ROOT, folder)).filter((folder) => existsSync(folder))
    .flatMap((folder) => readdirSync(folder, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .sort();
}

export function packageFile(name: string, path: string): string {
  return join(ROOT, "node_modules", name, path);
}
