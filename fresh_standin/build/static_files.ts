import { createHash } from "node:crypto";
import { extname, join } from "node:path";
import { asset } from "../runtime.ts";
import type { StaticFile } from "../server/types.ts";
import { bytesOf, filesBelow } from "./files.ts";

export interface TransformArgs {
  path: string;
  text: string;
  content: Uint8Array;
  root: string;
  target: string | string[];
  mode: "development" | "production";
}

type TransformResult = { content: string | Uint8Array } | undefined;

export interface Transform {
  filter: RegExp;
  run(args: TransformArgs): TransformResult | Promise<TransformResult>;
}

const CONTENT_TYPES: Record<string, string> = {
  ".css": "text/css; charset=UTF-8",
  ".html": "text/html; charset=UTF-8",
  ".ico": "image/vnd.microsoft.icon",
  ".jpg": "image/jpeg",
  ".js": "text/javascript; charset=UTF-8",
  ".json": "application/json; charset=UTF-8",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".ttf": "font/ttf",
  ".txt": "text/plain; charset=UTF-8",
  ".webmanifest": "application/manifest+json; charset=UTF-8",
  ".webp": "image/webp",
  ".woff2": "font/woff2",
};

const markStylesheetAssets: Transform = {
  filter: /\.css$/,
  run: ({ text }) => ({
    content: text.replace(/url\((["']?)(\/[^"')]+)\1\)/g, (_, __, url) => `url("${asset(url)}")`),
  }),
};

/** The files of the static folders by address, transformed. Where two folders hold one path, the first wins. */
export async function readStaticFiles(
  folders: string[],
  transforms: Transform[],
  shared: Pick<TransformArgs, "root" | "target" | "mode">,
): Promise<Map<string, Uint8Array>> {
  const files = new Map<string, Uint8Array>();
  for (const folder of folders.toReversed()) {
    for (const name of filesBelow(folder)) {
      const path = join(folder, name);
      let content: Uint8Array = await Deno.readFile(path);
      for (const { filter, run } of [...transforms, markStylesheetAssets]) {
        if (!filter.test(path)) continue;
        const result = await run({ ...shared, path, content, text: new TextDecoder().decode(content) });
        if (result) content = bytesOf(result.content);
      }
      files.set(encodeURI(`/${name}`), content);
    }
  }
  return files;
}

export function describeFile(address: string, content: Uint8Array): StaticFile {
  return {
    contentType: CONTENT_TYPES[extname(address)] ?? "text/plain",
    hash: createHash("sha256").update(content).digest("hex").slice(0, 32),
    base64: content.toBase64(),
  };
}
