// Blockly is served as its makers built it, apart from our bundles, so that only those who use it fetch it.
import { join } from "node:path";
import { LANGUAGE_IDS } from "../../lib/messages/languages.ts";
import { packageFile } from "./sources.ts";

/** All that its CSS and its bin ask for. Its sounds are turned off. */
const MEDIA = ["sprites.svg", "handclosed.cur", "handdelete.cur"];

export async function writeBlockly(staticDir: string): Promise<void> {
  const copies = [
    ["blockly_compressed.js", "blockly/blockly.js"],
    ...MEDIA.map((name) => [`media/${name}`, `blockly/${name}`]),
    ...LANGUAGE_IDS.map((language) => [`msg/${language}.js`, `messages/${language}/blockly.js`]),
  ];
  for (const [from, to] of copies) {
    await Deno.mkdir(join(staticDir, to, ".."), { recursive: true });
    await Deno.copyFile(packageFile("blockly", from), join(staticDir, to));
  }
}
