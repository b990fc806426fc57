import * as esbuild from "esbuild";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { bytesOf, pathFrom } from "./files.ts";

export interface BundleOptions {
  root: string;
  buildId: string;
  target: string | string[];
  development: boolean;
  islands: string[];
}

export interface Bundle {
  /** By address. */
  files: Map<string, Uint8Array>;
  /** The address of an entry's script, then of all that it imports, largest first. */
  scriptsOf(entry: string): string[];
}

export const BOOT_ENTRY: string = fileURLToPath(new URL("../browser/boot.ts", import.meta.url));

export async function bundleIslands({ root, buildId, target, development, islands }: BundleOptions): Promise<Bundle> {
  const { outputFiles, metafile } = await esbuild.build({
    absWorkingDir: root,
    entryPoints: [BOOT_ENTRY, ...islands],
    entryNames: "[name]",
    outdir: `_fresh/js/${buildId}`,
    alias: { "fresh/runtime": fileURLToPath(new URL("../runtime.ts", import.meta.url)) },
    define: { FRESH_BUILD_ID: JSON.stringify(buildId) },
    bundle: true,
    splitting: true,
    format: "esm",
    charset: "utf8",
    jsx: "automatic",
    jsxImportSource: "preact",
    target,
    minify: !development,
    sourcemap: development && "linked",
    metafile: true,
    write: false,
  });

  const scriptsOf = (entry: string): string[] => {
    const [own] = Object.entries(metafile.outputs).find(([, { entryPoint }]) =>
      entryPoint && resolve(root, entryPoint) === entry
    )!;
    const scripts = new Set([own]);
    for (const script of scripts) {
      for (const { path, kind } of metafile.outputs[script].imports) if (kind === "import-statement") scripts.add(path);
    }
    // A browser fetches six at a time, so a large one that starts late keeps the page waiting.
    const imported = [...scripts].slice(1).sort((a, b) => metafile.outputs[b].bytes - metafile.outputs[a].bytes);
    return [own, ...imported].map((script) => `/${script}`);
  };
  const files = new Map(outputFiles.map((file) => [`/${pathFrom(root, file.path)}`, file.contents]));
  // Fresh serves one too.
  files.set(`/_fresh/js/${buildId}/metafile.json`, bytesOf(JSON.stringify({ inputs: Object.keys(metafile.inputs) })));
  return { files, scriptsOf };
}
