import { join } from "node:path";
import { LANGUAGE_IDS } from "../../lib/messages/languages.ts";
import type { CompiledMessages } from "../../lib/messages/translator.ts";
import { translatorFor } from "../../server/language.ts";

/** The script that gives a page each section of these messages, by section. */
export function messageScripts(messages: CompiledMessages): Map<string, string> {
  const sections = Map.groupBy(Object.entries(messages), ([code]) => code.split(".")[0]);
  return new Map(Array.from(sections, ([section, entries]) => [
    section,
    `Object.assign(globalThis.pageMessages??={},${JSON.stringify(Object.fromEntries(entries))})`,
  ]));
}

export async function writeMessages(staticDir: string): Promise<void> {
  for (const language of LANGUAGE_IDS) {
    const folder = join(staticDir, "messages", language);
    await Deno.mkdir(folder, { recursive: true });
    for (const [section, script] of messageScripts(translatorFor(language).messages)) {
      await Deno.writeTextFile(join(folder, `${section}.js`), script);
    }
  }
}
