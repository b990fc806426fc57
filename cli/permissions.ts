import { resolve } from "node:path";
import { SETTING_NAMES, type Settings } from "../server/settings.ts";

function netPermission(host: string, port: number | string): string {
  return `${host.includes(":") && !host.startsWith("[") ? `[${host}]` : host}:${port}`;
}

/** The Deno flags that a server with these settings needs, and no more. */
export function permissionFlags(settings: Settings, root: string): string[] {
  const net = [netPermission(settings.host, settings.port)];
  const dataDir = resolve(settings.dataDir);
  return [
    `--allow-net=${net}`,
    `--allow-env=${SETTING_NAMES}`,
    // Libraries probe for variables of their own. They find them unset.
    "--ignore-env",
    `--allow-read=${root},${dataDir}`,
    `--allow-write=${dataDir}`,
    "--allow-sys=networkInterfaces",
    "--no-prompt",
  ];
}
