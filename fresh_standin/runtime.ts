import { BUILD_ID, BUILD_ID_PARAMETER } from "./build_id.ts";

export const IS_BROWSER: boolean = typeof document !== "undefined";

/** The address of a static file, marked with the build so that it can be cached for good. */
export function asset(path: string): string {
  if (!path.startsWith("/") || path.startsWith("//")) return path;
  const url = new URL(path, "http://localhost");
  if (!url.searchParams.has(BUILD_ID_PARAMETER)) url.searchParams.set(BUILD_ID_PARAMETER, BUILD_ID);
  return url.pathname + url.search + url.hash;
}
