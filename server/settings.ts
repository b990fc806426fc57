import { fail, ok, type Result } from "../lib/result.ts";

interface Setting<Value> {
  name: string;
  fallback: Value;
  expected: string;
  /** Undefined for a bad value. */
  parse(text: string): Value | undefined;
}

function text<Fallback extends string | null>(name: string, fallback: Fallback): Setting<string | Fallback> {
  return { name, fallback, expected: "some text", parse: (value) => value };
}

function wholeNumber(name: string, fallback: number, max: number): Setting<number> {
  const parse = (value: string): number | undefined => /^\d+$/.test(value) && +value <= max ? +value : undefined;
  return { name, fallback, expected: `a whole number from 0 to ${max}`, parse };
}

function onOrOff(name: string, fallback: boolean): Setting<boolean> {
  const parse = (value: string): boolean | undefined =>
    /^(on|true|1)$/i.test(value) ? true : /^(off|false|0)$/i.test(value) ? false : undefined;
  return { name, fallback, expected: "on or off", parse };
}

function proxyCount(name: string): Setting<number> {
  const parse = (value: string): number | undefined => {
    const isOn = onOrOff(name, false).parse(value);
    return isOn === undefined ? wholeNumber(name, 0, 9).parse(value) : Number(isOn);
  };
  return { name, fallback: 0, expected: "on, off, or how many proxies there are", parse };
}

function address(name: string, expected: string, accepts: (url: URL) => boolean): Setting<URL | null> {
  const parse = (value: string): URL | undefined => {
    const url = URL.parse(value);
    return url && accepts(url) ? url : undefined;
  };
  return { name, fallback: null, expected, parse };
}

function webAddress(name: string): Setting<URL | null> {
  // The host may go into the content security policy, where other characters have meanings.
  const accepts = (url: URL): boolean => /^https?:$/.test(url.protocol) && /^[\w.-]+$/.test(url.hostname);
  return address(name, "an address that starts with https:// or http://", accepts);
}

function adSenseUnit(name: string): Setting<{ publisher: string; slot: string } | null> {
  const parse = (value: string): { publisher: string; slot: string } | undefined => {
    const [, publisher, slot] = value.match(/^(?:ca-)?(pub-\d{16})\/(\d+)$/) ?? [];
    return publisher ? { publisher, slot } : undefined;
  };
  return {
    name,
    fallback: null,
    expected: "a publisher and a slot, such as ca-pub-1234567890123456/1234567890",
    parse,
  };
}

function jsonList(name: string, expected: string): Setting<unknown[] | null> {
  const parse = (value: string): unknown[] | undefined => {
    try {
      const list = JSON.parse(value);
      return Array.isArray(list) ? list : undefined;
    } catch {
      return undefined;
    }
  };
  return { name, fallback: null, expected, parse };
}

const SETTINGS = {
  port: wholeNumber("PORT", 8000, 65535),
  host: {
    name: "HOST",
    fallback: "127.0.0.1",
    expected: "a host name or an IP address, such as 0.0.0.0",
    parse: (value: string) => /^[\w.-]+$/.test(value) || URL.canParse(`http://[${value}]`) ? value : undefined,
  },
  dataDir: text("DATA_DIR", "data"),
  sqliteFsync: onOrOff("SQLITE_FSYNC", true),
  databaseUrl: {
    name: "DATABASE_URL",
    fallback: null as string | null,
    expected: "an address such as postgres://user:password@host:5432/database",
    // Not a URL: one for a socket may have a user and no host.
    parse: (value: string) => /^postgres(ql)?:\/\/\S*$/.test(value) ? value : undefined,
  },
  publicUrl: address(
    "PUBLIC_URL",
    "an address with no path, such as https://games.example.org",
    (url) => /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`,
  ),
  assetLinks: jsonList("ASSET_LINKS", "the text of an assetlinks.json file, which is a JSON list"),
  proxies: proxyCount("TRUST_PROXY"),
  password: text("SITE_PASSWORD", null),
  contact: text("CONTACT", null),
  uploads: onOrOff("UPLOADS", true),
  uploadStorageMib: wholeNumber("UPLOAD_STORAGE_MIB", 1024, 1024 ** 2),
  tables: onOrOff("TABLES", true),
  maxTables: wholeNumber("MAX_TABLES", 100_000, 10 ** 9),
  maxTablesPerAddress: wholeNumber("MAX_TABLES_PER_ADDRESS", 10_000, 10 ** 9),
  maxMoves: wholeNumber("MAX_MOVES", 50_000_000, 10 ** 12),
  rooms: onOrOff("ROOMS", true),
  maxRooms: wholeNumber("MAX_ROOMS", 50_000, 500_000),
  maxRoomsPerAddress: wholeNumber("MAX_ROOMS_PER_ADDRESS", 1000, 500_000),
  maxLessons: wholeNumber("MAX_LESSONS", 5000, 500_000),
  maxLessonsPerAddress: wholeNumber("MAX_LESSONS_PER_ADDRESS", 200, 500_000),
  maxStreams: wholeNumber("MAX_STREAMS", 8000, 10 ** 6),
  maxStreamsPerAddress: wholeNumber("MAX_STREAMS_PER_ADDRESS", 2000, 10 ** 6),
  botDelayMs: wholeNumber("BOT_DELAY_MS", 900, 60_000),
  rateLimits: onOrOff("RATE_LIMITS", true),
  cheeseBlog: webAddress("CHEESE_BLOG"),
  bannerImage: webAddress("BANNER_IMAGE"),
  bannerLink: webAddress("BANNER_LINK"),
  bannerText: text("BANNER_TEXT", null),
  adSenseUnit: adSenseUnit("ADSENSE_UNIT"),
};

export type Settings = { [Key in keyof typeof SETTINGS]: (typeof SETTINGS)[Key]["fallback"] };

export const SETTING_NAMES: string[] = Object.values(SETTINGS).map(({ name }) => name);

/** The error names the variable but never repeats its value, which may hold a password. */
export function parseSettings(variable: (name: string) => string | undefined): Result<Settings, string> {
  const settings: Record<string, unknown> = {};
  for (const [key, { name, fallback, expected, parse }] of Object.entries(SETTINGS)) {
    const given = variable(name)?.trim();
    settings[key] = given ? parse(given) : fallback;
    if (settings[key] === undefined) return fail(`${name} must be ${expected}.`);
  }
  return ok(settings as Settings);
}

export function settingsOrExit(): Settings {
  const settings = parseSettings((name) => Deno.env.get(name));
  if (settings.ok) return settings.value;
  console.error(settings.error);
  Deno.exit(1);
}

export const STOP_SIGNALS: Deno.Signal[] = Deno.build.os === "windows" ? ["SIGINT"] : ["SIGINT", "SIGTERM"];
