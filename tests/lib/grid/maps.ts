import { sharedData } from "../../support/environment.ts";

/** A grid from rows of text, in which only "." is open. */
export function gridOf(rows) {
  return {
    width: rows[0].length,
    height: rows.length,
    blocked: Uint8Array.from(rows.join(""), (mark) => mark !== "."),
  };
}

const linesOf = (name) => Deno.readTextFileSync(sharedData("grids", name)).trim().split(/\r?\n/);

/** One of Nathan Sturtevant's benchmark maps, with its queries and their published lengths. */
export function publishedMap(name) {
  const grid = gridOf(linesOf(`${name}.map`).slice(4));
  const queries = linesOf(`${name}.map.scen`).slice(1).map((line) => {
    const [fromX, fromY, toX, toY, length] = line.split(/\s+/).slice(4).map(Number);
    return { from: fromY * grid.width + fromX, to: toY * grid.width + toX, length };
  });
  return { grid, queries };
}
