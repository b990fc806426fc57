import { lookup } from "node:dns/promises";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import postgres from "postgres";
import { SETTING_NAMES, type Settings } from "../server/settings.ts";

function netPermission(host: string, port: number | string): string {
  return `${host.includes(":") && !host.startsWith("[") ? `[${host}]` : host}:${port}`;
}

/** Deno's flags cannot name a path that has a comma, so such a path is allowed by the nearest folder that has none. */
function pathList(...paths: string[]): string {
  return paths.map((path) => resolve(path).replace(/[^\\/]*,.*/s, "")).join(",");
}

/** The server is run in its data folder, which can then have any name. */
const SQLITE_FLAGS = ["--allow-read=.", "--allow-write=.", "--allow-sys=statfs"];

function postgresFlags(url: string): string[] {
  // The driver says where it will connect, since it also reads PGHOST, PGPORT and the query. It connects only later.
  const { host, port, path: socket } = postgres(url).options;
  const query = new URLSearchParams(url.split("?")[1]);
  const certificates = ["sslrootcert", "sslcert", "sslkey"].flatMap((name) => query.get(name) ?? []);
  const passwordFile = Deno.env.get("PGPASSFILE") ?? join(homedir(), ".pgpass");
  return [
    ...socket
      ? [`--allow-read=${pathList(socket)}`, `--allow-write=${pathList(socket)}`, `--allow-net=unix:${socket}`]
      : host.map((host, index) => `--allow-net=${netPermission(host, port[index] ?? port[0])}`),
    `--allow-read=${pathList(passwordFile, ...certificates)}`,
    "--allow-env=PG*,USER,USERNAME,HOME",
    "--allow-sys=homedir,uid",
  ];
}

/** The Deno flags that a server with these settings needs, and no more. */
export async function permissionFlags(settings: Settings, root: string): Promise<string[]> {
  // The server listens on the address that its host's name stands for. It is the one to say if there is none.
  const addresses = (await lookup(settings.host, { all: true }).catch(() => [])).map(({ address }) => address);
  return [
    `--allow-read=${pathList(root)}`,
    ...settings.databaseUrl ? postgresFlags(settings.databaseUrl) : SQLITE_FLAGS,
    ...[...new Set([settings.host, ...addresses])].map((host) => `--allow-net=${netPermission(host, settings.port)}`),
    `--allow-env=${SETTING_NAMES}`,
    // Libraries probe for variables of their own. They find them unset.
    "--ignore-env",
    "--allow-sys=networkInterfaces",
    "--no-prompt",
  ];
}
