import { existsSync } from "node:fs";
import { join } from "node:path";
import { filesIn, packageFile, ROOT } from "./sources.ts";

const SUBSETS: Record<string, string[]> = {
  fredoka: ["latin"],
  nunito: ["latin", "latin-ext", "cyrillic", "vietnamese"],
};

/** A PDF needs a font of one weight, with all its letters in one file. */
const PDF_WEIGHTS = { regular: "400Regular", bold: "700Bold" };

/** Copies the fonts that components/ui/fonts.css names, and those of the class set's PDF. */
export async function writeFonts(staticDir: string): Promise<void> {
  await Deno.mkdir(join(staticDir, "fonts"), { recursive: true });
  for (const [family, subsets] of Object.entries(SUBSETS)) {
    for (const subset of subsets) {
      await Deno.copyFile(
        packageFile(`@fontsource-variable/${family}`, `files/${family}-${subset}-wght-normal.woff2`),
        join(staticDir, "fonts", `${family}-${subset}.woff2`),
      );
    }
  }
  for (const [name, weight] of Object.entries(PDF_WEIGHTS)) {
    await Deno.copyFile(
      packageFile("@expo-google-fonts/nunito", `${weight}/Nunito_${weight}.ttf`),
      join(staticDir, "fonts", `nunito-${name}.ttf`),
    );
  }
}

/** Packages whose work reaches a browser or the single-file build. `postgres` is in the public domain. */
const SHIPPED = [
  "@cantoo/fontkit",
  "@cantoo/pdf-lib",
  "@exodus/bytes",
  "@floating-ui/dom",
  "@fontsource-variable/fredoka",
  "@fontsource-variable/nunito",
  "@remix-run/multipart-parser",
  "comlink",
  "commander",
  "icu-minify",
  "ipaddr.js",
  "fast-png",
  "fflate",
  "magic-bytes.js",
  "negotiator",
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

interface IconSet {
  width: number;
  height: number;
  icons: Record<string, { body: string }>;
  aliases?: Record<string, { parent: string }>;
}

const SVG = 'xmlns="http://www.w3.org/2000/svg"';

/** Finds every "emoji:…", "lucide:…" or "art:…" in the source, as Tailwind finds class names. */
function namesUsed(sources: string[], prefix: string): string[] {
  const pattern = new RegExp(`"${prefix}:([a-z0-9/_-]+)"`, "g");
  return [...new Set(sources.flatMap((text) => Array.from(text.matchAll(pattern), ([, name]) => name)))].sort();
}

function readIconSet(name: string): (icon: string) => { viewBox: string; body: string } {
  const set: IconSet = JSON.parse(Deno.readTextFileSync(packageFile(`@iconify-json/${name}`, "icons.json")));
  return (icon) => {
    const found = set.icons[set.aliases?.[icon]?.parent ?? icon];
    if (!found) throw new Error(`The ${name} set has no picture called "${icon}".`);
    return { viewBox: `0 0 ${set.width} ${set.height}`, body: found.body };
  };
}

/** Writes a file for each emoji used, and one sprite of the control icons. A misspelt name fails the build. */
export async function writePictures(staticDir: string): Promise<void> {
  const sources = filesIn("components", "islands", "lib", "routes").map((path) => Deno.readTextFileSync(path));
  const missing = namesUsed(sources, "art").find((name) => !existsSync(join(ROOT, "static", "art", `${name}.svg`)));
  if (missing) throw new Error(`There is no static/art/${missing}.svg.`);

  await Deno.mkdir(join(staticDir, "emoji"), { recursive: true });
  const emoji = readIconSet("fluent-emoji-flat");
  for (const name of namesUsed(sources, "emoji")) {
    const { viewBox, body } = emoji(name);
    // Firefox draws an SVG on a canvas only if it has a size.
    const svg = `<svg ${SVG} width="128" height="128" viewBox="${viewBox}">${body}</svg>`;
    await Deno.writeTextFile(join(staticDir, "emoji", `${name}.svg`), svg);
  }

  const lucide = readIconSet("lucide");
  const symbols = namesUsed(sources, "lucide").map((name) => {
    const { viewBox, body } = lucide(name);
    return `<symbol id="${name}" viewBox="${viewBox}">${body}</symbol>`;
  });
  await Deno.writeTextFile(join(staticDir, "icons.svg"), `<svg ${SVG}>${symbols.join("")}</svg>`);
}
