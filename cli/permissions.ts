import { resolve } from "node:path";
import { SETTING_NAMES, type Settings } from "../server/settings.ts";

function netPermission(host: string, port: number | string): string {
  return `${host.includes(":") && !host.startsWith("[") ? `[${host}]` : host}:${port}`;
}

function sqliteFlags(dataDir: string, root: string): string[] {
  return [`--allow-read=${root},${dataDir}`, `--allow-write=${dataDir}`];
}

function postgresFlags(url: URL, root: string): string[] {
  const certificates = ["sslrootcert", "sslcert", "sslkey"].flatMap((name) => url.searchParams.get(name) ?? []);
  return [
    `--allow-net=${netPermission(url.hostname, url.port || 5432)}`,
    `--allow-read=${[root, ...certificates]}`,
    "--allow-env=PG*,USER,USERNAME",
  ];
}

/** The Deno flags that a server with these settings needs, and no more. */
export function permissionFlags(settings: Settings, root: string): string[] {
  return [
    ...settings.databaseUrl ? postgresFlags(settings.databaseUrl, root) : sqliteFlags(resolve(settings.dataDir), root),
    `--allow-net=${netPermission(settings.host, settings.port)}`,
    `--allow-env=${SETTING_NAMES}`,
    // Libraries probe for variables of their own. They find them unset.
    "--ignore-env",
    "--allow-sys=networkInterfaces",
    "--no-prompt",
  ];
}
