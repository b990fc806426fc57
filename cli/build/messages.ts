import { basename, dirname, join } from "node:path";
import { gameOfPath, SIDE_PARTS } from "../../lib/games.ts";
import { groupBy } from "../../lib/groups.ts";
import { LANGUAGE_IDS } from "../../lib/messages/languages.ts";
import type { MessageCode } from "../../lib/messages/message.ts";
import type { CompiledMessages } from "../../lib/messages/translator.ts";
import { CATALOGUE_FOLDERS } from "../../server/catalogue_files.ts";
import { translatorFor } from "../../server/language.ts";
import { ROOT } from "./sources.ts";

function partOf(folder: string): string {
  return SIDE_PARTS.find((part) => part === basename(dirname(folder))) ?? gameOfPath(folder.slice(ROOT.length)) ??
    "site";
}

/** The scripts that give a page these messages: one for each game and side part, and "site" for the rest. */
export function messageScripts(messages: CompiledMessages): Map<string, string> {
  // The server words its own refusals.
  const parts = groupBy(CATALOGUE_FOLDERS.filter((folder) => folder !== join(ROOT, "server", "locales")), partOf);
  return new Map(Array.from(parts, ([part, folders]) => {
    const codes = folders.flatMap((folder) => Object.keys(JSON.parse(Deno.readTextFileSync(join(folder, "en.json")))));
    const own = Object.fromEntries(codes.map((code) => [code, messages[code as MessageCode]]));
    return [part, `Object.assign(globalThis.pageMessages??={},${JSON.stringify(own)})`];
  }));
}

export async function writeMessages(staticDir: string): Promise<void> {
  for (const language of LANGUAGE_IDS) {
    const folder = join(staticDir, "messages", language);
    await Deno.mkdir(folder, { recursive: true });
    for (const [part, script] of messageScripts(translatorFor(language).messages)) {
      await Deno.writeTextFile(join(folder, `${part}.js`), script);
    }
  }
}
