import { downhill } from "../../grid/field.ts";
import { distanceField } from "../../grid/mod.ts";
import { type Arena, cellAt } from "../arena.ts";

/** The routes of smart mice when some set of slots is filled. */
export interface Routes {
  toCheese: ArrayLike<number>;
  next(cell: number): number;
}

/** Remembers the routes for each set of filled slots, which is written as one bit a slot. */
export class Atlas {
  #pages = new Map<number, Routes>();

  constructor(readonly arena: Arena) {}

  routes(filled: number): Routes {
    if (!this.#pages.has(filled)) this.#pages.set(filled, this.#chart(filled));
    return this.#pages.get(filled)!;
  }

  #chart(filled: number): Routes {
    const { width, height, slots, cheese } = this.arena;
    const grid = { width, height, blocked: this.arena.blocked.slice() };
    for (const { cells } of slots.filter((_, slot) => filled & 1 << slot)) {
      for (const cell of cells) grid.blocked[cell] = 1;
    }
    const toCheese = distanceField(grid, cellAt(grid, cheese));
    const known = new Int16Array(grid.blocked.length).fill(-1);
    return { toCheese, next: (cell) => known[cell] < 0 ? known[cell] = downhill(grid, toCheese, cell) : known[cell] };
  }
}
