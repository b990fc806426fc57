import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Snapshot } from "../server/types.ts";
import { pathFrom, writeFile } from "./files.ts";

/** A snapshot with its modules still named by path. */
export interface BuildOutput extends Omit<Snapshot, "routes" | "islands"> {
  routes: { id: string; path: string }[];
  islands: { path: string; scripts: string[] }[];
}

/** Writes `snapshot.js` and `server.js`. Static files go inside, so that bundling `server.js` gives the whole site. */
export async function writeServer(outDir: string, serverEntry: string, output: BuildOutput): Promise<void> {
  const { routes, islands, ...data } = output;
  const specifier = (path: string): string => JSON.stringify(`./${pathFrom(outDir, path)}`);
  const snapshot = [
    ...routes.map(({ path }, index) => `import * as route${index} from ${specifier(path)};`),
    ...islands.map(({ path }, index) => `import * as island${index} from ${specifier(path)};`),
    `import data from "./snapshot.json" with { type: "json" };`,
    `const routes = {${routes.map(({ id }, index) => `${JSON.stringify(id)}: route${index}`)}};`,
    `const islands = [${
      islands.map(({ scripts }, index) => `{ module: island${index}, scripts: ${JSON.stringify(scripts)} }`)
    }];`,
    "export default { ...data, routes, islands };",
  ];
  const server = [
    `import { applySnapshot } from ${specifier(fileURLToPath(new URL("../server/app.ts", import.meta.url)))};`,
    `import { app } from ${specifier(serverEntry)};`,
    `import snapshot from "./snapshot.js";`,
    "applySnapshot(app, snapshot);",
    "export default { fetch: app.handler() };",
  ];
  await writeFile(join(outDir, "snapshot.json"), JSON.stringify(data));
  await writeFile(join(outDir, "snapshot.js"), snapshot.join("\n"));
  await writeFile(join(outDir, "server.js"), server.join("\n"));
}
