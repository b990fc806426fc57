import { LASTING_FOLDER, type LastingFiles, symbolId } from "../../lib/lasting_files.ts";

declare global {
  /** Set by the page's script, before its islands start, and on the server by `main.ts`. */
  var lastingFiles: LastingFiles;
}

let addresses: Map<string, string> | undefined;

/** A font's or a picture's address. That of a picture on a sheet ends in its `#id`. */
export function lastingUrl(name: string): string {
  addresses ??= new Map([
    ...Object.entries(lastingFiles.files),
    ...Object.entries(lastingFiles.sheets).flatMap(([sheet, names]) =>
      names.map((name): [string, string] => [name, `${sheet}#${symbolId(name)}`])
    ),
  ]);
  return `/${LASTING_FOLDER}/${addresses.get(name)}`;
}
