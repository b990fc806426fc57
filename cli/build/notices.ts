import { join } from "node:path";
import { packageFile, ROOT } from "./sources.ts";

/** Packages whose work reaches a browser or the single-file build. `postgres` is in the public domain. */
const SHIPPED = [
  "@cantoo/fontkit",
  "@cantoo/pdf-lib",
  "@exodus/bytes",
  "@floating-ui/dom",
  "@fontsource-variable/baloo-bhaijaan-2",
  "@fontsource-variable/fredoka",
  "@fontsource-variable/nunito",
  "@remix-run/multipart-parser",
  "bidi-js",
  "blockly",
  "comlink",
  "commander",
  "icu-minify",
  "ipaddr.js",
  "fast-png",
  "fflate",
  "magic-bytes.js",
  "negotiator",
  "ws",
  "idb",
  "preact",
  "@preact/signals",
  "preact-render-to-string",
  "tailwindcss",
  "uqr",
  "valibot",
];

function licenceOf(name: string): string {
  const file = Array.from(Deno.readDirSync(packageFile(name, "."))).find((entry) => /^licen[sc]e/i.test(entry.name));
  if (!file) throw new Error(`The package ${name} has no licence file.`);
  return `== ${name} ==\n\n${Deno.readTextFileSync(packageFile(name, file.name)).trim()}\n`;
}

export async function writeNotices(staticDir: string): Promise<void> {
  const own = await Deno.readTextFile(join(ROOT, "NOTICES.txt"));
  await Deno.writeTextFile(join(staticDir, "notices.txt"), [own, ...SHIPPED.map(licenceOf)].join("\n"));
}
