import { createHash } from "node:crypto";
import { join } from "node:path";
import { LASTING_FOLDER, type LastingFiles, symbolId } from "../../lib/lasting_files.ts";
import { fontFiles } from "./fonts.ts";
import { pictureFiles } from "./pictures.ts";

/** Writes the fonts and pictures under names that tell their contents, and `lasting.json`, which lists them. */
export async function writeLastingFiles(staticDir: string): Promise<void> {
  const { files, sheets } = pictureFiles();
  const list: LastingFiles = { files: {}, sheets: {} };
  await Deno.mkdir(join(staticDir, LASTING_FOLDER), { recursive: true });
  for (const [name, content] of [...fontFiles(), ...files]) {
    const [stem, extension = "svg"] = symbolId(name).split(".");
    const file = `${stem}.${createHash("sha256").update(content).digest("hex").slice(0, 8)}.${extension}`;
    await Deno.writeFile(join(staticDir, LASTING_FOLDER, file), await new Blob([content as BlobPart]).bytes());
    if (sheets.has(name)) list.sheets[file] = sheets.get(name)!;
    else list.files[name] = file;
  }
  await Deno.writeTextFile(join(staticDir, "lasting.json"), JSON.stringify(list));
}
