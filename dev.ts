import { Builder } from "fresh/dev";
import { writeBlockly } from "./cli/build/blockly.ts";
import { bundleScript, compileStyles, OLDEST_BROWSERS } from "./cli/build/compile.ts";
import { recordBuild } from "./cli/build/if_stale.ts";
import { writeLastingFiles } from "./cli/build/lasting_files.ts";
import { writeMessages } from "./cli/build/messages.ts";
import { writeNotices } from "./cli/build/notices.ts";
import { offlineAddresses } from "./cli/build/offline.ts";
import { GENERATED, ROOT } from "./cli/build/sources.ts";
import { readLastingFiles } from "./server/lasting_files.ts";
import { settingsOrExit } from "./server/settings.ts";
import { openSite } from "./server/site.ts";

const builder = new Builder({
  root: ROOT,
  staticDir: ["static", GENERATED],
  target: Object.entries(OLDEST_BROWSERS).map(([browser, version]) => browser + version),
});
builder.onTransformStaticFile({ pluginName: "tailwind", filter: /styles\.css$/ }, compileStyles);
builder.onTransformStaticFile(
  { pluginName: "scripts", filter: /scripts[\\/].*\.js$/ },
  (file) => bundleScript(file, { LASTING_FILES: readLastingFiles() }),
);
builder.onTransformStaticFile({ pluginName: "service-worker", filter: /[\\/]sw\.js$/ }, (file) => {
  const id = builder.config.buildId;
  return bundleScript(file, { RELEASE: { id, addresses: offlineAddresses(id) } });
});

async function generateAssets(): Promise<void> {
  await Deno.mkdir(GENERATED, { recursive: true });
  await Deno.remove(GENERATED, { recursive: true });
  await Promise.all([writeBlockly, writeLastingFiles, writeMessages, writeNotices].map((write) => write(GENERATED)));
}

if (Deno.args.includes("build")) {
  await recordBuild(async () => {
    await generateAssets();
    await builder.build();
  });
} else {
  const settings = settingsOrExit();
  await generateAssets();
  await openSite(settings);
  await builder.listen(() => import("./main.ts"), { hostname: settings.host, port: settings.port });
}
