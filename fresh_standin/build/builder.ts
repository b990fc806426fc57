import { createHash } from "node:crypto";
import { rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { setBuildId } from "../build_id.ts";
import { type App, applySnapshot } from "../server/app.ts";
import { BOOT_ENTRY, bundleIslands } from "./bundle.ts";
import { filesBelow, writeFile } from "./files.ts";
import { writeServer } from "./output.ts";
import { describeFile, readStaticFiles, type Transform } from "./static_files.ts";

interface BuildOptions {
  root?: string;
  staticDir?: string | string[];
  target?: string | string[];
}

interface BuildConfig {
  root: string;
  outDir: string;
  staticDir: string[];
  target: string | string[];
  buildId: string;
}

const SOURCE_FILE = /\.[jt]sx?$/;

/** As in Fresh, a deployment can fix the id through one of these variables. */
function newBuildId(): string {
  const fixed = ["DENO_DEPLOYMENT_ID", "GITHUB_SHA", "CI_COMMIT_SHA"].map((name) => Deno.env.get(name)).find(Boolean);
  return createHash("sha256").update(fixed ?? crypto.randomUUID()).digest("hex").slice(0, 16);
}

export class Builder {
  readonly config: BuildConfig;
  #transforms: Transform[] = [];

  constructor({ root = ".", staticDir = "static", target = ["chrome99", "firefox99", "safari15"] }: BuildOptions = {}) {
    this.config = {
      root: resolve(root),
      outDir: resolve(root, "_fresh"),
      staticDir: [staticDir].flat().map((folder) => resolve(root, folder)),
      target,
      buildId: newBuildId(),
    };
  }

  onTransformStaticFile({ filter }: { pluginName: string; filter: RegExp }, run: Transform["run"]): void {
    this.#transforms.push({ filter, run });
  }

  build(): Promise<unknown> {
    return this.#build("production");
  }

  async listen<State>(
    importApp: () => Promise<{ app: App<State> }>,
    options: Deno.ServeTcpOptions = {},
  ): Promise<void> {
    await this.#build("development");
    const { app } = await importApp();
    const snapshot = await import(pathToFileURL(join(this.config.outDir, "snapshot.js")).href);
    applySnapshot(app, snapshot.default);
    await Deno.serve(options, app.handler()).finished;
  }

  async #build(mode: "development" | "production"): Promise<void> {
    const { root, outDir, staticDir, target, buildId } = this.config;
    const development = mode === "development";
    const sourcesIn = (folder: string): { id: string; path: string }[] =>
      filesBelow(join(root, folder)).filter((name) => SOURCE_FILE.test(name))
        .map((name) => ({ id: name.replace(SOURCE_FILE, ""), path: join(root, folder, name) }));
    setBuildId(buildId);

    const islands = sourcesIn("islands").map(({ path }) => path);
    const bundle = await bundleIslands({ root, buildId, target, development, islands });
    rmSync(outDir, { recursive: true, force: true });
    // As in Fresh, the scripts are on disk by the time that the transforms run.
    for (const [address, content] of bundle.files) await writeFile(join(outDir, "static", address), content);

    const files = [...bundle.files, ...await readStaticFiles(staticDir, this.#transforms, { root, target, mode })];
    await writeServer(outDir, join(root, "main.ts"), {
      buildId,
      development,
      bootScripts: bundle.scriptsOf(BOOT_ENTRY),
      routes: sourcesIn("routes"),
      islands: islands.map((path) => ({ path, scripts: bundle.scriptsOf(path) })),
      files: Object.fromEntries(files.map(([address, content]) => [address, describeFile(address, content)])),
    });
  }
}
