import { sealedQuery } from "./recipe.ts";

export function isSeedLink(query: string): boolean {
  return ["v", "columns", "level", "daily", "puzzle", "rules"].some((name) => new URLSearchParams(query).has(name));
}

/** `source` is a maze's id on the site, or a seed link's query. */
export function mazeAddress(source: string | null): string {
  if (source === null) return "/maze";
  if (/^\?(columns|rules)=/.test(source)) return `/maze?${sealedQuery(source.slice(1))}`;
  return source.startsWith("?") ? `/maze${source}` : `/maze/${encodeURIComponent(source)}`;
}

/** A generated maze's source, with the `name` that someone gave it. */
export function seedSource(seedQuery: string, name?: string): string {
  const query = new URLSearchParams(seedQuery);
  if (name) query.set("name", name);
  return `?${query}`;
}
