import { asset } from "fresh/runtime";
import { basename, join, relative, sep } from "node:path";
import { GAME_IDS } from "../../lib/games.ts";
import { LASTING_FOLDER } from "../../lib/lasting_files.ts";
import { filesIn, ROOT } from "./sources.ts";

/** No page asks for these. */
const NOT_NEEDED = /^\/(sw\.js|app\/|art\/|lasting\.json)/;

function addressesIn(folder: string): string[] {
  return filesIn(folder).map((path) => encodeURI(`/${relative(join(ROOT, folder), path).replaceAll(sep, "/")}`));
}

/** All that the service worker keeps, in every language. The islands' scripts must be on disk already. */
export function offlineAddresses(buildId: string): string[] {
  const mazes = filesIn("mazes").filter((path) => path.endsWith(".txt")).map((path) => basename(path, ".txt"));
  const pages = [
    "",
    ...GAME_IDS,
    "monopoly/town",
    "mazes/print",
    "maze/computing",
    "maze/programs",
    "maze/search",
    "backup",
    "stickers",
    "credits",
    "offline",
    "manifest.webmanifest",
    ...mazes.map((id) => `maze/${id}`),
  ];
  const scripts = addressesIn("_fresh/static").filter((address) =>
    address.includes(buildId) && address.endsWith(".js")
  );
  const files = [...addressesIn("static"), ...addressesIn("_generated")].filter((address) => !NOT_NEEDED.test(address));
  return [
    ...pages.map((page) => encodeURI(`/${page}`)),
    ...scripts,
    ...files.map((file) => file.startsWith(`/${LASTING_FOLDER}/`) ? file : asset(file)),
  ];
}
