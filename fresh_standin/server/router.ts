export interface RouteMatch {
  /** The route's path under routes/, without the extension. */
  id: string;
  params: Record<string, string>;
}

const PARAMETER = /\[(\.\.\.)?(\w+)\]/g;

function patternOf(id: string): RegExp {
  const path = `/${id}`.replace(/\/index$/, "");
  const source = path.split(/(\[[.\w]+\])/).map((part) =>
    part.startsWith("[")
      ? part.replace(PARAMETER, (_, rest, name) => rest ? `(?<${name}>.*)` : `(?<${name}>[^/]+?)`)
      : RegExp.escape(part)
  ).join("");
  return new RegExp(`^${source}/?$`);
}

/** Sorts as text: a fixed name, then `[id].txt`, then `[id]`, then `[...rest]`, folder by folder. */
function precedence(id: string): string {
  return id.split("/").map((part) => part.includes("[...") ? 3 : /^\[\w+\]$/.test(part) ? 2 : +part.includes("["))
    .join("");
}

/** As in Fresh, a broken escape in a parameter throws. */
export function createRouter(ids: string[]): (pathname: string) => RouteMatch | null {
  const routes = ids
    .filter((id) => !/(^|\/)_[^/]*$/.test(id))
    .sort((a, b) => precedence(a).localeCompare(precedence(b)))
    .map((id) => ({ id, pattern: patternOf(id) }));
  return (pathname) => {
    for (const { id, pattern } of routes) {
      const match = pattern.exec(pathname);
      if (!match) continue;
      const params = Object.entries(match.groups ?? {}).map(([name, value]) => [name, decodeURI(value)]);
      return { id, params: Object.fromEntries(params) };
    }
    return null;
  };
}
