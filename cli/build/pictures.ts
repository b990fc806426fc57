// Finds every "emoji:…", "lucide:…" or "art:…" in the source, as Tailwind finds class names, and gathers them on sheets.
import { basename, join } from "node:path";
import { optimize } from "svgo";
import { gameOfPath } from "../../lib/games.ts";
import { groupBy } from "../../lib/groups.ts";
import { symbolId } from "../../lib/lasting_files.ts";
import { filesIn, packageFile, ROOT } from "./sources.ts";

interface IconSet {
  width: number;
  height: number;
  icons: Record<string, { body: string }>;
  aliases?: Record<string, { parent: string }>;
}

const SVG = 'xmlns="http://www.w3.org/2000/svg"';
/** Source files that name many pictures which most pages never show. Each has a sheet of its own. */
const SELDOM_SHOWN =
  /monopoly.themes.(?!standard|theme)\w+\.ts$|JuniorPictures|MomentBanner|AdviceDialog|HowToPlay|Animal|StickerPicture|ChapterEnd|Workbench|Reactions/;
const LARGEST_ON_A_SHEET = 5000;
/** CSS and the tab's icon can use only whole files. A newcomer's face is on pages that need no more of its sheet. */
const WHOLE_FILES = /^art:(logo|rain|candyland|cheese\/floor-.*)$|^emoji:hatching-chick$/;

/** Gives an icon as a whole SVG file. A misspelt name fails the build. */
function readIconSet(name: string): (icon: string) => string {
  const set: IconSet = JSON.parse(Deno.readTextFileSync(packageFile(`@iconify-json/${name}`, "icons.json")));
  return (icon) => {
    const found = set.icons[set.aliases?.[icon]?.parent ?? icon];
    if (!found) throw new Error(`The ${name} set has no picture called "${icon}".`);
    return `<svg ${SVG} width="128" height="128" viewBox="0 0 ${set.width} ${set.height}">${found.body}</svg>`;
  };
}

/** An emoji is 32 units wide, so a third decimal place is far less than a pixel, though it is a sixth of the bytes. */
function rounded(file: string): string {
  // Curves that were taken for arcs would change their shapes.
  const params = { floatPrecision: 2, makeArcs: { threshold: 0, tolerance: 0 } };
  return optimize(file, { plugins: [{ name: "convertPathData", params }] }).data;
}

function sheetOf(pictures: [id: string, file: string][]): string {
  const symbols = pictures.map(([id, file]) => {
    const [, head, body] = file.match(/<svg([^>]*)>(.*)<\/svg>/s)!;
    const [viewBox, size = "128"] = ["viewBox", "width"].map((name) => head.match(` ${name}="(.*?)"`)?.[1]);
    return `<symbol id="${id}" viewBox="${viewBox}" data-size="${size}">${body.replace(/\s*\n\s*/g, " ")}</symbol>`;
  });
  return `<svg ${SVG}>${symbols.join("")}</svg>`;
}

interface Use {
  name: string;
  game: string;
  ownSheet: string | null;
}

function usesOf(pattern: RegExp): Use[] {
  return filesIn("components", "islands", "lib", "routes").flatMap((path) => {
    const source = Deno.readTextFileSync(path);
    const names = new Set(Array.from(source.matchAll(pattern), ([, name]) => name));
    const game = gameOfPath(path.slice(ROOT.length)) ?? "site";
    const ownSheet = SELDOM_SHOWN.test(path) ? `${game}-${basename(path).split(".")[0].toLowerCase()}` : null;
    // An edition's badge is on the first screen, whichever edition is chosen.
    return Array.from(
      names,
      (name) => ({ name, game, ownSheet: source.includes(`badge: "${name}"`) ? null : ownSheet }),
    );
  }).sort((a, b) => a.name < b.name ? -1 : 1);
}

/** The narrowest sheet that all who use a picture can share. */
function sheetFor(uses: Use[]): string {
  const usual = uses.filter(({ ownSheet }) => ownSheet === null);
  if (usual.length === 0) return uses.length === 1 ? uses[0].ownSheet! : "seldom";
  return usual.every(({ game }) => game === usual[0].game) ? usual[0].game : "shared";
}

/** Each file's text by its plain name, and for each sheet the pictures on it. */
export function pictureFiles(): { files: Map<string, string>; sheets: Map<string, string[]> } {
  const [emoji, lucide] = ["fluent-emoji-flat", "lucide"].map(readIconSet);
  const pictures = Array.from(
    groupBy(usesOf(/["/]((?:emoji|art):[a-z0-9/_-]+)"/g), ({ name }) => name),
    ([name, uses]) => {
      const [kind, id] = name.split(":");
      const text = kind === "emoji" ? emoji(id) : Deno.readTextFileSync(join(ROOT, "static", "art", `${id}.svg`));
      // Safari follows no reference from one part of a sheet to another.
      const isWhole = WHOLE_FILES.test(name) || text.length > LARGEST_ON_A_SHEET || /url\(#|href=|<style/.test(text);
      return { name, text: kind === "emoji" ? rounded(text) : text, sheet: isWhole ? null : `${sheetFor(uses)}.svg` };
    },
  );

  const icons = new Set(usesOf(/"lucide:([a-z0-9-]+)"/g).map(({ name }) => name));
  const files = new Map([["icons.svg", sheetOf(Array.from(icons, (name) => [name, lucide(name)]))]]);
  const sheets = new Map<string, string[]>();
  for (const [sheet, group] of groupBy(pictures, ({ sheet }) => sheet)) {
    if (sheet === null) group.forEach(({ name, text }) => files.set(name, text));
    else {
      files.set(sheet, sheetOf(group.map(({ name, text }) => [symbolId(name), text])));
      sheets.set(sheet, group.map(({ name }) => name));
    }
  }
  return { files, sheets };
}
