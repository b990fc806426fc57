import tailwind from "@tailwindcss/postcss";
import * as esbuild from "esbuild";
import postcss from "postcss";
import { LASTING_FOLDER } from "../../lib/lasting_files.ts";
import { readLastingFiles } from "../../server/lasting_files.ts";

/** Older school iPads are left on this Safari. */
export const OLDEST_BROWSERS = { chrome: 111, firefox: 128, safari: 16.4 };

interface ScriptFile {
  path: string;
  target: string | string[];
  mode: string;
}

/** Fresh bundles only islands. Plain scripts and the service worker are stubs in static/ that import their real code. */
export async function bundleScript(
  { path, target, mode }: ScriptFile,
  constants: Record<string, unknown> = {},
): Promise<{ content: Uint8Array }> {
  const { outputFiles } = await esbuild.build({
    entryPoints: [path],
    define: Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)])),
    bundle: true,
    format: "iife",
    charset: "utf8",
    target,
    minify: mode === "production",
    write: false,
  });
  return { content: outputFiles[0].contents };
}

/** Tailwind writes `*:` as `:is(.parent > *)`. A browser tries that on every element, where it can skip the bare form. */
const WRAPPED_CHILD_SELECTOR = /(?<=[{}]):is\((\.(?:\\.|[\w-])+>\*)\)/g;

export async function compileStyles(file: { path: string; text: string; mode: string }): Promise<{ content: string }> {
  const plugin = tailwind({ optimize: file.mode === "production" });
  const { css } = await postcss([plugin]).process(file.text, { from: file.path });
  // Relative, since Fresh would mark an absolute address with the release.
  const { files } = readLastingFiles();
  const content = css.replace(/url\("?\/lasting\/(.+?)"?\)/g, (_, name) => `url(${LASTING_FOLDER}/${files[name]})`);
  return { content: content.replace(WRAPPED_CHILD_SELECTOR, "$1") };
}
