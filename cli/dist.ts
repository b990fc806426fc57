import * as esbuild from "esbuild";
import { chmodSync } from "node:fs";
import { builtinModules } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { LANGUAGE_IDS } from "../lib/messages/languages.ts";
import { readCatalogues } from "../server/catalogue_files.ts";
import { readLastingFiles } from "../server/lasting_files.ts";
import { readBuiltInFiles } from "../server/mazes/built_in_files.ts";
import { HEAP_FLAG, MALLOC_SETTING } from "../server/memory.ts";
import { WORKER_URLS } from "../server/worker_urls.ts";
import { buildIfStale } from "./build/if_stale.ts";
import { ROOT } from "./build/sources.ts";

/** Outside a package, Deno knows Node's modules only by their prefix. */
const nodePrefix: esbuild.Plugin = {
  name: "node-prefix",
  setup(build) {
    build.onResolve({ filter: new RegExp(`^(${builtinModules.join("|")})$`) }, ({ path }) => (
      { path: path.replace(/^(node:)?/, "node:"), external: true }
    ));
  },
};

/** One module of plain JavaScript, for the single file to hand to `new Worker`. */
async function bundleWorker(path: string): Promise<string> {
  const { outputFiles } = await esbuild.build({
    entryPoints: [path],
    bundle: true,
    platform: "node",
    mainFields: ["module", "main"],
    format: "esm",
    minifyWhitespace: true,
    write: false,
    plugins: [nodePrefix],
  });
  return outputFiles[0].text;
}

const selfContained: esbuild.Plugin = {
  name: "self-contained",
  setup(build) {
    build.onResolve({ filter: /^fresh(\/|$)/ }, ({ path }) => ({ path: fileURLToPath(import.meta.resolve(path)) }));
    build.onLoad({ filter: /built_in_files\.ts$/ }, () => (
      { contents: `export const readBuiltInFiles = () => new Map(${JSON.stringify([...readBuiltInFiles()])});` }
    ));
    build.onLoad({ filter: /server[\\/]lasting_files\.ts$/ }, () => (
      { contents: `export const readLastingFiles = () => (${JSON.stringify(readLastingFiles())});` }
    ));
    build.onLoad({ filter: /catalogue_files\.ts$/ }, () => {
      const catalogues = Object.fromEntries(LANGUAGE_IDS.map((language) => [language, readCatalogues(language)]));
      return { contents: `export const readCatalogues = (language) => (${JSON.stringify(catalogues)})[language];` };
    });
    build.onLoad({ filter: /worker_urls\.ts$/ }, async () => {
      const entries = await Promise.all(
        Object.entries(WORKER_URLS).map(async ([name, url]) => {
          const code = JSON.stringify(await bundleWorker(fileURLToPath(url)));
          return `${name}: URL.createObjectURL(new Blob([${code}], { type: "text/javascript" }))`;
        }),
      );
      return { contents: `export const WORKER_URLS = { ${entries} };` };
    });
  },
};

if (!import.meta.resolve("fresh").includes("/fresh_standin/")) {
  console.error(
    "Fresh reads its assets from disk, so it cannot be made one file. Host this folder: see docs/hosting.md.",
  );
  Deno.exit(1);
}

const outfile = Deno.args[0] ?? join(ROOT, "dist", "rainy-day.js");
await buildIfStale();
await esbuild.build({
  entryPoints: ["rainy-day.js"],
  absWorkingDir: ROOT,
  outfile,
  banner: {
    js: `#!/usr/bin/env -S ${MALLOC_SETTING.join("=")} deno run -A ${HEAP_FLAG}\n` +
      // For the CommonJS packages inside, which ask for Node's modules.
      'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);',
  },
  bundle: true,
  platform: "node",
  format: "esm",
  jsx: "automatic",
  jsxImportSource: "preact",
  minifyWhitespace: true,
  plugins: [nodePrefix, selfContained],
});
await esbuild.stop();
chmodSync(outfile, 0o755);
console.log(
  `Wrote ${outfile} (${(Deno.statSync(outfile).size / 1e6).toFixed(1)} MB). Run it to serve the site.`,
);
